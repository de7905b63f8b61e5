"""What a cloaking device, a holofield or stealth does to attacks on a ship (F14)."""

from typing import Final

from bogey.rules.geometry import within
from bogey.rules.record import Record

CLOAK_PENALTY: Final = 2
"""What a cloaking device takes from each die, re-rolls included."""

HOLOFIELD_NEAR: Final = 6.0
"""Fire from this near ignores a holofield."""

HOLOFIELD_INCHES: Final = 12.0
"""What a holofield adds to the range of a weapon that rolls no beam dice."""

MOST_STEALTH: Final = 2
_STEALTH_STRETCH: Final = (1.0, 6 / 5, 3 / 2)


class Masking(Record):
    """All of a ship's masking that an attacker meets, and so is shown. It never changes.

    `stealth` is 0 where stealth acts on sensors instead.
    """

    saved_as = "Masking"

    cloaked: bool
    holofield: bool
    stealth: int

    def __init__(self, cloaked: bool, holofield: bool, stealth: int) -> None:
        self.cloaked = cloaked
        self.holofield = holofield
        self.stealth = stealth

    def stretch(self) -> float:
        """What the range of direct fire is multiplied by. It is the same as shorter bands."""
        return 2.0 if self.cloaked else _STEALTH_STRETCH[self.stealth]

    def blurs(self, distance: float) -> bool:
        """Whether its holofield counts against fire from this far."""
        return self.holofield and not within(distance, HOLOFIELD_NEAR)

    def bars_screens(self) -> bool:
        return self.cloaked or self.holofield

    def fighter_reach(self, inches: float) -> float:
        """How near fighters must be to attack, in place of so many inches. Below 0, they cannot."""
        if self.cloaked:
            return -1.0
        return inches - 1.0 if self.holofield else inches

    def missile_reach(self, inches: float) -> float:
        """As `fighter_reach`, for missiles, which stealth hinders too."""
        return self.fighter_reach(inches / self.stretch())

    def signs(self) -> tuple[str, ...]:
        """In a few words each."""
        signs = ["cloaking device"] if self.cloaked else []
        signs += ["holofield"] if self.holofield else []
        return (*signs, f"stealth {self.stealth}") if self.stealth else tuple(signs)
