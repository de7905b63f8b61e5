"""Writing scenarios and fleets as the TOML that people write by hand."""

from typing import Any

import tomlkit

from bogey.formats.conditions import condition_keys
from bogey.formats.design_table import DesignTables
from bogey.formats.fleets import FLEET, Fleet
from bogey.formats.keys import Counts, TomlTable
from bogey.formats.model import CONDITION, SCENARIO, SHIP, SIDE
from bogey.referee.scenario import Scenario

_LINE = 88


def scenario_table(scenario: Scenario) -> TomlTable:
    """What `read_scenario` reads. Every design is written out, so it needs no other file."""
    headings = {offer.design: offer.name for offer in scenario.offers}
    designs, at = DesignTables(wanted=headings), SHIP.keys["at"]
    ships = [
        SHIP.write(s, design=designs.heading(s.design), at=None if s.area else at.written(s))
        | condition_keys(s.condition, s.design)
        for s in scenario.ships
    ]
    sides = {force.name: table for force in scenario.forces if (table := SIDE.write(force))}
    fleets = sorted({offer.built_in for offer in scenario.offers} - {""})
    for_sale = [designs.heading(offer.design) for offer in scenario.offers if not offer.built_in]
    given = {"fleets": fleets, "for_sale": for_sale, "design": designs.tables}
    return SCENARIO.write(scenario, side=sides, ship=ships, **given)


def _laid_out(value: Any, key: str = "", listed: bool = False) -> Any:
    """Prose keeps its lines, a long list takes a line for each item, and counts share one."""
    if isinstance(CONDITION.keys.get(key), Counts) and isinstance(value, dict):
        counts = tomlkit.inline_table()
        counts.update(value)
        return counts
    if isinstance(value, dict):
        return {key: _laid_out(item, key if listed else "") for key, item in value.items()}
    if isinstance(value, str) and "\n" in value:
        return tomlkit.string(value, multiline=True)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [_laid_out(item, listed=True) for item in value]
    if isinstance(value, list) and len(repr(value)) > _LINE:
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(True)
    return value


def toml_text(table: TomlTable) -> str:
    return tomlkit.dumps(_laid_out(table))


def scenario_toml(scenario: Scenario) -> str:
    return toml_text(scenario_table(scenario))


def fleet_toml(fleet: Fleet) -> str:
    designs = fleet.tables()
    ships = [
        {"name": name, "design": designs.heading(d)} | condition_keys(fleet.conditions.get(name), d)
        for name, d in fleet.ships.items()
    ]
    notes = {designs.heading(d): "\n".join(notes) for d, notes in fleet.notes.items() if notes}
    about = "\n".join([fleet.about, *fleet.remarks]).strip()
    table = FLEET.write(fleet, about=about, design=designs.tables, ship=ships, notes=notes)
    return toml_text(table)
