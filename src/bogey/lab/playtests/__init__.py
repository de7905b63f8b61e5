"""Who wins a scenario, and how: `study` is the way in."""
