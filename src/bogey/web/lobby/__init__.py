"""The lobby: where the host hands out seats, and sets the clock and the notices."""
