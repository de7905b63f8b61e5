"""Sending notices through Apprise, away from any game's lock."""

import contextlib
import logging
import re
import threading
import time
from typing import TYPE_CHECKING, Any

from bogey.concurrency import start_thread
from bogey.rules.refusals import Illegal, Refusal
from bogey.store.services.outbox import Delivery
from bogey.web.open_game import RETRY_SECONDS, Closed, OpenGame

if TYPE_CHECKING:
    from apprise import Apprise

MOST_AT_ONCE = 16
LONGEST = 1000
"""Bytes of title and text together, which Pushover, Discord and Telegram all take."""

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
        self._places = threading.Semaphore(MOST_AT_ONCE)

    def collect(self, open_game: OpenGame) -> None:
        with contextlib.suppress(Closed, Refusal), open_game.held():
            for seat, delivery in open_game.services.outbox.due(time.time()).items():
                if seat not in open_game.notifying and self._places.acquire(blocking=False):
                    open_game.notifying.add(seat)
                    start_thread(self._deliver, open_game, seat, delivery)

    def _deliver(self, open_game: OpenGame, seat: int, delivery: Delivery) -> None:
        try:
            sent = _send(delivery)
            if not sent:
                log.warning("%s: a notice for seat %d was not delivered", open_game.path.name, seat)
            _record(open_game, delivery, sent)
        finally:
            open_game.notifying.discard(seat)
            self._places.release()


def _record(open_game: OpenGame, delivery: Delivery, sent: bool) -> None:
    """Wait until the file takes it, or the notice would be sent again at every tick."""
    while True:
        try:
            with contextlib.suppress(Closed), open_game.held():
                open_game.services.outbox.record(delivery, sent, time.time())
            return
        except Refusal:
            time.sleep(RETRY_SECONDS)


def _send(delivery: Delivery) -> bool:
    """A service that refuses the attachments may still take the text."""
    return _try_sending(delivery, attaching=True) or (
        bool(delivery.notice.report) and _try_sending(delivery, attaching=False)
    )


def _try_sending(delivery: Delivery, attaching: bool) -> bool:
    try:
        sender, notice = service(delivery.destination), delivery.notice
        plugin = sender[0]
        room = min(LONGEST, plugin.body_maxlen or LONGEST) - len(notice.title.encode()) - 4
        body = fitted(_without_pings(notice.body), room)
        whole = notice.report or (notice.body if len(notice.body.encode()) > room else "")
        files = _attachments(plugin, whole, notice.map) if attaching else []
        title = _without_pings(notice.title)
        return bool(sender.notify(title=title, body=body, body_format="text", attach=files or None))
    except Exception:  # There are a hundred services, each with its own ways to fail.
        return False


def _without_pings(text: str) -> str:
    """A ship called `@everyone` must not call a chat's members."""
    return re.sub(r"@(?=everyone|here|channel|&?[0-9]+>)", "@\N{ZERO WIDTH SPACE}", text)


def fitted(body: str, room: int) -> str:
    """As much as takes `room` bytes, to the end of a line if that wastes little. A link is kept."""
    if len(body.encode()) <= room:
        return body
    link = re.search(r"\n\nhttps?://\S+$", body)
    end = f"...{link[0]}" if link and len(link[0].encode()) < room / 2 else "..."
    kept = body.encode()[: max(0, room - len(end.encode()))].decode(errors="ignore")
    lines = kept[: kept.rfind("\n") + 1]
    return (lines if len(lines) > 0.8 * len(kept) else kept) + end


def _attachments(plugin: Any, report: str, svg: str) -> list[Any]:
    """Those that the service can take. Pushover, for one, takes only pictures."""
    from apprise.attachment.memory import AttachMemory

    from bogey.draw.raster import png_of

    def takes(kind: str) -> bool:
        kinds = getattr(plugin, "attach_supported_mime_type", "")
        return bool(plugin.attachment_support and re.match(kinds, kind))

    files = []
    if svg and takes("image/png"):
        files.append(AttachMemory(png_of(svg), "map.png", "image/png"))
    if report and takes("text/plain"):
        files.append(AttachMemory(report.encode(), "report.txt", "text/plain"))
    return files
