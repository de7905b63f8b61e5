"""What stands on the map for each thing in a view: its symbol, its label and where it is going."""

from dataclasses import dataclass

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.sides import side_class
from bogey.draw.svg import Point, el, join
from bogey.referee.view import REFEREE, View
from bogey.rules.bolts import Bolt
from bogey.rules.cloaks import hiding_notes
from bogey.rules.geometry import east, north
from bogey.rules.heavy_missiles import Missile
from bogey.rules.log import plural
from bogey.rules.units import Group, Salvo, Ship, Unit
from bogey.sensors.identity import class_beside
from bogey.sensors.picture import SHROUDED, Contact, Ghost, Marker

WRECK_STATES = ("destroyed", "drifting")


@dataclass
class Mark:
    """One thing on the map. `kind` and `name` are what a page is told when it is picked.

    `title` and `detail` are its label. `facts` are the rest, for a tooltip or a screen reader.
    """

    kind: str
    name: str
    side: str
    x: float
    y: float
    symbol: Markup
    title: str
    detail: str = ""
    facts: tuple[str, ...] = ()
    course: float = 12.0
    speed: int = 0
    classes: str = ""
    has_signs: bool = False

    @property
    def ahead(self) -> Point:
        """Where it will be after a move straight on."""
        return self.x + self.speed * east(self.course), self.y + self.speed * north(self.course)

    @property
    def is_wreck(self) -> bool:
        return self.classes == "wreck"

    @property
    def description(self) -> str:
        return _dotted(f"{self.title} ({self.side})", self.detail, *self.facts)


def marks(view: View) -> list[Mark]:
    """Everything that the view puts on the map, the most important first."""
    seen = view.picture
    wrecks = [ship for ship in view.ships if ship.state in WRECK_STATES]
    things: list[Unit | Contact | Marker | Ghost] = [
        *(ship for ship in view.ships if ship.flying),
        *(contact for contact in seen.contacts if contact.is_ship),
        *seen.markers,
        *(craft for craft in (*view.groups, *view.salvoes) if craft.flying),
        *(contact for contact in seen.contacts if not contact.is_ship),
        *reversed(seen.ghosts),
        *wrecks,
    ]
    return [mark_of(view, thing) for thing in things]


def mark_of(view: View, thing: Unit | Contact | Marker | Ghost) -> Mark:
    if isinstance(thing, Unit):
        return _own(view, thing)
    if isinstance(thing, Contact):
        return _contact(thing)
    return _marker(thing) if isinstance(thing, Marker) else _ghost(thing)


def badge(view: View, thing: Unit | Contact | Marker | Ghost) -> Markup:
    """A thing's map symbol as a small picture for a list."""
    mark = mark_of(view, thing)
    return swatch(mark.symbol, f"{side_class(view.sides, mark.side)} {mark.classes}")


def swatch(symbol: Markup, classes: str) -> Markup:
    return el("svg", f"badge {classes}", symbol, viewBox="-22 -22 44 44", aria_hidden="true")


def _dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _heading(course: float, speed: int) -> str:
    return f"course {round(course, 1):g}, speed {speed}"


def _own(view: View, unit: Unit) -> Mark:
    side = view.sides[unit.side]
    mark = Mark("salvo", unit.name, side, unit.x, unit.y, shapes.salvo("solid"), "Salvo")
    if isinstance(unit, Ship):
        _ship(mark, unit)
    elif isinstance(unit, Group):
        mark.kind, mark.title = "group", unit.name
        mark.symbol = shapes.fighters(unit.course, "solid")
        mark.detail = f"{unit.strength} {unit.fighters}"
        mark.facts = (f"endurance {unit.endurance}",)
    elif isinstance(unit, Salvo):
        _launched(mark, unit)
    if view.side == REFEREE:
        mark.detail = f"{side} {mark.detail}".strip()
    return mark


def _launched(mark: Mark, salvo: Salvo) -> None:
    mark.symbol = shapes.marker(salvo.kind(), salvo.course, "solid")
    mark.title, mark.detail = salvo.kind().capitalize(), f"from {salvo.launcher}"
    if isinstance(salvo, Bolt):
        mark.facts = (f"strength {salvo.strength}",)
    elif isinstance(salvo, Missile):
        mark.facts = (f"{salvo.warhead} warhead", f"{plural(salvo.turns, 'turn')} left to fly")


def _ship(mark: Mark, ship: Ship) -> None:
    design = ship.design
    mark.kind = "ship"
    mark.title = ship.name
    if ship.state in WRECK_STATES:
        mark.symbol, mark.classes = shapes.WRECK, "wreck"
        mark.detail = "hulk" if ship.state == "drifting" else "destroyed"
        return
    mark.course, mark.speed = ship.course, ship.speed
    mark.detail = _dotted(
        ship.label,
        class_beside(ship.name, design.name),
        "rolled" if ship.rolled else "",
        "cloaked" if ship.cloak else "",
    )
    mark.facts = (_heading(ship.course, ship.speed), f"hull {ship.hull}/{design.hull}", *ship.notes)
    mark.facts += tuple(hiding_notes(ship))
    mark.symbol = join(
        [
            shapes.SHROUD if ship.shrouded else "",
            shapes.RADIATING if ship.active else "",
            _chits(ship.sensor_state.chits()),
            shapes.CLOAKED if ship.cloak else "",
            shapes.hull(design.mass, ship.facing),
            shapes.hull_bar(ship.hull, design.hull) if ship.hull < design.hull else "",
        ]
    )


def _chits(chits: dict[str, int]) -> Markup:
    """Those of a unit's chits that are drawn round its symbol."""
    rings = {"painted": shapes.PAINTED, "lock": shapes.LOCKED}
    return join([ring for name, ring in rings.items() if chits.get(name)])


def _body(contact: Contact) -> tuple[Markup, str]:
    """The symbol for as much as is known of a contact, and the same in words."""
    if contact.kind == "fighters":
        words = " ".join(filter(None, [str(contact.strength or ""), contact.class_name]))
        noun = "fighter" if contact.strength == 1 else "fighters"
        return shapes.fighters(contact.course, "hollow"), f"{words} {noun}".strip()
    if contact.kind in ("salvo", "bolt", "missile"):
        words = " ".join(filter(None, [contact.class_name, contact.kind]))
        words += f", strength {contact.strength}" if contact.strength else ""
        return shapes.marker(contact.kind, contact.course, "hollow"), words
    if not contact.is_ship:
        return shapes.SPECK, "size 0"
    if contact.class_name:
        facing = contact.facing or contact.course
        words = class_beside(contact.name, contact.class_name)
        return shapes.hull(contact.mass or 50, facing, "hollow"), words
    if contact.mass is not None:
        return shapes.disc(str(contact.mass), contact.facing), f"mass {contact.mass}"
    reading = contact.reading
    if outline := reading.outline():
        return shapes.diamond(*outline), reading.looks() or reading.noun()
    return shapes.disc("?", contact.facing), ""


def _contact(contact: Contact) -> Mark:
    body, known = _body(contact)
    sheet, design = contact.sheet, contact.design
    chits = contact.reading.chits()
    signs = shapes.sign_row([s for s in contact.signs if s in shapes.SIGNS], chits.get("ecm", 0))
    symbol = [shapes.RADIATING if contact.active else "", _chits(chits), body, signs]
    if contact.masking is not None and contact.masking.cloaked:
        symbol.insert(0, shapes.CLOAKED)
    symbol.insert(0, shapes.SHROUD if SHROUDED in contact.signs else "")
    labelled = [sign for sign in contact.signs if sign not in shapes.SIGNS]
    facts = [
        _heading(contact.course, contact.speed) if contact.is_ship else "",
        *(note for note in contact.reading.notes(contact) if note not in labelled),
    ]
    if sheet and design and sheet.hull < design.hull:
        symbol.append(shapes.hull_bar(sheet.hull, design.hull))
        facts.append(f"hull {sheet.hull}/{design.hull} on turn {sheet.turn}")
    return Mark(
        "contact",
        contact.label,
        contact.side,
        contact.x,
        contact.y,
        join(symbol),
        f"{contact.label} {contact.name}" if contact.name else contact.label,
        _dotted(known, *labelled),
        tuple(facts),
        contact.course,
        contact.speed if contact.is_ship else 0,
        has_signs=bool(signs),
    )


def _marker(marker: Marker) -> Mark:
    ships = plural(marker.count, "ship") if marker.count else ""
    detail = _dotted(ships, f"{marker.craft} small craft" if marker.craft else "")
    symbol = shapes.cloud(f"{marker.count or marker.craft}?")
    title, facts = f"{marker.side} bogeys", ("their mean position, roughly",)
    return Mark(
        "marker", marker.side, marker.side, marker.x, marker.y, symbol, title, detail, facts
    )


def _ghost(ghost: Ghost) -> Mark:
    mark = _contact(ghost.contact)
    mark.kind = mark.classes = "ghost"
    mark.symbol, known = _body(ghost.contact)
    mark.has_signs = False
    mark.title = f"{ghost.contact.label} · T{ghost.turn}"
    mark.detail = _dotted("lost", ghost.contact.name, known)
    mark.facts = (f"last plotted on turn {ghost.turn}", mark.facts[0])
    return mark
