"""`suites` at a table. Bogey keeps every place, since an unseen ship cannot stand on the table."""

from collections import Counter

from bogey.referee.dust import firing_faces
from bogey.referee.scenario import Scenario
from bogey.referee.steps import first_look
from bogey.referee.table.battle import TableBattle, pair
from bogey.referee.table.board import Piece, Pieces, class_words, from_edges, ghost_of
from bogey.referee.table.terrain import terrain_pieces
from bogey.rules.design import ON_PAPER
from bogey.rules.log import plural
from bogey.rules.orders import declined
from bogey.rules.refusals import Illegal
from bogey.rules.units import LOST, Ship, Unit
from bogey.sensors.picture import Contact, Ghost, Marker, PlottedMine
from bogey.sensors.suites.reading import suite_reading

NEVER_UNASKED = ("launch", "salvo", "bolt", "missile", "mine", "shroud")
"""Every ship starts with standing orders against these, so none is done behind its owner's back."""


class SuitesBattle(TableBattle):
    """A turn is written orders, the move and first sweep, scans and the second sweep, and fire."""

    style = "suites"
    first_phase = "orders"

    saved_as = "SuitesBattle"
    dust_rolls: tuple[tuple[str, bool], ...] = ()
    """This turn's rolls to fire through dust: the `pair` of ships, and whether it may fire."""

    def __init__(self, scenario: Scenario, seed: str, keeps_hulls: bool) -> None:
        if len(scenario.sides) > 2:
            raise Illegal(
                f"one table cannot show {len(scenario.sides)} sides different pictures; "
                "under suites play two sides, or play on screen"
            )
        super().__init__(scenario, seed, keeps_hulls)

    def set_up(self) -> None:
        first_look(self)
        for ship in self.ships():
            ship.standing = [declined(topic) for topic in NEVER_UNASKED]

    def begin_turn(self) -> None:
        super().begin_turn()
        self.dust_rolls = ()

    def dust_roll(self, ship: Ship, target: Ship) -> bool | None:
        """Whether the ship's roll lets it fire through dust; None if it has made none."""
        return dict(self.dust_rolls).get(pair(ship, target))

    def in_the_way(self, ship: Ship, target: Ship) -> str:
        """Why the ship has no line. Which body it is would show where an unseen ship is."""
        why = self.field.space.in_the_way(ship.x, ship.y, target.x, target.y)
        return why and (why if self.called(ship) else "it has no clear line")

    def owes_dust_roll(self, ship: Ship, target: Ship) -> bool:
        faces = firing_faces(ship, self.contact_on(ship.side, target), self.field.rules)
        return faces < 6 and self.dust_roll(ship, target) is None

    def terrain_fault(self, ship: Ship, target: Ship) -> str:
        if why := self.in_the_way(ship, target):
            return why
        if self.owes_dust_roll(ship, target):
            return "it has yet to roll for the dust"
        return "its roll for the dust gave no shot" if self.dust_roll(ship, target) is False else ""

    def contact_of(self, unit: Unit) -> Contact | None:
        """A unit as its enemy plots it."""
        return self.umpire.plots[1 - unit.side].contact_of(unit)

    def label_of(self, unit: Unit) -> str:
        contact = self.contact_of(unit)
        return "" if contact is None else contact.label

    def called(self, unit: Unit) -> str:
        """Each side has its own run of numbers, so the side's name goes first."""
        label = self.label_of(unit)
        return label and f"{self.scenario.sides[unit.side]} {label}"

    def range_between(self, unit: Unit, target: Unit) -> float:
        return self.field.range(unit, target)

    def pieces(self) -> Pieces:
        """Each of the two sides' pictures holds the other's pieces (S2-S6)."""
        pieces: list[Piece] = []
        for plot in self.umpire.plots:
            pieces += map(self._sighting, plot.picture.contacts)
            pieces += map(self._marker, plot.picture.markers)
            pieces += map(self._ghost, plot.picture.ghosts)
            pieces += self._mines(plot.picture.mines)
        return {piece.key: piece for piece in pieces} | terrain_pieces(self)

    def _sighting(self, contact: Contact) -> Piece:
        piece = Piece(f"{contact.side} {contact.label}", contact.side, contact.label)
        piece.spot = from_edges(self.scenario.book.table, contact.x, contact.y)
        if not contact.is_ship:
            piece.kind = "craft"
            piece.looks = "small craft" if contact.kind == "craft" else contact.kind
            return piece
        piece.looks = contact.reading.looks()
        if contact.design is not None:
            piece.kind, piece.looks = "miniature", f"{contact.name}, {class_words(contact)}"
        piece.spot += f"; course {contact.course:.3g}, speed {contact.speed}"
        if contact.facing is not None and contact.facing != contact.course:
            piece.spot += f", facing {contact.facing}"
        piece.condition = self._condition(contact)
        piece.in_dust = contact.in_dust
        piece.active, piece.signs = contact.active, contact.signs
        reading = suite_reading(contact)
        piece.range_shift, piece.screen_shift = reading.range_shift, reading.screen_shift
        return piece

    def _condition(self, contact: Contact) -> str:
        """The sheet that level 3 shows, in a line. Hull boxes on paper are the owner's to show."""
        design, sheet = contact.design, contact.sheet
        if design is None or sheet is None:
            return ""
        facts = [f"screens {sheet.screens}"]
        if self.keeps_hulls and design.role != ON_PAPER:
            facts.insert(0, f"hull {sheet.hull}/{design.hull}, armour {sheet.armour}")
        lost = [part.label for part in design.parts if sheet.status[part.index] == LOST]
        facts += [f"lost {', '.join(lost)}"] if lost else []
        return f"{'Sheet' if contact.live else f'Sheet on turn {sheet.turn}'}: {', '.join(facts)}"

    def _marker(self, marker: Marker) -> Piece:
        spot = from_edges(self.scenario.book.table, marker.x, marker.y)
        key = f"{marker.side} fleet marker"
        return Piece(key, marker.side, "Marker", "marker", marker.contents(), spot)

    def _mines(self, mines: tuple[PlottedMine, ...]) -> list[Piece]:
        """One piece for all that lie on one spot."""
        spots = Counter((mine.side, round(mine.x, 1), round(mine.y, 1)) for mine in mines)
        table = self.scenario.book.table
        return [
            Piece(
                f"{side} mine at {x:g}, {y:g}",
                side,
                "Mine",
                "marker",
                plural(count, "mine"),
                from_edges(table, x, y),
            )
            for (side, x, y), count in spots.items()
        ]

    def _ghost(self, ghost: Ghost) -> Piece:
        was = self._sighting(ghost.contact)
        looks = f"{was.looks}, last seen on turn {ghost.turn}"
        return Piece(ghost_of(was.key), was.side, was.label, "ghost", looks, was.spot)
