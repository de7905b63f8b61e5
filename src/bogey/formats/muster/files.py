"""A side's purchases from any ship file or share link."""

import re
from pathlib import Path

from bogey.formats.conditions import read_condition
from bogey.formats.files import check_size, reading, text_of, toml_of
from bogey.formats.fleets import FLEET, Catalog, DesignIndex, Fleet, merged
from bogey.formats.imports.share_link import is_link
from bogey.formats.model import CONDITION, SCENARIO, SHIP
from bogey.formats.muster.basket import Basket
from bogey.formats.sections import Section, folded
from bogey.formats.ship_files import ShipFile, named_fleets
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.design import Design
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Unreadable

_SHIPS = re.compile(r"(?im)(?:^|\r)[ \t]*(\[\[[ \t]*ship[ \t]*\]\]|ship[ \t]*=)")
_FILE = re.compile(
    r"(?im)\A\s*(\{|\[\s*\{)"
    r"|(?:^|\r)[ \t]*(\[[ \t]*(design|ship)[ \t]*[].]|design\.\w|(design|fleets)[ \t]*=)"
)


def is_ship_file(text: str) -> bool:
    """Whether text is meant as a ship file or a link, and not as lines of purchases."""
    return bool(_SHIPS.search(text) or _FILE.search(text)) or is_link(text)


def add_file(
    basket: Basket,
    side: str,
    data: bytes,
    source: str = "",
    folder: Path | None = None,
    catalog: Catalog | None = None,
    renames: bool = False,
) -> list[str]:
    """Adds a file's ships or, if it names none, one of each design. Gives its import's notes.

    Files that it names are looked for from `folder`, and refused without one. If it `renames`,
    a ship whose name is taken is numbered.
    """
    with reading(source):
        check_size(len(data))
        text = "" if data.startswith(b"PK") else text_of(data)
        if _SHIPS.search(text) and not text.lstrip().startswith("{"):
            return _add_ships(basket, side, toml_of(text), folder, renames)
    fleet = merged(ShipFile(data, source, folder).fleets(catalog))
    with reading(source):
        for name, design in (fleet.ships or fleet.by_heading()).items():
            basket.add_renaming(Purchase(name, design, condition=fleet.conditions.get(name)))
    return _notes([fleet], [*(fleet.ships.values() or fleet.designs)])


def _add_ships(
    basket: Basket, side: str, file: Section, folder: Path | None, renames: bool
) -> list[str]:
    """Bogey's own TOML, in which a ship may name a design that is on sale, and give a `count`."""
    fleets = named_fleets(file.only({*FLEET.keys, *SCENARIO.keys}), folder)
    brought = {folded(name) for fleet in fleets for name in fleet.by_heading()}
    on_sale = {o.name: o.design for o in basket.terms.offers if folded(o.name) not in brought}
    index = DesignIndex(file, fleets, on_sale)
    designs = []
    for ship in _own_ships(file.tables("ship", "ship", MOST_SHIPS), side):
        designs.append(index.design_of(ship.only({*SHIP.keys, *CONDITION.keys, "count"})))
        bought = Purchase(ship.name("name", ""), designs[-1], course=ship.whole("course", 0, 12, 0))
        bought.condition = read_condition(ship, bought.design)
        if "at" in ship:
            x, y = SHIP.keys["at"].read(ship)
            # A scenario's places are for its own table.
            if "side" not in ship or basket.terms.zone.holds(x, y):
                bought.place = (x, y)
        count = ship.whole("count", 1, MOST_SHIPS, 1)
        if renames and count == 1:
            basket.add_renaming(bought)
        else:
            basket.add(bought, count)
    return _notes(fleets, designs)


def _own_ships(ships: list[Section], side: str) -> list[Section]:
    """Of a file with ships of several sides, this side's."""
    sides = {folded(ship.name("side", side)) for ship in ships}
    own = [s for s in ships if len(sides) == 1 or folded(s.name("side", side)) == folded(side)]
    if ships and not own:
        raise Unreadable(f"it has ships of several sides, and none of {side}'s; keep only yours")
    return own


def _notes(fleets: list[Fleet], bought: list[Design]) -> list[str]:
    notes = [remark for fleet in fleets for remark in fleet.remarks]
    for design in dict.fromkeys(bought):
        notes += [f"{design.name}: {n}" for fleet in fleets for n in fleet.notes.get(design, [])]
    return notes
