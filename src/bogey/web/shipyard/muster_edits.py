"""The changes to a draft scenario that put designs on sale, or take them off."""

from bogey.formats.built_ins import built_in_files
from bogey.formats.design_table import DesignTables
from bogey.store.library import BUILT_IN, Library
from bogey.web.shipyard.scenario_draft import ScenarioDraft

FIRST_POINTS = 900


def stock_up(draft: ScenarioDraft) -> None:
    """For the first side to muster: Bogey's own fleets go on sale, if nothing else is."""
    if not (draft.fleets or draft.for_sale or any(side.points for side in draft.sides)):
        draft.fleets = list(built_in_files("fleets"))


def sell_fleet(draft: ScenarioDraft, key: str, library: Library) -> None:
    """A built-in fleet is named. The designs of any other are written into the scenario."""
    fleet = library.fleet(key)
    if key.startswith(BUILT_IN):
        draft.fleets = sorted({*draft.fleets, key.removeprefix(BUILT_IN)})
        return
    designs = DesignTables(wanted=fleet.headings, written=draft.design)
    draft.for_sale = list(dict.fromkeys([*draft.for_sale, *map(designs.heading, fleet.designs)]))
    draft.design = designs.tables
