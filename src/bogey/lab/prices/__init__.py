"""What a system is worth: `study` asks `questions`, and an `inquiry` answers each by `duels`."""
