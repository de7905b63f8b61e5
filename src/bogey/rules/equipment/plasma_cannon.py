"""Plasma cannon: a beam's dice, each of which does its roll less 2 and less the screen."""

from functools import cache

from bogey.rules.scoring import DieTable, exploding, reduced_die
from bogey.rules.systems import System
from bogey.rules.weapon import Shot
from bogey.rules.weapon_families import Battery


@cache
def _table(screen: int, modifier: int, rerolls: bool, reroll_modifier: int) -> DieTable:
    scores = [max(0, min(6, face + modifier) - 2 - screen) for face in range(1, 7)]
    reroll = exploding(reduced_die(2 - reroll_modifier).scores)
    return DieTable(scores, reroll if rerolls else None)


class PlasmaCannon(Battery):
    title = "plasma cannon"
    plural = "plasma cannon"
    origin = "Later editions"
    rule = "Each die does its roll less 2, less the screen. A 6 rolls again."
    order = 47
    beam_dice = False
    symbol = "M0-12Q9-4 9 1a9 9 0 0 1-18 0q0-5 9-13z"
    builder_name = "plasmaCannon"
    manager_name = "plasma_cannon"

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        return _table(shot.screen, shot.modifier, shot.rerolls, shot.reroll_modifier)
