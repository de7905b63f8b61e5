"""Secret fleets (F1-F5): the terms on which a side buys its ships, and how they join the battle."""
