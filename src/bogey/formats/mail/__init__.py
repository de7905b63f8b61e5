"""E-mail: reading what a player's mail program saved, and composing what the referee sends."""
