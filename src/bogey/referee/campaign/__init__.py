"""Linked battles: what one battle hands on to the next, and the repairs in between."""
