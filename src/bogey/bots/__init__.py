"""Bots: a view in, orders out."""
