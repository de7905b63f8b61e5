"""A side's purchases from any ship file or share link."""

import re
from pathlib import Path

from bogey.formats.conditions import read_condition
from bogey.formats.files import reading
from bogey.formats.fleets import FLEET, Catalog, DesignIndex, Fleet, merged
from bogey.formats.imports.share_link import is_link
from bogey.formats.model import CONDITION, SCENARIO, SHIP
from bogey.formats.muster.basket import Basket
from bogey.formats.sections import Section, folded
from bogey.formats.ship_files import ShipFile, catalog_of, named_fleets
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.design import Design
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Unreadable

_SHIPS = re.compile(r"(?im)(?:^|\r)[ \t]*(\[\[[ \t]*ship[ \t]*\]\]|ship[ \t]*=)")
_FILE = re.compile(
    r"(?im)\A\s*(\{|\[\s*\{)"
    r"|(?:^|\r)[ \t]*(\[[ \t]*(design|ship)[ \t]*[].]|design\.\w|(design|fleets)[ \t]*=)"
)
_UNUSED = {
    "at": "a ship whose place is outside your zone is lined up inside it",
    "speed": "bought ships start at the speed that the scenario gives their side",
    "facing": "a bought ship starts facing along its course",
    "arrives": "every bought ship starts on the table",
    "player": "whoever buys a ship commands it",
}
"""What a scenario may say of a ship, and a buyer may not."""


def is_ship_file(text: str) -> bool:
    """Whether text is meant as a ship file or a link, and not as lines of purchases."""
    return bool(_SHIPS.search(text) or _FILE.search(text)) or is_link(text)


def add_files(
    basket: Basket,
    side: str,
    files: list[ShipFile],
    catalog: Catalog | None = None,
    renames: bool = False,
) -> list[str]:
    """Adds each file's ships or, if it names none, one of each design. Gives the import's notes.

    A Fleet Manager catalog that comes with other files only supplies their book designs. If it
    `renames`, a ship whose name is taken is numbered.
    """
    catalog = {**(catalog or {}), **catalog_of(files)}
    notes: list[str] = []
    for file in [file for file in files if not file.catalog] or files:
        if file.toml is not None:
            with reading(file.source):
                notes += _add_toml(basket, side, file.toml, file.folder, renames)
            continue
        fleet = merged(file.fleets(catalog))
        with reading(file.source):
            for name, design in (fleet.ships or fleet.by_heading()).items():
                basket.add_renaming(Purchase(name, design, condition=fleet.conditions.get(name)))
        notes += _notes([fleet], [*(fleet.ships.values() or fleet.designs)])
    return notes


def _add_toml(
    basket: Basket, side: str, file: Section, folder: Path | None, renames: bool
) -> list[str]:
    """Bogey's own TOML, which may name a design that is on sale, and give a ship a `count`."""
    fleets = named_fleets(file.only({*FLEET.keys, *SCENARIO.keys}), folder)
    brought = {folded(name) for fleet in fleets for name in fleet.by_heading()}
    on_sale = {o.name: o.design for o in basket.terms.offers if folded(o.name) not in brought}
    index = DesignIndex(file, fleets, on_sale)
    if "ship" not in file:
        if not index.own:
            raise Unreadable("it holds no ship and no design; add one and save it again")
        for name, design in index.own.items():
            basket.add_renaming(Purchase(name, design))
        return _notes(fleets, list(index.own.values()))
    designs, unused = [], set[str]()
    for ship in _own_ships(file.tables("ship", "ship", MOST_SHIPS), side):
        designs.append(index.design_of(ship.only({*SHIP.keys, *CONDITION.keys, "count"})))
        bought = Purchase(ship.name("name", ""), designs[-1], course=ship.whole("course", 0, 12, 0))
        bought.condition = read_condition(ship, bought.design)
        unused.update(key for key in _UNUSED if key != "at" and key in ship)
        if "at" in ship:
            x, y = SHIP.keys["at"].read(ship)
            # A scenario's places are for its own table.
            if "side" not in ship or basket.terms.zone.holds(x, y):
                bought.place = (x, y)
            else:
                unused.add("at")
        count = ship.whole("count", 1, MOST_SHIPS, 1)
        if renames and count == 1:
            basket.add_renaming(bought)
        else:
            basket.add(bought, count)
    passed_over = [f"'{key}' is not used: {why}." for key, why in _UNUSED.items() if key in unused]
    return _notes(fleets, designs) + passed_over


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
