"""The host's library of fleets and scenarios, and the editors for designs and scenarios."""
