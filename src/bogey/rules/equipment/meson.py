"""Meson projectors: one beam die at long range, or a PDS."""

from bogey.rules.systems import System
from bogey.rules.weapon_families import DualPurpose


class MesonProjector(DualPurpose):
    title = "meson projector"
    plural = "meson projectors"
    origin = "Later editions"
    rule = 'One beam die to 48", or one PDS die within its arcs.'
    order = 52
    band_width = 48.0
    symbol = "M-8 8h16V3H-8zM0 3v-7M-3-7a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    builder_name = "meson"
    manager_name = "meson"

    def dice_by_band(self, mount: System) -> list[int]:
        return [1]
