"""The compiled core for `play.py`: built in the background, and used from the next start."""
