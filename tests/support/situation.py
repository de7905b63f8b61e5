"""A table situation: a few ships, orders as players type them, and scripted dice."""

from functools import partial

import pytest
from support.dice import ScriptedDice
from support.invariants import check_log
from support.ships import design, part

from bogey.formats.orders.reader import read_orders
from bogey.referee import codec
from bogey.referee.battle import Battle
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import advance, answer
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher
from bogey.rules.events import Fact, Skipped
from bogey.rules.orders import declined
from bogey.rules.refusals import Refusal
from bogey.rules.units import LOST
from bogey.sensors.locks.system import Locks


def placed(side, heading, name, parts="firecon", *, at=(0, 0), speed=0, **figures):
    course, facing = figures.pop("course", heading), figures.pop("facing", 0)
    arrives = figures.pop("arrives", 0)
    built = design(parts, name=figures.pop("called", "Lancer"), **{"hull": 40, **figures})
    x, y = (float(inches) for inches in at)
    return Placement(
        side, name, built, x, y, course=course, speed=speed, facing=facing, arrives=arrives
    )


# Unless told otherwise a ship is at rest, unarmed, and too big in the hull to check thresholds.
blue = partial(placed, "Blue", 12)
green = partial(placed, "Green", 3)
red = partial(placed, "Red", 6)


class TurnEnds(Watcher):
    def turn_ended(self, battle):
        sides = range(len(battle.sides))
        self.views = [codec.copy(view_for(battle, side)) for side in sides]
        for view in self.views:
            check_log(view)


class Situation:
    """`blue`, `green` and `red` are the views at the end of the last turn, before locks lapsed.

    So that only the dice under test are rolled, every ship keeps `lock none` until it is told to
    `forget` it.
    """

    def __init__(self, sensors, *ships, pace="turn", **scenario):
        self.battle = Battle(Scenario("Test", sensors, list(ships), **scenario), "", pace, True)
        self.sides = self.battle.scenario.sides
        self.dice = self.battle.field.dice = ScriptedDice(self.sides)
        self.ends = TurnEnds()
        for fleet in (
            self.battle.field.fleets if isinstance(self.battle.scenario.book.sensors, Locks) else []
        ):
            for ship in fleet.ships:
                ship.standing = [declined("lock")]
        advance(self.battle, self.ends)

    blue = property(lambda self: self.ends.views[self.sides.index("Blue")])
    green = property(lambda self: self.ends.views[self.sides.index("Green")])
    red = property(lambda self: self.ends.views[self.sides.index("Red")])

    def now(self, side="Blue"):
        return view_for(self.battle, self.sides.index(side))

    def __getitem__(self, name):
        """The real ship or group."""
        return next(f.by_name[name] for f in self.battle.field.fleets if name in f.by_name)

    def knock_out(self, name, *systems):
        for word in systems:
            self[name].set_status(part(self[name], word), LOST)

    def give(self, side, text="", dice=None):
        """Answer one decision."""
        self.dice.load(dice or {})
        answer(self.battle, self.sides.index(side), read_orders(text, self.now(side)), self.ends)

    def turn(self, blue="", red="", *, green="", dice=None):
        """Answer for every side, and see that exactly these dice are rolled."""
        self.dice.load(dice or {})
        texts = {"Blue": blue, "Green": green, "Red": red}
        for side in self.battle.waiting_for():
            self.give(self.sides[side], texts[self.sides[side]])
        assert self.dice.unrolled() == {}
        return self

    def refusal(self, text, side="Blue"):
        """Why the orders are refused, having seen that they changed nothing."""
        before = codec.encode(self.now(side))
        with pytest.raises(Refusal) as refused:
            self.give(side, text)
        assert codec.encode(self.now(side)) == before
        return str(refused.value)


def told(view, *kinds):
    """This turn's events of these kinds, or of all but initiative and moves.

    Each is its free text, or else a tuple of its unit and contact if it has them, its fact, and for
    a move, launch or contact the place at which it ends.
    """
    events = [event for event in view.log if event.turn == view.turn]
    if kinds:
        return [_brief(event) for event in events if event.kind in kinds]
    return [_brief(event) for event in events if event.kind not in ("initiative", "move")]


def facts(view, *kinds):
    """The facts alone of the events that `told` gives."""
    return [part for brief in told(view, *kinds) for part in brief if isinstance(part, Fact)]


def skips(unit, clause, why):
    """As `told` gives a clause that was not carried out."""
    return (unit, Skipped("clause", why, clause))


def _brief(event):
    if event.fact is None:
        return event.free_text
    placed = event.path[-1:] if event.kind in ("move", "launch", "contact") else []
    places = [(round(x, 1), round(y, 1)) for x, y in placed]
    return (*filter(None, (event.unit, event.contact)), event.fact, *places)


def contact(view, label=None):
    """The contact with this label, or the only one."""
    (found,) = [each for each in view.picture.contacts if label in (None, each.label)]
    return found


def labels(view):
    return [each.label for each in view.picture.contacts]


def markers(view):
    return [(each.side, each.x, each.y, each.count, each.craft) for each in view.picture.markers]


def level(view):
    """The level of information on a lone enemy."""
    return contact(view).reading.level if view.picture.contacts else len(view.picture.markers)
