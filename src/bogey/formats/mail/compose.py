"""What a referee mails: a side's report with its order sheet, and the answer to a reply."""

import re
from collections.abc import Sequence
from email import policy
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import parseaddr
from typing import NamedTuple

from bogey.formats.orders.scanner import shortened
from bogey.formats.plain_text import printable, wrapped
from bogey.referee.view import View
from bogey.rules.refusals import Illegal

_LONGEST_TITLE = 60
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")


class Addressing(NamedTuple):
    """`name` is the side or player that a mail is for, and `code` their reply code."""

    name: str
    code: str
    sender: str
    recipients: Sequence[str]


def address(typed: str) -> str:
    """The bare address of `ann@example.org` or `Ann <ann@example.org>`."""
    try:
        found = Address(addr_spec=parseaddr(typed[:300])[1])
    except (ValueError, IndexError, HeaderParseError):
        found = Address()
    is_all = typed.isprintable() and typed.strip(" >").endswith(found.addr_spec)
    if not (found.domain and found.addr_spec.isascii() and is_all):
        raise Illegal(f"'{shortened(typed)}' is no e-mail address; write it like ann@example.org")
    return found.addr_spec


def occasion(view: View) -> str:
    """Such as `turn 3, decision 5`. A reply's subject repeats it, and so can be known as late."""
    if view.over:
        return "the game is over"
    when = f"turn {view.turn}" if view.turn else "set-up"
    return f"{when}, decision {view.decision.id}" if view.decision else when


def _message(to: Addressing, view: View, news: str, text: str) -> EmailMessage:
    """The code ends in the decision's number, in case a reply keeps nothing else of this mail."""
    code = f"{to.code}-{view.decision.id if view.decision else 0}"
    title, name = (printable(words)[:_LONGEST_TITLE] for words in (view.title, to.name))
    message = EmailMessage(policy.SMTP)
    if to.sender:
        message["From"] = to.sender
    if to.recipients:
        message["To"] = ", ".join(to.recipients)
    # A title must not be taken for an encoded word, which could hold a line break.
    message["Subject"] = f"{title}, {name}: {news} [{code}]".replace("=?", "= ?")
    message["Auto-Submitted"] = "auto-generated"
    message["X-Unsent"] = "1"  # Outlook and Thunderbird then open the file as a draft.
    # Two lines, since a reply would wrap one.
    secret = f"Leave this in your reply, and show it to nobody.\n# Reply code: {code}"
    message.set_content(f"{text.rstrip()}\n\n# {secret}\n", cte="quoted-printable")
    return message


def turn_mail(
    to: Addressing, view: View, news: str, report: str, sheet: str, png: bytes
) -> EmailMessage:
    """`sheet` is empty if the side is not being asked."""
    how = "Reply with your orders above this text, or fill in the order sheet at its end."
    parts = [how, report.rstrip(), f"ORDER SHEET\n{sheet}"] if sheet else [report]
    message = _message(to, view, news, "\n\n".join(parts))
    message.add_attachment(png, "image", "png", filename="map.png")
    message.set_boundary("=_bogey")  # Neither quoted-printable nor base64 can hold this.
    return message


def receipt_mail(to: Addressing, view: View, lines: list[str], answers: str) -> EmailMessage:
    """`view` is as it was before the orders were given. `answers` is the reply's Message-ID."""
    return _answer(
        to, view, "orders received", ["Your orders were read as:", *_set_off(lines)], answers
    )


def refusal_mail(to: Addressing, view: View, reason: str, answers: str) -> EmailMessage:
    lines = ["Your mail was refused, and nothing in it was played:", *_set_off(wrapped(reason))]
    if view.decision and view.decision.answered:
        lines += ["", "The orders that you have in still stand."]
    if view.decision:
        lines += ["", "To give orders, reply to this mail with all of them."]
    return _answer(to, view, "orders REFUSED", lines, answers)


def _set_off(lines: list[str]) -> list[str]:
    """So that they are not taken for orders when a reply quotes them."""
    return ["", *(f"| {printable(line)}" for line in lines)]


def _answer(to: Addressing, view: View, news: str, lines: list[str], answers: str) -> EmailMessage:
    message = _message(to, view, f"{news}, {occasion(view)}", "\n".join(lines))
    message.replace_header("Auto-Submitted", "auto-replied")
    if _MESSAGE_ID.fullmatch(answers) and "=?" not in answers:
        message["In-Reply-To"] = message["References"] = answers
    return message
