"""What each player is told while away. A notice holds that side's news alone, and no token."""

from datetime import UTC, datetime

from bogey.formats.reports.summary import summary
from bogey.rules.log import joined
from bogey.rules.orders import DEPLOY, FIRE
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.store.services.autoplay import Autoplay
from bogey.store.services.clock import Clock
from bogey.store.services.outbox import Notice, Outbox
from bogey.store.services.settings import Setting

_MOST_MISSED = 3


class Notices:
    """Each is worked out from the game as it stands, so none is lost to a crash in between."""

    def __init__(self, game: Game, clock: Clock, autoplay: Autoplay, link: str) -> None:
        self.game = game
        self.clock = clock
        self.autoplay = autoplay
        self.link = link
        self.outbox = Outbox(game.file)

    def start(self, seat: Seat, destination: str) -> None:
        """Send a seat's notices here from now on, beginning with one that shows that they work."""
        self.outbox.direct(seat.id, destination)
        self._told(seat).set(self._occasion())
        self._new_alerts(seat)
        self._missed(seat).set([])
        body = "You will hear of each new turn and near deadline."
        self._post(seat, Notice("notices are on", body))

    def tell_again(self, side: str | None = None) -> None:
        """The present turn is news once more, to one side or to all."""
        for seat in self.game.seats.all(side):
            self._told(seat).set("")

    def note_missed_deadline(self) -> None:
        """Call it before standing orders act. The late get an alert, so this is for the rest."""
        late = self.game.status().waiting
        text = (
            f"{joined(late)} missed the deadline for {self._occasion()}, so standing orders acted."
        )
        for seat in self._wanting():
            if seat.ready or seat.side not in late:
                self._missed(seat).set([*self._missed(seat).get(), text][-_MOST_MISSED:])

    def any_unposted(self) -> bool:
        return any(self._has_news(seat) or self._has_alerts(seat) for seat in self._wanting())

    def _has_news(self, seat: Seat) -> bool:
        status = self.game.status()
        is_away = seat.bot or self.autoplay.is_on(seat) or seat.side in status.conceded
        return self._told(seat).get() != self._occasion() and (status.over or not is_away)

    def _has_alerts(self, seat: Seat) -> bool:
        return bool(self.game.alerts.after(seat.id, self._alerted(seat).get()))

    def post_due(self, now: float) -> None:
        for seat in self._wanting():
            occasion, is_news = self._occasion(), self._has_news(seat)
            if is_news or self._has_alerts(seat):
                with self.game.transaction():
                    alerts = self._new_alerts(seat)
                    if is_news:
                        self._tell(seat, occasion, alerts)
                    else:
                        self._post(seat, Notice("about your seat", "\n".join(alerts)))
            warning = self._warning_time(seat)
            if warning is not None and warning <= now:
                with self.game.transaction():
                    self._warn(seat, occasion)

    def _tell(self, seat: Seat, occasion: str, alerts: list[str]) -> None:
        from bogey.draw.standalone import map_image  # Too slow to import for every command.

        self._told(seat).set(occasion)
        view = self.game.view(seat.side)
        body = "\n".join([*alerts, summary(view, told=" ".join(alerts))])
        report = self.game.report_text(seat.side)
        self._post(seat, Notice(occasion, body, report, str(map_image(view))))

    def next_times(self) -> list[float | None]:
        """When there will next be something to send, and a warning to post to each seat."""
        wanting = self._wanting()
        return [self.outbox.next_time(), *map(self._warning_time, wanting)] if wanting else []

    def _wanting(self) -> list[Seat]:
        wanted = self.outbox.destinations()
        return [seat for seat in self.game.seats.all() if seat.id in wanted] if wanted else []

    def _new_alerts(self, seat: Seat) -> list[str]:
        """The seat's alerts since this was last asked."""
        alerts = self.game.alerts.after(seat.id, self._alerted(seat).get())
        if alerts:
            self._alerted(seat).set(alerts[-1].number)
        return [str(alert) for alert in alerts]

    def _alerted(self, seat: Seat) -> Setting[int]:
        return Setting[int](self.game.file, f"alerted {seat.id}", 0)

    def _missed(self, seat: Seat) -> Setting[list[str]]:
        return Setting[list[str]](self.game.file, f"missed {seat.id}", [])

    def _occasion(self) -> str:
        """Each is news once. At step pace the players are present, so only a new turn is."""
        status = self.game.status()
        if status.over:
            return "the game is over"
        if not status.turn:
            return "set-up" if status.phase == DEPLOY else status.phase
        is_second = status.pace == "phase" and status.phase == FIRE
        return f"turn {status.turn}{' fire' * is_second}"

    def _told(self, seat: Seat) -> Setting[str]:
        return Setting[str](self.game.file, f"told {seat.id}", "")

    def _warned(self, seat: Seat) -> Setting[float | None]:
        return Setting[float | None](self.game.file, f"warned {seat.id}", None)

    def _warning_time(self, seat: Seat) -> float | None:
        due = self.clock.deadline_for(seat.side)
        excused = seat.ready or seat.bot or self.autoplay.is_on(seat)
        if due is None or excused or self._warned(seat).get() == due:
            return None
        return self.clock.warning_time() if seat.side in self.game.status().waiting else None

    def _warn(self, seat: Seat, occasion: str) -> None:
        due = self.clock.deadline() or 0
        self._warned(seat).set(due)
        when = datetime.fromtimestamp(due, UTC).strftime("%H:%M UTC on %d %B")
        body = f"Your standing orders will act at {when}, unless you give orders first."
        self._post(seat, Notice(f"{occasion} is nearly out of time", body, expires=due))

    def _post(self, seat: Seat, news: Notice) -> None:
        """Add the game's name and link, and word of any deadline that others have missed."""
        title = f"{self.game.status().title[:60]}, {seat.side[:30]}: {news.title}"
        text = "\n".join([*self._missed(seat).get(), news.body.strip()])
        self._missed(seat).set([])
        body = f"{text}\n\n{self.link}".rstrip()
        self.outbox.post(seat.id, news._replace(title=" ".join(title.split()), body=body))
