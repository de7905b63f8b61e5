"""Table mode: set-up, the game master's screen, the lock board, phones and the print kit."""
