"""Gatling batteries: six beam dice at short range, or a PDS."""

from bogey.rules.systems import System
from bogey.rules.weapon_families import DualPurpose


class Gatling(DualPurpose):
    title = "gatling battery"
    plural = "gatlings"
    origin = "Later editions"
    rule = 'Six beam dice to 12", or one PDS die within its arcs.'
    order = 50
    band_width = 12.0
    has_broadside = True
    symbol = "M-8 8h16V3H-8zM-5 3V-8M0 3v-13M5 3V-8"
    builder_name = "gatling"
    manager_name = "gatling"

    def dice_by_band(self, mount: System) -> list[int]:
        return [6]
