"""A design as a `[design.NAME]` table."""

from collections.abc import Iterable, Mapping
from itertools import count

from bogey.formats.keys import TomlTable
from bogey.formats.model import DESIGN
from bogey.formats.sections import LONGEST_NAME, Section, folded, shown
from bogey.formats.system_text import read_system
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.design import Design
from bogey.rules.legibility import is_legible
from bogey.rules.notation import systems_text
from bogey.rules.pricing import LIST_PRICES, PriceList, price
from bogey.rules.refusals import Unreadable
from bogey.rules.systems import System
from bogey.rules.weapon import Weapon

FREE_SUITE = "suite-0"
"""S8: every ship has it, so a design that lists it is the same design."""


def listed_systems(section: Section) -> list[System]:
    systems: list[System] = []
    for text in section.items("systems", MOST_SYSTEMS, "systems a design"):
        if (
            not isinstance(text, str)
            or len(text) > LONGEST_NAME
            or not is_legible(text.expandtabs())
        ):
            problem = f'{shown(text)} will not do; give a system in quotes, such as "pds x2"'
            raise section.refusal("systems", problem)
        if text.lower().split() == [FREE_SUITE]:
            continue
        try:
            system, copies = read_system(text)
        except Unreadable as refusal:
            raise section.refusal(f"system {shown(text)}", str(refusal)) from None
        systems += [system] * copies
        check_count(section, systems)
    return systems


def check_count(section: Section, systems: list[System]) -> None:
    if len(systems) > MOST_SYSTEMS:
        problem = f"they are past the limit of {MOST_SYSTEMS} systems a design; take some out"
        raise section.refusal("systems", problem)


def playable(section: Section, design: Design) -> Design:
    """`design`, unless the rules could not play it. Each system was checked as it was read."""
    if fault := design.misfit():
        raise section.refusal("systems", fault)
    return design


def read_design(section: Section, name: str) -> Design:
    design = DESIGN.read(section, name=section.name("name", name), systems=listed_systems(section))
    return playable(section, design)


def design_table(design: Design) -> TomlTable:
    """What `read_design` reads."""
    return DESIGN.write(design, systems=systems_text(design))


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, or `name 2` and so on. `taken` holds `folded` names, and gains this one."""
    if folded(name) in taken:
        stem = name[: LONGEST_NAME - 10].rstrip()
        known = folded(stem)
        name = f"{stem} {next(n for n in count(2) if f'{known} {n}'.lstrip() not in taken)}"
    taken.add(folded(name))
    return name


def copy_name(name: str, taken: Iterable[str]) -> str:
    """`name` if it is free, or else `name (copy)`, numbered if need be."""
    names = set(map(folded, taken))
    return unused_name(f"{name[:180]} (copy)", names) if folded(name) in names else name


class DesignTables:
    """The `[design.NAME]` tables of a file being written: equal designs share one.

    A table is headed with its design's name, unless `wanted` has another heading for it.
    `written` are the tables that the file has already.
    """

    def __init__(
        self,
        designs: Iterable[Design] = (),
        wanted: Mapping[Design, str] | None = None,
        written: Mapping[str, TomlTable] | None = None,
    ) -> None:
        self._wanted = wanted or {}
        self.tables = dict(written or {})
        self._headings = {repr({"name": h, **table}): h for h, table in self.tables.items()}
        self._taken = set(map(folded, self.tables))
        for design in designs:
            self.heading(design)

    def heading(self, design: Design) -> str:
        table = design_table(design)
        content = repr(table)
        if content not in self._headings:
            wanted = self._wanted.get(design, design.name)
            heading = self._headings[content] = unused_name(wanted, self._taken)
            if heading == design.name:
                del table["name"]
            self.tables[heading] = table
        return self._headings[content]


def unsupported(design: Design) -> list[str]:
    """The names of the systems that Bogey does not play, once each."""
    return list(dict.fromkeys(system.name for system in design.fitted("inert")))


def _needs_firecon(part: System) -> bool:
    piece = part.equipment()
    return piece.needs_firecon if isinstance(piece, Weapon) else bool(piece.armament and piece.arcs)


def design_warnings(design: Design, prices: PriceList = LIST_PRICES) -> list[str]:
    """What a referee should know before allowing this design. None of it stops play."""
    warnings = []
    used = price(design, prices).mass_used
    if (over := used - design.mass) > 0:
        warnings.append(
            f"overweight by {over}: its parts weigh {used}, and its mass is {design.mass}"
        )
    if design.hull * 10 < design.mass and not design.decoy:
        least = -(-design.mass // 10)
        warnings.append(
            f"its hull is under a tenth of its mass: {design.hull} boxes, of {least} needed"
        )
    if not design.firecons() and any(map(_needs_firecon, design.systems)):
        warnings.append("it has weapons and no FireCon to fire them")
    if design.hull_rows == 3 and design.hull < 4:
        warnings.append("a hull of three rows needs at least 4 boxes")
    warnings += dict.fromkeys(filter(None, (s.equipment().warning(design) for s in design.systems)))
    if names := unsupported(design):
        warnings.append(f"carried, but inert in play: {', '.join(names)}")
    return warnings
