"""The lab: exact odds, playtests by bots, and the price study."""
