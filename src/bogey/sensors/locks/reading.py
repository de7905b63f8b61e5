"""The part of a contact that belongs to `locks`: the lock on it, and the ECM and signs it shows."""

from typing import Final

from bogey.rules.orders import PAINTED, UNLOCKED
from bogey.rules.units import Ship
from bogey.rules.weapon import Shot
from bogey.sensors.picture import SHROUDED, Contact, Reading

NO_LOCK: Final = "none"
PASSIVE_LOCK: Final = "passive"
PAINT: Final = "painted"
_LOCK_WORDS: Final = {NO_LOCK: "no lock", PASSIVE_LOCK: "passive lock", PAINT: "painted"}

SIGNS: Final = ("screens up", "streaming atmosphere", "venting plasma", "FireCons active")
_SIGN_SETS: Final[list[tuple[str, ...]]] = [
    tuple([sign for bit, sign in enumerate(SIGNS) if shown >> bit & 1]) for shown in range(16)
]


def signs(ship: Ship) -> tuple[str, ...]:
    """Those of the four free signs that a ship shows (L2). A decoy fakes a FireCon (F11)."""
    shown = 1 if ship.screens and (ship.masking is None or ship.screens_up()) else 0
    if ship.hull < ship.design.hull:
        shown |= 2
    if ship.drive_hits:
        shown |= 4
    if ship.firecons or ship.design.decoy:
        shown |= 8
    return _SIGN_SETS[shown]


class LockReading(Reading):
    """One side's lock on a ship, which is None for a spectator, and the ship's public EW state."""

    saved_as = "LockReading"
    lock: str | None = NO_LOCK
    ecm: int = 0
    stealth: int = 0
    painted: bool = False
    """Whether it carries a painted chit, from any side."""
    modifier: int = 0
    """What the lock adds to each die of fire at it (L13)."""
    fewer_dice: int = 0
    """How many dice the lock takes from each weapon that fires at it (L13)."""

    def adjust(self, shot: Shot) -> None:
        shot.modifier += self.modifier
        shot.fewer_dice += self.fewer_dice

    def likely_screens(self, contact: Contact) -> int:
        screened = False
        for sign in contact.signs:
            if sign == SHROUDED:
                return super().likely_screens(contact)
            screened = screened or sign == SIGNS[0]
        if not screened:
            return 0
        return 1 if contact.design is None else super().likely_screens(contact)

    def most_stealth(self, contact: Contact) -> int:
        return self.stealth

    def is_selected_by(self, selector: str) -> bool:
        if selector == UNLOCKED:
            return self.lock == NO_LOCK
        return selector != PAINTED or self.lock == PAINT

    def needs_lock(self) -> bool:
        return True

    def notes(self, contact: Contact) -> list[str]:
        notes = [
            _LOCK_WORDS[self.lock] if self.lock else "",
            "active" if contact.active else "",
            "painted chit" if self.painted else "",
            f"ECM {self.ecm}" if self.ecm else "",
            f"stealth {self.stealth}" if self.stealth else "",
        ]
        return [note for note in notes if note] + list(contact.signs)

    def chits(self) -> dict[str, int]:
        painted = self.painted or self.lock == PAINT
        return {"painted": int(painted), "lock": int(self.lock == PASSIVE_LOCK), "ecm": self.ecm}

    def report(self) -> dict[str, object]:
        return {
            "lock": self.lock,
            "ecm": self.ecm,
            "stealth": self.stealth,
            "painted": self.painted,
            "modifier": self.modifier,
            "fewer_dice": self.fewer_dice,
        }


def lock_reading(contact: Contact) -> LockReading:
    """The reading of a ship's contact in a game of `locks`."""
    reading = contact.reading
    assert isinstance(reading, LockReading)
    return reading
