"""A game's chat, notes, clock and notices together, and the chores that keep it moving."""

from bogey.rules.log import joined
from bogey.store.game import REFEREE, Game
from bogey.store.services.autoplay import Autoplay
from bogey.store.services.chat import Chat
from bogey.store.services.clock import Clock
from bogey.store.services.idempotency import IdempotencyCache
from bogey.store.services.notes import Notes
from bogey.store.services.notices import Notices
from bogey.store.services.settings import Setting

SCHEMA = (
    "TABLE IF NOT EXISTS club_settings (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
    "TABLE IF NOT EXISTS club_chat (speaker, audience, turn, author, text)",
    "TABLE IF NOT EXISTS club_notes (seat, label, text, PRIMARY KEY (seat, label)) WITHOUT ROWID",
    "TABLE IF NOT EXISTS club_requests (sender, key, digest, answer, UNIQUE (sender, key))",
    "TABLE IF NOT EXISTS club_outbox (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    " seat, title, body, tries DEFAULT 0, due DEFAULT 0)",
)


class GameServices:
    """`link` is the game's address without a token, for notices; it may be empty."""

    def __init__(self, game: Game, link: str = "") -> None:
        file = game.file
        with game.transaction():
            for table in SCHEMA:
                file.rows(f"CREATE {table}")
        self.game = game
        self.chat = Chat(game)
        self.notes = Notes(file)
        self.clock = Clock(game)
        self.autoplay = Autoplay(game)
        self.notices = Notices(game, self.clock, self.autoplay, link)
        self.outbox = self.notices.outbox
        self.idempotency = IdempotencyCache(file)
        self.host_plays = Setting[list[str]](file, "host plays", [])
        self.display_token = Setting[str](file, "display token", "")

    def seen(self, seat: int) -> Setting[int]:
        """The turn at which a player last looked."""
        return Setting[int](self.game.file, f"seen by {seat}", 0)

    def look(self, audience: str, what: str = "") -> None:
        """Note that the referee or the host is about to see a side's secrets, or the truth.

        Every side is told: once a turn and on record if the host also plays, and otherwise once.
        """
        status, plays = self.game.status(), self.host_plays.get()
        if status.over or audience in plays:
            return
        what = what or ("the truth" if audience == REFEREE else f"what {audience} sees")
        last = Setting[int | None](self.game.file, f"looked at {what if plays else ''}", None)
        if last.get() == status.turn or (last.get() is not None and not plays):
            return
        with self.game.transaction():
            last.set(status.turn)
            if plays:
                text = f"The host, who plays {joined(plays)}, has looked at {what}."
                self.game.announce(text)
                self.chat.announce(text)
            else:
                self.chat.announce("A referee is watching, and can see every side's secrets.")

    def look_at_fleet(self, side: str) -> None:
        self.look(side, f"the names of {side}'s ships")

    def seat_host(self, side: str) -> None:
        """The host is about to play a side, and so to see its secrets."""
        plays = self.host_plays.get()
        if side in plays or self.game.status().over:
            return
        with self.game.transaction():
            self.host_plays.set([*plays, side])
            if plays:
                text = f"The host, who plays {joined(plays)}, has opened {side}'s seat too."
                self.game.announce(text)
            else:
                text = f"The host is playing {side}."
            self.chat.announce(text)

    def start_again(self, turn: int, now: float) -> None:
        """After a rewind everyone has their full time, and nobody's ships play on unwatched."""
        self.chat.announce(f"The referee has rewound the game to the start of turn {turn}.")
        self.clock.allow(self.clock.allowance.get(), now)
        self.autoplay.pictures.set({})
        self.notices.tell_again()

    def keep_moving(self, now: float) -> None:
        """Do whatever has fallen due. Standing orders answer one decision a call, at most."""
        self.clock.wind(now)
        due = self.clock.deadline()
        if due is not None and due <= now:
            with self.game.transaction():
                late = joined(self.game.status().waiting)
                self.chat.announce(f"Time ran out, and standing orders acted for {late}.")
                self.game.force()
                self.clock.allow(self.clock.allowance.get(), now)
        self._stop_autoplay_on_news()
        if self._autoplay_is_due():
            self.game.force()
            self.clock.wind(now)
            self._stop_autoplay_on_news()
        self.notices.post_due(now)

    def next_chore(self) -> float | None:
        """When `keep_moving` or the outbox will next have work, if nobody does anything."""
        if self._autoplay_is_due():
            return 0.0
        times = [self.clock.deadline(), self.notices.next_time()]
        return min((time for time in times if time is not None), default=None)

    def give_time_back(self, since: float, now: float) -> None:
        """The server has not been running since then."""
        if self.clock.deadline() is not None:
            with self.game.transaction():
                self.clock.give_back(since, now)
                self.chat.announce("The server was down. The time lost has been given back.")

    def _autoplay_is_due(self) -> bool:
        """It answers last, so that nobody can tell from the ready list that it is on."""
        sides = self.autoplay.sides()
        if not sides or self.clock.paused:
            return False
        waiting = self.game.status().waiting
        return bool(waiting) and set(waiting) <= set(sides)

    def _stop_autoplay_on_news(self) -> None:
        for side in self.autoplay.stop_on_news():
            self.chat.announce("Your picture has changed, so the ships are yours again.", side)
            self.notices.tell_again(side)
