"""A ship's condition in scenario and fleet files."""

import pytest

from bogey.formats.conditions import condition_keys
from bogey.formats.fleets import read_fleet
from bogey.formats.parsing import toml_of
from bogey.formats.saving import fleet_toml, scenario_toml
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.lab.trials.variations import with_suite
from bogey.referee.sequence import start
from bogey.referee.victory import finish
from bogey.rules.refusals import Unreadable

ARK = """
[design.Ark]
mass = 120
hull = 30
armour = [4, 2]
thrust = 6
systems = [
    "beam-2 x2", "firecon x2", "submunition F x2", "magazine-7 er", "smr F", "hangar x2", "cargo-4",
    "suite-1",
]
"""
BATTERED = """
hull = 9
armour = [3, 1]
lost = ["beam-2.2", "drive", "drive"]
wrecked = ["suite-1"]
spent = ["submunition.1", "smr"]
ammunition = {magazine-7 = 1, "magazine-7 er" = 0}
fighters = {"hangar.1" = 4, "hangar.2" = 0}
"""


def scenario_text(keys, top=ARK):
    ship = '[[ship]]\nside = "{}"\nname = "{}"\ndesign = "Ark"\nat = [{}, 0]\n'.format
    return f'sensors = "open"\n{top}{ship("Red", "Wolf", 30)}{ship("Blue", "Vega", 0)}{keys}'


def vega(keys):
    placed = scenario_from_text(scenario_text(keys)).ships[1]
    return condition_keys(placed.condition, placed.design)


def test_a_ship_starts_as_its_file_says_and_is_saved_so():
    scenario = scenario_from_text(scenario_text(BATTERED))
    fleet = start(scenario, "seed").field.fleets[0]
    (ship,), (magazine,) = fleet.ships, fleet.ships[0].design.fitted("magazine")
    assert (ship.hull, ship.armour, ship.layers(), ship.thrust) == (9, 4, [3, 1], 0)
    assert ship.lost() == ["beam-2.2", "suite-1", "drive"]
    assert [ship.salvoes_left(magazine, far) for far in (False, True)] == [1, 0]
    assert [group.strength for group in fleet.groups] == [4, 0]
    assert BATTERED in scenario_toml(scenario)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hull = 30\nlost = []\narmour = 6", {}),
        ("Armour = 3", {"armour": [3, 0]}),
        ("armour = 0", {"armour": [0, 0]}),
        ('lost = [" FireCon ", "firecon"]', {"lost": ["firecon.1", "firecon.2"]}),
        ('lost = ["firecon", "firecon.1"]', {"lost": ["firecon.1", "firecon.2"]}),
        ('lost = ["drive"]\nwrecked = ["drive"]', {"wrecked": ["drive", "drive"]}),
        ("fighters = {hangar.2 = 5}", {"fighters": {"hangar.2": 5}}),
        ("[ship.ammunition]\nMagazine = 0", {"ammunition": {"magazine-7": 0}}),
    ],
)
def test_it_is_read_as_people_type_it(typed, meant):
    assert vega(typed) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("hull = 0", "hull: 0 will not do; give a whole number from 1 to 30"),
        ("hull = 31", "from 1 to 30"),
        ("armour = 7", "from 0 to 6"),
        ("armour = [1]", "the Ark class has 2"),
        ("armour = [1, 3]", "armour.2: 3 will not do"),
        ('lost = ["beam-2.3"]', "lost: the Ark class has no 'beam-2.3'; did you mean 'beam-2."),
        ('lost = "smr"', "a list in .brackets."),
        ('lost = ["smr", "smr"]', "smr is listed too often"),
        ('lost = ["cargo-4"]', "cargo-4 takes no damage"),
        ('spent = ["firecon"]', "firecon.1 cannot be 'spent'"),
        ("fighters = {hangar = 3}", "more than one hangar; choose from hangar.1, hangar.2"),
        ('fighters = {"hangar.1" = 7}', "from 0 to 6"),
        ("ammunition = {hull = 3}", "has none in 'hull'"),
    ],
)
def test_what_does_not_fit_the_design_is_refused_by_its_place(typed, said):
    with pytest.raises(Unreadable, match=rf"^ship 2 \(Vega\), .*{said}"):
        vega(typed)


def test_nobody_scores_for_a_group_that_was_lost_before_the_battle():
    battle = start(scenario_from_text(scenario_text(BATTERED)), "seed")
    finish(battle, "")
    assert [score.destroyed for score in battle.outcome.scores] == [0, 0]


def test_the_lab_can_take_out_a_system_that_is_lost():
    plain = with_suite(scenario_from_text(scenario_text(BATTERED)), None)
    assert start(plain, "seed").field.fleets[0].ships[0].lost() == ["beam-2.2", "drive"]


FLEET = f'name = "Home"\n{ARK}\n[[ship]]\nname = "Vega"\ndesign = "Ark"{BATTERED}'


def test_a_fleet_keeps_it_through_a_new_name_and_a_refit():
    fleet = read_fleet(toml_of(FLEET), "")
    assert BATTERED in fleet_toml(fleet)
    (old,) = fleet.designs
    fleet.rename_ship("Vega", "Deneb")
    fleet.replace_design(old, old.replace(hull=20, systems=old.systems[:-3]))
    keys = condition_keys(fleet.conditions["Deneb"], fleet.ships["Deneb"])
    assert (keys["hull"], keys["fighters"], "wrecked" in keys) == (1, {"hangar": 4}, False)


@pytest.mark.parametrize(("keys", "hull"), [("", 9), ("hull = 30", 30)])
def test_a_ship_that_a_named_fleet_has_comes_in_that_condition(tmp_path, keys, hull):
    (tmp_path / "home.toml").write_text(FLEET)
    (tmp_path / "raid.toml").write_text(scenario_text(keys, 'fleets = ["home.toml"]\n'))
    blue, red = start(load_scenario(tmp_path / "raid.toml"), "seed").field.fleets
    assert (blue.ships[0].hull, red.ships[0].hull) == (hull, 30)
