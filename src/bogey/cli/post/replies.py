"""Reading a folder of saved replies, and answering each with its receipt or its refusal."""

import time
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from hashlib import sha256
from pathlib import Path

from bogey.cli.orders import receipt_lines
from bogey.cli.post.outgoing import Outgoing
from bogey.formats.files import file_bytes
from bogey.formats.mail.compose import Addressing, address, receipt_mail, refusal_mail
from bogey.formats.mail.lateness import subject_dates
from bogey.formats.mail.mime import Envelope, envelope_of
from bogey.formats.mail.saved import MOST_HEADERS, check_saving, mail_of
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal, Refusal, Stale, Unreadable
from bogey.store.disk import Unwritable, file_name
from bogey.store.services.correspondents import Correspondent
from bogey.store.services.settings import Setting


class Replies:
    """The game notes each reply that it has answered, so a folder can be read again and again."""

    def __init__(self, outgoing: Outgoing) -> None:
        self.outgoing = outgoing
        self.game = outgoing.game
        self._answered = Setting[list[str]](self.game.file, "mail answered", [])
        self._latest = Setting[dict[str, float]](self.game.file, "mail latest", {})
        """When the last reply that was played was written, by code."""
        self._heard: set[str] = set()

    def read_all(self, folder: Path) -> Iterator[str]:
        """Newest first, so that a correction counts although the first try would close the turn.

        Gives a line about each, which tells no secret.
        """
        files = [it for it in folder.iterdir() if it.is_file() and not it.name.startswith(".")]
        old = 0
        for written, path in sorted(((_written(path), path) for path in files), reverse=True):
            with self.game.transaction():
                fate = self._read(path, written)
            old += not fate
            yield from [f"{path}: {fate}."] if fate else []
        if old or not files:
            yield f"{folder}: {plural(old, 'reply', 'replies')} answered before."

    def _read(self, path: Path, written: float) -> str:
        try:
            data = file_bytes(path)
            check_saving(data)
            digest, envelope = sha256(data).hexdigest()[:16], envelope_of(data)
            if digest in self._answered.get():
                return ""
            if envelope.is_automatic:
                return "passed over, since a program wrote it; if it is a bounce, check the address"
            sender, decision = self._holder(data)
        except Unwritable:
            raise
        except Refusal as refusal:
            cure = "; if you know whose it is, give it to bogey orders"
            return f"NOT READ: {refusal}{cure * (not isinstance(refusal, Unreadable))}"
        to, view = self._addressing(sender, envelope), self.game.view(sender.side)
        try:
            answer, fate = self._play(sender, decision, data, written, to, envelope), "accepted"
        except Refusal as refusal:
            if isinstance(refusal, Unwritable) or str(refusal).startswith(f"{self.game.path}: "):
                raise
            answer = refusal_mail(to, view, str(refusal), envelope.message_id)
            fate = "refused as out of date" if isinstance(refusal, Stale) else "refused"
        self._answered.set([*self._answered.get(), digest])
        self.outgoing.queue_answer(sender.side, f"{file_name(path.stem)}-{digest[:6]}", answer)
        return f"from {sender.name}, {fate}"

    def _holder(self, data: bytes) -> tuple[Correspondent, int]:
        """A mail that cannot be read may still show its code, and so be answered."""
        holder = self.outgoing.correspondents.holder
        try:
            mail = mail_of(data)
        except Unreadable:
            with suppress(Illegal):
                return holder(data.decode("latin-1"))
            raise
        return holder("\n".join([mail.subject, mail.text, *mail.attached]))

    def _addressing(self, sender: Correspondent, envelope: Envelope) -> Addressing:
        """An answer goes where the reports go. Only if that is not known does the reply say."""
        to = self.outgoing.addressing(sender)
        with suppress(Refusal):
            return to._replace(recipients=to.recipients or [address(envelope.sender)])
        return to

    def _play(
        self,
        sender: Correspondent,
        decision: int,
        data: bytes,
        written: float,
        to: Addressing,
        envelope: Envelope,
    ) -> Message:
        if sender.code in self._heard or written < self._latest.get().get(sender.code, 0):
            raise Stale("the orders in a later mail of yours were taken, in place of all of these")
        mail, view = mail_of(data), self.game.view(sender.side)
        if decision and not subject_dates(mail.subject, view).decisions:
            mail = mail._replace(subject=f"{mail.subject} (decision {decision})")
        receipt = self.game.orders(sender.seat or sender.side, mail)
        self._heard.add(sender.code)
        self._latest.set({**self._latest.get(), sender.code: written})
        return receipt_mail(to, view, receipt_lines(self.game, receipt), envelope.message_id)


def _written(path: Path) -> float:
    """A sender's clock that runs fast must not outdate their next mail."""
    with suppress(OSError), path.open("rb") as file:
        date = envelope_of(file.read(MOST_HEADERS)).sent_at
        return min(path.stat().st_mtime if date is None else date, time.time())
    return 0.0
