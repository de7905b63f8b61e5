"""The umpire of a table on which every unit stands, under one label that all sides share."""

from mypy_extensions import mypyc_attr

from bogey.rules.bolts import Bolt
from bogey.rules.field import Field
from bogey.rules.log import EVERYONE
from bogey.rules.orders import DecisionKind
from bogey.rules.units import Craft, Group, Ship, Unit
from bogey.sensors.events import NewOnTable
from bogey.sensors.picture import Contact, Ghost, Picture
from bogey.sensors.plot import Plot, Track, kind_of, show_class, show_place, show_sheet, show_signs
from bogey.sensors.umpire import Umpire


@mypyc_attr(allow_interpreted_subclasses=True)
class PublicUmpire(Umpire):
    """Ships are B1, B2 and so on; fighter groups are F1 and salvoes M1. Places are known to all.

    A subclass says what else is known of a ship, in `describe_ship`.
    """

    saved_as = "PublicUmpire"
    unlabelled: list[Unit]
    labels_given: dict[str, int]

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.unlabelled = []
        self.labels_given = {}

    def describe_ship(self, plot: Plot, track: Track, ship: Ship, contact: Contact) -> None:
        raise NotImplementedError

    def enter(self, unit: Unit) -> None:
        super().enter(unit)
        self.unlabelled.append(unit)

    def conceal(self, unit: Unit) -> None:
        for contact in self.contacts_of(unit):
            self.lapse(contact)
        super().conceal(unit)

    def disclose(self, unit: Unit, side: int = EVERYONE) -> None:
        super().disclose(unit, side)
        self.unlabelled.append(unit)

    def notice(self, ship: Ship) -> None:
        self.label_newcomers()

    def wrecked(self, ship: Ship, attacker: int) -> None:
        """Every side sees where along its route it was destroyed."""
        for contact in self.contacts_of(ship):
            contact.x, contact.y = ship.x, ship.y
        super().wrecked(ship, attacker)

    def lapse(self, contact: Contact) -> None:
        """Clear from a contact whatever lasts one turn."""

    def end_turn(self) -> None:
        super().end_turn()
        for plot in self.plots:
            for contact in plot.picture.contacts:
                self.lapse(contact)

    def contacts_of(self, unit: Unit) -> list[Contact]:
        """The unit as each of its enemies has it plotted."""
        seen = [plot.contact_of(unit) for plot in self.plots if plot.side != unit.side]
        return [contact for contact in seen if contact is not None]

    def look(self) -> None:
        self.label_newcomers()
        for plot in self.plots:
            for track in plot.tracks:
                contact = track.contact
                if contact is not None:
                    self.describe(plot, track, contact)

    def resume(
        self, side: int, picture: Picture, units: dict[str, Unit], decision: DecisionKind
    ) -> None:
        fleet = self.field.fleets[side]
        own = [unit.label for unit in [*fleet.by_name.values(), *fleet.salvoes] if unit.label]
        for label in [*units, *own, *[ghost.contact.label for ghost in picture.ghosts]]:
            self.labels_given[label[0]] = max(self.labels_given.get(label[0], 0), int(label[1:]))
        super().resume(side, picture, units, decision)

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        unit, ship = track.unit, track.ship
        show_place(unit, contact)
        if ship is not None:
            contact.signs = ()
            if plot.side == self._seer:
                show_class(track, ship, contact)
                show_sheet(track, ship, contact, self.field.turn)
            self.describe_ship(plot, track, ship, contact)
            show_signs(ship, contact)
        elif isinstance(unit, (Group, Bolt)):
            contact.strength = unit.strength

    def craft_moved(self, craft: Craft) -> None:
        self.label_newcomers()
        self.changed(craft)

    def describe_publicly(self, ship: Ship, contact: Contact) -> None:
        """Write into a spectator's contact what, beside its place, is free to all."""

    def public_picture(self) -> Picture:
        picture = Picture()
        for fleet in self.field.fleets:
            for unit in [*fleet.line, *fleet.aloft(), *fleet.salvoes]:
                if unit.label and unit.flying and not unit.concealed:
                    contact = Contact(unit.label, fleet.name, kind_of(unit))
                    show_place(unit, contact)
                    if isinstance(unit, Ship):
                        self.describe_publicly(unit, contact)
                        show_signs(unit, contact)
                    picture.contacts.append(contact)
        picture.contacts.sort(key=lambda contact: (contact.label[0], int(contact.label[1:])))
        picture.ghosts = self._public_ghosts()
        return picture

    def _public_ghosts(self) -> list[Ghost]:
        """Where each cloaked ship was last seen by all."""
        ghosts: dict[str, Ghost] = {}
        for plot in self.plots:
            for ghost in plot.picture.ghosts:
                seen = ghost.contact
                bare = Contact(seen.label, seen.side, seen.kind)
                bare.x, bare.y, bare.course, bare.speed = seen.x, seen.y, seen.course, seen.speed
                ghosts[seen.label] = Ghost(bare, ghost.turn)
        return list(ghosts.values())

    def label_newcomers(self) -> None:
        if not self.unlabelled:
            return
        newcomers, self.unlabelled = self.unlabelled, []
        for unit in self.in_label_order([unit for unit in newcomers if unit.flying]):
            for plot in self.plots:
                track = plot.by_roller.get(unit.roller)
                if track is not None and track.contact is None and not track.concealed:
                    self._put_on_table(plot, track)

    def _put_on_table(self, plot: Plot, track: Track) -> None:
        """A unit takes a label only once an enemy sees it, and comes back under the same one."""
        unit, ghost, kind = track.unit, track.ghost, kind_of(track.unit)
        if not unit.label:
            letter = "B" if kind == "ship" else "F" if kind == "fighters" else "M"
            number = self.labels_given[letter] = self.labels_given.get(letter, 0) + 1
            unit.label = f"{letter}{number}"
        if ghost is None:
            contact = Contact(unit.label, self.field.fleets[unit.side].name, kind)
            plot.show(track, contact)
        else:
            contact = ghost.contact
            plot.revive(track, ghost)
        self.describe(plot, track, contact)
        if self.field.log.kept and self.field.turn:
            plot.report(self.field.log, "contact", NewOnTable(contact.side, contact.kind), contact)
