"""The turn sequence, orders and standing orders, and each side's view."""
