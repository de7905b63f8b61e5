"""How a fleet means to fight: at what range, and how boldly, given the score and the turns left."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import Firepower, firepower_of
from bogey.bots.foes import LAUNCHER_DAMAGE, Foe, box_value
from bogey.bots.sensing.ranges import sensing_range
from bogey.bots.strategy.situation import points_lead
from bogey.bots.weights import WEIGHTS
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE

_FRONT: Final = 6
"""About so many enemies fire on the same ships."""
_CLOSE: Final = 12.0
_STEP: Final = 6.0
"""Beyond close range, ranges are compared at the middle of each band of this width."""
_LAST_TURNS: Final = 5
"""The score counts for more and more over so many turns."""
_PATIENT_TURNS: Final = 5
_CLEAR_LEAD: Final = 8.0
"""In mass."""
_OUT_OF_REACH: Final = 10.0
_BOX_WEIGHT: Final = 0.25
"""In finding a fleet's centre, a box counts for so much of a point of firepower."""


@mypyc_attr(acyclic=True)
class Engagement:
    """A fleet's plan against the enemy that it has plotted.

    It seeks `inches` of range from its `focus`, and `kites` if that is a range which it must hold
    against an enemy who would come closer. At `safe` inches no enemy gun reaches. `caution` is the
    weight of harm taken against harm done, and `future` that of all turns after this one.

    Its centre is heading for (x, y), and it needs `room` times as much as five ships do. `value` is
    the mean worth of one of its boxes. Each ship can expect a `share` of the fire of the enemies
    near it, which comes to that of `odds` ships.
    """

    def __init__(self, view: View, foes: list[Foe], further: float, caution: float) -> None:
        weights = self.weights = WEIGHTS[view.book.vector]
        self.foes = foes
        self.turns_left = view.turns - view.turn
        self.future = 1.0 if self.turns_left else 0.1
        ships = float(len(view.line))
        self.alone = ships == 1.0
        self.room = sqrt(ships / 5.0)
        self.by_guns = not view.goals
        """Whether a ship's weapons bear on its worth. Goals set values of their own."""
        self._joined = self._joined_x = self._joined_y = 0.0
        self._fronts = max(1.0, len(foes) / _FRONT)
        self._unsteered = ships
        self.share = self._fronts / ships
        self.odds = len(foes) / ships
        self.x = self.y = self.value = self.safe = self._screens = 0.0
        self._guns: list[Firepower] = []
        self._muster(view)
        self.dodges = any(foe.throws_salvoes for foe in foes)
        self.focus = self._size_up()
        nerve = self._by_the_score(view)
        self.inches = weights.close
        self.kites = False
        self._choose_range(view, min(1.0, nerve) * weights.kite_when)
        if self.kites:
            for foe in foes:
                foe.expect_pursuit()
        self.inches += further
        nerve *= 1.0 if self.kites else self._patience(view)
        self.caution = caution * nerve * (weights.kite_caution if self.kites else weights.caution)

    def next_ship(self, follow: float) -> float:
        """Counts a ship as steered. Returns its share of any new fire that it draws."""
        self._unsteered = max(0.0, self._unsteered - 1.0)
        return self._fronts / (1.0 + follow * self._unsteered)

    def join(self, x: float, y: float) -> None:
        """A ship of the line will end its move here."""
        self._joined += 1.0
        self._joined_x += (x - self._joined_x) / self._joined
        self._joined_y += (y - self._joined_y) / self._joined

    def apart(self, x: float, y: float) -> float:
        """How far a place is from the centre of the ships that have joined, if any have."""
        dx, dy = x - self._joined_x, y - self._joined_y
        return sqrt(dx * dx + dy * dy) if self._joined else 0.0

    def _muster(self, view: View) -> None:
        x = y = weight = worth = boxes = screens = 0.0
        for ship in view.line:
            guns, left = firepower_of(ship), float(ship.hull + ship.armour)
            self._guns.append(guns)
            heft = guns.close + _BOX_WEIGHT * left
            x += heft * ship.next_x()
            y += heft * ship.next_y()
            weight += heft
            worth += box_value(float(ship.design.mass), left) * left
            boxes += left
            screens += ship.screens * left
        self.x, self.y = x / weight, y / weight
        self.value, self._screens = worth / boxes, screens / boxes

    def _size_up(self) -> Foe:
        """Notes each enemy's appeal and reach. Returns the one that is most worth chasing."""
        focus, most = self.foes[0], -1.0
        by_guns = self.weights.foe_guns if self.by_guns else 0.0
        for foe in self.foes:
            dx, dy = foe.x - self.x, foe.y - self.y
            inches = sqrt(dx * dx + dy * dy)
            foe.appeal = foe.value * (1.0 + by_guns * (foe.armed - 1.0))
            self.safe = max(self.safe, foe.firepower.reach + _OUT_OF_REACH)
            merit = foe.appeal / (inches + _CLOSE)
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

    def _patience(self, view: View) -> float:
        """A factor on its caution, which wanes until blood is drawn: someone has to go in first."""
        if view.turn <= _PATIENT_TURNS:
            return 1.0
        for ship in view.ships:
            if ship.hull < ship.design.hull:
                return 1.0
        for foe in self.foes:
            if foe.contact.scored:
                return 1.0
        return 1.0 if view.picture.mass_destroyed else 0.5 ** min(6, view.turn - _PATIENT_TURNS)

    def _choose_range(self, view: View, caution: float) -> None:
        """It stands off in the first stretch where it gains most, if it is clearly the stronger."""
        reach = worth = boxes = screens = launched = 0.0
        for guns in self._guns:
            reach = max(reach, guns.reach)
        for foe in self.foes:
            worth += foe.value * foe.boxes
            boxes += foe.boxes
            screens += foe.screens * foe.boxes
            launched += LAUNCHER_DAMAGE * foe.launchers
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
