"""Text and files in, text and files out: scenarios, ships, orders and reports."""
