"""A game in its file. Each method that changes it is one synced transaction."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from bogey.bots.bot import DEFAULT_BOT, Bot, Guest
from bogey.formats.mail.saved import Mail
from bogey.formats.reports.json import report_json
from bogey.formats.reports.text import report_text
from bogey.referee import sequence
from bogey.referee.battle import Battle
from bogey.referee.interventions import Intervention
from bogey.referee.scenario import Scenario
from bogey.referee.view import REFEREE, View
from bogey.referee.watcher import Watcher
from bogey.rules.log import joined
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal, Stale, named
from bogey.store import journal, rulings, seating, teams
from bogey.store.alerts import Alerts
from bogey.store.commands import AnnouncementCommand, ClosingCommand, ConcessionCommand
from bogey.store.creation import chosen_seed, empty_file, moved
from bogey.store.file import BATTLE, GameFile
from bogey.store.journal import Entry, Journal
from bogey.store.receipts import Receipt, understand
from bogey.store.seats import Seat, Seats
from bogey.store.transaction import Transaction, bot_orders, next_bot_seats
from bogey.store.verify import Verdict, ruling_lines, verify
from bogey.store.views import PUBLIC, Status, Views

__all__ = ["PUBLIC", "REFEREE", "Entry", "Game", "Receipt", "Seat", "Status"]


Path = str | os.PathLike[str]


def _own(acting: list[Seat]) -> list[Seat]:
    """The seats whose orders came from the present sender. A whole side is not each player."""
    return [seat for seat in acting if len(acting) == 1 or seat.sender == "side"]


class Game:
    """Make one with `create` or `open`. Sides are named in any letter case.

    Other processes may use the file at the same time; one `Game` is for one thread at a time.
    """

    mode = BATTLE
    transaction_class: type[Transaction] = Transaction

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self.id = file.id
        self.path = file.path
        self.transaction = file.transaction
        self.seats = Seats(file)
        self.alerts = Alerts(file)
        self.tokens = seating.Tokens(seats={}, players={}, referee="")
        """The first token of each seat and of the referee, known only to the game's maker."""
        self.defers_bots = False
        """Whether a change leaves bots' long work to `answer_for_bot`, as a server's must."""
        self._journal = Journal(file)
        self._views = Views(file)
        self.sides = self._views.sides
        self._guests: dict[str, Bot] = {}
        self._loaded: tuple[bytes, Battle] | None = None

    @classmethod
    def create(
        cls,
        path: Path | None,
        scenario: Scenario,
        seed: str | None = None,
        pace: str = "turn",
        bots: Mapping[str, str | Bot] | Iterable[str] = (),
        *,
        defers_bots: bool = False,
    ) -> "Game":
        """A new game, in a file that must not exist or, with no `path`, in memory.

        `bots` lists the sides that the default bot plays, or gives each a bot or a bot's name.
        """
        if not isinstance(bots, Mapping):
            bots = dict.fromkeys([bots] if isinstance(bots, str) else bots, DEFAULT_BOT)
        players = {named(side, scenario.sides): bot for side, bot in bots.items()}
        names = {side: bot for side, bot in players.items() if isinstance(bot, str)}
        guests = {side: Guest(bot) for side, bot in players.items() if isinstance(bot, Bot)}
        seed = chosen_seed(seed)
        views, scenario = empty_file(BATTLE, scenario)
        battle = sequence.start(scenario, seed, pace, watcher=views)
        transaction = Transaction(views, battle, guests)
        tokens = seating.lay_out(transaction.seats, scenario, names)
        transaction.open_battle()
        transaction.run_bots(defers_bots)
        transaction.save()
        game = cls(moved(views.file, path))
        game.tokens, game._guests, game.defers_bots = tokens, dict(guests), defers_bots
        return game

    @classmethod
    def open(cls, path: Path, bots: Mapping[str, Bot] | None = None) -> Self:
        """`bots` seats the caller's own bots again: a file can name only those of Bogey."""
        file = GameFile.open(path, cls.mode)
        with file.closed_on_failure():
            game = cls(file)
            game._guests = {game._side(side): Guest(bot) for side, bot in (bots or {}).items()}
            if game._guests:
                with game._begin():
                    pass
        return game

    def close(self) -> None:
        self.file.close()
        self._loaded = None
        self._views.forget()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def backup(self, path: Path) -> None:
        """Copy the game to a new file. Play may go on meanwhile."""
        self.file.save_as(path)

    def copy(self) -> Self:
        """The game as of one moment, in memory, to be read without holding up play."""
        return type(self)(self.file.in_memory())

    # Reading

    def status(self) -> Status:
        return self._views.status()

    @property
    def over(self) -> bool:
        return self.status().over

    @property
    def secrets_out(self) -> bool:
        """Whether anyone may see the truth. In a campaign, that waits until it is closed."""
        return self.status().secrets_out

    def stored_battle(self) -> Battle:
        """The whole truth as it stands. Only look at it, and only until the next change."""
        return self._battle()[1]

    def decision(self, side: str) -> tuple[int, str] | None:
        """The number and kind of the side's open decision, without the cost of its view."""
        return self._views.decision(self._side(side))

    def view(self, audience: str, turn: int | None = None) -> View:
        """What a side, `REFEREE` or `PUBLIC` sees now, or saw as a turn ended. Do not change it."""
        audience = self._views.audience(audience)
        return self._views.now(audience) if turn is None else self._views.past(audience, turn)

    def report(self, audience: str, turn: int | None = None) -> dict[str, Any]:
        return report_json(self.view(audience, turn))

    def report_text(self, audience: str, turn: int | None = None) -> str:
        return report_text(self.view(audience, turn))

    def past_turns(self) -> list[int]:
        """The turns that have ended, from 0 for the set-up."""
        return self._views.past_turns()

    def revision(self, audience: str) -> int:
        """A number that rises with changes to what the audience may see, and with no others."""
        return self._views.revision(self._views.audience(audience))

    def touch(self, *audiences: str) -> None:
        """Raise these audiences' revisions, or everyone's, for a change kept beside the game."""
        for audience in audiences or (*self.sides, REFEREE, PUBLIC):
            self._views.touch(self._views.audience(audience))

    def journal(self) -> list[Entry]:
        """Every side's orders and all that the referee did: a secret until the game is over."""
        return [entry for entry in self._journal.entries() if entry.kind != journal.ALERT]

    def verify(self) -> Verdict:
        """Check the dice against the seed, and the outcomes against a replay."""
        with self.copy() as copy:
            return verify(copy.file, copy._restart, copy._done_by_hand())

    def _restart(self, stored: Battle, watcher: Watcher) -> Battle:
        return sequence.start(stored.scenario, stored.field.dice.seed, stored.pace, watcher=watcher)

    def _done_by_hand(self) -> list[str]:
        return ruling_lines(self.journal(), self.secrets_out, self.status().sealed)

    # Orders

    def check(
        self,
        who: Seat | str,
        orders: str | Mail | Orders,
        turn: int | None = None,
        decision: int | None = None,
    ) -> Receipt:
        """Read orders back as `orders` would, and change nothing."""
        acting = self._acting(who)
        view = self.view(acting[0].side)
        return understand(view, acting, orders, turn, decision, self._team_orders(acting))[1]

    def team_orders(self, who: Seat | str) -> Orders:
        """What the side's other seats have sent for the open decision."""
        return self._team_orders(self._acting(who))

    def _team_orders(self, acting: list[Seat]) -> Orders:
        own = {seat.id for seat in acting}
        mates = [seat for seat in self.seats.all(acting[0].side) if seat.id not in own]
        return teams.merged([self.seats.orders_of(seat) for seat in mates if seat.ready])

    def orders(
        self,
        who: Seat | str,
        orders: str | Mail | Orders = "",
        turn: int | None = None,
        decision: int | None = None,
        *,
        cautioning: bool = True,
    ) -> Receipt:
        """Give a seat's orders, or a whole side's, in place of any that it has in.

        They are `Stale` if `turn` or `decision` is given and is not the one now open. A caller
        that will not show the receipt's cautions saves a rehearsal with `cautioning=False`.
        """
        with self._begin() as transaction:
            acting = self._acting(who)
            view = transaction.view(acting[0].side)
            team = self._team_orders(acting)
            understood, receipt = understand(view, acting, orders, turn, decision, team, cautioning)
            transaction.ledger.replaced(_own(acting))
            transaction.cause = f"new orders were sent for all of {receipt.side}"
            alerts = [str(alert) for seat in acting for alert in self.alerts.standing(seat.id)]
            for seat in acting:
                self.alerts.dismiss_before(seat.id, view.turn)
            transaction.give(acting, understood, sender="side" if len(acting) > 1 else "player")
        now = transaction.view(receipt.side).decision
        played = now is None or now.id != receipt.decision
        return receipt._replace(played=played, alerts=tuple(dict.fromkeys(alerts)))

    def muster(self, who: Seat | str, source: Path) -> Receipt:
        """Give a secret fleet: the path of any ship file, or a share link."""
        from bogey.store.musters import source_orders  # Few commands need to read ship files.

        with self.transaction():
            return self.orders(who, source_orders(self, who, source))

    def withdraw(self, who: Seat | str) -> None:
        """Take back orders that have not been played yet."""
        with self._begin() as transaction:
            acting = self._acting(who)
            transaction.ledger.replaced(_own(acting))
            transaction.cause = f"all of {acting[0].side}'s orders were taken back"
            for seat in acting:
                if seat.ready:
                    transaction.take_back(seat)

    def stand_in(self, seats: list[Seat]) -> None:
        """Let standing orders answer the open decision for these seats, at their own wish."""
        with self._begin() as transaction:
            for side in self.status().waiting:
                if absent := [seat for seat in seats if seat.side == side]:
                    transaction.give(absent, Orders(), journal.FORCE)

    def concede(self, side: str) -> None:
        side = self._side(side)
        with self._begin() as transaction:
            transaction.cause = f"{side} conceded"
            command = ConcessionCommand(self.sides.index(side))
            transaction.run(command, journal.CONCEDE, side, f"{side} concedes.")

    # Bots

    def bots_owe(self) -> bool:
        """Whether the game waits for a bot. Only a change that `defers_bots` leaves it so."""
        return bool(self._next_bot_seats())

    def answer_for_bot(self) -> bool:
        """Give one answer that a bot owes, and say if any was owed.

        The bot thinks outside any transaction. If its seats or view change meanwhile, its answer
        is dropped, and is still owed.
        """
        with self.file.reading():
            seats = self._next_bot_seats()
            if not seats:
                return False
            view = self.view(seats[0].side)
        orders = bot_orders(seats, view)
        with self._begin() as transaction:
            if self._next_bot_seats(view.side) == seats and self.view(view.side) is view:
                transaction.give(seats, orders)
        return True

    def _next_bot_seats(self, only: str | None = None) -> list[Seat]:
        sides = [side for side in self.status().waiting if only in (None, side)]
        return next(filter(None, (next_bot_seats(self.seats.all(side)) for side in sides)), [])

    # The referee

    def force(
        self, sides: Iterable[str] | None = None, cause: str = "the referee forced the game on"
    ) -> None:
        """Let standing orders answer the open decision for whoever has not, of these sides.

        Those players are told that it was because of `cause`.
        """
        chosen = self.sides if sides is None else [self._side(side) for side in sides]
        with self._begin() as transaction:
            status = self.status()
            if status.over:
                raise Stale("the game is over; there is nothing to force on")
            for side in status.waiting:
                absent = [seat for seat in self.seats.all(side) if not (seat.ready or seat.bot)]
                if side in chosen and absent:
                    if late := teams.owing(absent, transaction.view(side)):
                        names = joined([seat.name for seat in late])
                        when = f"on turn {status.turn}" if status.turn else "at set-up"
                        text = f"Standing orders acted for {names} {when}, because {cause}."
                        transaction.alert(late, text)
                    transaction.give(absent, Orders(), journal.FORCE)

    def intervene(self, intervention: Intervention) -> None:
        with self._begin() as transaction:
            rulings.intervene(transaction, intervention)

    def announce(self, text: str) -> None:
        """Put a line in everyone's log, and on record."""
        with self._begin() as transaction:
            transaction.run(AnnouncementCommand(text), journal.ANNOUNCEMENT, "", text)

    def lift_fog(self) -> None:
        """This battle's part in `close_campaign`."""
        with self._begin() as transaction:
            if transaction.battle.sealed and transaction.battle.outcome is not None:
                transaction.run(ClosingCommand(), journal.CLOSING, "", "The campaign is closed.")

    def rewind(self, turn: int) -> None:
        """Go back to the start of a turn. All are told, and the same orders roll the same dice."""
        with self._begin() as transaction:
            if transaction.battle.outcome is not None:
                raise Stale("the game is over, so it cannot be rewound")
            transaction.rewind(turn)

    # Seats

    def add_seat(self, side: str, player: str, ships: Iterable[str] = ()) -> Seat:
        with self.transaction():
            self.touch(self._side(side))
            seat = self.seats.add(self._side(side), player)
            self.move_ships(ships, seat.id)
            return self.seats.get(seat.id)

    def remove_seat(self, seat_id: int) -> None:
        """End a seat. Its ships go to the first that the side has left."""
        with self._begin() as transaction:
            seating.remove_seat(transaction, self.seats.get(seat_id))

    def move_ships(self, ships: Iterable[str], seat_id: int) -> None:
        """Put ships under a seat of their side. Orders that have been sent stand."""
        with self._begin() as transaction:
            seating.move_ships(transaction, ships, self.seats.get(seat_id))

    def set_bot(self, seat_id: int, bot: str = DEFAULT_BOT) -> None:
        """Hand a seat to a bot or, with no name, back to a person, dropping the bot's orders."""
        with self._begin() as transaction:
            seating.set_bot(transaction, self.seats.get(seat_id), bot)

    def _side(self, name: str) -> str:
        return named(name, self.sides)

    def _acting(self, who: Seat | str) -> list[Seat]:
        """The seats for which a person's orders speak."""
        found = (
            [self.seats.get(who.id)] if isinstance(who, Seat) else self.seats.all(self._side(who))
        )
        people = [seat for seat in found if not seat.bot]
        if not people:
            raise Illegal(f"a bot has this seat of {found[0].side}'s; the host can hand it back")
        return people

    def _battle(self) -> tuple[bytes, Battle]:
        """The battle in memory is used again only if it is byte for byte the one in the file."""
        blob = self._views.packed_battle()
        if self._loaded is None or self._loaded[0] != blob:
            self._loaded = (blob, self._views.unpack(blob, Battle))
        return self._loaded

    @contextmanager
    def _begin(self) -> Iterator[Transaction]:
        with self.transaction():
            (blob, battle), self._loaded = self._battle(), None
            transaction = self.transaction_class(self._views, battle, self._guests)
            yield transaction
            transaction.report_losses()
            transaction.run_bots(self.defers_bots)
            if transaction.affected or transaction.answering:
                blob = transaction.save()
            if transaction.battle.outcome is None:
                self._loaded = (blob, transaction.battle)
