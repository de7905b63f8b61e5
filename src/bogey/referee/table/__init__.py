"""The referee for a game with miniatures. It is never compiled: a step is one tap by a person."""
