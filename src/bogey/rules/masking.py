"""What a cloaking device, a holofield or stealth does to attacks on a ship (F14)."""

from typing import Final

from bogey.rules.geometry import within
from bogey.rules.record import Record
from bogey.rules.rulings import GameRules

MOST_STEALTH: Final = 2
_USUAL_BAND: Final = 12.0


class Masking(Record):
    """All of a ship's masking that an attacker meets. It never changes.

    `stealth` is 0 where stealth acts on sensors instead.
    """

    saved_as = "Masking"

    cloaked: bool
    holofield: bool
    stealth: int
    stretch: float
    """What the range of direct fire is multiplied by. It is the same as shorter bands."""
    penalty: int
    """What comes off each die, re-rolls included."""
    blur_beyond: float
    blur_inches: float
    """What its holofield adds to the range of a weapon that rolls no beam dice."""
    craft_inches: float
    """How much nearer fighters and missiles must be."""

    def __init__(self, rules: GameRules, cloaked: bool, holofield: bool, stealth: int) -> None:
        self.cloaked = cloaked
        self.holofield = holofield
        self.stealth = stealth
        band = [_USUAL_BAND, rules.stealth_1_band, rules.stealth_2_band][stealth]
        self.stretch = rules.cloak_range_factor if cloaked else _USUAL_BAND / band
        self.penalty = rules.cloak_penalty if cloaked else 0
        self.blur_beyond = rules.holofield_near
        self.blur_inches = rules.holofield_shift
        self.craft_inches = rules.holofield_craft_shift if holofield else 0.0

    def blurs(self, distance: float) -> bool:
        """Whether its holofield counts against fire from this far."""
        return self.holofield and not within(distance, self.blur_beyond)

    def bars_screens(self) -> bool:
        return self.cloaked or self.holofield

    def fighter_reach(self, inches: float) -> float:
        """How near fighters must be to attack, in place of so many inches. Below 0, they cannot."""
        return -1.0 if self.cloaked else inches - self.craft_inches

    def missile_reach(self, inches: float) -> float:
        """As `fighter_reach`, for missiles, which stealth hinders too."""
        return self.fighter_reach(inches / self.stretch)

    def signs(self) -> tuple[str, ...]:
        """In a few words each."""
        signs = ["cloaking device"] if self.cloaked else []
        signs += ["holofield"] if self.holofield else []
        return (*signs, f"stealth {self.stealth}") if self.stealth else tuple(signs)
