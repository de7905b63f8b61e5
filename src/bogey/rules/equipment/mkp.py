"""Multiple kinetic penetrator packs: one die for one or two piercing hits, which pass screens."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.scoring import DieTable, beam_table
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon

_POINTS_A_HIT: Final = 4


class KineticPack(Weapon):
    title = "MKP pack"
    plural = "MKPs"
    origin = "Kra'Vak"
    rule = "Once: a 4 or 5 is one hit and a 6 two. Each pierces for 4, whatever the screen."
    order = 43
    arcs = 1
    mass = 1
    points_per_mass = 4
    one_shot = True
    beam_dice = False
    symbol = "M-8 8V-2l4-7 4 7V8zM0 8V-2l4-7 4 7V8z"
    builder_name = "mkp"
    manager_name = "mkp"

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        hits = beam_table(0, shot.modifier, False).scores
        return DieTable([_POINTS_A_HIT * each for each in hits])

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        for _ in range(points // _POINTS_A_HIT):
            damage.add_piercing(_POINTS_A_HIT)
