"""One transaction's work on a battle: commands, the answers that follow, and the saving."""

from collections.abc import Mapping

from bogey.bots.bot import Bot
from bogey.bots.levels import STRONG_BOT
from bogey.formats.orders.writer import write_orders
from bogey.referee.battle import Battle
from bogey.referee.view import REFEREE, View, view_for
from bogey.rules.orders import MUSTER, Orders
from bogey.rules.refusals import Illegal
from bogey.store import journal, teams
from bogey.store.alerts import Alerts, in_full
from bogey.store.commands import AnnouncementCommand, AnswerCommand, Command, RewindCommand
from bogey.store.journal import Journal, drained_rolls
from bogey.store.ledger import Ledger
from bogey.store.seats import Seat, Seats, Sender
from bogey.store.views import PUBLIC, Views, status_of


class Transaction:
    """The changes to a battle that are saved together.

    `guests` are bots of the caller's own, each playing a whole side.
    """

    keeps_every_state = False
    """Whether the battle is kept after every command, and not only at the start of each turn."""

    def __init__(self, views: Views, battle: Battle, guests: Mapping[str, Bot]) -> None:
        self.battle = battle
        self.views = views
        self.seats = Seats(views.file)
        self.journal = Journal(views.file)
        self.alerts = Alerts(views.file)
        self.ledger = Ledger(self.seats)
        self.cause = "the referee changed the game"
        """Why any orders that go missing did so, in words that follow "because"."""
        self.guests = guests
        self.affected: set[str] = set()
        """The audiences whose views may have changed in any way."""
        self.answering: set[str] = set()
        """The sides that have given or withdrawn an answer, which changes only their `decision`."""
        self._packed: bytes | None = None
        self._first_turn = battle.field.turn
        if status_of(battle).by_turns:  # A ship that is named in a round acts there and then.
            self.ledger.played(views.sides)

    def view(self, side: str) -> View:
        return view_for(self.battle, self.battle.side_named(side))

    def packed(self) -> bytes:
        """The battle as it stands. Only a command changes it."""
        self._packed = self._packed or self.views.pack(self.battle)
        return self._packed

    def save(self) -> bytes:
        self.views.save(self.battle, self.packed(), self.affected, self.answering)
        return self.packed()

    def occasion(self) -> str:
        """What seats' orders are for. A pass holds for all the rounds of a phase."""
        status = status_of(self.battle)
        return f"{status.turn} {status.phase}"

    def run(self, command: Command, kind: str, side: str, text: str) -> None:
        """Carry out a command and record it. A game's first under new rules says so beforehand."""
        plays = kind not in (journal.NEW_RULES, journal.REWIND, journal.UNDO)
        if plays and self.journal.present_rules_since() is None:
            notice = journal.NEW_RULES_TEXT
            self.run(AnnouncementCommand(notice), journal.NEW_RULES, "", notice)
        battle, turn = self.battle, self.battle.field.turn
        stage, step = status_of(battle).stage, battle.step
        was_mustering = status_of(battle).phase == MUSTER
        self._packed = None
        command.perform(battle, self.views)
        if was_mustering and status_of(battle).phase != MUSTER:
            self._hand_out_bought_ships()
        if (battle.field.turn, battle.step) != (turn, step):
            self.ledger.played(set(self.views.sides) - set(status_of(battle).conceded))
        played_on = battle.outcome is not None or status_of(battle).stage != stage
        is_answer = isinstance(command, AnswerCommand)
        if played_on or not (is_answer or kind == journal.ALERT):
            self.affected.update([*self.views.sides, PUBLIC])
        elif is_answer and not was_mustering:  # A view shows the fleet that was sent.
            self.answering.add(side)
        else:
            self.affected.add(side)
        self.journal.add(turn, side, kind, text, command, drained_rolls(battle))
        self.seats.keep_only(self.occasion())
        begins_turn = battle.field.turn != turn or kind == journal.START
        if battle.outcome is not None:
            self.views.turn_ended(battle)  # A concession ends a game in mid-turn.
        if self.keeps_every_state or (begins_turn and battle.outcome is None):
            self.journal.keep_snapshot(battle.field.turn, self.packed())

    def open_battle(self) -> None:
        """A new game's first entry. Its seats must have been laid out."""
        self.match_seats()
        title = f"{self.battle.scenario.name}, at {self.battle.pace} pace"
        self.run(Command(), journal.START, "", title)

    def _hand_out_bought_ships(self) -> None:
        """Each player commands the ships that they bought."""
        for seat in self.seats.all():
            bought = self.seats.orders_of(seat).fleet if seat.ready else None
            self.seats.update(seat._replace(ships=(*seat.ships, *(s.name for s in bought or []))))
        self.match_seats()

    def alert(self, seats: list[Seat], text: str, orders: str = "") -> None:
        """Tell these players of one side something, and put it in that side's log."""
        side, line = seats[0].side, in_full(text, orders)
        for seat in seats:
            self.alerts.add(seat.id, self.battle.field.turn, text, orders)
        command = AnnouncementCommand(line, side=self.battle.side_named(side))
        self.run(command, journal.ALERT, side, line)

    def report_losses(self) -> None:
        """Tell each player whose orders have gone since the transaction began, and why."""
        for loss in self.ledger.losses():
            self.alert([loss.seat], loss.words(self._first_turn, self.cause), "\n".join(loss.lines))

    def hand_in(self, seat: Seat, orders: Orders, view: View, sender: Sender) -> None:
        """Keep a seat's part of its side's answer, in place of any that it had in."""
        self.seats.hand_in(seat, self.occasion(), orders, write_orders(orders, view), sender)

    def give(
        self, seats: list[Seat], orders: Orders, kind: str = journal.ORDERS, sender: Sender = ""
    ) -> None:
        """Take one set of orders from these seats of one side, in place of any they had in."""
        view = self.view(seats[0].side)
        assert view.decision is not None
        by_turns = view.decision.by_turns
        for seat in seats:
            if not by_turns or teams.ends_rounds(orders):
                share = teams.share_of(orders, view, seat.ships)
                share.fleet = orders.fleet if seat is seats[0] else None
                self.hand_in(seat, share, view, sender)
            else:
                self.seats.hand_back(seat)
        self.changed(view.side)
        if not self._answer_if_all_in(view, kind, orders, seats) and by_turns and orders.units:
            self._answer(view, Orders(orders.units), kind)

    def _answer_if_all_in(self, view: View, kind: str, orders: Orders, givers: list[Seat]) -> bool:
        assert view.decision is not None
        seats = self.seats.all(view.side)
        if not teams.all_in(seats, view):
            return False
        parts = [(seat, self.seats.orders_of(seat)) for seat in seats if seat.ready]
        if view.decision.by_turns:
            orders = teams.closing_round(parts, orders.units, view)
        elif len(givers) > 1:
            given = {seat.id for seat in givers}
            orders = teams.merged([orders, *(part for seat, part in parts if seat.id not in given)])
        else:
            orders = teams.merged([part for _, part in parts])
        self._answer(view, orders, kind)
        return True

    def _answer(self, view: View, orders: Orders, kind: str) -> None:
        command = AnswerCommand(self.battle.side_named(view.side), orders)
        self.run(command, kind, view.side, write_orders(orders, view))

    def take_back(self, seat: Seat) -> None:
        """The seat is no longer ready, and so nor is its side."""
        self.seats.hand_back(seat)
        self.changed(seat.side)
        self.withdraw_answer(seat.side)

    def withdraw_answer(self, side: str) -> None:
        """The side is waited for again. Its seats keep the orders that they have in."""
        decision = self.view(side).decision
        if decision is not None and decision.answered:
            command = AnswerCommand(self.battle.side_named(side), None)
            self.run(command, journal.WITHDRAWAL, side, "")

    def changed(self, side: str) -> None:
        """Something has changed among a side's seats, which no other side may know."""
        self.views.touch(side)
        self.views.touch(REFEREE)

    def go_back(self, place: int) -> None:
        """Take up the battle as it was at a place in the journal, and forget its later states."""
        self.battle, self._packed = self.views.unpack(self.journal.snapshot(place), Battle), None
        self.journal.drop_snapshots(place)
        self.views.forget_from(self.battle.field.turn)

    def rewind(self, turn: int) -> None:
        starts = self.journal.turn_starts()
        if turn not in starts:
            cure = f"choose from {min(starts)} to {max(starts)}"
            raise Illegal(f"there is no turn {turn} to go back to; {cure}")
        before, self.cause = self.battle, "the referee rewound the game"
        text = f"The referee has rewound the game from turn {before.field.turn} to the start of"
        text += f" turn {turn}." if turn else " set-up."
        self.go_back(starts[turn])
        entries = self.journal.entries()
        self.journal.strike([e for e in entries if e.place > starts[turn] and not e.undone])
        self.seats.keep_only("")
        asked = [side.decisions for side in before.sides]
        self.run(RewindCommand(text, asked), journal.REWIND, "", text)
        self.match_seats()

    def match_seats(self) -> None:
        """Match the seats to the fleets. A side's first seat commands any ship that is new."""
        for fleet in self.battle.field.fleets:
            seats, names = self.seats.all(fleet.name), [ship.name for ship in fleet.ships]
            commanders = {ship: seat for seat in seats for ship in seat.ships}
            for seat in seats:
                ships = tuple(name for name in names if commanders.get(name, seats[0]) is seat)
                self.seats.update(seat._replace(ships=ships))

    def run_bots(self, deferring: bool = False) -> None:
        """Let the bots answer, until the game is over or waits only for people.

        When `deferring`, answers that would take long are left owing.
        """
        while any(self._prompt(side, deferring) for side in status_of(self.battle).waiting):
            pass

    def _prompt(self, side: str, deferring: bool) -> bool:
        """Get whatever can be had from a side without a person, and say if anything was."""
        view, seats = self.view(side), self.seats.all(side)
        if self._answer_if_all_in(view, journal.ORDERS, Orders(), []):
            return True
        if side in self.guests:
            self.give(seats, self.guests[side].decide(view))
            return True
        played = next_bot_seats(seats)
        if not played or (deferring and self._would_take_long(played[0].bot)):
            return False
        self.give(played, bot_orders(played, view))
        return True

    def _would_take_long(self, bot: str) -> bool:
        """It goes by public facts alone, since players can see whether a bot is waited for."""
        conceded = status_of(self.battle).conceded
        is_left_to_bots = all(seat.bot or seat.side in conceded for seat in self.seats.all())
        return bot == STRONG_BOT or is_left_to_bots or self.battle.field.turn > self._first_turn + 1


def next_bot_seats(seats: list[Seat]) -> list[Seat]:
    """Of one side's seats, those that the next bot to answer plays."""
    unready = [seat for seat in seats if seat.bot and not seat.ready]
    return [seat for seat in unready if seat.bot == unready[0].bot]


def bot_orders(seats: list[Seat], view: View) -> Orders:
    from bogey.bots.roster import bot_named  # Not for a game that has no bot.

    ships = {ship for seat in seats for ship in seat.ships}
    return teams.share_of(bot_named(seats[0].bot).decide(view), view, ships)
