"""What the server helps a browser to remember."""
