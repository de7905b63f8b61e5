"""The start page and the game page."""
