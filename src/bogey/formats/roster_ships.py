"""What a roster's cells mean: ships that have only what the sensor rules ask about."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from bogey.formats.model import MOST_THRUST
from bogey.formats.roster import COLUMNS, Row, heading
from bogey.formats.sections import folded, shown
from bogey.formats.system_text import MOST_MASS, read_system
from bogey.referee.scenario import MOST_INCHES, MOST_SIDES, Placement, Scenario
from bogey.referee.ship_names import name_fault
from bogey.rules.design import ON_PAPER, Design
from bogey.rules.equipment.suite import base_arcs
from bogey.rules.geometry import arc_names
from bogey.rules.legibility import is_legible
from bogey.rules.movement import Table
from bogey.rules.notation import system_text
from bogey.rules.refusals import Refusal, check_choice
from bogey.rules.systems import System

MOST_LETTERS = 60
MOST_FIRECONS = 50
MOST_SCREEN_GENERATORS = 6
UNKNOWN_THRUST = 8
"""Enough for any order that a player is likely to write."""
DECOY_CLASS = "decoy"
"""The class that makes a row a decoy (F11)."""

_NOTHING = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "none", "no", "nil", "n/a")
_ADVANCED = re.compile(
    r"^adv(anced|\.)? ?(?=[0-9])|(?<=[0-9]) ?(a|adv|advanced)\.?$", re.IGNORECASE
)
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2})?")
_INCHES = re.compile(r"([+-]?\d{1,7}(?:\.\d+|,\d{1,2})?(?:e[+-]?\d\d?)?)\s*(?:\"|in|mu)?")
_RESERVED_SIDES = ("referee", "public")


@dataclass
class Fault:
    """A cell that cannot be read. The `message` names its row and column too."""

    row: int
    column: str
    message: str


def roster_rows(scenario: Scenario) -> list[Row]:
    """A scenario's ships as a roster, from which `roster_ships` gets them back whole."""
    return [
        Row(number=place + 1, cells=_cells(ship), origin=place)
        for place, ship in enumerate(scenario.ships)
    ]


def _cells(ship: Placement) -> dict[str, str]:
    design = ship.design
    suites = [" ".join([str(part.level), *arc_names(part.arcs)]) for part in design.fitted("suite")]
    return {
        "side": ship.side,
        "name": ship.name,
        "class": design.name,
        "mass": str(design.mass),
        "firecons": str(design.firecons()),
        "screens": f"{design.screens()}{'A' * design.has_advanced_screens()}",
        "suite": "".join(suites),
        "player": ship.player,
        "thrust": f"{design.thrust}{'A' * design.advanced_drive}",
        "x": "" if ship.is_by_lot() else f"{ship.x:.10g}",
        "y": "" if ship.is_by_lot() else f"{ship.y:.10g}",
        "course": str(ship.course),
        "speed": str(ship.speed),
    }


def roster_ships(
    rows: list[Row], table: Table, origins: list[Placement] | None = None
) -> tuple[list[Placement], list[Fault]]:
    """The ships of the rows that can be read, and what is wrong with the others.

    A row that was made from one of `origins` keeps the rest of that ship's design. Ships that are
    given no place are lined up along their side's edge of the `table`, unless their origin is
    placed by lot.
    """
    ships: list[Placement] = []
    faults: list[Fault] = []
    unplaced: list[Placement] = []
    sides: dict[str, str] = {}
    names: dict[tuple[str, str], int] = {}
    known = dict(enumerate(origins or []))
    for row in rows:
        cells = _Cells(row)
        ship = _ship(cells, None if row.origin is None else known.get(row.origin))
        if not cells.faults:
            earlier = names.setdefault((_plain(ship.side), _plain(ship.name)), row.number)
            if earlier != row.number:
                cells.fault("name", f"{shown(ship.name)} is in row {earlier} too; rename one")
            elif len(sides) == MOST_SIDES and _plain(ship.side) not in sides:
                cells.fault("side", f"{shown(ship.side)} is past the limit of {MOST_SIDES} sides")
        faults += cells.faults
        if not cells.faults:
            ship.side = sides.setdefault(_plain(ship.side), ship.side)
            ships.append(ship)
            if not row.cell("x") and not ship.is_by_lot():
                unplaced.append(ship)
    _line_up(unplaced, sorted(sides.values()), table)
    return ships, faults


class _Cells:
    """Reads one row, and keeps every fault in it."""

    def __init__(self, row: Row) -> None:
        for column in row.cells:
            check_choice(column, COLUMNS, "roster: there is no column")
        self.row = row
        self.faults: list[Fault] = []

    def fault(self, column: str, problem: str) -> None:
        message = f"row {self.row.number}, {heading(column)}: {problem}"
        self.faults.append(Fault(self.row.number, column, message))

    def text(self, column: str, example: str = "") -> str:
        """It may be blank if there is no `example`."""
        text = self.row.cell(column)
        if example and not text:
            self.fault(column, f"it is blank; give one, such as {example}")
        elif len(text) > MOST_LETTERS or not is_legible(text):
            self.fault(column, f"give at most {MOST_LETTERS} printable characters")
        return text

    def is_advanced(self, column: str) -> bool:
        """Screens or thrust may be written `2A`, `2 advanced` or `advanced 2`."""
        return column in ("screens", "thrust") and bool(_ADVANCED.search(self.row.cell(column)))

    def whole(self, column: str, least: int, most: int, blank: int | None = None) -> int:
        text = self.row.cell(column)
        if blank is not None and text.casefold() in _NOTHING:
            return blank
        text = _ADVANCED.sub("", text) if self.is_advanced(column) else text
        match = _WHOLE.fullmatch(re.sub(r"^(level|lvl)[ -]?", "", _plain(text)))
        if match and least <= int(match[1]) <= most:
            return int(match[1])
        self._unwanted(column, f"a whole number from {least} to {most}, in digits only")
        return least

    def inches(self, column: str) -> float:
        match = _INCHES.fullmatch(_plain(self.row.cell(column)))
        if match and abs(inches := float(match[1].replace(",", "."))) <= MOST_INCHES:
            return inches
        self._unwanted(column, "inches from the table's edge, such as 12.5")
        return 0.0

    def suite(self) -> list[System]:
        """`2`, `class 2` or `suite-2`, and then its arcs. Without arcs it has the base ones."""
        words = re.sub(r"^(suite|class)[ -]?", "", self.row.cell("suite").casefold())
        whole = _WHOLE.fullmatch(words)
        if words in _NOTHING or (whole and not int(whole[1])):
            return []
        if not words[:1].isdecimal():
            self._unwanted("suite", "its class and arcs, such as 2 FP F FS")
            return []
        if whole:
            words = " ".join([whole[1], *arc_names(base_arcs(int(whole[1])))])
        try:
            return [read_system(f"suite-{words}")[0]]
        except Refusal as refusal:
            self.fault("suite", str(refusal))
            return []

    def _unwanted(self, column: str, wanted: str) -> None:
        text = self.row.cell(column)
        problem = f"{shown(text)} will not do" if text else "it is blank"
        self.fault(column, f"{problem}; give {wanted}")


def _ship(cells: _Cells, origin: Placement | None) -> Placement:
    row = cells.row
    if row.overflows:
        cells.fault("name", "the row has too many cells; put a name that has a comma in quotes")
    side = cells.text("side", "Blue")
    if side.casefold() in _RESERVED_SIDES:
        cells.fault("side", f"{shown(side)} is kept for Bogey's own use; choose another name")
    name = cells.text("name", "Vega")
    if name and is_legible(name) and name_fault(name):
        cells.fault("name", name_fault(name))
    design = _design(cells, origin.design if origin else None)
    placed = row.cell("x") or row.cell("y")
    ship = origin.refitted(design) if origin else Placement(side, name, design, 0.0, 0.0)
    if placed:
        ship = ship.replace(x=cells.inches("x"), y=cells.inches("y"), area=None, shuffle="")
    return ship.replace(
        side=side,
        name=name,
        course=cells.whole("course", 1, 12, 12 if placed or ship.is_by_lot() else 0),
        speed=cells.whole("speed", 0, 1000, 0),
        player=cells.text("player"),
    )


def _design(cells: _Cells, origin: Design | None) -> Design:
    name = cells.text("class", "Heavy cruiser")
    mass = cells.whole("mass", 1, MOST_MASS)
    firecons = [System("firecon")] * cells.whole("firecons", 0, MOST_FIRECONS)
    if origin and origin.firecons() == len(firecons):
        firecons = origin.called("firecon")
    screen = System("advanced-screen" if cells.is_advanced("screens") else "screen")
    systems = [
        *firecons,
        *[screen] * cells.whole("screens", 0, MOST_SCREEN_GENERATORS, 0),
        *cells.suite(),
    ]
    thrust = cells.whole("thrust", 0, MOST_THRUST, origin.thrust if origin else UNKNOWN_THRUST)
    advanced = cells.is_advanced("thrust")
    if origin is None:
        hull, decoy = max(2, mass * 3 // 10), _plain(name) == DECOY_CLASS
        return Design(
            name, mass, hull, thrust, systems, role=ON_PAPER, decoy=decoy, advanced_drive=advanced
        )
    asked = [
        part for part in origin.systems if any(map(part.is_called, ("firecon", "screen", "suite")))
    ]
    same_fit = sorted(map(system_text, asked)) == sorted(map(system_text, systems))
    if same_fit and (name, mass, thrust, advanced) == (
        origin.name,
        origin.mass,
        origin.thrust,
        origin.advanced_drive,
    ):
        return origin
    systems = [part for part in origin.systems if part not in asked] + systems
    return origin.replace(
        name=name, mass=mass, thrust=thrust, advanced_drive=advanced, systems=systems
    )


def _plain(text: str) -> str:
    """Without the letter case, typography and closing full stop that a keyboard may add."""
    return folded(normalize("NFKC", text)).removesuffix(".")


def _line_up(ships: list[Placement], sides: list[str], table: Table) -> None:
    """The first side starts by the left edge and the second by the right, each facing inwards."""
    for index, side in enumerate(sides):
        line = [ship for ship in ships if ship.side == side]
        inset = 3.0 * (1 + index // 2)
        for place, ship in enumerate(line, 1):
            ship.x = table.width - inset if index % 2 else inset
            ship.y = round(table.height * place / (len(line) + 1) * 2) / 2
            ship.course = ship.course or (9 if index % 2 else 3)
