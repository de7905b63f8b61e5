"""The key to the map, with only the symbols that a game's sensor system can produce."""

from markupsafe import Markup

from bogey.draw import shapes, terrain
from bogey.draw.sides import side_class
from bogey.draw.svg import el, path
from bogey.draw.symbols import swatch
from bogey.formats.plain_text import capitalised
from bogey.referee.view import View
from bogey.rules.cloaks import working_cloak
from bogey.sensors.system import SensorSystem

_GHOST = "Ghost: where a lost contact last was, and when"


def _contacts(sensors: SensorSystem, ghosts: bool) -> list[tuple[Markup, str, str]]:
    """Each entry is a symbol, its further classes and its meaning."""
    bogey, known = shapes.disc("?", 12), shapes.hull(50, 12, "hollow")
    signs = [
        (shapes.enlarged(path("sign", outline)), "", capitalised(sign))
        for sign, outline in shapes.SIGNS.items()
    ]
    sized = shapes.diamond(2, "2")
    entries = {
        "bogey": [(bogey, "", "Bogey")],
        "category": [(shapes.diamond(2, "C"), "", "Bogey of known category")],
        "size": [(sized, "", "Contact: only its size class is known")],
        "marker": [(shapes.cloud("3?"), "", "Marker: this many bogeys, somewhere about here")],
        "no lock": [(bogey, "", "Bogey with no lock: cannot be fired on")],
        "mass": [(shapes.disc("48", 12), "", "Bogey of known mass")],
        "lock": [(shapes.LOCKED + bogey, "", "Passive lock: fire at a penalty")],
        "painted": [(shapes.PAINTED + known, "", "Painted")],
        "active": [(shapes.RADIATING + known, "", "Active")],
        "signs": [(shapes.enlarged(shapes.ecm_plate(1)), "", "ECM level"), *signs],
    }
    ghost = (sized if "size" in sensors.symbols else known, "ghost", _GHOST)
    declared = [entry for name in sensors.symbols for entry in entries.get(name, [])]
    return [
        (known, "", "Identified enemy"),
        *declared,
        *([ghost] if ghosts or not sensors.public else []),
    ]


def _ordnance(view: View) -> list[tuple[Markup, str]]:
    """Only what the side carries or has plotted."""
    kinds = {kind for ship in view.ships for kind in ship.design.by_kind}
    kinds |= {word for contact in view.picture.contacts for word in (contact.kind, *contact.signs)}
    kinds |= {"minelayer"} if view.picture.mines else set()
    entries = [
        ({"pbl", "bolt"}, shapes.bolt("solid"), "Plasma bolt, with the ring of its blast"),
        ({"missile"}, shapes.missile(12, "solid"), "Heavy missile"),
        ({"minelayer"}, shapes.mine("solid"), "Mine, with the ring in which it goes off"),
        ({"shroud", "shrouded"}, shapes.hull(50, 12) + shapes.SHROUD, "Under a vapour shroud"),
    ]
    return [(symbol, words) for names, symbol, words in entries if names & kinds]


def _shows_a_cloak(view: View) -> bool:
    maskings = [contact.masking for contact in view.picture.contacts]
    return any(map(working_cloak, view.ships)) or any(m and m.cloaked for m in maskings)


def legend(view: View) -> Markup:
    """An HTML list."""
    own = view.side if view.side in view.sides else view.sides[0]
    ours = side_class(view.sides, own)
    theirs = side_class(view.sides, next((side for side in view.sides if side != own), own))
    entries = [
        (shapes.hull(50, 12), ours, "Own ship, with a line to its next place"),
        *((symbol, f"{theirs} {more}", words)
          for symbol, more, words in _contacts(view.book.sensors, bool(view.picture.ghosts))),
        *[(shapes.CLOAKED + shapes.hull(50, 12), ours, "Cloaked")] * _shows_a_cloak(view),
        (shapes.fighters(12, "solid"), ours, "Fighter group"),
        (shapes.salvo("solid"), ours, "Salvo"),
        *((symbol, ours, words) for symbol, words in _ordnance(view)),
        (shapes.WRECK, ours, "Wreck"),
    ]  # fmt: skip
    kinds = {feature.kind for feature in view.space.features()}
    entries += [
        (terrain.symbol(kind), "", words)
        for kind, words in terrain.MEANINGS.items()
        if kind in kinds
    ]
    items = (el("li", "strip", swatch(shape, classes), words) for shape, classes, words in entries)
    return el("ul", "legend grid small", *items)
