"""Writing each side's files and mails, and sending those that have not gone yet."""

from email import message_from_string, policy
from email.message import Message
from pathlib import Path

from bogey.cli.post.smtp import Connection, Undelivered
from bogey.draw.raster import png_of
from bogey.draw.standalone import map_image
from bogey.formats.mail.compose import Addressing, occasion, turn_mail
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.reports.text import report_text
from bogey.referee.view import View
from bogey.rules.orders import FIRE
from bogey.store.disk import file_name, file_names, write_secret
from bogey.store.game import Game
from bogey.store.services.correspondents import Correspondent, Correspondents
from bogey.store.services.settings import Setting


class Outgoing:
    """With no `connection`, mails are only written. `failures` say what the server would not take.

    What has been sent is noted in the game, so running the command again sends only the rest.
    """

    def __init__(self, game: Game, out: Path, connection: Connection | None) -> None:
        self.game = game
        self.connection = connection
        self.correspondents = Correspondents(game)
        self.folders = dict(zip(game.sides, map(out.joinpath, file_names(game.sides)), strict=True))
        self.failures: list[str] = []
        self._sent = Setting[dict[str, str]](game.file, "mail sent", {})
        self._answers = Setting[list[list[str]]](game.file, "mail answers", [])

    def addressing(self, to: Correspondent) -> Addressing:
        return Addressing(to.name, to.code, self.correspondents.sender.get(), to.addresses)

    def queue_answer(self, side: str, name: str, message: Message) -> None:
        """Call it in the transaction that takes the reply, so that no answer is lost."""
        self._answers.set([*self._answers.get(), [side, name, message.as_string()]])

    def post_answers(self) -> list[str]:
        lines = []
        for answer in self._answers.get():
            side, name, text = answer
            path = self.folders[side] / "answers" / f"{name}.eml"
            path.parent.mkdir(parents=True, exist_ok=True)
            write_secret(path, text.encode())
            message = message_from_string(text, policy=policy.SMTP)
            is_sent = bool(message["To"]) and self._send(path, message)
            if is_sent or not (self.connection and message["To"]):
                self._answers.set([other for other in self._answers.get() if other != answer])
            lines.append(f"  {path}{' (sent)' * is_sent}")
        return ["Answers:", *lines] if lines else []

    def post_turn(self, view: View, turn: int | None, again: bool) -> list[str]:
        """One side's files as the game stands, or as it stood at the end of `turn`."""
        stem = _stem(view) if turn is None else f"turn-{turn}-end"
        news = occasion(view) if turn is None else f"the end of turn {turn}"
        folder, report, svg = self.folders[view.side], report_text(view), str(map_image(view))
        files = {folder / f"{stem}-report.txt": report, folder / f"{stem}-map.svg": svg}
        sheet_path = folder / f"{stem}-order-sheet.txt"
        whole_sheet = order_sheet(view) if view.decision else ""
        if not whole_sheet:
            sheet_path.unlink(missing_ok=True)  # The side was asked earlier in the turn.
        else:
            files[sheet_path] = whole_sheet
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            write_secret(path, text)
        lines, png = [f"For {view.side}:", *(f"  {path}" for path in files)], png_of(svg)
        for to in (it for it in self.correspondents.all() if it.side == view.side):
            sheet = order_sheet(view, to.seat.ships) if whole_sheet and to.seat else whole_sheet
            message = turn_mail(self.addressing(to), view, news, report, sheet, png)
            whose = f"-{file_name(to.seat.player)}-{to.seat.id}" if to.seat else ""
            path = folder / f"{stem}{whose}.eml"
            write_secret(path, message.as_bytes())
            is_due = again or view.decision or view.over or turn is not None
            fate = self._send_once(to, news, path, message, again) if is_due else ""
            lines.append(f"  {path}{fate}")
        return lines

    def _send_once(
        self, to: Correspondent, news: str, path: Path, message: Message, again: bool
    ) -> str:
        if not (self.connection and to.addresses):
            return ""
        addresses = ", ".join(to.addresses)
        if self._sent.get().get(to.code) == f"{news} to {addresses}" and not again:
            return " (sent before)"
        if not self._send(path, message):
            return " (NOT sent)"
        self._sent.set({**self._sent.get(), to.code: f"{news} to {addresses}"})
        return f" (sent to {addresses})"

    def _send(self, path: Path, message: Message) -> bool:
        if self.connection is None:
            return False
        try:
            self.connection.send(message)
        except Undelivered as failure:
            self.failures.append(f"{path} was not sent: {failure}")
            return False
        return True


def _stem(view: View) -> str:
    if view.over:
        return "final"
    decision = view.decision
    is_second = decision is not None and decision.kind == FIRE and not decision.by_turns
    return f"turn-{view.turn}{'-fire' * is_second}"
