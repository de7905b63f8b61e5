"""What stands on the table, which is all that the public screen may show.

It is built from the sides' pictures and never from their ships: whatever one side has learnt of
another is known to both, and at a table it is learnt in the open.
"""

from typing import Final

from bogey.referee.table.game import LOCKS, ON_PAPER, TableGame, board_order
from bogey.rules.movement import Table
from bogey.rules.units import Ship
from bogey.sensors.locks.reading import lock_reading
from bogey.sensors.picture import Contact, Marker
from bogey.sensors.suites.reading import suite_reading

BOGEY: Final = "bogey"
MINIATURE: Final = "miniature"
CRAFT: Final = "craft"
MARKER: Final = "marker"


class Piece:
    """One thing on the table. `key` is what everyone calls it.

    `looks` is what it is known to be, in a few words. `locks` holds each enemy side's lock on it.
    `spot` is where it stands, if Bogey keeps places.
    """

    def __init__(self, key: str, side: str, label: str, kind: str) -> None:
        self.key = key
        self.side = side
        self.label = label
        self.kind = kind
        self.looks = ""
        self.spot = ""
        self.locks: dict[str, str] = {}
        self.ecm = 0
        self.stealth = 0
        self.signs: tuple[str, ...] = ()
        self.active = False
        self.painted = False
        self.range_shift = 0.0
        self.screen_shift = 0
        self.to_roll = False
        self.apart = False


class Board:
    """`up` is the side whose roll is next, if there is one."""

    def __init__(self, game: TableGame) -> None:
        battle = game.battle
        scenario = battle.scenario
        self.title = scenario.name
        self.book = scenario.book
        self.sides = scenario.sides
        self.turn = battle.field.turn
        self.turns = scenario.turns
        self.phase = game.phase
        self.under_locks = game.under_locks
        self.initiative = battle.initiative
        self.outcome = battle.outcome
        self.pieces = _bogeys(game) if game.under_locks else _sightings(game)
        up = next_to_roll(game)
        self.up = "" if up is None else scenario.sides[up.side]

    def of(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side == side]


def next_to_roll(game: TableGame) -> Ship | None:
    """L8: the sides alternate ship by ship, for as long as they have ships left."""
    if game.phase == LOCKS:
        for side in game.rota:
            for ship in game.battle.field.fleets[side].line:
                if not ship.has_sensed and not game.watch_of(ship).apart:
                    return ship
    return None


def nearest_edges(table: Table | None, x: float, y: float) -> dict[str, float]:
    """A place as a tape finds it: inches from the two nearest edges."""
    across = ("left", x) if table is None or x <= table.width / 2 else ("right", table.width - x)
    along = ("bottom", y) if table is None or y <= table.height / 2 else ("top", table.height - y)
    return {edge: round(inches, 1) + 0.0 for edge, inches in (across, along)}


def from_edges(table: Table | None, x: float, y: float) -> str:
    if table is None:
        return f"({x:.1f}, {y:.1f})"
    edges = nearest_edges(table, x, y)
    return ", ".join([f'{inches:g}" from {edge}' for edge, inches in edges.items()])


def _class_of(contact: Contact) -> str:
    design = contact.design
    role = "" if design is None or design.role == ON_PAPER else design.role
    return f"{contact.class_name} {role or 'class'}, mass {contact.mass}"


def _bogeys(game: TableGame) -> dict[str, Piece]:
    """L1, L4."""
    pieces: dict[str, Piece] = {}
    for plot in game.battle.umpire.plots:
        for contact in plot.picture.contacts:
            label, reading = contact.label, lock_reading(contact)
            piece = pieces.get(label) or Piece(label, contact.side, label, BOGEY)
            pieces[label] = piece
            piece.locks[game.battle.scenario.sides[plot.side]] = reading.lock or ""
            piece.ecm, piece.stealth, piece.signs = reading.ecm, reading.stealth, contact.signs
            piece.active, piece.painted = contact.active, reading.painted
            if contact.design is not None:
                piece.kind, piece.looks = MINIATURE, _class_of(contact)
            elif contact.mass is not None and piece.kind == BOGEY:
                piece.looks = f"mass {contact.mass}"
    for ship in game.ships():
        if ship.label in pieces:
            piece = pieces[ship.label]
            piece.apart = game.watch_of(ship).apart
            piece.to_roll = game.phase == LOCKS and not ship.has_sensed and not piece.apart
    return {label: pieces[label] for label in sorted(pieces, key=board_order)}


def _sightings(game: TableGame) -> dict[str, Piece]:
    """S2-S4: each of the two sides' pictures holds the other's pieces."""
    table = game.battle.scenario.book.table
    pieces: list[Piece] = []
    for plot in game.battle.umpire.plots:
        pieces += [_sighting(contact, table) for contact in plot.picture.contacts]
        pieces += [_marker(marker, table) for marker in plot.picture.markers]
    return {piece.key: piece for piece in pieces}


def _sighting(contact: Contact, table: Table | None) -> Piece:
    piece = Piece(f"{contact.side} {contact.label}", contact.side, contact.label, BOGEY)
    piece.spot = from_edges(table, contact.x, contact.y)
    if not contact.is_ship:
        piece.kind = CRAFT
        piece.looks = "small craft" if contact.kind == "craft" else contact.kind
        return piece
    piece.looks = contact.reading.looks()
    if contact.design is not None:
        piece.kind, piece.looks = MINIATURE, f"{contact.name}, {_class_of(contact)}"
    piece.spot += f"; course {contact.course:.3g}, speed {contact.speed}"
    if contact.facing is not None and contact.facing != contact.course:
        piece.spot += f", facing {contact.facing}"
    piece.active, piece.signs = contact.active, contact.signs
    reading = suite_reading(contact)
    piece.range_shift, piece.screen_shift = reading.range_shift, reading.screen_shift
    return piece


def _marker(marker: Marker, table: Table | None) -> Piece:
    piece = Piece(f"{marker.side} fleet marker", marker.side, "Marker", MARKER)
    piece.looks = marker.contents()
    piece.spot = from_edges(table, marker.x, marker.y)
    return piece
