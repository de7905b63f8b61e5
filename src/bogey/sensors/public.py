"""The umpire of a table on which every unit stands, under one label that all sides share."""

from mypy_extensions import mypyc_attr

from bogey.rules.field import Field
from bogey.rules.units import Craft, Group, Ship, Unit
from bogey.sensors.picture import FIGHTERS, JUMPING, SALVO, SHIP, Contact, Picture
from bogey.sensors.plot import Plot, Track, kind_of, show_place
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

    def look(self) -> None:
        self.label_newcomers()
        for plot in self.plots:
            for track in plot.tracks:
                contact = track.contact
                if contact is not None:
                    self.describe(plot, track, contact)

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        unit, ship = track.unit, track.ship
        show_place(unit, contact)
        if ship is not None:
            contact.signs = ()
            self.describe_ship(plot, track, ship, contact)
            if ship.jumping:
                contact.add_sign(JUMPING)
        elif isinstance(unit, Group):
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
                if unit.label and unit.flying:
                    contact = Contact(unit.label, fleet.name, kind_of(unit))
                    show_place(unit, contact)
                    if isinstance(unit, Ship):
                        self.describe_publicly(unit, contact)
                    picture.contacts.append(contact)
        picture.contacts.sort(key=lambda contact: (contact.label[0], int(contact.label[1:])))
        return picture

    def label_newcomers(self) -> None:
        if not self.unlabelled:
            return
        newcomers, self.unlabelled = self.unlabelled, []
        for unit in self.in_label_order([unit for unit in newcomers if unit.flying]):
            kind = kind_of(unit)
            letter = "B" if kind == SHIP else "F" if kind == FIGHTERS else "M"
            number = self.labels_given[letter] = self.labels_given.get(letter, 0) + 1
            unit.label = f"{letter}{number}"
            side = self.field.fleets[unit.side].name
            for plot in self.plots:
                if plot.side != unit.side:
                    track, contact = plot.by_roller[unit.roller], Contact(unit.label, side, kind)
                    plot.show(track, contact)
                    self.describe(plot, track, contact)
                    self._announce(plot, contact)

    def _announce(self, plot: Plot, contact: Contact) -> None:
        log = self.field.log
        if log.kept and self.field.turn:
            what = "ship" if contact.is_ship else "salvo" if contact.kind == SALVO else "fighters"
            where = f"({contact.x:.1f}, {contact.y:.1f})"
            text = f"New on the table: {contact.label}, {contact.side} {what}, at {where}."
            log.tell(plot.side, "contact", text, "", contact.label, [(contact.x, contact.y)])
