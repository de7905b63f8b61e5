"""Phalon pulsers, each set before the battle for close, medium or long range."""

from typing import Final

from bogey.rules.systems import System
from bogey.rules.weapon_families import DualPurpose

_DICE: Final = {"m": [2], "c": [6], "l": [1]}
_REACH: Final = {"m": 24.0, "c": 12.0, "l": 36.0}
_WORDS: Final = {"medium": "m", "short": "c", "close": "c", "long": "l"}


class Pulser(DualPurpose):
    title = "pulser"
    plural = "pulsers"
    origin = "Phalon"
    rule = (
        'Set to C (6 dice to 12"), M (2 to 24") or L (1 to 36"). Beam dice at ships, or one PDS '
        "die within its arcs."
    )
    order = 41
    variant = "setting"
    points_per_mass = 5
    symbol = "M0-11l3.5 4.5L9.5-5.5 7.5 0l2 5.5-6 1L0 11l-3.5-4.5-6-1 2-5.5-2-5.5 6-1z"
    builder_name = "pulser"
    builder_variant = "range"
    manager_name = "pulser"
    manager_variant = "mode"

    def variants(self) -> list[str]:
        return list(_DICE)

    def variant_titles(self) -> dict[str, str]:
        return {"c": "close", "m": "medium", "l": "long"}

    def variant_from(self, word: str) -> str:
        return super().variant_from(_WORDS.get(word, word))

    def dice_by_band(self, mount: System) -> list[int]:
        return _DICE[mount.variant]

    def width(self, mount: System) -> float:
        return _REACH[mount.variant]

    def figure(self, part: System) -> str:
        return part.variant.upper()

    def caption(self, part: System) -> str:
        return ""
