"""Needle beams: a 5 does one point past armour, and a 6 also shoots out the system aimed at."""

from bogey.rules.damage import Damage
from bogey.rules.scoring import hitting_on
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon
from bogey.rules.weapon_families import CLASS_DICE


class Needle(Weapon):
    title = "needle beam"
    plural = "needle beams"
    channel = "needles"
    order = 40
    arcs = 2
    usual_arcs = 1
    mass = 2
    mark = 6
    beam_dice = False
    urgency = 10
    symbol = "M0-10L2.5 4 0 9-2.5 4z"
    builder_name = "needle"
    manager_name = "needle_beam"

    def builder_arcs(self, level: int) -> list[int]:
        return [2, 1]

    def dice_by_band(self, mount: System) -> list[int]:
        """A phaser that fires as a needle beam keeps its class."""
        return CLASS_DICE[mount.level or 1]

    def needs(self, mount: System, shot: Shot) -> int:
        return 5 - shot.modifier

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.penetrating += points

    def worth(self, mount: System, shot: Shot) -> float:
        """A system shot out is reckoned at a little over two points."""
        on_the_mark = self.dice(mount, shot) * hitting_on(self.mark - shot.modifier).mean
        return super().worth(mount, shot) + 2.2 * on_the_mark
