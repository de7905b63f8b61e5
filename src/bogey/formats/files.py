"""From a file to its text, within the limit on size."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from bogey.rules.legibility import is_legible
from bogey.rules.refusals import Refusal, Unreadable

MOST_BYTES = 10 * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable("it is past the limit of 10 MB a file; split it or cut it down")


@contextmanager
def reading(source: object) -> Iterator[None]:
    """Puts the name of what is being read before any refusal."""
    try:
        yield
    except Refusal as refusal:
        if not source:
            raise
        raise type(refusal)(f"{source}: {refusal}") from None


def file_title(name: str) -> str:
    """What to call the contents of a file that gives itself no name."""
    return "".join(filter(is_legible, PurePath(name).stem))[:60].strip() or "Imported"


def file_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror}); check the path") from None
    check_size(len(data))
    return data


def text_of(data: bytes) -> str:
    """UTF-16 is known by its byte-order mark, and what is not UTF-8 is Windows-1252.

    Of the encodings that fit, the first is taken and not the library's best, since a short text has
    too few letters to guess from.
    """
    from charset_normalizer import from_bytes  # Not for the commands that read no file.

    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    texts = [str(fit) for fit in sorted(fits, key=lambda fit: _ENCODINGS.index(fit.encoding))]
    if not texts or "\0" in texts[0]:
        raise Unreadable("it is not UTF-8, UTF-16 or Windows-1252 text; save the file as UTF-8")
    return texts[0]


def text_at(path: Path) -> str:
    return text_of(file_bytes(path))
