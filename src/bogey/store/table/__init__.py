"""A game at a table with miniatures, in its file."""
