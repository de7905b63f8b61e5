"""A design that extends another."""

import json

import pytest
from support.ship_files import HERON_POINTS, HERON_SYSTEMS, heron

from bogey.formats.design_table import design_table
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.formats.ship_files import ShipFile
from bogey.rules.pricing import price
from bogey.rules.refusals import Unreadable
from bogey.store.library import Library

BASE = """[design.Base]
role = "cruiser"
mass = 60
hull = 18
armour = [2, 1]
thrust = 4
ftl = false
systems = ["magazine-4 x2", "sml F feed=2", "pds x3", "firecon", "suite-1"]
"""


def text(designs, fleets="[]"):
    ship = '[[ship]]\nside = "{}"\nname = "Vega"\ndesign = "Picket"\nat = [0, 0]\n'.format
    return f'sensors = "suites"\nfleets = {fleets}\n{designs}\n{ship("Blue")}{ship("Red")}'


def picket(keys):
    scenario = scenario_from_text(text(f'[design.Picket]\nextends = "base"\n{keys}\n{BASE}'))
    return design_table(scenario.ships[0].design)


def test_an_imported_cruiser_plus_a_suite_is_two_lines(tmp_path):
    (tmp_path / "heron.json").write_text(json.dumps(heron(orientation="beta")))
    two_lines = '[design.Picket]\nextends = "Heron"\nsystems = ["suite-2 FP F FS"]'
    (path := tmp_path / "raid.toml").write_text(text(two_lines, '["heron.json"]'))
    warnings = []
    design = load_scenario(path, warnings.append).ships[0].design
    assert design_table(design)["systems"] == [*HERON_SYSTEMS, "suite-2 FP F FS"]
    assert (design.name, price(design).points) == ("Picket", HERON_POINTS + 10)
    assert warnings[0].startswith("design Picket: as imported: its beta arcs")
    assert [each.name for each in ShipFile.at(path).fleets()[0].designs] == ["Picket"]


def test_it_keeps_every_figure_that_it_does_not_give():
    table = picket("Thrust = 6\narmour = 0")
    assert (table["thrust"], table["hull"], table["ftl"], "armour" in table) == (
        6,
        18,
        False,
        False,
    )
    assert (picket("")["armour"], picket("")["role"]) == ([2, 1], "cruiser")


def test_systems_are_taken_out_by_name_and_a_new_suite_replaces_the_old():
    table = picket('without = ["PDS x2", "magazine-4.1"]\nsystems = ["suite-2 F"]')
    assert table["systems"] == ["magazine-4", "sml F", "pds", "firecon", "suite-2 F"]


def test_it_may_extend_an_extension_or_its_own_namesake_in_a_fleet():
    designs = '[design.Picket]\nextends = "Pike"\n[design.Pike]\nextends = "Pike"\nhull = 30'
    design = scenario_from_text(text(designs, '["brackwater"]')).ships[0].design
    assert (design.hull, design.role) == (30, "torpedo destroyer")


@pytest.mark.parametrize(
    ("designs", "said"),
    [
        ('extends = "Bsae"', "extends: there is no design 'Bsae'; did you mean 'Base'"),
        ('extends = "Picket"', "extends: there is no design 'Picket'"),
        ('extends = "A"\n[design.A]\nextends = "Picket"', "it comes back to itself"),
        ('extends = "Base"\nwithout = ["pds x4"]', "without: Base has only 3 of 'pds'"),
        ('extends = "Base"\nwithout = ["sml F"]', "name it as on the sheet"),
        ('extends = "Base"\nhull = 0', "hull: 0 will not do"),
        ('extends = "Base"\nsystems = ["pds x499"]', "past the limit of 500"),
        ('extends = "Base"\nwithout = ["pds x0"]', "name it as on the sheet"),
        ('without = ["pds"]', "add `extends`"),
    ],
)
def test_a_slip_is_refused_by_its_place(designs, said):
    with pytest.raises(Unreadable, match=f"^design .*{said}"):
        scenario_from_text(text(f"[design.Picket]\n{designs}\n{BASE}"))


def test_a_scenario_keeps_what_it_extends_when_the_fleet_is_deleted(tmp_path):
    library = Library(tmp_path)
    library.take_in([ShipFile(f'name = "Home"\n{BASE}'.encode())])
    designs = (
        '# Ours\n[design.Picket]\nextends = "Base"\n[design.Spare]\nextends = "Base"\nhull = 9'
    )
    key = library.scenario_files.put(text(designs, '["../fleets/home.toml"]').encode(), "raid")
    library.delete_fleet("home")
    assert library.scenario(key).ships[0].design.hull == 18
    assert all(words in library.scenario_files.text(key) for words in ("# Ours", "hull = 9"))
