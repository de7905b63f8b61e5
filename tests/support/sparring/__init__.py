"""One-idea opponents, the fleets that they fly, and matches against them.

They use nothing of the built-in bots, so that a change to those cannot move the yardstick.
"""
