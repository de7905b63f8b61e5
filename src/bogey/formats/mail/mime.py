"""The parts of a saved mail, and what its headers say of it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.parser import BytesHeaderParser
from email.utils import mktime_tz, parseaddr, parsedate_tz
from itertools import count, islice
from typing import Any, NamedTuple, cast

import webencodings

from bogey.formats.files import text_of
from bogey.formats.mail.saved import MOST_HEADERS, Mail, without_mark
from bogey.rules.refusals import Refusal, Unreadable

MOST_PARTS = 100
LONGEST_HEADER = 2000

_TEXT_FILES = (".txt", ".toml", ".json", ".ftfleet")
"""Orders, or a fleet for a muster. Mail programs give such files all manner of types."""
_OFTEN_WRONG = ("utf-8", "windows-1252")
"""Programs declare either, by any of its names, when they do not know what they send."""
_BROKEN_WORD = re.compile(r"^([^>#\n]*\w) \r?\n", re.M)
"""`delsp=yes` lets a program wrap within a word. A remark is never joined, lest it hide orders."""


def _header(name: str, value: str) -> str:
    """The library's time over a header grows with the square of its length."""
    return cast(str, policy.default.header_factory(name, value[:LONGEST_HEADER]))


_POLICY = policy.default.clone(header_factory=_header)


class Envelope(NamedTuple):
    """None of this proves who wrote a mail. One that `is_automatic` was written by a program."""

    sender: str
    sent_at: float | None
    message_id: str
    is_automatic: bool


def envelope_of(data: bytes) -> Envelope:
    headers = BytesHeaderParser().parsebytes(without_mark(data)[:MOST_HEADERS])

    def header(name: str) -> str:
        return " ".join(str(headers.get(name, ""))[:LONGEST_HEADER].split())

    try:
        date = parsedate_tz(header("Date"))
        sent_at = float(mktime_tz(date)) if date else None
    except (ValueError, OverflowError):
        sent_at = None
    is_bounce = headers.get_content_type() == "multipart/report"
    return Envelope(
        parseaddr((header("Reply-To") or header("From"))[:300])[1],
        sent_at,
        header("Message-ID"),
        is_bounce or header("Auto-Submitted").lower().startswith("auto-"),
    )


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # The library raises errors of many kinds on a malformed header.
        raise Unreadable("this mail is damaged; save it again, or paste its text") from None


def _counting() -> Callable[..., EmailMessage]:
    """Makes a mail's parts, and so can stop the parser as soon as there are too many."""
    # The parser makes one message to try this out, and then one for the mail as a whole.
    made = count(-1)

    def part(**options: Any) -> EmailMessage:
        if next(made) > MOST_PARTS:
            limit = f"{MOST_PARTS} parts"
            raise Unreadable(f"this mail is past the limit of {limit}; send only the orders")
        return EmailMessage(**options)

    return part


def unpacked(data: bytes) -> Mail:
    body, attached, unread = [], [], []
    with _parsing():
        message = message_from_bytes(data, _counting(), policy=_POLICY)
        for part in _leaves(message):
            name, kind = part.get_filename(), part.get_content_type()
            if kind in ("text/plain", "text/html") and not (name or part.is_attachment()):
                body.append(_text(part))
            elif kind == "text/plain" or (name or "").lower().endswith(_TEXT_FILES):
                attached.append(_text(part))
            elif not kind.endswith("-signature"):
                unread.append(name or kind)
        subject = str(message.get("Subject", ""))
    headers = tuple(f"{name}: {value}"[:200] for name, value in islice(message.raw_items(), 500))
    return Mail("\n".join(body), subject, tuple(attached), tuple(unread), headers)


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    """Of alternatives, the plainest that says anything. An attached mail is not opened."""
    if part.defects and part.get_content_maintype() == "multipart":
        raise Unreadable("this mail is cut off or damaged; save it again, or paste its text")
    if part.get_content_maintype() != "multipart":
        yield part
        return
    children = cast(list[EmailMessage], list(part.iter_parts()))
    if part.get_content_subtype() == "alternative":
        children = [child for child in children if not _is_blank(child)][:1]
    for child in children:
        yield from _leaves(child)


def _is_blank(part: EmailMessage) -> bool:
    return not (part.is_multipart() or _bytes(part).strip())


def _bytes(part: EmailMessage) -> bytes:
    return cast(bytes, part.get_payload(decode=True) or b"")


def _text(part: EmailMessage) -> str:
    data, declared = _bytes(part), webencodings.lookup(part.get_content_charset(""))
    is_trusted = declared is not None and declared.name not in _OFTEN_WRONG
    text: str = webencodings.decode(data, declared)[0] if is_trusted else text_of(data)
    if str(part.get_param("delsp")).lower() == "yes":
        text = _BROKEN_WORD.sub(r"\1", text)
    if part.get_content_type() != "text/html":
        return text
    from bogey.formats.mail.html import text_of_html

    return text_of_html(text)
