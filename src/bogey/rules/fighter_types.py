"""The types of fighter: the seven human ones, and the Kra'Vak's two."""

from typing import Final, NamedTuple

GROUP_SIZE: Final = 6


class FighterType(NamedTuple):
    """A type, by how it differs from the standard fighter.

    `against_ships` and `against_fighters` are added to its dice. A `clumsy` type kills a fighter
    only on a 6. Dice against a type are read on its `screen` row. ftShipBuilder has some
    types as a standard fighter with a `builder_mod`, and the rest by our names.
    """

    name: str
    points: int
    move: float = 24.0
    endurance: int = 6
    attacks_ships: bool = True
    against_ships: int = 0
    against_fighters: int = 0
    clumsy: bool = False
    screen: int = 0
    torpedoes: bool = False
    kinetic: bool = False
    """Whether its guns ignore screens."""
    builder_mod: str = ""


FIGHTER_TYPES: Final = {
    kind.name: kind
    for kind in [
        FighterType("standard", 18),
        FighterType("interceptor", 18, attacks_ships=False, against_fighters=1),
        FighterType("fast", 24, move=36.0, builder_mod="fast"),
        FighterType("long-range", 24, endurance=9, builder_mod="longrange"),
        FighterType("attack", 24, against_ships=1, clumsy=True),
        FighterType("heavy", 30, screen=1, builder_mod="heavy"),
        FighterType("torpedo", 36, clumsy=True, torpedoes=True),
        FighterType("rasan", 18, kinetic=True),
        FighterType("vasan", 30, screen=1, kinetic=True),
    ]
}
