"""The ship sheet: the damage track, and every system under the name that orders use for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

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


@dataclass
class _Condition:
    """What the reader knows of a ship's state. `notes` are by a part's index."""

    hull: int
    layers: list[int]
    thrust: int
    status: Sequence[int]
    remark: str = ""
    alarms: Sequence[str] = ()
    notes: dict[int, str] = field(default_factory=dict)


def design_sheet(design: Design, *, name: str = "", core: bool = False) -> Markup:
    """An undamaged sheet. `core` adds the core systems."""
    return _sheet(design, name or design.name, _as_built(design), core)


def ship_sheet(ship: Ship, *, core: bool = False, groups: Sequence[Group] = ()) -> Markup:
    """The sheet of a side's own ship. With its side's `groups`, hangars say who is out."""
    condition = _Condition(ship.hull, ship.layers(), ship.thrust, ship.status, "", _alarms(ship))
    for store in ship.design.fitted("magazine"):
        left = ship.salvoes_left(store, False), ship.salvoes_left(store, True)
        condition.notes[store.index] = load_words(*left)
    for layer in ship.design.fitted(LAYER):
        condition.notes[layer.index] = f"{plural(mines_left(ship, layer), 'mine')} left"
    for index in ship.recharging + ship.discharged:
        condition.notes[index] = "recharging"
    for group in groups:
        if group.carrier is ship:
            where = f"{group.strength} {group.fighters if group.state == 'aboard' else 'out'}"
            gone = group.state != "aboard" and not group.flying
            condition.notes[group.bay.index] = "group gone" if gone else where
    return _sheet(ship.design, ship.name, condition, core)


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
    design, seen = contact.design, contact.sheet
    if design is None:
        return Markup()
    condition = _as_built(design, "As built: its damage is not known")
    if seen is not None:
        remark = "" if contact.live else f"As last seen, on turn {seen.turn}"
        condition = _Condition(seen.hull, seen.layers(), seen.thrust, seen.status, remark)
    return _sheet(design, f"{contact.label} {contact.name or ''}".strip(), condition, core)


def _as_built(design: Design, remark: str = "") -> _Condition:
    status = [WORKING] * len(design.parts)
    return _Condition(design.hull, design.layers(), design.thrust, status, remark)


def _alarms(ship: Ship) -> list[str]:
    adrift = ship.out_of_control
    for_long = "for good" if adrift > FOR_GOOD // 2 else f"for {plural(adrift, 'turn')}"
    alarms = [
        (not ship.flying, ship.state.capitalize()),
        (ship.flying and adrift, f"Out of control {for_long}"),
        (ship.flying and ship.air_left, f"Air for {plural(ship.air_left, 'turn')}"),
        (ship.flying and ship.abandoned, "Abandoned"),
        (ship.flying and ship.shrouded, "Shrouded: screen 2, and it fires nothing"),
        *[(ship.flying and ship.cloak, note.capitalize()) for note in hiding_notes(ship)],
        (ship.flying and ship.rolled, "Rolled: port and starboard are swapped"),
    ]
    return [words for sounding, words in alarms if sounding]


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


def _sheet(design: Design, name: str, condition: _Condition, core: bool) -> Markup:
    column = _Column()
    about = [design.name if name != design.name else "", design.role]
    mass = text("faint end", WIDTH, 16, f"mass {design.mass}")
    column.add(22, text("name start", 0, 16, shortened(name, 25)), mass)
    for classes, words in [
        ("faint", " · ".join(filter(None, about))),
        ("faint", condition.remark),
        *(("alarm", alarm) for alarm in condition.alarms),
    ]:
        if words:
            column.add(15, text(f"{classes} start", 0, 10, shortened(words, 56)))

    armour = f"armour {sum(condition.layers)}/{design.armour} · " if design.armour else ""
    figures = f"{armour}hull {condition.hull}/{design.hull}"
    column.heading("HULL", figures)
    for height, row in damage_track(design, condition.hull, condition.layers):
        column.add(height, row)
    column.height += 4

    for drive in design.fitted("drive") if design.advanced_drive else []:
        condition.notes[drive.index] = "advanced"
    parts = [part for part in design.parts if core or not part.equipment().core]
    arms = [part for part in parts if part.equipment().armament]
    rest = [part for part in parts if not part.equipment().armament]
    for title, section in (("WEAPONS", arms), ("SYSTEMS", rest)):
        if section:
            column.heading(title)
            _tiles(column, _alike(section, condition, len(parts) > _MOST_TILES), condition)

    lost = [part.label for part in parts if condition.status[part.index] in (LOST, WRECKED)]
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


def _alike(parts: list[System], condition: _Condition, shared: bool) -> list[list[System]]:
    """The parts on each tile, with namesakes side by side."""
    first_seen = {name: place for place, name in enumerate(dict.fromkeys(p.name for p in parts))}
    tiles: dict[object, list[System]] = {}
    for part in sorted(parts, key=lambda part: first_seen[part.name]):
        status = condition.status[part.index]
        likeness = (part.name, part.variant, part.arcs, status, _note(part, condition))
        tiles.setdefault(likeness if shared else part.index, []).append(part)
    return list(tiles.values())


def _tiles(column: _Column, tiles: list[list[System]], condition: _Condition) -> None:
    for start in range(0, len(tiles), _COLUMNS):
        row = enumerate(tiles[start : start + _COLUMNS])
        placed = (moved((n + 0.5) * _TILE_WIDTH, 19, _tile(tile, condition)) for n, tile in row)
        column.add(_TILE_HEIGHT, *placed)


def _note(part: System, condition: _Condition) -> str:
    if part.index in condition.notes:
        return condition.notes[part.index]
    arcs = arc_names(part.arcs) if part.equipment().arcs else []
    words = ["all arcs"] if len(arcs) == 6 else arcs
    return " ".join([*words, part.equipment().caption(part)]).strip()


def _tile(parts: list[System], condition: _Condition) -> Markup:
    part = parts[0]
    state = _STATES[condition.status[part.index]]
    is_drive = part.kind == "drive"
    if is_drive and state and condition.thrust:
        state = "damaged"
    figure = str(condition.thrust) if is_drive else ""
    return _drawn_tile(tuple(parts), state, figure, state or _note(part, condition))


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
