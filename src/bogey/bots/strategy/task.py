"""What a ship is to do in place of simply fighting."""

from mypy_extensions import mypyc_attr

from bogey.rules.orders import Move
from bogey.rules.units import Ship


@mypyc_attr(acyclic=True)
class Task:
    """A ship makes this `move`, or else `jumps`, or else fights with so much `caution`.

    A `quiet` ship is not to give itself away, and one that `runs` wants no fight.
    """

    def __init__(self, move: Move | None, quiet: bool = False, runs: bool = False) -> None:
        self.move = move
        self.quiet = quiet
        self.runs = runs
        self.jumps = False
        self.caution = 1.0

    def fights(self) -> bool:
        return self.move is None and not self.jumps


def fighting(caution: float) -> Task:
    task = Task(None)
    task.caution = caution
    return task


def jumping() -> Task:
    task = Task(None, False, True)
    task.jumps = True
    return task


def running(ship: Ship, move: Move) -> Task:
    """A ship that runs keeps quiet until it has been found out."""
    return Task(move, not ship.identified and ship.hull == ship.design.hull, True)
