"""The referee's console: any view of the game, and the means to step in."""
