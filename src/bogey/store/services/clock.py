"""The time that a side has for each decision, after which its standing orders act."""

from bogey.rules.log import plural
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.services.settings import Setting

WARNING_SHARE = 0.25
"""A deadline is near once this share of the time is left."""


class Clock:
    """Times are seconds since the epoch, and are always passed in.

    A side that is ready still sees the deadline, since it may change its orders. But in rounds the
    deadline starts anew with each ship, so only the side that is asked sees it: an enemy who could
    watch it could count them.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.allowance = Setting[int](game.file, "allowance", 0)
        self.paused_at = Setting[float | None](game.file, "paused at", None)
        self.due = Setting[float | None](game.file, "due", None)
        self.stage = Setting[int | None](game.file, "timed stage", None)
        self.asked = Setting[list[str]](game.file, "timed sides", [])

    @property
    def paused(self) -> bool:
        return self.paused_at.get() is not None

    def deadline(self) -> float | None:
        """None while there is no clock, or it is stopped."""
        return None if self.paused else self.due.get()

    def deadline_for(self, side: str) -> float | None:
        return self.deadline() if side in self.asked.get() else None

    def warning_time(self) -> float | None:
        due = self.deadline()
        return None if due is None else due - WARNING_SHARE * self.allowance.get()

    def allow(self, seconds: int, now: float) -> None:
        """Give this long for each decision, the open one included. 0 takes the clock away."""
        self.allowance.set(seconds)
        self.stage.set(None)
        self.due.set(None)
        self.wind(now)

    def wind(self, now: float) -> None:
        """Start the time for a decision that has newly opened."""
        allowance = self.allowance.get()
        if not allowance:
            return
        status = self.game.status()
        playing = [side for side in self.game.sides if side not in status.conceded]
        asked = list(status.waiting) if status.by_turns else playing
        if status.stage != self.stage.get() or (status.over and self.due.get() is not None):
            with self.game.transaction():
                self.stage.set(status.stage)
                self.asked.set(asked)
                self.due.set(None if status.over else (self.paused_at.get() or now) + allowance)
                self.game.touch(*asked, REFEREE, *([] if status.by_turns else [PUBLIC]))
        elif late := [side for side in asked if side not in self.asked.get()]:
            self.asked.set(self.asked.get() + late)

    def set_paused(self, paused: bool, now: float) -> None:
        since = self.paused_at.get()
        self.paused_at.set(now if paused else None)
        if since is not None:
            self.give_back(since, now)

    def bring_forward(self, seconds: float) -> None:
        if (due := self.deadline()) is not None:
            self.due.set(due - seconds)
            self.game.touch()

    def give_back(self, since: float, now: float) -> None:
        """Leave the players as much time now as they had at `since`."""
        if (due := self.deadline()) is not None:
            allowance = self.allowance.get()
            self.due.set(now + (min(due - since, allowance) if due > since else allowance))


def spoken(seconds: int) -> str:
    """A length of time in its largest whole unit: "90 minutes", "1 day"."""
    units = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
    name, length = next(unit for unit in units if seconds % unit[1] == 0)
    return plural(seconds // length, name)
