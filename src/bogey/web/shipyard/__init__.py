"""The host's workshop: the library, the shipyard and the scenario editor."""
