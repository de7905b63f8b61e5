"""Grapeshot: four PDS dice at one attacker, once."""

from bogey.rules.equipment.pds import PointDefence


class Grapeshot(PointDefence):
    title = "grapeshot"
    origin = "Later editions"
    rule = "Once: four PDS dice at one attacker."
    order = 134
    points_per_mass = 4
    one_shot = True
    defence_dice = 4
    symbol = "M-12 0L0 13 12 0zM-7-6h3v3h-3zM4-6h3v3H4zM-1.5-11h3v3h-3z"
    builder_name = "grapeshot"
    manager_name = "grapeshot"
