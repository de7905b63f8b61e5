import pytest

from bogey.formats.system_text import read_system
from bogey.referee.codec import copy
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from bogey.rules.condition import ShipCondition, condition_of
from bogey.rules.design import Design
from bogey.rules.refusals import Illegal
from bogey.rules.units import LOST, SPENT, WRECKED

PARTS = ["firecon", "firecon", "screen", "submunition F", "magazine-6", *["hangar"] * 3]
CARRIER = Design("Ark", 120, 30, 6, [read_system(part)[0] for part in PARTS], armour=4)
BATTERED = ShipCondition(
    hull_lost=11,
    armour_lost=3,
    drive_hits=1,
    status={"firecon.2": LOST, "screen": WRECKED, "submunition": SPENT, "drive": LOST},
    salvoes_fired={"magazine-6": 2},
    fighters_lost={"hangar.1": 5, "hangar.3": 6},
)


def battle_with(condition):
    ships = [
        Placement("Blue", "Ark", CARRIER, 0, 0, condition=condition),
        Placement("Blue", "Twin", CARRIER, 5, 0),
        Placement("Red", "Wolf", CARRIER, 30, 0),
    ]
    return start(Scenario("Aftermath", "open", ships), "seed")


def figures(condition):
    names = ("hull_lost", "armour_lost", "drive_hits", "status", "salvoes_fired", "fighters_lost")
    return [getattr(condition, name) for name in names]


def test_a_ship_starts_in_its_condition_and_its_sister_does_not():
    battle = battle_with(BATTERED)
    fleet = battle.field.fleets[0]
    ark, twin = fleet.ships
    assert (ark.hull, ark.armour, ark.thrust, ark.firecons, ark.screens) == (19, 1, 3, 1, 0)
    assert ark.salvoes_left(CARRIER.fitted("magazine")[0], False) == 1
    groups = [(group.strength, group.state) for group in fleet.groups]
    assert groups == [(1, "aboard"), (6, "aboard"), (0, "destroyed"), *[(6, "aboard")] * 3]
    assert figures(condition_of(twin, fleet.groups)) == figures(ShipCondition())
    assert view_for(battle, 0).ships[0].hull == 19


@pytest.mark.parametrize(
    "condition",
    [
        BATTERED,
        ShipCondition(drive_hits=2, status={"drive": LOST}),
        ShipCondition(drive_hits=2, status={"drive": WRECKED}),
    ],
)
def test_a_condition_comes_off_a_saved_ship_as_it_went_on(condition):
    fleet = copy(battle_with(condition)).field.fleets[0]
    assert figures(condition_of(fleet.ships[0], fleet.groups)) == figures(condition)


def test_play_does_not_change_the_scenario():
    battle_with(BATTERED).field.fleets[0].ships[0].salvoes_fired["magazine-6"] += 1
    assert BATTERED.salvoes_fired == {"magazine-6": 2}


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        (ShipCondition(hull_lost=30), "Ark would start with no hull"),
        (ShipCondition(status={"firecon.3": LOST}), "Ark has no firecon.3"),
    ],
)
def test_a_condition_that_does_not_fit_the_design_is_refused(condition, said):
    with pytest.raises(Illegal, match=said):
        battle_with(condition)
