"""`locks` at a table. No range is read: the game master is told what is needed, and measures."""

from bogey.referee.scenario import Scenario
from bogey.referee.steps import sensor_rota
from bogey.referee.table.battle import TableBattle, pair
from bogey.referee.table.board import Board, Piece, Pieces, board_order, class_words, ghost_of
from bogey.referee.table.terrain import terrain_pieces
from bogey.referee.terrain import drift
from bogey.rules.log import Event
from bogey.rules.record import Record
from bogey.rules.units import Ship
from bogey.sensors.locks.reading import lock_reading
from bogey.sensors.locks.state import lock_state
from bogey.sensors.locks.umpire import LocksUmpire
from bogey.sensors.system import AFTER_MOVEMENT


class KeptDuties(Record):
    """The FireCon duties that a ship keeps from turn to turn (L6).

    It is `covered` by a friend's area ECM. One that is `apart` is out of everyone's range.
    """

    saved_as = "Watch"
    ecm: int = 0
    boost: int = 0
    reach: int = 0
    covered: bool = False
    apart: bool = False


class LocksBattle(TableBattle):
    """A turn is the initiative, the rolls for locks, and then movement and fire by the players."""

    style = "locks"
    first_phase = "initiative"

    saved_as = "LocksBattle"
    umpire: LocksUmpire
    rota: list[int]
    """The sides in the order in which they roll for locks, next first."""
    duties: dict[str, KeptDuties]
    blocked: tuple[str, ...] = ()
    """Each `pair` of ships with a body between them, since they last moved."""

    def __init__(self, scenario: Scenario, seed: str, keeps_hulls: bool) -> None:
        super().__init__(scenario, seed, keeps_hulls)
        self.rota = []
        self.duties = {}

    def set_up(self) -> None:
        self._enter([ship for ship in self.ships() if ship.flying])

    def begin_turn(self) -> None:
        super().begin_turn()
        for side in self.sides:
            side.decision = None
        due = [s for s in self.ships() if s.state == "due" and s.arrives == self.field.turn]
        for ship in due:
            ship.become("flying")
        self._enter(due)
        for ship in self.ships():
            if ship.flying:
                self.resume_duties(ship)

    def _enter(self, ships: list[Ship]) -> None:
        """Number bogeys by a secret lot that takes no account of owner, name, size or place."""
        for ship in sorted(ships, key=lambda ship: self.dice.lot(f"{ship.side} {ship.number}")):
            self.umpire.enter(ship)
            self.umpire.label_newcomers()
        for fleet in self.field.fleets:
            fleet.line = self.by_number([ship for ship in fleet.ships if ship.flying])

    def said_aloud(self, event: Event) -> bool:
        return event.kind == "sensor" or super().said_aloud(event)

    def damaged(self, ship: Ship) -> None:
        super().damaged(ship)
        if self.phase != "fire" and not ship.has_sensed:
            self.resume_duties(ship)

    def duties_of(self, ship: Ship) -> KeptDuties:
        return self.duties.get(ship.roller) or KeptDuties()

    def resume_duties(self, ship: Ship) -> None:
        """Give a ship that has yet to roll the duties that it keeps, as far as its FireCons go."""
        kept = self.duties_of(ship)
        lock_state(ship).recount(ship)
        ship.notes.clear()
        covered = kept.covered or ship.count("ecm") + ship.count("area-ecm") > 0
        kept.ecm = min(kept.ecm, ship.firecons)
        self.umpire.set_ecm(ship, kept.ecm, covered)
        state = self.umpire.assign(ship, kept.boost, kept.reach)
        kept.boost, kept.reach = state.boost, state.reach
        state.settle(ship)

    def open_rolls(self, winner_last: bool) -> None:
        self.rota, self.phase = sensor_rota(self, winner_last), "locks"
        if self.umpire.system.timing == AFTER_MOVEMENT:
            self._ships_move()

    def close_rolls(self) -> None:
        self.phase = "fire"
        if self.umpire.system.timing != AFTER_MOVEMENT:
            self._ships_move()

    def _ships_move(self) -> None:
        self.blocked = ()
        drift(self)

    def terrain_fault(self, ship: Ship, target: Ship) -> str:
        blocked = pair(ship, target) in self.blocked
        return f"the line from {ship.label} to {target.label} is blocked" if blocked else ""

    def _yet_to_roll(self, ship: Ship) -> bool:
        away = ship.concealed or self.duties_of(ship).apart
        return self.phase == "locks" and not ship.has_sensed and not away

    def next_to_roll(self) -> Ship | None:
        """The sides alternate ship by ship, for as long as they have ships left (L8)."""
        ships = (ship for side in self.rota for ship in self.field.fleets[side].line)
        return next(filter(self._yet_to_roll, ships), None)

    def board(self) -> Board:
        board, ship = super().board(), self.next_to_roll()
        board.up = "" if ship is None else self.scenario.sides[ship.side]
        return board

    def pieces(self) -> Pieces:
        """A bogey for every ship, with all that any side has learnt of it (L1, L4)."""
        pieces: Pieces = {}
        for plot in self.umpire.plots:
            for contact in plot.picture.contacts:
                label, reading = contact.label, lock_reading(contact)
                piece = pieces.setdefault(label, Piece(label, contact.side, label))
                piece.locks[self.scenario.sides[plot.side]] = reading.lock or ""
                piece.ecm, piece.stealth, piece.signs = reading.ecm, reading.stealth, contact.signs
                piece.active, piece.painted = contact.active, reading.painted
                piece.cloak_penalty = contact.masking.penalty if contact.masking else 0
                if contact.design is not None:
                    piece.kind, piece.looks = "miniature", class_words(contact)
                elif contact.mass is not None and piece.kind == "bogey":
                    piece.looks = f"mass {contact.mass}"
        for ship in self.ships():
            if ship.label in pieces:
                pieces[ship.label].apart = self.duties_of(ship).apart
                pieces[ship.label].in_dust = ship.in_dust
                pieces[ship.label].to_roll = self._yet_to_roll(ship)
        bogeys = {label: pieces[label] for label in sorted(pieces, key=board_order)}
        return bogeys | self._ghosts() | terrain_pieces(self)

    def _ghosts(self) -> Pieces:
        """One where each cloaked ship vanished (F13)."""
        pieces: Pieces = {}
        for ghost in [ghost for plot in self.umpire.plots for ghost in plot.picture.ghosts]:
            seen, key = ghost.contact, ghost_of(ghost.contact.label)
            pieces[key] = Piece(
                key, seen.side, seen.label, "ghost", f"cloaked on turn {ghost.turn}"
            )
        return pieces
