"""Direct-fire weapons. A new one is a module here, a line in `armoury` and a kind of system."""
