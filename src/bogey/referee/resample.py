"""A battle that might be the real one: a side's view, with what it does not know drawn by lot."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.supposition import Guesses, Supposition
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.dice import Dice
from bogey.rules.geometry import east, nearest_point, north
from bogey.sensors.estimates import likely_mass
from bogey.sensors.picture import Contact, Marker

_SCATTER: Final = 6
_MARKER_SPEED: Final = 6


def resample(view: View, seed: str) -> Battle:
    """The battle waits at the view's open decision, and gives that side the same view again."""
    supposed = Supposition(view, _Draws(view, seed), seed)
    battle = supposed.battle
    for fleet, plot in zip(battle.field.fleets, battle.umpire.plots, strict=True):
        if fleet.side != supposed.side:
            # The groups that are seen aloft have left their hangars.
            aboard = [group for group in fleet.groups if group.state == "aboard"]
            for group in aboard[: len(fleet.aloft())]:
                group.become("destroyed")
            # An enemy knows what it has scored, and goes on firing at the ships that it has hurt.
            for track in plot.tracks:
                ship, contact = track.ship, track.contact
                if ship is not None and contact is not None:
                    contact.scored = ship.design.hull + ship.design.armour - ship.hull - ship.armour
    return battle


class _Draws(Guesses):
    """An unknown ship is taken to be built like one of the side's own."""

    def __init__(self, view: View, seed: str) -> None:
        super().__init__()
        self.own = [ship for ship in view.ships if not ship.design.decoy] or view.ships
        self.cup = Dice(seed).cup("", "resample")

    def design_of(self, contact: Contact) -> Design:
        """One of about the contact's mass, which could have survived all the fire at it."""
        designs = [ship.design for ship in self.own]
        designs = [each for each in designs if each.hull + each.armour > contact.scored] or designs
        mass = likely_mass(contact)
        near = [each for each in designs if each.name == contact.class_name]
        near = near or [each for each in designs if mass / 2.5 < each.mass <= mass * 1.6]
        if not near:
            return min(designs, key=lambda each: abs(each.mass - mass)).replace(mass=int(mass))
        design = near[self.cup.pick(len(near))]
        return design if contact.mass in (None, design.mass) else design.replace(mass=contact.mass)

    def under(self, marker: Marker) -> Contact:
        """A ship somewhere near the marker, and coming this way."""
        contact, quarry = super().under(marker), self.own[0]
        course = float(nearest_point(quarry.course_to(marker.x, marker.y) + 6.0))
        ahead = self.cup.pick(2 * _SCATTER + 1) - _SCATTER
        abeam = self.cup.pick(2 * _SCATTER + 1) - _SCATTER
        contact.x += ahead * east(course) + abeam * north(course)
        contact.y += ahead * north(course) - abeam * east(course)
        contact.course, contact.speed = course, _MARKER_SPEED
        contact.design = self.own[self.cup.pick(len(self.own))].design
        return contact
