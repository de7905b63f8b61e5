"""What players do besides giving orders: chat, notes, the clock and their own seat."""
