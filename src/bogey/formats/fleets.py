"""Fleets: designs, and the ships built to them. Every kind of ship file is read into these."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from bogey.formats.conditions import read_condition
from bogey.formats.design_table import DesignTables, design_table, read_design, unused_name
from bogey.formats.extensions import extended
from bogey.formats.keys import Key, Model, Name, Prose, Tables
from bogey.formats.model import CONDITION, DESIGNS, SHIP
from bogey.formats.sections import Section, folded, shown
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.condition import ShipCondition
from bogey.rules.damage_sheet import DamageSheet, refitted
from bogey.rules.design import Design
from bogey.rules.pricing import LIST_PRICES, price
from bogey.rules.refusals import Unreadable, remedy

Catalog = Mapping[str, Section]
"""Designs as the Fleet Manager stores them, by id."""


def _as_imported(notes: list[str]) -> list[str]:
    """Marks notes that may no longer hold, since their design has been refitted."""
    return [f"as imported: {note.removeprefix('as imported: ')}" for note in notes]


class Fleet:
    """`ships` are named ships, and there are none in a plain list of designs.

    `conditions` has those of the ships that are not as they were built, by name.
    `notes` says what an import changed or could not play, by design; `remarks`, of the whole fleet.
    `prices` are those of the scenario that it came from, whose rules may change them.
    `headings` are what its file calls the designs, and so what a scenario may call them.
    """

    def __init__(self, name: str, designs: Iterable[Design] = (), about: str = "") -> None:
        self.name = name
        self.about = about
        self.designs = list(designs)
        self.headings: dict[Design, str] = {}
        self.ships: dict[str, Design] = {}
        self.conditions: dict[str, ShipCondition] = {}
        self.notes: dict[Design, list[str]] = {}
        self.remarks: list[str] = []
        self._taken: set[str] = set()
        self.prices = LIST_PRICES

    def add_design(self, design: Design, notes: list[str]) -> None:
        self.designs.append(design)
        self.notes[design] = notes

    def add_ship(self, name: str, design: Design, condition: ShipCondition | None = None) -> None:
        """A namesake of an earlier ship is numbered."""
        name = unused_name(name, self._taken)
        self.ships[name] = design
        self.set_condition(name, condition)

    def set_condition(self, name: str, condition: ShipCondition | None) -> None:
        self.conditions.pop(name, None)
        if condition and not condition.is_new():
            self.conditions[name] = condition

    def sheet_of(self, name: str) -> DamageSheet:
        return DamageSheet(self.ships[name], self.conditions.get(name))

    def rename_ship(self, old: str, new: str) -> None:
        self.ships = {new if name == old else name: d for name, d in self.ships.items()}
        self.set_condition(new, self.conditions.pop(old, None))

    def remove_ship(self, name: str) -> None:
        del self.ships[name]
        self.set_condition(name, None)

    def tables(self) -> DesignTables:
        return DesignTables(self.designs, self.headings)

    def by_heading(self) -> dict[str, Design]:
        """Its designs under names that tell them apart. Equal designs count as one."""
        tables = DesignTables(wanted=self.headings)
        found: dict[str, Design] = {}
        for design in self.designs:
            found.setdefault(tables.heading(design), design)
        return found

    def design_headed(self, heading: str) -> Design:
        designs = self.by_heading()
        if heading not in designs:
            raise Unreadable(f"{self.name} has no design '{heading}'; {remedy(heading, designs)}")
        return designs[heading]

    def replace_design(self, old: Design, new: Design | None) -> None:
        """Its ships are refitted too, or with no `new` design taken out. Import notes stay."""
        kept = [new if design is old else design for design in self.designs]
        self.designs = [design for design in kept if design]
        for name in [name for name in self.conditions if self.ships[name] is old]:
            self.set_condition(name, refitted(self.conditions[name], old, new) if new else None)
        ships = {name: new if design is old else design for name, design in self.ships.items()}
        self.ships = {name: design for name, design in ships.items() if design}
        notes = self.notes.pop(old, [])
        if new and design_table(new) != design_table(old):
            notes = _as_imported(notes)
        if new:
            self.notes[new] = notes
        if new and new.name == old.name and old in self.headings:
            self.headings[new] = self.headings.pop(old)

    def points(self) -> int:
        """The price of its ships with their fighters; if it names none, of one of each design."""
        built = self.ships.values() or self.designs
        return sum(price(design, self.prices).total for design in built)


_SHIP = Model(dict, SHIP.keys["name"], SHIP.keys["design"], *CONDITION.keys.values())
_SHIPS = Tables("ship", "Its ships.", _SHIP, MOST_SHIPS, field="")
FLEET = Model(
    Fleet,
    Name("name", "What the shipyard calls it."),
    Prose("about", "A description."),
    DESIGNS,
    _SHIPS,
    Key("notes", "What an import changed, by the design's heading.", field=""),
)


def merged(fleets: list[Fleet]) -> Fleet:
    """Several fleets as one, under the first's name."""
    whole = Fleet(fleets[0].name, about=fleets[0].about)
    for fleet in fleets:
        whole.remarks += fleet.remarks
        whole.headings |= fleet.headings
        for design in fleet.designs:
            whole.add_design(design, fleet.notes.get(design, []))
        for name, design in fleet.ships.items():
            whole.add_ship(name, design, fleet.conditions.get(name))
    return whole


class DesignIndex:
    """Finds a design by name: a file's own first, then those `offered`, then those of `fleets`.

    `own` are the file's, by their headings. `notes` has the fleets' notes, which a design that
    extends one of theirs inherits.
    """

    def __init__(
        self, file: Section, fleets: Iterable[Fleet] = (), offered: dict[str, Design] | None = None
    ) -> None:
        tables = DESIGNS.read(file)
        self.notes: dict[Design, list[str]] = {}
        self._names = [*tables, *(offered or {})]
        self._first = {folded(name): design for name, design in (offered or {}).items()}
        self._borrowed: dict[str, dict[str, Design]] = {}
        self._damaged: dict[tuple[str, str], tuple[ShipCondition, Design]] = {}
        for fleet in fleets:
            self.notes |= fleet.notes
            for name, condition in fleet.conditions.items():
                built = fleet.ships[name]
                self._damaged.setdefault((folded(name), built.name), (condition, built))
            for heading, design in fleet.by_heading().items():
                full_name = f"{fleet.name}/{heading}"
                self._names.append(heading)
                for name in (heading, full_name):
                    self._borrowed.setdefault(folded(name), {})[full_name] = design
        self.own = self._read(tables)

    def _read(self, tables: dict[str, Section]) -> dict[str, Design]:
        """Each is read after any that it extends. One that extends its namesake means another's."""
        headings = {folded(heading): heading for heading in tables}
        bases = {h: headings.get(folded(table.name("extends", ""))) for h, table in tables.items()}
        order = TopologicalSorter({h: [b] if b and b != h else [] for h, b in bases.items()})
        try:
            order.prepare()
        except CycleError as cycle:
            ring = cycle.args[1][::-1]
            problem = (
                f"it comes back to itself ({' extends '.join(ring[:6])}); give one its figures"
            )
            raise tables[ring[0]].refusal("extends", problem) from None
        read: dict[str, Design] = {}
        while order.is_active():
            for heading in order.get_ready():
                read[heading] = self._first[folded(heading)] = self._design(
                    tables[heading], heading
                )
                order.done(heading)
        return {heading: read[heading] for heading in tables}

    def _design(self, table: Section, heading: str) -> Design:
        if "extends" not in table:
            if "without" in table:
                raise table.refusal("without", "it needs a design to take them from; add `extends`")
            return read_design(table, heading)
        base = self.design_of(table, "extends")
        design = extended(base, table, heading)
        self.notes[design] = _as_imported(self.notes.get(base, []))
        return design

    def condition_of(self, name: str, design: Design) -> ShipCondition | None:
        """That of the ship of this name and class in one of the fleets, if there is one."""
        condition, built = self._damaged.get((folded(name), design.name), (None, design))
        return refitted(condition, built, design)

    def design_of(self, table: Section, key: str = "design") -> Design:
        name = table.name(key)
        if folded(name) in self._first:
            return self._first[folded(name)]
        found = self._borrowed.get(folded(name), {})
        if not found:
            others = [each for each in self._names if folded(each) != folded(name)]
            cure = (
                f"add a [design.{name}] table" if key == "design" else "name its fleet in `fleets`"
            )
            advice = remedy(name, others) if others else cure
            raise table.refusal(key, f"there is no design {shown(name)}; {advice}")
        if len(found) > 1 and len(DesignTables(found.values()).tables) > 1:
            choices = " or ".join(f'"{full_name}"' for full_name in found)
            raise table.refusal(key, f"several fleets have a {name}; write {choices}")
        return next(iter(found.values()))


def read_fleet(file: Section, name: str) -> Fleet:
    """A fleet file of our own."""
    index = DesignIndex(file.only(FLEET.keys))
    designs = index.own
    fleet = FLEET.read(file, name=file.name("name", name), designs=designs.values())
    fleet.headings = {design: heading for heading, design in designs.items()}
    for ship in _SHIPS.sections(file):
        design = index.design_of(ship)
        fleet.add_ship(ship.name("name"), design, read_condition(ship, design))
    notes = file.table("notes")
    fleet.notes = {d: notes.text(name).split("\n") for name, d in designs.items() if name in notes}
    return fleet
