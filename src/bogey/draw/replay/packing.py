"""How a replay's drawings are made small. `static/replay/unpack.js` undoes it."""

import json
import zlib
from base64 import b64encode

from markupsafe import Markup

_ZLIB_LEVEL = 3
_SEPARATOR = '<g transform="translate('
"""Where a sheet is cut into pieces: it starts each box and each tile."""


def packed(data: object) -> Markup:
    """JSON, as raw DEFLATE, in base 64."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return Markup(b64encode(zlib.compress(text.encode(), _ZLIB_LEVEL, wbits=-15)).decode())


class Drawings:
    """Drawings that have most of their pieces in common. Each is kept as a list of indices."""

    def __init__(self) -> None:
        self._pieces: dict[str, int] = {}
        self._drawings: list[list[int]] = []

    def add(self, drawing: str) -> int:
        """Gives its index."""
        pieces = self._pieces
        cut = str(drawing).split(_SEPARATOR)
        self._drawings.append([pieces.setdefault(piece, len(pieces)) for piece in cut])
        return len(self._drawings) - 1

    def packed(self) -> Markup:
        return packed(
            {"separator": _SEPARATOR, "pieces": list(self._pieces), "drawings": self._drawings}
        )
