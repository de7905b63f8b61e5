"""The parts of the `strong` bot: the worlds that it imagines, and the plans that it tries there."""
