"""ftShipBuilder share links: one ship's JSON, packed by lz-string. A link is never fetched."""

import re
from io import StringIO
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from bogey.formats.files import MOST_BYTES
from bogey.rules.refusals import Unreadable

ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+-$"
LONGEST_CODE = 1_000_000

_BITS = {ord(letter): f"{index % 64:06b}" for index, letter in enumerate(ALPHABET)}
_LINK = re.compile(r"<?(https?://|www\.|[\w.-]{1,200}/\S{0,200}\?|\?)", re.IGNORECASE)
_PARAMETER = re.compile(r"[?&]ship=([^&#>]*)", re.IGNORECASE)
_BARE_CODE = re.compile(r"N4I[A-Za-z0-9+$%\s-]*")
"""Any JSON object with a key starts this way once packed."""

_END = 2
_AGAIN = "copy the whole link again, or download the ship's file"


def is_link(text: str) -> bool:
    """Whether `text` is meant as a link or a bare share code, sound or not."""
    return bool(_LINK.match(text.strip()) or _BARE_CODE.fullmatch(text.strip()))


def shared_text(link: str) -> str:
    """The JSON that a link or bare code holds."""
    code = link.strip()
    if len(code) > LONGEST_CODE:
        raise Unreadable(f"the link is past the limit of {LONGEST_CODE:,} characters; {_AGAIN}")
    if _LINK.match(code):
        parameter = _PARAMETER.search(code)
        if not parameter:
            problem = "the link has no ship= part, and Bogey fetches nothing"
            raise Unreadable(f"{problem}; give ftShipBuilder's share link, or a file")
        code = parameter[1]
    unwrapped = "".join(unquote(code).splitlines())
    return unpack(unwrapped.replace(" ", "+"))


def _take(bits: StringIO, count: int) -> int:
    """A number whose lowest bit comes first."""
    taken = bits.read(count)
    if len(taken) < count:
        raise Unreadable(f"the link is cut off; {_AGAIN}")
    return int(taken[::-1], 2)


def unpack(code: str) -> str:
    """LZW decoding that stops as soon as the text passes the limit on a file's size."""
    if stray := set(code) - set(ALPHABET):
        raise Unreadable(f"the link is damaged: {min(stray)!r} cannot be in one; {_AGAIN}")
    bits = StringIO(code.translate(_BITS))
    table = ["", "", ""]
    pieces: list[str] = []
    size = 0
    # A slot is written in as many bits as the next unfilled slot needs.
    while (slot := _take(bits, len(table).bit_length())) != _END:
        if slot < _END:
            piece = chr(_take(bits, 16 if slot else 8))
            table.append(piece)
        elif slot < len(table):
            piece = table[slot]
        elif slot == len(table) and pieces:
            piece = pieces[-1] + pieces[-1][0]
        else:
            raise Unreadable(f"the link is damaged; {_AGAIN}")
        size += len(piece)
        if size > MOST_BYTES:
            raise Unreadable("the link unpacks past the limit of 10 MB, so it is no ship")
        if pieces:
            table.append(pieces[-1] + piece[0])
        pieces.append(piece)
    # The pieces are UTF-16 code units: an emoji arrives as two.
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
