"""Bogey: a double-blind referee for Full Thrust."""
