"""From a file to the text that a player sent, whether it is a saved mail or was typed."""

import re
from typing import NamedTuple

from bogey.formats.files import text_of
from bogey.rules.refusals import Unreadable

MOST_HEADERS = 200_000
"""Bytes."""

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_OFFICE_FILE = b"\xd0\xcf\x11\xe0"
_NEXT_MAIL = re.compile(rb"\nFrom \S{1,300} [ -~]{20,40}\r?\n[!-9;-~]{1,80}:")
"""What parts the mails of a mailbox file."""
_HEADER_BLOCK = re.compile(rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_MACHINE_MADE = re.compile(
    rb"^(?:mime-version|content-type|content-transfer-encoding|message-id):|^subject:.*=\?",
    re.I | re.M,
)


class Mail(NamedTuple):
    """Text that may have chat among its orders.

    `attached` holds the text files that came with it, and `unread` names any other attachment.
    If it had real `headers`, any more in its text belong to a mail that it quotes.
    """

    text: str
    subject: str = ""
    attached: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()


def without_mark(data: bytes) -> bytes:
    return data.removeprefix(_BYTE_ORDER_MARK).lstrip(b"\r\n")


def check_saving(data: bytes) -> None:
    """Refuses what whoever saved it can mend, with no help from its sender."""
    if data.startswith(_OFFICE_FILE):
        raise Unreadable("it is in Outlook's or Office's own format; save it as .eml or as text")
    if data.startswith(b"From ") and _NEXT_MAIL.search(data):
        raise Unreadable("it is a mailbox of several mails; save each as a file of its own")


def mail_of(data: bytes) -> Mail:
    """Orders look like headers too, so a saved mail is known by those that only programs write."""
    check_saving(data)
    headers = _HEADER_BLOCK.match(without_mark(data)[: MOST_HEADERS + 1] + b"\n")
    if headers and _MACHINE_MADE.search(headers[0]):
        if headers.end() > MOST_HEADERS:
            limit = f"{MOST_HEADERS:,} bytes"
            raise Unreadable(f"its headers are past the limit of {limit}; paste only its text")
        from bogey.formats.mail.mime import unpacked

        return unpacked(without_mark(data))
    return Mail(text_of(data))
