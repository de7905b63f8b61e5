"""The lab: exact odds, and studies by bots of who wins, what pays and what is a fair price."""
