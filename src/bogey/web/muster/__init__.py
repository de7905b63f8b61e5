"""The muster: where a player buys a secret fleet, on screen or at a table."""
