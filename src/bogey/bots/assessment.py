"""What a fleet makes of its view: where the enemy is thought to be, and whom to go for."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.foes import foes_in
from bogey.bots.pickets import is_picket
from bogey.referee.view import View
from bogey.rules.geometry import course_of, east, length, north, within
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import Contact

_GHOST_MEMORY: Final = 3
"""Turns for which a ghost is worth chasing."""
_SEARCH_LEG: Final = 4


@mypyc_attr(acyclic=True)
class Assessment:
    """A bot's reading of its view, worked out once a turn for all its ships.

    `(x, y)` is the fleet's centre. `(enemy_x, enemy_y)` is where to go: the `focus` contact's next
    place, or else a marker, or else where a ghost was heading, or else somewhere to search.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.x = self.y = 0.0
        count = float(len(view.line))
        for ship in view.line:
            self.x += ship.x / count
            self.y += ship.y / count
        self.enemy_x = self.enemy_y = 0.0
        self.has_clue = True
        self.scouting = any(goal.kind == "identify" for goal in view.goals)
        """Whether the side's goal is to identify ships."""
        self.picket = bool(view.public_goals) and is_picket(view)
        """Whether it has runners to stop."""
        self.nearest = {ship.name: view.picture.nearest_ship(ship.x, ship.y) for ship in view.line}
        """The enemy ship that is nearest to each of ours."""
        self.foes = foes_in(view)
        self.focus = self._choose_focus()
        if self.focus is not None:
            self.enemy_x, self.enemy_y = self.focus.next_x(), self.focus.next_y()
        elif not self._follow_clue():
            self.has_clue = False
            self._search()

    def _choose_focus(self) -> Contact | None:
        """Near, weighty and nearly dead are all reasons; so is being wanted by a goal."""
        focus: Contact | None = None
        most = 0.0
        for contact in self.view.picture.contacts:
            if contact.is_ship:
                distance = contact.range_from(self.x, self.y)
                worth = (likely_mass(contact) + 6.0) / (likely_boxes(contact) + 4.0)
                merit = worth / (distance + 12.0)
                if self.view.goals:
                    merit *= self._wanted(contact)
                if contact.beats(focus, merit - most, self.x, self.y):
                    focus, most = contact, merit
        return focus

    def _wanted(self, contact: Contact) -> float:
        if self.scouting and contact.class_name is None:
            return 4.0
        if self.is_quarry(contact):
            return 10.0 if self.picket else 3.0
        return 0.2 if self.picket and contact.class_name else 1.0

    def is_quarry(self, contact: Contact) -> bool:
        """Whether a goal names it, or it is a merchant, as the ships that goals name often are."""
        design = contact.design
        merchant = contact.reading.noun() == "merchant" if design is None else design.merchant
        for goal in self.view.goals:
            if goal.kind == "destroy" and goal.ships and (merchant or contact.name in goal.ships):
                return True
        return False

    def _follow_clue(self) -> bool:
        view = self.view
        markers = view.picture.markers
        if markers:
            marker = min(markers, key=lambda marker: length(marker.x - self.x, marker.y - self.y))
            self.enemy_x, self.enemy_y = marker.x, marker.y
            return True
        newest: Contact | None = None
        least = _GHOST_MEMORY + 1
        for ghost in view.picture.ghosts:
            age, contact = view.turn - ghost.turn, ghost.contact
            if contact.is_ship and contact.beats(newest, least - age, self.x, self.y):
                newest, least = contact, age
        if newest is not None:
            self.enemy_x = newest.x + least * newest.speed * east(newest.course)
            self.enemy_y = newest.y + least * newest.speed * north(newest.course)
        return newest is not None

    def _search(self) -> None:
        """On a table, make for the middle and later circle it. In space, fly on and later curve."""
        view, table = self.view, self.view.book.table
        leg = view.turn // _SEARCH_LEG
        if table is not None and view.line:
            dx, dy = self.x / table.width - 0.5, self.y / table.height - 0.5
            outward = (
                view.line[0].course if within(length(dx, dy), 0.1) else course_of(dx, dy) + 2.0
            )
            spread = 0.3 if leg > 1 else 0.0
            self.enemy_x = table.width * (0.5 + spread * east(outward))
            self.enemy_y = table.height * (0.5 + spread * north(outward))
        elif view.line:
            course = view.line[0].course + (1.0 if leg > 1 else 0.0)
            self.enemy_x = self.x + 200.0 * east(course)
            self.enemy_y = self.y + 200.0 * north(course)
