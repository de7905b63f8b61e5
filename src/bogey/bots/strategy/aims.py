"""What a side's own goals, and its enemies' public ones, ask of each ship."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.referee.scenario import Goal
from bogey.referee.victory import is_lost
from bogey.referee.view import View
from bogey.rules.units import Ship
from bogey.sensors.picture import Contact

_QUARRY: Final = 12.0
"""How many times its points a ship is worth if a goal is to destroy it."""


@mypyc_attr(acyclic=True)
class Aims:
    """The goals that are still open. To foil an enemy's public goal counts as one of its own.

    `lead` is in goal points, if nobody were to lose another ship. A side can seldom be sure that
    it has destroyed the ships that a goal names, so it takes such a goal to be open to the end.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.lead = 0
        self.runners: dict[str, str] = {}
        """The edge by which each ship is to leave, or "" for any way out."""
        self.wards: dict[str, int] = {}
        """The ships that must live, each with how many of its kind could yet be spared."""
        self.hunts: list[Goal] = []
        """The goals that name enemy ships to destroy."""
        self.their_exit: Goal | None = None
        self.last_until = 0
        """The turn to the end of which a ship must stay in play, if that is still to come."""
        self.scouting = False
        self.must_kill = False
        """Whether a goal of its own is to destroy ships."""
        self.enemy_must_come = False
        for goal in view.goals:
            self._pursue(goal)
        leads = self.lead
        for side, goals in view.public_goals.items():
            if side != view.side:
                self.lead = min(self.lead, leads - sum([self._foil(side, g) for g in goals]))

    def _pursue(self, goal: Goal) -> None:
        view, met = self.view, True
        if goal.kind == "exit":
            ships = self._own(goal)
            wanted = goal.count or len(ships)
            able = [ship for ship in ships if ship.flying or ship.state == "due"]
            gone = len([ship for ship in ships if self._left_by(ship, goal.edge)])
            met = gone + len(able) >= wanted
            if met and gone < wanted:
                self.runners.update({ship.name: goal.edge for ship in able})
        elif goal.kind == "protect":
            ships = self._own(goal)
            met = self._guard(ships, goal.count or len(ships))
        elif goal.kind == "survive":
            last = goal.count or view.turns
            self.last_until = max(self.last_until, last if last >= view.turn else 0)
        elif goal.kind == "identify":
            met = self._has_identified(goal)
            self.scouting = self.scouting or not met
        else:
            met, self.must_kill = False, True
            self.hunts.append(goal)
        self.lead += goal.points if met else 0

    def _foil(self, side: str, goal: Goal) -> int:
        """Take up the opposite of an enemy's goal. Returns the points that it gets if let alone."""
        if goal.kind == "destroy":
            if goal.side not in ("", self.view.side):
                return 0
            ships = self._own(goal)
            if ships and not self._guard(ships, len(ships) - (goal.count or len(ships)) + 1):
                return goal.points
            self.enemy_must_come = True
            return 0
        if goal.kind in ("exit", "protect"):
            self.hunts.append(goal.replace(side=side))
            self.their_exit = goal if goal.kind == "exit" else self.their_exit
        self.enemy_must_come = self.enemy_must_come or goal.kind in ("exit", "identify")
        return goal.points

    def _own(self, goal: Goal) -> list[Ship]:
        named = goal.ships
        return [s for s in self.view.ships if not s.design.decoy and (not named or s.name in named)]

    def _left_by(self, ship: Ship, edge: str) -> bool:
        table = self.view.book.table
        if ship.state != "left" or not edge or table is None:
            return ship.state == "left"
        return not table.holds(ship.x, ship.y) and table.edge_beyond(ship.x, ship.y) == edge

    def _guard(self, ships: list[Ship], wanted: int) -> bool:
        """Make wards of some ships, of which so many must live. False if it is too late."""
        living = [ship for ship in ships if not is_lost(ship)]
        spare = len(living) - wanted
        if spare >= 0 and len([ship for ship in living if ship.state == "left"]) < wanted:
            for ship in living:
                self.wards[ship.name] = min(spare, self.wards.get(ship.name, spare))
        return spare >= 0

    def _has_identified(self, goal: Goal) -> bool:
        picture = self.view.picture
        seen = [each for each in picture.contacts if each.is_ship and goal.side in ("", each.side)]
        known = [each.name or each.label for each in seen if each.class_name is not None]
        whole = len(known) == len(seen) and not picture.markers
        names = {*known, *[ghost.contact.name for ghost in picture.ghosts if ghost.contact.name]}
        if goal.ships and any(each.name for each in seen):
            return len([n for n in goal.ships if n in names]) >= (goal.count or len(goal.ships))
        return len(names) >= goal.count if goal.count and not goal.ships else whole and bool(names)

    def is_busy(self) -> bool:
        """Whether a goal still turns on the fighting."""
        return bool(self.hunts or self.runners or self.wards) or self.scouting

    def exit_for(self, ship: Ship) -> str | None:
        """Its way out, if it is a runner. A decoy runs too, or it would show which is real."""
        if ship.design.decoy and self.runners:
            return next(iter(self.runners.values())) or None
        return self.runners.get(ship.name)

    def suspicion(self, contact: Contact) -> float:
        """How likely a contact is to be one that a goal wants destroyed, from 0 to 1."""
        if contact.design is not None and contact.design.decoy:
            return 0.0
        most = 0.0
        for goal in self.hunts:
            if goal.side in ("", contact.side):
                most = max(most, _likeness(contact, goal.ships) if goal.ships else 1.0)
        return most

    def wanted(self, contact: Contact) -> float:
        """How many times its points it is worth to destroy a contact."""
        suspicion = self.suspicion(contact)
        return 1.0 + (_QUARRY - 1.0) * suspicion * suspicion * suspicion


def _likeness(contact: Contact, names: tuple[str, ...]) -> float:
    """Where no name shows, it goes by looks: a goal most often names a ship that is ill armed."""
    if contact.name is not None:
        return 1.0 if contact.name in names else 0.0
    design = contact.design
    if design is None:
        return 1.0 if contact.reading.noun() == "merchant" else 0.4
    arms = len([part for part in design.systems if part.equipment().armament])
    return 1.0 if design.merchant or not arms else min(0.9, design.mass / (40.0 * arms))
