"""Random battles in which every alien and later-edition system is carried."""

from itertools import cycle

from support.random_play import random_scenario
from support.ships import design

from bogey.rules.armour import layered

DESIGNS = [
    design(
        "kgun-4 F, kgun-2 FP F short, kgun-1, mkp F x2, scattergun x4, hangar rasan, firecon",
        name="Spear", mass=90, hull=30, advanced_drive=True, hull_rows=3,
    ),
    design(
        "pulser c, pulser FP F FS, pulser l, meson, adfc, smr FP F FS x3, firecon x2",
        name="Shell", mass=80, hull=16, **layered([6, 4, 2]),
    ),
    design(
        "phaser-2, graser-2, ads, grapeshot, advanced-firecon, advanced-adfc, advanced-screen x2",
        name="Prism", mass=90, hull=24, hull_rows=6,
    ),
    design(
        "heavy-graser-2 FP F FS high, plasma-cannon-2, gatling, particle-array, "
        "torpedo FP F FS long, hangar vasan, advanced-firecon",
        name="Forge", mass=100, hull=25, thrust=6, advanced_drive=True, hull_rows=5, armour=3,
    ),
]  # fmt: skip


def wider_scenario(seed, sensors, movement, turns=5):
    scenario = random_scenario(seed, sensors, movement, turns)
    ships = zip(scenario.ships, cycle(DESIGNS[seed % 4 :] + DESIGNS[: seed % 4]))
    return scenario.varied(ships=[ship.replace(design=built) for ship, built in ships])
