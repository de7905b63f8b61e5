"""The Full Thrust Fleet Manager's fleets, catalogs and lists of designs."""

from bogey.formats.bulk import MOST_DESIGNS
from bogey.formats.fleets import Catalog, Fleet
from bogey.formats.imports.manager_damage import read_damage
from bogey.formats.imports.manager_design import ManagerDesign
from bogey.formats.sections import Section
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.refusals import Unreadable

_EDITIONS = {"ft2": "second-edition", "ftcd": "Cross Dimensions"}
_CATALOGS = {
    "fb2:kv-": "fb_fb2_kravak",
    "fb2:ph-": "fb_fb2_phalon",
    "fb2:sv-": "fb_fb2_savasku",
    "sr:": "fb_starranger",
}
"""The files that are not called after the book in an id, by how the id goes on."""


def designs_by_id(file: Section) -> dict[str, Section]:
    designs = file.tables("designs", "design", MOST_DESIGNS)
    return {design.name("id", design.place): design for design in designs}


def _check_played(entry: Section, what: str, any_race: bool = False) -> None:
    """Refuses a design or fleet of an edition or a race that Bogey does not play."""
    name = entry.name("name", "Unnamed")
    ruleset, race = entry.name("ruleset", "fb").lower(), entry.name("race", "human").lower()
    if ruleset not in ("fb", "ftpc"):
        edition = f"{_EDITIONS[ruleset]} ({ruleset})" if ruleset in _EDITIONS else repr(ruleset)
        played = "Fleet Book and Project Continuum ones"
        raise Unreadable(f"{name} is a {edition} {what}; Bogey plays {played}")
    if race not in ("human", "kravak", "phalon") and not any_race:
        people = "Sa'Vasku" if race == "savasku" else race.title()
        raise Unreadable(f"{name} is a {people} {what}; Bogey plays human, Kra'Vak and Phalon ones")


def _built(design: Section, loadout: Section | None = None) -> ManagerDesign:
    _check_played(design, "design")
    return ManagerDesign(design, loadout or design.table("default_loadout"))


def _unless_empty(fleet: Fleet, left_out: list[str]) -> Fleet:
    """What cannot be read is left out, unless that leaves nothing."""
    if left_out and not fleet.designs:
        raise Unreadable(left_out[0])
    fleet.remarks += [f"left out: {reason}" for reason in dict.fromkeys(left_out)]
    return fleet


def read_designs(name: str, designs: list[Section]) -> Fleet:
    fleet, left_out = Fleet(name), []
    for design in designs:
        try:
            built = _built(design)
            fleet.add_design(built.design, built.notes)
        except Unreadable as refusal:
            left_out.append(str(refusal))
    return _unless_empty(fleet, left_out)


def _catalog_file(design_id: str) -> str:
    """The catalog that has a design; empty for one that a player made."""
    if design_id.count(":") < 2:
        return ""
    ruleset, rest = design_id.replace("ftpc:", "fb:", 1).split(":", 1)
    named = (file for start, file in _CATALOGS.items() if rest.startswith(start))
    return next(named, f"{ruleset}_{rest.partition(':')[0]}")


def _source(ship: Section, designs: Catalog, catalogs: set[str]) -> Section | None:
    """None for a design that has been deleted. A catalog that is missing can still be given."""
    design_id = ship.name("design_id")
    # Continuum has no catalog file, and takes the Fleet Books' designs under ids of its own.
    source = designs.get(design_id) or designs.get(design_id.replace("ftpc:", "fb:", 1))
    if source is None and (file := _catalog_file(design_id)) not in catalogs:
        raise ship.refusal(
            "design_id",
            f"{design_id} is a catalog design, which a fleet export leaves out; add the Fleet "
            f"Manager's data/catalog/{file}.json (with --catalog, in a scenario's fleets, "
            "or by importing it in the shipyard first)",
        )
    return source


def read_fleet(entry: Section, name: str, designs: Catalog) -> Fleet:
    _check_played(entry, "fleet", entry.switch("allow_race_mixing"))
    fleet, left_out = Fleet(entry.name("name", name)), []
    catalogs = {"", *map(_catalog_file, designs)}
    fits: dict[str, ManagerDesign] = {}
    for ship in entry.tables("ships", "ship", MOST_SHIPS):
        design_id, status = ship.name("design_id"), ship.name("status", "ready").lower()
        called = ship.name("name", ship.name("table_id", ""))
        if status in ("destroyed", "hulk"):
            state = "a hulk" if status == "hulk" else status
            left_out.append(f"{called or design_id} is marked as {state}")
        elif (source := _source(ship, designs, catalogs)) is None:
            lack = f"its design, {design_id}, has been deleted or was not exported"
            left_out.append(f"{called or ship.place}: {lack}")
        else:
            try:
                _add_ship(fleet, ship, called, source, fits)
            except Unreadable as refusal:
                left_out.append(f"{called}: {refusal}" if called else str(refusal))
    return _unless_empty(fleet, left_out)


def _add_ship(
    fleet: Fleet, ship: Section, called: str, source: Section, fits: dict[str, ManagerDesign]
) -> None:
    """`fits` has each design that is in the fleet already, with each of its loadouts."""
    loadout = ship.table("loadout") if "loadout" in ship else source.table("default_loadout")
    fit = f"{ship.name('design_id')} {loadout.given}"
    built = fits.get(fit) or _built(source, loadout)
    name = called or built.design.name
    condition = read_damage(
        ship.table("damage"), built, lambda t: fleet.remarks.append(f"{name}: {t}")
    )
    if condition is None:
        raise Unreadable("it has no hull left")
    if fit not in fits:
        fits[fit] = built
        fleet.add_design(built.design, built.notes)
    fleet.add_ship(name, built.design, condition)
