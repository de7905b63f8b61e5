"""How a fleet means to fight: at what range, and how boldly, given the score and the turns left."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import Firepower
from bogey.bots.foes import Foe, box_value
from bogey.bots.weights import Weights
from bogey.referee.victory import is_lost
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE

_STEP: Final = 6.0
"""Ranges are compared at the middle of each band of this width."""
_CLOSE: Final = 12.0
_LAST_TURNS: Final = 5
"""The score counts for more and more over so many turns."""
_CLEAR_LEAD: Final = 8.0
"""In mass."""
_LAUNCHER_DAMAGE: Final = 3.0
"""What a salvo launcher or a hangar is taken to do in a turn, at any range that guns reach."""
_OUT_OF_REACH: Final = 10.0


@mypyc_attr(acyclic=True)
class Engagement:
    """A fleet's plan against the enemy that it has plotted.

    It seeks `inches` of range, and `stands_off` if that is so far that it must be held against an
    enemy who would come closer. At `safe` inches no enemy gun reaches. `caution` is the weight of
    harm taken against harm done. `guns` has the firepower of each ship in the line, and `sight`
    is how far off the fleet's sensors let it fire.
    """

    def __init__(
        self, view: View, guns: list[Firepower], foes: list[Foe], sight: float, weights: Weights
    ) -> None:
        lateness = _lateness(view)
        lead = _lead(view) if lateness else 0.0
        self.caution = weights.caution
        if lead > _CLEAR_LEAD:
            self.caution *= 1.0 + weights.ahead * lateness
        elif lead < -_CLEAR_LEAD:
            self.caution *= 1.0 - weights.behind * lateness
        reach = threat = launchers = 0.0
        for firepower in guns:
            reach = max(reach, firepower.reach)
        mass = boxes = screens = 0.0
        for foe in foes:
            threat = max(threat, foe.firepower.reach)
            launchers += foe.launchers
            mass += foe.value * foe.boxes
            boxes += foe.boxes
            screens += foe.screens * foe.boxes
        self.safe = threat + _OUT_OF_REACH
        self.inches = weights.close
        self.stands_off = False
        if reach <= _CLOSE or not boxes:
            return
        their_value, their_screens = mass / boxes, int(screens / boxes + 0.5 + TOLERANCE)
        mass = boxes = screens = 0.0
        for ship in view.line:
            left = float(ship.hull + ship.armour)
            mass += box_value(float(ship.design.mass), left) * left
            boxes += left
            screens += ship.screens * left
        our_value, our_screens = mass / boxes, int(screens / boxes + 0.5 + TOLERANCE)
        bands = int(min(reach, sight) / _STEP + 0.5)
        given, taken = [0.0] * bands, [_LAUNCHER_DAMAGE * launchers * our_value] * bands
        for firepower in guns:
            _add(given, firepower, their_value * firepower.through(their_screens))
        for foe in foes:
            _add(
                taken, foe.firepower, our_value * foe.strength * foe.firepower.through(our_screens)
            )
        self._choose(given, taken, min(_BOLD, self.caution / weights.caution * _BOLD))

    def _choose(self, given: list[float], taken: list[float], caution: float) -> None:
        """The range of most gain. A fleet that is outgunned everywhere takes the best odds."""
        odds = 0.0
        for band in range(len(given)):
            if given[band]:
                odds = max(odds, given[band] / max(given[band], taken[band]))
        most, first, last = 0.0, 0, 0
        for band in range(len(given)):
            gain = given[band] - caution * odds * taken[band]
            if gain > most + TOLERANCE:
                most, first, last = gain, band, band
            elif gain > most - TOLERANCE and last == band - 1:
                last = band
        if first * _STEP >= _CLOSE:
            self.inches, self.stands_off = _STEP * (first + last + 1) / 2, True


_BOLD: Final = 0.75


def _add(by_band: list[float], firepower: Firepower, worth: float) -> None:
    for band in range(len(by_band)):
        by_band[band] += worth * firepower.at(_STEP * (band + 0.5))


def _lateness(view: View) -> float:
    """From 0 until the last few turns, up to 1 on the last."""
    return max(0.0, 1.0 - (view.turns - view.turn) / _LAST_TURNS)


def _lead(view: View) -> float:
    """The mass that the side has seen destroyed, less that which it has lost."""
    lead = view.picture.mass_destroyed
    for ship in view.ships:
        if not ship.design.decoy:
            lead -= ship.design.mass * (1.0 if is_lost(ship) else 0.5 * (ship.state == "left"))
    return lead
