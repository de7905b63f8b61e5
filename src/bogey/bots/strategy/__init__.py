"""What a bot is trying to do: its goals, and when to search, wait, run or leave."""
