"""The base game. Ranges, dice and decisions are inputs: nothing here reads a file or a clock."""
