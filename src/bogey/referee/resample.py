"""A battle that might be the real one: a side's view, with what it does not know drawn by lot."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.muster.stock_designs import LARGEST_MASS, stock_design
from bogey.referee.supposition import Guesses, Supposition
from bogey.referee.victory import is_lost
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.dice import Cup, Dice
from bogey.rules.field import Fleet
from bogey.rules.geometry import FAR, east, length, nearest_point, north
from bogey.rules.pricing import price
from bogey.rules.terrain.edges import outside_bodies
from bogey.rules.units import Ship
from bogey.sensors.estimates import likely_mass
from bogey.sensors.picture import Contact, Marker

_SCATTER: Final = 6
_MARKER_SPEED: Final = 6
_GHOST_MEMORY: Final = 4
_HIDEOUTS: Final = 4
"""An enemy of which there is no sign is put in the furthest of so many places."""
_BEYOND_SIGHT: Final = 80.0
_LAUNCHED_BY: Final = 4
"""The turn by which a carrier has seldom kept a group back."""
_WRECKS: Final = Design("Wrecks", 1, 1, 0, [])


def resample(view: View, seed: str) -> Battle:
    """The battle waits at the view's open decision, and gives that side the same view again."""
    return Resampler(view).battle(seed)


class Resampler:
    """Makes any number of battles from one view. They share their designs, and the prices."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.designs: dict[str, Design] = {}
        self.prices: dict[Design, int] = {}

    def battle(self, seed: str) -> Battle:
        view, cup = self.view, Dice(seed).cup("", "resample")
        supposed = Supposition(view, _Draws(view, cup, self.designs), seed)
        battle, lost = supposed.battle, [ship for ship in view.ships if is_lost(ship)]
        for fleet, plot in zip(battle.field.fleets, battle.umpire.plots, strict=True):
            for ship in fleet.ships:
                if ship.design not in self.prices:
                    self.prices[ship.design] = price(ship.design, view.book.sensors).points
            if fleet.side != supposed.side:
                _empty_hangars(view, fleet, cup)
                _empty_magazines(view, fleet)
                plot.picture.mass_destroyed = float(sum([s.design.mass for s in lost]))
                # An enemy knows what it has scored, and goes on firing at ships that it has hurt.
                for track in plot.tracks:
                    ours, contact = track.ship, track.contact
                    if ours is not None and contact is not None:
                        whole = ours.design.hull + ours.design.armour
                        contact.scored = whole - ours.hull - ours.armour
        if view.picture.mass_destroyed:
            self._add_wrecks(battle.field.fleets[supposed.side - 1])
        battle.scenario.prices = list(self.prices.items())
        return battle

    def _add_wrecks(self, fleet: Fleet) -> None:
        """One wreck stands for all that the side has destroyed, priced by mass as its own are."""
        own = [ship.design for ship in self.view.ships]
        rate = sum([self.prices[design] for design in own]) / sum([design.mass for design in own])
        self.prices[_WRECKS] = int(rate * self.view.picture.mass_destroyed)
        wrecks = Ship(fleet.side, fleet.name, _WRECKS.name, _WRECKS)
        wrecks.become("destroyed")
        fleet.enlist(wrecks)


def _empty_hangars(view: View, fleet: Fleet, cup: Cup) -> None:
    """Groups that are seen aloft have left. Later on, most of the others have been lost."""
    aboard, aloft = [group for group in fleet.groups if group.state == "aboard"], len(fleet.aloft())
    fought = view.turn >= _LAUNCHED_BY and bool(view.picture.contacts)
    for place, group in enumerate(aboard):
        if place < aloft:
            group.become("left")
        elif fought and cup.pick(4):
            group.become("destroyed")


def _empty_magazines(view: View, fleet: Fleet) -> None:
    """The enemy is taken to have fired as large a share of its salvoes as this side has."""
    built = left = 0
    for ship in view.line:
        for store in ship.working("magazine"):
            built += store.standard_salvoes()
            left += ship.salvoes_left(store, False)
    for ship in fleet.line if left < built else []:
        for store in ship.working("magazine"):
            ship.salvoes_fired[store.label] = store.standard_salvoes() * (built - left) // built


class _Draws(Guesses):
    """An unknown ship is taken to be built like one that is known, on any side."""

    def __init__(self, view: View, cup: Cup, designs: dict[str, Design]) -> None:
        super().__init__()
        self.view = view
        self.cup = cup
        self.designs = designs
        self.own = [ship for ship in view.ships if not ship.design.decoy] or view.ships
        flagship = self.own[0]
        seen = sorted(view.picture.contacts, key=lambda each: flagship.nearness(each.x, each.y))
        self.known = [ship.design for ship in self.own]
        self.known += [each.design for each in seen if each.design and not each.design.decoy]

    def design_of(self, contact: Contact) -> Design:
        """One of about the contact's mass, which could have survived all the fire at it."""
        mass = likely_mass(contact)
        least, most = (0.4, 1.6) if contact.mass is None else (0.75, 1.33)
        designs = [each for each in self.known if each.hull + each.armour > contact.scored]
        near = [each for each in designs if each.name == contact.class_name]
        near = near or [each for each in designs if each.mass == contact.mass]
        near = near or [each for each in designs if least * mass < each.mass <= most * mass]
        if not near:
            return self._of_mass(None, int(mass))
        design = near[self.cup.pick(len(near))]
        return design if contact.mass in (None, design.mass) else self._of_mass(design, int(mass))

    def _of_mass(self, like: Design | None, mass: int) -> Design:
        """With nothing to go by, it is a plain warship."""
        key = f"{id(like)} {mass}"
        if key not in self.designs:
            like = like or stock_design(max(3, min(mass, LARGEST_MASS)), self.view.book.sensors)
            self.designs[key] = like.replace(mass=mass)
        return self.designs[key]

    def under(self, marker: Marker) -> Contact:
        """A ship somewhere near the marker, and coming this way."""
        contact, quarry = super().under(marker), self.own[0]
        contact.course = float(nearest_point(quarry.course_to(marker.x, marker.y) + 6.0))
        contact.speed = _MARKER_SPEED
        contact.design = self.own[self.cup.pick(len(self.own))].design
        return self._scattered(contact)

    def _scattered(self, contact: Contact) -> Contact:
        course, table = contact.course, self.view.book.table
        ahead = self.cup.pick(2 * _SCATTER + 1) - _SCATTER
        abeam = self.cup.pick(2 * _SCATTER + 1) - _SCATTER
        x = contact.x + ahead * east(course) + abeam * north(course)
        y = contact.y + ahead * north(course) - abeam * east(course)
        if table is not None:
            x, y = table.nearest_point(x, y)
        contact.x, contact.y = outside_bodies(self.view.picture.space, table, x, y, course)
        return contact

    def unseen(self, side: str) -> list[Contact]:
        """With no other sign of a side: the ships last lost, or else a fleet like ours."""
        view, picture = self.view, self.view.picture
        if any(each.is_ship and each.side == side for each in picture.contacts):
            return []
        if any(each.count and each.side == side for each in picture.markers):
            return []
        ghosts = [g for g in picture.ghosts if g.contact.is_ship and g.contact.side == side]
        age = view.turn - max([ghost.turn for ghost in ghosts], default=-_GHOST_MEMORY)
        if age < _GHOST_MEMORY:
            lost = [ghost.contact for ghost in ghosts if ghost.turn == view.turn - age]
            lost.sort(key=lambda each: self.own[0].nearness(each.x, each.y))
            return [self._reckoned(contact, age) for contact in lost]
        x, y = self._hideout()
        return [self.under(Marker(side, x, y, 1, 0)) for _ in view.line]

    def _reckoned(self, lost: Contact, turns: int) -> Contact:
        contact = Contact("", lost.side, "ship")
        contact.course, contact.speed, contact.scored = lost.course, lost.speed, lost.scored
        contact.x = lost.x + turns * lost.speed * east(lost.course)
        contact.y = lost.y + turns * lost.speed * north(lost.course)
        contact.design = lost.design or self.design_of(lost)
        return self._scattered(contact)

    def _hideout(self) -> tuple[float, float]:
        """Somewhere that is far from all our ships, and more likely ahead than astern."""
        flagship, table = self.own[0], self.view.book.table
        best, furthest = (flagship.x, flagship.y), -1.0
        for _ in range(_HIDEOUTS):
            course = flagship.course + 12.0 + self.cup.pick(4) - self.cup.pick(4)
            x = flagship.x + _BEYOND_SIGHT * east(course)
            y = flagship.y + _BEYOND_SIGHT * north(course)
            if table is not None:
                x, y = table.nearest_point(x, y)
            gap = min([FAR, *[length(ship.x - x, ship.y - y) for ship in self.view.line]])
            if gap > furthest + 1e-6:
                best, furthest = (x, y), gap
        return best
