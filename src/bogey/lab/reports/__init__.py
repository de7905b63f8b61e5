"""A study's results as text, CSV and HTML, with their charts."""
