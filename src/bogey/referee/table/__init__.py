"""A game played with miniatures: a short sequence of its own, over the same rules and umpires."""
