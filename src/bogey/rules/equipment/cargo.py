"""Holds and quarters, which take up mass and cost nothing."""

from bogey.rules.catalogue import Equipment


class Cargo(Equipment):
    title = "cargo or passenger space"
    order = 270
    number = "mass"
    usual_number = 6
    mass_per_number = 1.0
    points_per_mass = 0
    checked = False
    symbol = "M-13-8h26v20h-26zM-13-8l4-4H9l4 4"
    builder_name = "bay"
    manager_name = "hold"
    manager_number = "mass"
