"""How a bot uses and meets salvoes, bolts, missiles and fighters. `plan` is the way in."""
