"""The tables of a text report: own units, and what is known of the others."""

from itertools import repeat
from math import dist

from bogey.formats.orders.writer import write_clause
from bogey.formats.plain_text import bullets, place_text, table
from bogey.referee.view import View
from bogey.rules.bolts import Bolt
from bogey.rules.cloaks import hiding_notes
from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, arc_names, inches
from bogey.rules.heavy_missiles import Missile
from bogey.rules.log import plural
from bogey.rules.mines import LAYER, mines_left
from bogey.rules.notation import armour_text, course_text, thrust_text
from bogey.rules.units import LOST, WRECKED, Group, Salvo, Ship
from bogey.sensors.identity import identity
from bogey.sensors.picture import Contact, Marker

_FATES = {"destroyed": "destroyed", "left": "has left", "drifting": "a hulk"}


def lost_parts(design: Design, status: list[int]) -> list[str]:
    return [part.label for part in design.parts if status[part.index] in (LOST, WRECKED)]


def _sentence(parts: list[str]) -> str:
    text = ", ".join(part for part in parts if part)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def _listing(title: str, items: list[str], between: str = ", ") -> str:
    """With no colon, so that a report that is quoted in a reply cannot be taken for orders."""
    return f"{title} {between.join(items)}." if items else ""


def _fittings(ship: Ship) -> list[str]:
    """What still works, with arcs and the labels by which orders name the mounts."""
    mounts, others = [], dict[str, int]()
    for part in ship.design.systems:
        if ship.works(part) and part.index in ship.recharging + ship.discharged:
            mounts.append(f"{part.label} (recharging)")
        elif ship.works(part) and part.kind == LAYER:
            mounts.append(f"{part.label} ({plural(mines_left(ship, part), 'mine')})")
        elif ship.works(part) and part.kind == "missile":
            mounts.append(f"{part.label} ({part.equipment().caption(part)})")
        elif ship.works(part) and part.equipment().arcs:
            arcs = [] if part.arcs == ALL_ARCS else arc_names(part.arcs)
            about = ", ".join(filter(None, [" ".join(arcs), part.variant.removeprefix("standard")]))
            mounts.append(f"{part.label} ({about})" if about else part.label)
        elif ship.works(part) and part.kind == "magazine":
            salvoes = ship.salvoes_left(part, False) + ship.salvoes_left(part, True)
            mounts.append(f"{part.label} ({plural(salvoes, 'salvo', 'salvoes')})")
        elif ship.works(part):
            others[part.name] = others.get(part.name, 0) + 1
    return mounts + [f"{name} x{n}" if n > 1 else name for name, n in others.items()]


def _ship_note(ship: Ship, view: View) -> str:
    if ship.state in _FATES:
        return ""
    flags = {
        f"arrives on turn {ship.arrives}": ship.state == "due",
        "active": ship.active,
        **ship.sensor_state.chits(),
        "shrouded": ship.shrouded,
        "rolled": ship.rolled,
        "FTL warming up": ship.jumping,
        "out of control": ship.out_of_control,
        "abandoned": ship.abandoned,
    }
    state = [*(flag for flag, raised in flags.items() if raised), *ship.notes]
    state += hiding_notes(ship)
    sentences = [
        _listing(f"{ship.design.name} class, with", _fittings(ship) or ["no systems"]),
        _listing("LOST", ship.lost()),
        _listing("Now", list(dict.fromkeys(state))),
        _listing("Always", [write_clause(clause, view) for clause in ship.standing], "; "),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def _ship_row(ship: Ship, view: View) -> list[str]:
    name, design = f"{ship.name} ({ship.label})" if ship.label else ship.name, ship.design
    if ship.state in _FATES:
        return [name, _FATES[ship.state], *[""] * 6]
    return [
        name,
        place_text(ship.x, ship.y),
        course_text(ship.course),
        str(ship.facing) if view.book.vector else "",
        str(ship.speed),
        thrust_text(ship.thrust, design),
        f"{ship.hull}/{design.hull}",
        armour_text(ship.layers(), design) if design.armour else "",
    ]


def ship_table(ships: list[Ship], view: View) -> list[str]:
    headings = ["Ship", "At", "Course", "Facing", "Speed", "Thrust", "Hull", "Armour"]
    rows = [_ship_row(ship, view) for ship in ships]
    return table(headings, rows, [_ship_note(ship, view) for ship in ships])


def craft_list(groups: list[Group], salvoes: list[Salvo]) -> list[str]:
    items = []
    for group in groups:
        where = f"at {place_text(group.x, group.y)}" if group.flying else group.state
        fighters = plural(group.strength, f"{group.fighters} fighter")
        state = f"has {fighters}, endurance {group.endurance}, {where}"
        items.append(f"{group.name} {'is destroyed' if group.state == 'destroyed' else state}.")
    items += [
        f"{s.name} is at {place_text(s.x, s.y)}{_marker_state(s)}." for s in salvoes if s.flying
    ]
    return bullets(items)


def _marker_state(salvo: Salvo) -> str:
    if isinstance(salvo, Missile):
        flight = f"course {course_text(salvo.course)}, {plural(salvo.turns, 'turn')} left to fly"
        return f", {salvo.warhead} warhead, {flight}"
    return f", strength {salvo.strength}" if isinstance(salvo, Bolt) else ""


def mine_list(view: View) -> list[str]:
    """By side: the reader's own, and those that it has plotted."""
    places: dict[str, list[str]] = {}
    for own in view.mines:
        places.setdefault(view.sides[own.side], []).append(place_text(own.x, own.y))
    for seen in view.picture.mines:
        places.setdefault(seen.side, []).append(place_text(seen.x, seen.y))
    whose = {side: "Yours" if side == view.side else f"{side}'s" for side in places}
    return bullets([_listing(f"{whose[side]} at", each) for side, each in places.items()])


def _damage(contact: Contact) -> str:
    sheet, design = contact.sheet, contact.design
    if sheet is None or design is None:
        return f"You have scored {contact.scored} on it." if contact.scored else ""
    lost = lost_parts(design, sheet.status)
    return _sentence(
        [
            "" if contact.live else f"on turn {sheet.turn}",
            f"hull {sheet.hull}/{design.hull}",
            f"armour {armour_text(sheet.layers(), design)}" if design.armour else "",
            f"thrust {thrust_text(sheet.thrust, design)}",
            f"lost {', '.join(lost)}" if lost else "",
        ]
    )


def _contact_note(contact: Contact) -> str:
    state = contact.reading.notes(contact)
    sentences = [f"{identity(contact)}.", _damage(contact), _sentence(state)]
    return " ".join(sentence for sentence in sentences if sentence)


def _nearest(contact: Contact, places: list[tuple[float, float]], names: list[str]) -> str:
    """Its range from the nearest of the ships that have these places and names."""
    if not places:
        return ""
    least, name = min(zip(map(dist, places, repeat((contact.x, contact.y))), names, strict=True))
    return f"{inches(least)} from {name}"


def contact_table(view: View) -> list[str]:
    contacts, ships = view.picture.contacts, [ship for ship in view.ships if ship.flying]
    places, names = [(ship.x, ship.y) for ship in ships], [ship.name for ship in ships]
    rows = [
        [
            contact.label,
            place_text(contact.x, contact.y),
            course_text(contact.course),
            str(contact.facing or "") if view.book.vector else "",
            str(contact.speed),
            _nearest(contact, places, names),
        ]
        for contact in contacts
    ]
    headings = ["Contact", "At", "Course", "Facing", "Speed", "Range"]
    return table(headings, rows, [_contact_note(c) for c in contacts]) if rows else []


def _marker_words(marker: Marker) -> str:
    where = f"({marker.x:g}, {marker.y:g})"
    return f"Bogey marker at {where}: {marker.contents()} of {marker.side}'s."


def faint_list(view: View) -> list[str]:
    """Markers and ghosts."""
    ghosts = [
        f"Ghost of {seen.label} ({identity(seen)}), last seen on turn {ghost.turn} at "
        f"{place_text(seen.x, seen.y)}, course {course_text(seen.course)}, speed {seen.speed}."
        for ghost in view.picture.ghosts
        for seen in [ghost.contact]
    ]
    return bullets([*map(_marker_words, view.picture.markers), *ghosts])
