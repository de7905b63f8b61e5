"""Twin particle arrays: two beam dice at middle range, or a PDS."""

from bogey.rules.systems import System
from bogey.rules.weapon_families import DualPurpose


class ParticleArray(DualPurpose):
    title = "twin particle array"
    plural = "particle arrays"
    origin = "Later editions"
    rule = 'Two beam dice to 24", or one PDS die within its arcs.'
    order = 51
    band_width = 24.0
    has_broadside = True
    symbol = "M-8 8h16V3H-8zM-3.5 3v-8M3.5 3v-8M-6-5l2.5-4L-1-5zM1-5l2.5-4L6-5z"
    builder_name = "particle"
    manager_name = "twin_particle_array"

    def dice_by_band(self, mount: System) -> list[int]:
        return [2]
