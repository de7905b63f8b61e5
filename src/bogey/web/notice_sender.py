"""Sending notices through Apprise, away from any game's lock."""

import contextlib
import logging
import time
from typing import TYPE_CHECKING

from bogey.concurrency import start_thread
from bogey.rules.refusals import Illegal, Refusal
from bogey.store.services.outbox import Notice
from bogey.web.open_game import Closed, OpenGame

if TYPE_CHECKING:
    from apprise import Apprise

MOST_AT_ONCE = 16

log = logging.getLogger("bogey")


def service(destination: str) -> "Apprise":
    """What sends to one Apprise URL. The URL may hold a password, so no refusal quotes it."""
    try:
        from apprise import Apprise, AppriseAsset
    except ImportError:
        cure = "in Bogey's folder, run: pip install '.[notices]'"
        raise Illegal(f"notices need Apprise; {cure}") from None
    logging.getLogger("apprise").setLevel(logging.CRITICAL)
    sender = Apprise(asset=AppriseAsset(app_id="Bogey", app_desc="Bogey", async_mode=False))
    if not sender.add([destination]):
        raise Illegal(
            "url: Apprise cannot read this URL; write it like "
            "mailtos://user:password@example.org?to=player@example.org"
        )
    return sender


class NoticeSender:
    """Each notice goes on a thread of its own, so a slow service holds up no one else."""

    def __init__(self) -> None:
        self._under_way: set[tuple[OpenGame, int]] = set()

    def collect(self, open_game: OpenGame) -> None:
        # This is read first: a notice whose thread ends in the meantime is not sent twice.
        busy = set(self._under_way)
        with contextlib.suppress(Closed, Refusal):
            with open_game.held():
                due = open_game.services.outbox.due(time.time())
            for seat, notice in due.items():
                if (open_game, seat) not in busy and len(self._under_way) < MOST_AT_ONCE:
                    self._under_way.add((open_game, seat))
                    start_thread(self._deliver, open_game, seat, notice)

    def _deliver(self, open_game: OpenGame, seat: int, notice: Notice) -> None:
        try:
            sent = _send(notice)
            if not sent:
                log.warning("%s: a notice for seat %d was not delivered", open_game.path.name, seat)
            with contextlib.suppress(Closed, Refusal), open_game.held():
                open_game.services.outbox.record(notice, sent, time.time())
        finally:
            self._under_way.discard((open_game, seat))


def _send(notice: Notice) -> bool:
    try:
        sender = service(notice.destination)
        return bool(sender.notify(title=notice.title, body=notice.body, body_format="text"))
    except Exception:  # There are a hundred services, each with its own ways to fail.
        return False
