"""Naming and writing the files that Bogey hands out, so that they suit any system."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bogey.rules.refusals import Refusal

_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


class Unwritable(Refusal):
    """The disk would not take a change. All is as it was before."""


def file_name(name: str) -> str:
    """A name, less what a file's cannot hold. Windows keeps such names as `CON` for devices."""
    return _DEVICE.sub(r"\1_", re.sub(r"[^\w '.&()+-]|^\.|[. ]$", "_", name[:60]))


def file_names(names: list[str]) -> list[str]:
    """Each one's `file_name`, numbered if two would clash."""
    safe = [file_name(name) for name in names]
    if len({name.casefold() for name in safe}) < len(safe):
        return [f"{name}-{number}" for number, name in enumerate(safe, 1)]
    return safe


@contextmanager
def draft_in(folder: Path, text: str | bytes) -> Iterator[str]:
    """The path of a private file that is whole on the disk. Rename it, or it is deleted."""
    from tempfile import mkstemp  # Too slow to import for every command.

    mode, encoding = ("w", "utf-8") if isinstance(text, str) else ("wb", None)
    handle, draft = mkstemp(dir=folder, prefix=".")
    try:
        with open(handle, mode, encoding=encoding) as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        yield draft
    finally:
        Path(draft).unlink(missing_ok=True)


def write_secret(path: Path, text: str | bytes) -> None:
    """Write a file that only its owner can read, in place of any that is there."""
    try:
        with draft_in(path.parent, text) as draft:
            os.replace(draft, path)
    except OSError as error:
        raise Unwritable(f"{path}: {error.strerror}; choose another place") from None
