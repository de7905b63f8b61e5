"""What is declared and yet is no secret. Anything that is not here must be kept from Blue."""

SHOWS = {
    "suites": {"weasel-capital"},
    "locks": {
        "screen",
        "advanced-screen",
        "stealth",
        "stealth-field",
    },
    "classic": {"weasel-cruiser", "weasel-capital"},
}
"""The equipment that changes how a plotted ship of mass 40 looks between turns, unidentified."""

PUBLIC_KEYS = {
    # The terms of the battle. A table that is public has only public keys.
    "name", "about", "sensors", "movement", "table", "turns", "rules", "lesson",
    "terrain", "scatter", "fleets", "for_sale", "ship.side",
    # These tell the other sides something, or choose whether to.
    "side.points", "side.public", "side.goals.public",
}  # fmt: skip

PUBLIC_FIELDS = {
    "Battle": {
        "commitment", "initiative", "order", "outcome", "pace", "public_goals", "step", "stepping",
        "sealed",
    },
    "Field": {"rules", "space", "turn"},
    "Fleet": {"name", "side"},
    "SideState": {"conceded"},
    "Ship": {"side", "label"},
}  # fmt: skip

NOT_SAVED_ON_SCREEN = {"Field.trace", "Field.taped"}
"""A rehearsal's and a table's. Neither is in a game that is played from views."""
