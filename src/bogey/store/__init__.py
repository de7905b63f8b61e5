"""The game file, and whatever else is kept on disk."""
