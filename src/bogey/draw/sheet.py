"""The ship sheet: the damage track, and every system under the name that orders use for it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bogey.draw.boxes import WIDTH, cross, damage_track
from bogey.draw.glyphs import glyph
from bogey.draw.svg import (
    LETTER_WIDTH,
    NAMESPACE,
    el,
    moved,
    number,
    path,
    remembered,
    shortened,
    text,
)
from bogey.rules.cloaks import hiding_notes
from bogey.rules.condition import ShipCondition
from bogey.rules.design import Design
from bogey.rules.field import Fleet
from bogey.rules.geometry import arc_names
from bogey.rules.log import plural
from bogey.rules.mines import LAYER, mines_left
from bogey.rules.missiles import load_words
from bogey.rules.systems import System
from bogey.rules.units import FOR_GOOD, LOST, SPENT, WORKING, WRECKED, Group, Ship
from bogey.sensors.picture import Contact

_COLUMNS = 5
_TILE_WIDTH, _TILE_HEIGHT = WIDTH / _COLUMNS, 66
_MOST_TILES = 50
"""Past this many systems, those that are alike share a tile."""

_STATES = {WORKING: "", LOST: "lost", WRECKED: "wrecked", SPENT: "spent"}

_shared_by_sister_ships = lru_cache(maxsize=256)


class _Fittings(NamedTuple):
    """What the reader knows of a ship's systems. `notes` pair a part's index with its caption."""

    thrust: int
    status: tuple[int, ...]
    notes: tuple[tuple[int, str], ...] = ()


class Sheet(NamedTuple):
    """All that a sheet says. Equal ones look the same, so a replay draws each only once."""

    design: Design
    name: str
    hull: int
    layers: tuple[int, ...]
    fittings: _Fittings
    remark: str = ""
    alarms: tuple[str, ...] = ()

    @classmethod
    def as_built(cls, design: Design, name: str, remark: str = "") -> "Sheet":
        fittings = _Fittings(design.thrust, (WORKING,) * len(design.parts))
        return cls(design, name, design.hull, tuple(design.layers()), fittings, remark)

    @classmethod
    def of_ship(cls, ship: Ship, groups: Sequence[Group]) -> "Sheet":
        notes = {}
        for store in ship.design.fitted("magazine"):
            left = ship.salvoes_left(store, False), ship.salvoes_left(store, True)
            notes[store.index] = load_words(*left)
        for layer in ship.design.fitted(LAYER):
            notes[layer.index] = f"{plural(mines_left(ship, layer), 'mine')} left"
        for index in ship.recharging + ship.discharged:
            notes[index] = "recharging"
        for group in groups:
            if group.carrier is ship:
                where = f"{group.strength} {group.fighters if group.state == 'aboard' else 'out'}"
                gone = group.state != "aboard" and not group.flying
                notes[group.bay.index] = "group gone" if gone else where
        fittings = _Fittings(ship.thrust, tuple(ship.status), tuple(notes.items()))
        layers = tuple(ship.layers())
        return cls(ship.design, ship.name, ship.hull, layers, fittings, "", _alarms(ship))

    @classmethod
    def of_contact(cls, contact: Contact) -> "Sheet | None":
        design, seen = contact.design, contact.sheet
        if design is None:
            return None
        name = f"{contact.label} {contact.name or ''}".strip()
        if seen is None:
            return cls.as_built(design, name, "As built: its damage is not known")
        remark = "" if contact.live else f"As last seen, on turn {seen.turn}"
        fittings = _Fittings(seen.thrust, tuple(seen.status))
        return cls(design, name, seen.hull, tuple(seen.layers()), fittings, remark)


def design_sheet(design: Design, *, name: str = "", core: bool = False) -> Markup:
    """An undamaged sheet. `core` adds the core systems."""
    return draw_sheet(Sheet.as_built(design, name or design.name), core)


def ship_sheet(ship: Ship, *, core: bool = False, groups: Sequence[Group] = ()) -> Markup:
    """The sheet of a side's own ship. With its side's `groups`, hangars say who is out."""
    return draw_sheet(Sheet.of_ship(ship, groups), core)


def condition_sheet(
    design: Design, condition: ShipCondition | None, *, name: str = "", core: bool = False
) -> Markup:
    """The sheet of a ship that is in no battle yet."""
    if condition is None:
        return design_sheet(design, name=name, core=core)
    ship, fleet = Ship(0, "", name or design.name, design), Fleet(0, "")
    fleet.enlist(ship)
    condition.apply(ship, fleet.groups)
    return ship_sheet(ship, core=core, groups=fleet.groups)


def contact_sheet(contact: Contact, *, core: bool = False) -> Markup:
    """As much of an enemy's sheet as is known; nothing if its design is not."""
    sheet = Sheet.of_contact(contact)
    return draw_sheet(sheet, core) if sheet else Markup()


def _alarms(ship: Ship) -> tuple[str, ...]:
    if not ship.flying:
        return (ship.state.capitalize(),)
    adrift = ship.out_of_control
    alarms = []
    if adrift:
        for_long = "good" if adrift > FOR_GOOD // 2 else plural(adrift, "turn")
        alarms.append(f"Out of control for {for_long}")
    if ship.air_left:
        alarms.append(f"Air for {plural(ship.air_left, 'turn')}")
    if ship.abandoned:
        alarms.append("Abandoned")
    if ship.shrouded:
        alarms.append("Shrouded: screen 2, and it fires nothing")
    if ship.cloak:
        alarms += [note.capitalize() for note in hiding_notes(ship)]
    if ship.rolled:
        alarms.append("Rolled: port and starboard are swapped")
    return tuple(alarms)


class _Column:
    """Things stacked down the sheet."""

    def __init__(self) -> None:
        self.parts: list[Markup] = []
        self.height = 0.0

    def add(self, height: float, *inner: str) -> None:
        self.parts.append(moved(0, self.height, *inner))
        self.height += height

    def heading(self, words: str, figures: str = "") -> None:
        rule = path("divider", f"M0 4H{WIDTH}")
        self.add(25, rule, text("heading start", 0, 18, words), text("end", WIDTH, 18, figures))


def draw_sheet(sheet: Sheet, core: bool) -> Markup:
    design, name, column = sheet.design, sheet.name, _Column()
    about = [design.name if name != design.name else "", design.role]
    mass = text("faint end", WIDTH, 16, f"mass {design.mass}")
    column.add(22, text("name start", 0, 16, shortened(name, 25)), mass)
    for classes, words in [
        ("faint", " · ".join(filter(None, about))),
        ("faint", sheet.remark),
        *(("alarm", alarm) for alarm in sheet.alarms),
    ]:
        if words:
            column.add(15, text(f"{classes} start", 0, 10, shortened(words, 56)))
    armour = f"armour {sum(sheet.layers)}/{design.armour} · " if design.armour else ""
    figures = f"{armour}hull {sheet.hull}/{design.hull}"
    for block in (
        _hull(design, sheet.hull, sheet.layers, figures),
        _systems(design, sheet.fittings, core),
    ):
        column.add(block.height, *block.parts)
    status = sheet.fittings.status
    lost = [part.label for part in _shown(design, core) if status[part.index] in (LOST, WRECKED)]
    summary = f"Sheet of {name}: {figures}; lost: {', '.join(lost) or 'nothing'}"
    return el(
        "svg",
        "ship-sheet",
        *column.parts,
        xmlns=NAMESPACE,
        viewBox=f"-2 0 {WIDTH + 4} {number(column.height)}",
        role="img",
        aria_label=summary,
    )


@_shared_by_sister_ships
def _hull(design: Design, hull: int, layers: tuple[int, ...], figures: str) -> _Column:
    column = _Column()
    column.heading("HULL", figures)
    for height, row in damage_track(design, hull, list(layers)):
        column.add(height, row)
    column.height += 4
    return column


@_shared_by_sister_ships
def _shown(design: Design, core: bool) -> list[System]:
    return [part for part in design.parts if core or not part.equipment().core]


@_shared_by_sister_ships
def _systems(design: Design, fittings: _Fittings, core: bool) -> _Column:
    column, parts, notes = _Column(), _shown(design, core), dict(fittings.notes)
    for drive in design.fitted("drive") if design.advanced_drive else []:
        notes[drive.index] = "advanced"
    captions = {part.index: notes.get(part.index, _caption(part)) for part in parts}
    arms = [part for part in parts if part.equipment().armament]
    rest = [part for part in parts if not part.equipment().armament]
    for title, section in (("WEAPONS", arms), ("SYSTEMS", rest)):
        if section:
            column.heading(title)
            alike = _alike(section, fittings, captions, len(parts) > _MOST_TILES)
            _tiles(column, [_tile(each, fittings, captions[each[0].index]) for each in alike])
    return column


def _alike(
    parts: list[System], fittings: _Fittings, captions: dict[int, str], shared: bool
) -> list[list[System]]:
    """The parts on each tile, with namesakes side by side."""
    first_seen = {name: place for place, name in enumerate(dict.fromkeys(p.name for p in parts))}
    tiles: dict[object, list[System]] = {}
    for part in sorted(parts, key=lambda part: first_seen[part.name]):
        status = fittings.status[part.index]
        likeness = (part.name, part.variant, part.arcs, status, captions[part.index])
        tiles.setdefault(likeness if shared else part.index, []).append(part)
    return list(tiles.values())


def _tiles(column: _Column, tiles: list[Markup]) -> None:
    for start in range(0, len(tiles), _COLUMNS):
        row = enumerate(tiles[start : start + _COLUMNS])
        column.add(_TILE_HEIGHT, *(moved((n + 0.5) * _TILE_WIDTH, 19, tile) for n, tile in row))


@remembered
def _caption(part: System) -> str:
    arcs = arc_names(part.arcs) if part.equipment().arcs else []
    words = ["all arcs"] if len(arcs) == 6 else arcs
    return " ".join([*words, part.equipment().caption(part)]).strip()


def _tile(parts: list[System], fittings: _Fittings, caption: str) -> Markup:
    part = parts[0]
    state = _STATES[fittings.status[part.index]]
    is_drive = part.kind == "drive"
    if is_drive and state and fittings.thrust:
        state = "damaged"
    figure = str(fittings.thrust) if is_drive else ""
    return _drawn_tile(tuple(parts), state, figure, state or caption)


@remembered
def _drawn_tile(parts: tuple[System, ...], state: str, figure: str, caption: str) -> Markup:
    part = parts[0]
    tag = part.label if len(parts) == 1 else f"{part.name} \N{MULTIPLICATION SIGN}{len(parts)}"
    labels = ", ".join(part.label for part in parts)
    return el(
        "g",
        f"part {state}",
        el("title", "", f"{labels}: {part.equipment().title}"),
        el("g", "picture", glyph(part, figure)),
        cross(12) if state and state != "damaged" else "",
        _fitted("tag", 30, tag, 11),
        _fitted("state", 42, caption, 10.5),
        data_part=part.label,
    )


def _fitted(classes: str, y: float, words: str, size: float) -> Markup:
    """A tile's caption, narrowed if it would run into the next."""
    words, room = shortened(words, 20), _TILE_WIDTH - 4
    if len(words) * size * LETTER_WIDTH <= room + 4:
        return text(classes, 0, y, words)
    return el("text", classes, words, y=y, textLength=room, lengthAdjust="spacingAndGlyphs")
