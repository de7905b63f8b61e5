"""Tactics found by search: a double oracle over the default bot's doctrines."""
