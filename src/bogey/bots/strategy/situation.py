"""How a side stands, by what it has seen: on goals, on points, and in a fight to the finish."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.foes import Foe
from bogey.bots.strategy.aims import Aims
from bogey.bots.strategy.search import Search
from bogey.bots.strategy.threats import Threat, nearest_threats, punch_of
from bogey.referee.victory import is_lost
from bogey.referee.view import View
from bogey.rules.units import Ship
from bogey.sensors.picture import Contact

_OVERWHELMING: Final = 100.0


@mypyc_attr(acyclic=True)
class Situation:
    """`aims` is None in a battle without goals, and `search` while an enemy ship is plotted.

    `lead` is on points, reckoned in mass. What costs more to work out waits until it is asked for.
    """

    def __init__(self, view: View, foes: list[Foe]) -> None:
        self.view = view
        self.foes = foes
        self.aims = Aims(view) if view.goals or view.public_goals else None
        self.search = None if foes else Search(view, view.line)
        self.turns_left = view.turns - view.turn + 1
        self.lead = points_lead(view)
        self._threats: list[Threat] | None = None
        self._odds: Odds | None = None

    def threats(self) -> list[Threat]:
        """The ships that are plotted, or else those that were lost from the plot last."""
        threats = self._threats
        if threats is None:
            threats = self._threats = [Threat(foe, 0) for foe in self.foes] or _lost_last(self.view)
        return threats

    def threats_to(self, ship: Ship) -> list[Threat]:
        return nearest_threats(self.threats(), ship)

    def odds(self) -> "Odds":
        odds = self._odds
        if odds is None:
            odds = self._odds = Odds(self.view, self.threats())
        return odds

    def danger(self, ship: Ship, turns: int) -> float:
        """The most fire that a ship could meet, now or after flying on for so many turns."""
        x, y = ship.next_x(float(turns)), ship.next_y(float(turns))
        fire = 0.0
        for threat in self.threats_to(ship):
            fire += threat.punch.at(min(threat.gap(x, y, turns), threat.gap(ship.x, ship.y, 1)))
        return fire


@mypyc_attr(acyclic=True)
class Odds:
    """A side's strength over its enemies', by Lanchester's square law: 2 is as two ships to one.

    `likely` is its best guess, and `at_best` takes every doubt in its own favour. `afloat` is the
    mass that it has in play.
    """

    def __init__(self, view: View, threats: list[Threat]) -> None:
        self.afloat = fire = boxes = 0.0
        for ship in view.ships:
            present = ship.flying or (ship.state == "due" and ship.arrives <= view.turns)
            if present and not ship.design.decoy:
                self.afloat += ship.design.mass
                fire += punch_of(ship).close
                boxes += ship.hull + ship.armour
        their_fire = their_boxes = sure_fire = sure_boxes = 0.0
        for threat in threats:
            sure = certainty(threat.contact)
            their_fire += threat.punch.close
            their_boxes += threat.boxes
            sure_fire += sure * threat.punch.close
            sure_boxes += sure * threat.boxes
        self.likely = _ratio(fire * boxes, their_fire * their_boxes)
        self.at_best = _ratio(fire * boxes, sure_fire * sure_boxes)


def _lost_last(view: View) -> list[Threat]:
    ghosts = [ghost for ghost in view.picture.ghosts if ghost.contact.is_ship]
    newest = max([0, *[ghost.turn for ghost in ghosts]])
    recent = [ghost for ghost in ghosts if ghost.turn >= newest - 1]
    return [Threat(Foe(ghost.contact, view), view.turn - ghost.turn) for ghost in recent]


def points_lead(view: View) -> float:
    """The mass that the side has seen destroyed, less that which it has lost."""
    lead = view.picture.mass_destroyed
    for ship in view.ships:
        if (not ship.flying or ship.abandoned) and not ship.design.decoy:
            lead -= ship.design.mass * (1.0 if is_lost(ship) else 0.5 * (ship.state == "left"))
    return lead


def certainty(contact: Contact) -> float:
    """The share of its likely strength that a contact is sure to have. A size is a wide span."""
    if contact.design is not None:
        return 1.0
    sized = contact.reading.outline() is not None
    return 0.75 if contact.mass is not None else 0.5 if sized else 0.0


def _ratio(ours: float, theirs: float) -> float:
    """To a millionth, so that rounding error decides nothing. `round` is far slower."""
    return math.floor(1e6 * math.sqrt(ours / theirs) + 0.5) / 1e6 if theirs else _OVERWHELMING
