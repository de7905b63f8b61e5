"""What a served game keeps beside its battle: chat, notes, clocks and notices.

It all lives in the game's own file, so it commits with the orders and travels with a backup. A
rewind leaves it alone.
"""
