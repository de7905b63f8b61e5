"""The key to the map, with only the symbols that a game's sensor system can produce."""

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.sides import side_class
from bogey.draw.svg import el, path
from bogey.draw.symbols import swatch
from bogey.referee.view import View
from bogey.sensors.system import SensorSystem

_GHOST = "Ghost: where a lost contact last was, and when"


def _contacts(sensors: SensorSystem) -> list[tuple[Markup, str, str]]:
    """Each entry is a symbol, its further classes and its meaning."""
    bogey, known = shapes.disc("?", 12), shapes.hull(50, 12, "hollow")
    by_system = {
        "open": [],
        "suites": [
            (shapes.diamond(2, "2"), "", "Contact: only its size class is known"),
            (shapes.cloud("3?"), "", "Marker: this many bogeys, somewhere about here"),
            (shapes.diamond(2, "2"), "ghost", _GHOST),
            (shapes.radiating() + known, "", "Active"),
        ],
        "locks": [
            (bogey, "", "Bogey with no lock: cannot be fired on"),
            (shapes.disc("48", 12), "", "Bogey of known mass"),
            (shapes.locked() + bogey, "", "Passive lock: fire at -1"),
            (shapes.painted() + known, "", "Painted"),
            (shapes.radiating() + known, "", "Active"),
            (shapes.enlarged(shapes.ecm_plate(1)), "", "ECM level"),
            *(
                (shapes.enlarged(path("sign", outline)), "", sign[0].upper() + sign[1:])
                for sign, outline in shapes.SIGNS.items()
            ),
        ],
        "classic": [(bogey, "", "Bogey"), (shapes.diamond(2, "C"), "", "Bogey of known category")],
    }
    guest = [(bogey, "", "Bogey"), *([] if sensors.public else [(known, "ghost", _GHOST)])]
    return [(known, "", "Identified enemy"), *by_system.get(sensors.name, guest)]


def legend(view: View) -> Markup:
    """An HTML list."""
    own = view.side if view.side in view.sides else view.sides[0]
    ours = side_class(view.sides, own)
    theirs = side_class(view.sides, next((side for side in view.sides if side != own), own))
    entries = [
        (shapes.hull(50, 12), ours, "Own ship, with a line to its next place"),
        *((symbol, f"{theirs} {more}", words)
          for symbol, more, words in _contacts(view.book.sensors)),
        (shapes.fighters(12, "solid"), ours, "Fighter group"),
        (shapes.salvo("solid"), ours, "Salvo"),
        (shapes.wreck(), ours, "Wreck"),
    ]  # fmt: skip
    items = (el("li", "", swatch(symbol, classes), words) for symbol, classes, words in entries)
    return el("ul", "legend", *items)
