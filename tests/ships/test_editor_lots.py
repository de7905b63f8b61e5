"""Ships' areas and minefields in the scenario editor."""

import pytest

from bogey.formats.saving import scenario_table
from bogey.formats.scenarios import load_scenario
from bogey.rules.refusals import Refusal
from bogey.store.library import Library
from bogey.web.shipyard.scenario_draft import ScenarioDraft
from bogey.web.shipyard.scenario_edits import ScenarioChange, apply


@pytest.fixture
def draft():
    return ScenarioDraft.of(scenario_table(load_scenario("first-suites")))


@pytest.fixture
def change(draft, tmp_path):
    def change(do, number=0, x=0, y=0):
        apply(draft, ScenarioChange(do=do, number=number, x=x, y=y), Library(tmp_path))
        return scenario_table(draft.scenario())

    return change


def test_an_area_is_made_dragged_sized_and_taken_away(change):
    assert change("area")["ship"][0]["area"] == [4, 16, 16, 28]
    assert change("drag-ship", 0, 30, 99)["ship"][0]["area"] == [24, 36, 36, 48]
    assert change("size-area", 1, 40, 20)["ship"][0]["area"] == [24, 20, 40, 48]
    ship = change("area")["ship"][0]
    assert (ship["at"], "area" in ship) == ([32, 34], False)


def test_an_area_stays_within_its_sides_zone(change):
    change("area")
    assert change("zone")["side"]["Blue"]["zone"] == [0, 12, 20, 32]
    assert change("drag-zone", 2, 8, 32)["ship"][0]["area"] == [0, 16, 8, 28]


def test_a_minefield_is_added_dragged_sized_and_removed(draft, change):
    change("add-minefield")
    change("add-minefield")
    change("drag-minefield", 9, 48, 24)
    fields = change("drag-minefield", 7, 60, 40)["side"]["Blue"]["minefields"]
    assert fields[1] == {"area": [42, 18, 60, 40], "mines": 6}
    assert change("remove-minefield")["side"]["Blue"]["minefields"] == fields[1:]
    draft.side.minefields[0].mines = None
    with pytest.raises(Refusal, match="Mines"):
        draft.scenario()
    assert ScenarioDraft.of(draft.file()).side.minefields[0].area == [42, 18, 60, 40]
