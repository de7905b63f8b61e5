"""How a replay's drawings are made small. `static/replay/unpack.js` undoes it."""

import json
import zlib
from base64 import b64encode

from markupsafe import Markup

_EFFORT = 3
_JOINT = '<g transform="translate('
"""It starts each box and each tile of a sheet. Any other would do, but would share less."""


def packed(data: object) -> Markup:
    """JSON, as raw DEFLATE, in base 64."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return Markup(b64encode(zlib.compress(text.encode(), _EFFORT, wbits=-15)).decode())


class Drawings:
    """Many drawings that have most of their pieces in common. Each piece is kept once."""

    def __init__(self) -> None:
        self._pieces: dict[str, int] = {}
        self._recipes: list[list[int]] = []

    def add(self, drawing: str) -> int:
        """Gives its index."""
        pieces = self._pieces
        cut = str(drawing).split(_JOINT)
        self._recipes.append([pieces.setdefault(piece, len(pieces)) for piece in cut])
        return len(self._recipes) - 1

    def packed(self) -> Markup:
        return packed({"joint": _JOINT, "pieces": list(self._pieces), "recipes": self._recipes})
