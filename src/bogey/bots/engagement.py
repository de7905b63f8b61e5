"""How a fleet means to fight: at what range, and how boldly, given the score and the turns left."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import Firepower, firepower_of
from bogey.bots.foes import Foe, box_value
from bogey.bots.sensing.ranges import sensing_range
from bogey.bots.strategy.situation import points_lead
from bogey.bots.weights import WEIGHTS
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, east, north

MOST_FOES: Final = 6
"""A ship weighs the fire of about so many of the nearest enemies."""
_CLOSE: Final = 12.0
_STEP: Final = 6.0
"""Beyond close range, ranges are compared at the middle of each band of this width."""
_LAST_TURNS: Final = 5
"""The score counts for more and more over so many turns."""
_CLEAR_LEAD: Final = 8.0
"""In mass."""
_LAUNCHER_DAMAGE: Final = 3.0
"""What a salvo launcher or a hangar is taken to do in a turn, at any range that guns reach."""
_OUT_OF_REACH: Final = 10.0
_BOX_WEIGHT: Final = 0.25
"""In finding a fleet's centre, a box counts for so much of a point of firepower."""


@mypyc_attr(acyclic=True)
class Engagement:
    """A fleet's plan against the enemy that it has plotted.

    It seeks `inches` of range from its `focus`, and `kites` if that is a range which it must hold
    against an enemy who would come closer. At `safe` inches no enemy gun reaches. `caution` is the
    weight of harm taken against harm done, and `future` that of all turns after this one.

    Its ships keep within `spread` of (x, y), where its centre is heading. `value` is the mean worth
    of one of their boxes. Each can expect a `share` of the fire of the enemies near it, which comes
    to that of `odds` ships.
    """

    def __init__(self, view: View, foes: list[Foe], further: float, caution: float) -> None:
        weights = self.weights = WEIGHTS[view.book.vector]
        self.foes = foes
        self.turns_left = view.turns - view.turn
        self.future = 1.0 if self.turns_left else 0.1
        ships = float(len(view.line))
        self.alone = ships == 1.0
        self.spread = weights.spread * sqrt(ships / 5.0)
        self._fronts = max(1.0, len(foes) / MOST_FOES)
        self._unsteered = ships
        self.share = self._fronts / ships
        self.odds = len(foes) / ships
        self.x = self.y = self.value = self.safe = self._screens = 0.0
        self._guns: list[Firepower] = []
        self._muster(view)
        self.focus = self._size_up()
        nerve = self._by_the_score(view)
        self.inches = weights.close
        self.kites = False
        self._choose_range(view, min(1.0, nerve) * weights.kite_when)
        self.inches += further
        self.caution = caution * nerve * (weights.kite_caution if self.kites else weights.caution)

    def next_ship(self) -> float:
        """Counts a ship as steered. Returns its share of any new fire that it draws."""
        self._unsteered = max(0.0, self._unsteered - 1.0)
        return self._fronts / (1.0 + self.weights.follow * self._unsteered)

    def _muster(self, view: View) -> None:
        x = y = weight = worth = boxes = screens = 0.0
        for ship in view.line:
            guns, left = firepower_of(ship), float(ship.hull + ship.armour)
            self._guns.append(guns)
            heft = guns.close + _BOX_WEIGHT * left
            x += heft * (ship.x + ship.speed * east(ship.course))
            y += heft * (ship.y + ship.speed * north(ship.course))
            weight += heft
            worth += box_value(float(ship.design.mass), left) * left
            boxes += left
            screens += ship.screens * left
        self.x, self.y = x / weight, y / weight
        self.value, self._screens = worth / boxes, screens / boxes

    def _size_up(self) -> Foe:
        """Notes what each enemy can do to the fleet. Returns the one that is most worth chasing."""
        focus, most = self.foes[0], -1.0
        for foe in self.foes:
            dx, dy = foe.x - self.x, foe.y - self.y
            inches = sqrt(dx * dx + dy * dy)
            harm = foe.strength * foe.firepower.about(max(1.0, inches - 3.0), 4)
            foe.usual_harm = self.value * harm
            foe.appeal = foe.value
            self.safe = max(self.safe, foe.firepower.reach + _OUT_OF_REACH)
            merit = foe.value / (inches + _CLOSE)
            if foe.contact.beats(focus.contact, merit - most, self.x, self.y):
                focus, most = foe, merit
        focus.appeal *= 1.0 + self.weights.focus
        return focus

    def _by_the_score(self, view: View) -> float:
        """A factor on its caution. As the end nears, it guards a lead, and presses if behind."""
        if self.turns_left >= _LAST_TURNS:
            return 1.0
        lead, lateness = points_lead(view), 1.0 - self.turns_left / _LAST_TURNS
        if lead > _CLEAR_LEAD:
            return 1.0 + self.weights.ahead * lateness
        return max(0.1, 1.0 - self.weights.behind * lateness) if lead < -_CLEAR_LEAD else 1.0

    def _choose_range(self, view: View, caution: float) -> None:
        """It stands off in the first stretch where it gains most, if it is clearly the stronger."""
        reach = worth = boxes = screens = launched = 0.0
        for guns in self._guns:
            reach = max(reach, guns.reach)
        for foe in self.foes:
            worth += foe.value * foe.boxes
            boxes += foe.boxes
            screens += foe.screens * foe.boxes
            launched += _LAUNCHER_DAMAGE * foe.launchers
        if not boxes:
            return
        reach = min(reach, sensing_range(view.book.sensors, view.line[0], self.focus.contact))
        theirs, ours = int(screens / boxes + 0.5 + TOLERANCE), int(self._screens + 0.5 + TOLERANCE)
        inches, most = _CLOSE - _STEP / 2, 0.0
        while inches < reach:
            given, taken = 0.0, launched
            for guns in self._guns:
                given += guns.at(inches) * guns.through(theirs)
            for foe in self.foes:
                taken += foe.strength * foe.firepower.at(inches) * foe.firepower.through(ours)
            given, taken = given * worth / boxes, taken * self.value
            gain = given - caution * taken
            if inches < _CLOSE:
                most = max(0.0, gain)
            elif gain > most + TOLERANCE and given > self.weights.kite_odds * taken + TOLERANCE:
                self.inches, self.kites, most = inches, True, gain
            elif self.kites and gain > most - TOLERANCE:
                self.inches += _STEP / 2
            inches += _STEP
