"""The ship or design that a referee means by a name, typed in any letter case."""

from bogey.referee.codec import copy
from bogey.rules.design import Design
from bogey.rules.refusals import named
from bogey.store.game import REFEREE, Game


def ship_named(game: Game, side: str, ship: str) -> tuple[str, str]:
    """A side and one of its ships, in their true spelling."""
    side = named(side, game.sides)
    return side, named(ship, [known.name for known in game.view(side).ships], f"ship of {side}'s")


def design_named(game: Game, name: str) -> Design:
    """A copy of the design of any ship in the game."""
    designs = {ship.design.name: ship.design for ship in game.view(REFEREE).ships}
    return copy(designs[named(name, sorted(designs), "design")])
