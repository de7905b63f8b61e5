"""A game's chat, notes, clock and notices together, and the chores that keep it moving."""

import secrets

from bogey.rules.log import joined
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.store.services.autoplay import Autoplay
from bogey.store.services.chat import Chat
from bogey.store.services.clock import Clock
from bogey.store.services.devices import Devices
from bogey.store.services.host import Host
from bogey.store.services.idempotency import IdempotencyCache
from bogey.store.services.notes import Notes
from bogey.store.services.notices import Notices
from bogey.store.services.settings import Setting


class GameServices:
    """`link` is the game's address without a token, for notices; it may be empty."""

    def __init__(self, game: Game, link: str = "") -> None:
        file = game.file
        file.check_sound()
        self.game = game
        self.chat = Chat(game)
        self.notes = Notes(file)
        self.clock = Clock(game)
        self.autoplay = Autoplay(game)
        self.notices = Notices(game, self.clock, self.autoplay, link)
        self.outbox = self.notices.outbox
        self.idempotency = IdempotencyCache(file)
        self.host = Host(game, self.chat)
        self.devices = Devices(self.host)
        self.display_token = Setting[str](file, "display token", "")

    def display_invitation(self) -> str:
        """The public display's token, which is made when it is first asked for."""
        if not self.display_token.get():
            self.display_token.set(secrets.token_urlsafe(24))
        return self.display_token.get()

    def seen(self, seat: int) -> Setting[int]:
        """The turn at which a player last looked."""
        return Setting[int](self.game.file, f"seen by {seat}", 0)

    def rewind(self, turn: int, now: float) -> None:
        """Afterwards everyone has their full time, and nobody's ships play on unwatched."""
        self.game.rewind(turn)
        when = f"turn {turn}" if turn else "set-up"
        self.chat.announce(f"The referee has rewound the game to the start of {when}.")
        self.clock.allow(self.clock.allowance.get(), now)
        self.autoplay.pictures.set({})
        self.notices.tell_again()

    def keep_moving(self, now: float) -> None:
        """Do whatever has fallen due. Standing orders answer one decision a call, at most."""
        self.clock.wind(now)
        if self._is_out_of_time(now) or self._autoplay_due():
            with self.game.transaction():
                self._answer_for_the_absent(now)
        self._stop_autoplay_on_news()
        self.notices.post_due(now)

    def next_chore(self) -> float | None:
        """When `keep_moving`, the outbox or a bot will next have work, if nobody does anything."""
        if self._autoplay_due() or self.game.bots_owe():
            return 0.0
        times = [self.clock.deadline(), *self.notices.next_times()]
        return min((time for time in times if time is not None), default=None)

    def needs_tending(self) -> bool:
        """False if neither `keep_moving` nor any chore has work until the game is changed."""
        may_move = not self.game.over and (
            self.clock.allowance.get() or self.autoplay.pictures.get()
        )
        return bool(may_move) or self.notices.any_unposted() or self.next_chore() is not None

    def give_time_back(self, since: float, now: float) -> None:
        """The server has not been running since then."""
        if self.clock.deadline() is not None:
            with self.game.transaction():
                self.clock.give_back(since, now)
                self.chat.announce("The server was down or held up. The time lost is given back.")

    def set_back(self, seconds: float) -> None:
        """The machine's clock has been set back, which must not give anyone more time."""
        with self.game.transaction():
            self.outbox.bring_forward(seconds)
            self.clock.bring_forward(seconds)

    def _answer_for_the_absent(self, now: float) -> None:
        """It looks again, since another process may have played on before the transaction began."""
        self.clock.wind(now)
        self._stop_autoplay_on_news()
        if self._is_out_of_time(now):
            late = joined(self.game.status().waiting)
            self.chat.announce(f"Time ran out, and standing orders acted for {late}.")
            self.notices.note_missed_deadline()
            self.game.force(cause="time ran out")
            self.clock.allow(self.clock.allowance.get(), now)
        elif idle := self._autoplay_due():
            self.game.stand_in(idle)
            self.clock.wind(now)

    def _is_out_of_time(self, now: float) -> bool:
        due = self.clock.deadline()
        return due is not None and due <= now and not self.game.bots_owe()  # A bot is never late.

    def _autoplay_due(self) -> list[Seat]:
        return [] if self.clock.paused else self.autoplay.due()

    def _stop_autoplay_on_news(self) -> None:
        for side in self.autoplay.stop_on_news():
            self.chat.announce("Your picture has changed, so the ships are yours again.", side)
            self.notices.tell_again(side)
