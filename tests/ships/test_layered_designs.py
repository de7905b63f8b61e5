"""`armour` as a list, `hull_rows` and `advanced_drive`, in files and on the shipyard's form."""

import pytest
from support.ship_files import fleets_in

from bogey.draw.sheet import design_sheet
from bogey.formats.saving import fleet_toml
from bogey.rules.refusals import Refusal
from bogey.rules.systems import System
from bogey.web.shipyard.design_draft import DesignDraft
from bogey.web.shipyard.suite_fit import ways_to_fit


def fleet(keys):
    return fleets_in(f"[design.Shell]\nmass = 40\nhull = 12\nthrust = 4\n{keys}".encode())[0]


def test_they_survive_a_file_and_the_form():
    first = fleet("armour = [8, 0, 4]\nhull_rows = 6\nadvanced_drive = true")
    [saved] = fleets_in(fleet_toml(first).encode())[0].designs
    draft = DesignDraft.model_validate_json(DesignDraft.of(saved).model_dump_json())
    for design in (saved, draft.design()):
        assert (design.armour, design.layers(), design.rows) == (12, [8, 0, 4], [2] * 6)
        assert design.advanced_drive
    sheet = design_sheet(saved)
    assert (sheet.count("box armour"), sheet.count(">2+<"), sheet.count(">advanced<")) == (12, 1, 1)


@pytest.mark.parametrize(("given", "boxes"), [("[]", 0), ("[3]", 3), ("[3, 0]", 3), ("3", 3)])
def test_one_layer_is_plain_armour(given, boxes):
    text = fleet_toml(fleet(f"armour = {given}"))
    assert (f"armour = {boxes}\n" in text) if boxes else ("armour" not in text)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("armour = [1, 1, 1, 1, 1, 1]", "limit of 5 layers"),
        ("armour = [8, -1]", "armour: -1 will not do"),
        ('armour = [8, "four"]', "armour: 'four' will not do"),
        ("armour = [[8, 0]]", "armour: a list of 2 will not do"),
        ("armour = [60000, 60000]", "limit of 100,000 boxes in all"),
        ("hull_rows = 7", "hull_rows: 7 will not do; give a whole number from 3 to 6"),
    ],
)
def test_a_bad_value_is_refused_by_its_place(keys, why):
    with pytest.raises(Refusal, match=why):
        fleet(keys)


def test_a_crowded_sheet_keeps_pulsers_of_different_settings_apart():
    [design] = fleet('systems = ["pulser c x30", "pulser l x30"]').designs
    assert design_sheet(design).count("pulser \N{MULTIPLICATION SIGN}30") == 2


def test_room_for_a_suite_is_taken_from_the_outside_of_a_shell():
    [design] = fleet("armour = [15, 1]").designs
    ways = {way.words: way.design for way in ways_to_fit(design, System("suite", 2))}
    assert ways["Give up 3 armour"].layers() == [13]
