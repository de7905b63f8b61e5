"""A view as a report, in text or as JSON."""
