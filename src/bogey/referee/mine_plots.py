"""Which enemy mines each side has plotted (F15)."""

from bogey.referee.battle import Battle
from bogey.rules.events import Happened, Happening
from bogey.rules.geometry import within
from bogey.rules.orders import counted
from bogey.rules.units import Mine
from bogey.sensors.picture import PlottedMine

Observer = tuple[float, float, float]
"""Where a ship is, and how far off it sees a mine."""


def look_for_mines(battle: Battle) -> None:
    """Each side plots the mines that its ships can see, and keeps those out of sight as they were.

    So it learns that a mine has gone only by coming near enough to see it again.
    """
    field = battle.field
    if not any(fleet.has_ordnance for fleet in field.fleets):
        return
    for plot in battle.umpire.plots:
        before = plot.picture.mines
        mines = [mine for fleet in field.fleets if fleet.side != plot.side for mine in fleet.mines]
        if not mines and not before:
            continue
        observers = _observers(battle, plot.side)
        now = [each for each in before if not _sees(battle, observers, each.x, each.y)]
        now += [plotted(battle, mine) for mine in mines if _sees(battle, observers, mine.x, mine.y)]
        plot.picture.mines = in_order(now)
        if field.log.kept:
            _tell(battle, plot.side, "mine gone", before, plot.picture.mines)
            _tell(battle, plot.side, "mine plotted", plot.picture.mines, before)


def plotted(battle: Battle, mine: Mine) -> PlottedMine:
    return PlottedMine(battle.field.fleets[mine.side].name, mine.x, mine.y, battle.field.turn)


def in_order(mines: list[PlottedMine]) -> tuple[PlottedMine, ...]:
    """By place, which tells nothing of who laid them or when (G3)."""
    return tuple(sorted(mines, key=PlottedMine.spot))


def note_mine(battle: Battle, side: int, mine: Mine) -> None:
    """A side's sweeper has found a mine and left it."""
    picture, found = battle.umpire.plots[side].picture, plotted(battle, mine)
    if not any(each.spot() == found.spot() for each in picture.mines):
        picture.mines = in_order([*picture.mines, found])


def forget_mine(battle: Battle, side: int, mine: Mine) -> None:
    """A side's own ship has set a mine off, or swept it."""
    picture, spot = battle.umpire.plots[side].picture, plotted(battle, mine).spot()
    for gone in [each for each in picture.mines if each.spot() == spot][:1]:
        picture.mines = tuple([each for each in picture.mines if each is not gone])


def _observers(battle: Battle, side: int) -> list[Observer]:
    rules, found = battle.field.rules, []
    for ship in battle.field.fleets[side].line:
        if not ship.concealed and not ship.design.decoy:
            active = ship.active or counted(ship.clauses, "active") > 0
            found.append((ship.x, ship.y, rules.mine_sight_active if active else rules.mine_sight))
    return found


def _sees(battle: Battle, observers: list[Observer], x: float, y: float) -> bool:
    if not battle.scenario.book.sensors.hides_mines():
        return True
    for from_x, from_y, reach in observers:
        near = within(abs(x - from_x), reach) and within(abs(y - from_y), reach)
        if near and within(battle.field.space.sight(from_x, from_y, x, y), reach):
            return True
    return False


def _tell(
    battle: Battle,
    side: int,
    what: Happening,
    mines: tuple[PlottedMine, ...],
    others: tuple[PlottedMine, ...],
) -> None:
    """Log each of `mines` that is not among the `others`. Several may lie on one spot."""
    spare: dict[tuple[float, float, str], int] = {}
    for other in others:
        spare[other.spot()] = spare.get(other.spot(), 0) + 1
    for mine in mines:
        spare[mine.spot()] = spare.get(mine.spot(), 0) - 1
        if spare[mine.spot()] < 0:
            place = [(mine.x, mine.y)]
            battle.field.log.record(side, "contact", Happened(what, mine.side), "", "", place)
