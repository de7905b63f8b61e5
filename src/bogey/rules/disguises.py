"""What decoys and weasels pass for. Each sensor system says what that does to a contact."""

from typing import Final

from bogey.rules.units import SPENT, Ship

CRUISER: Final = 0
CAPITAL: Final = 1


def weasel_guise(ship: Ship) -> int | None:
    """`CRUISER` or `CAPITAL`, if the ship has a working weasel emitter (F12)."""
    if ship.count("weasel-capital"):
        return CAPITAL
    return CRUISER if ship.count("weasel-cruiser") else None


def disarm(decoy: Ship) -> None:
    """A decoy pays for no system, so any that its design lists do nothing (F11)."""
    for part in decoy.design.parts:
        if not part.equipment().built_in:
            decoy.set_status(part, SPENT)
