"""Scatterguns: one shot, which kills a whole die of small craft or peppers a ship close by."""

from bogey.rules.scoring import D3, PLAIN_DIE, DieTable, beam_table, hitting_on
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon


class Scattergun(Weapon):
    title = "scattergun"
    plural = "scatterguns"
    origin = "Kra'Vak"
    rule = (
        "Once: kills a die of fighters or missiles, or half as many heavy fighters; covering a "
        "friend, a 1 also does it 1 damage. Or one unscreened beam die at a ship, with no re-roll "
        "or FireCon."
    )
    order = 44
    mass = 1
    points_per_mass = 5
    band_width = 6.0
    one_shot = True
    needs_firecon = False
    covers = "unaided"
    urgency = 10
    symbol = "M-5-5H5V5H-5zM0-13v5M0 13V8M-13 0h5M13 0H8M-10-10l3 3M10-10L7-7M-10 10l3-3M10 10L7 7"
    builder_name = "scatterGun"
    manager_name = "scattergun"

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        return shot.beam_table(0, 0, False)

    def defends(self, part: System) -> bool:
        return True

    def defence_table(self, screen: int) -> DieTable:
        return D3 if screen else PLAIN_DIE

    def bolt_table(self, part: System) -> DieTable | None:
        return beam_table(0, 0, False)

    def missile_table(self, part: System) -> DieTable:
        return hitting_on(4)
