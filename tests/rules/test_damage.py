import pytest
from support.dice import scripted_dice
from support.ships import part, ship

from bogey.rules.damage import Damage, take, threshold_check
from bogey.rules.design import crew_marks, hull_rows
from bogey.rules.units import FOR_GOOD, LOST, WORKING


@pytest.mark.parametrize(
    ("hull", "rows"), [(15, [4, 4, 4, 3]), (2, [1, 1, 0, 0]), (12, [3, 3, 3, 3]), (9, [3, 2, 2, 2])]
)
def test_the_hull_is_four_rows_longest_first(hull, rows):
    assert hull_rows(hull) == rows


def test_crew_marks_are_spread_along_the_hull_and_the_last_is_on_the_last_box():
    assert crew_marks(90, 27) == [6, 12, 18, 24, 27]
    assert crew_marks(20, 6) == [6]
    assert crew_marks(21, 6) == [3, 6]
    assert crew_marks(100, 20, merchant=True) == [10, 20]
    assert len(crew_marks(101, 20, merchant=True)) == 3


def test_a_party_is_lost_with_its_box():
    vega = ship(mass=90, hull=27)
    take(vega, Damage(5))
    assert vega.parties() == 5
    take(vega, Damage(1))
    assert vega.parties() == 4


@pytest.mark.parametrize(
    ("armour", "ordinary", "penetrating", "lost"),
    [(5, 2, 3, (2, 3)), (1, 4, 0, (1, 3)), (4, 0, 2, (0, 2)), (0, 30, 0, (0, 20))],
)
def test_ordinary_damage_meets_armour_and_penetrating_damage_passes_it(
    armour, ordinary, penetrating, lost
):
    vega = ship(hull=20, armour=armour)
    wound = take(vega, Damage(ordinary, penetrating))
    assert (wound.armour, wound.hull) == lost == (armour - vega.armour, 20 - vega.hull)


@pytest.mark.parametrize(
    ("hull", "attacks", "checks"),
    [
        (12, [2, 1, 2, 1, 3], [0, 6, 0, 5, 4]),
        (12, [7, 3], [4, 4]),
        (12, [9], [2]),
        (12, [3, 6], [6, 3]),
        (12, [12], [0]),
        (2, [1], [6]),
    ],
)
def test_one_check_follows_an_attack_and_each_extra_row_adds_one(hull, attacks, checks):
    vega = ship(hull=hull)
    assert [take(vega, Damage(points)).fails_on for points in attacks] == checks


def test_finishing_the_armour_causes_no_check():
    assert take(ship(hull=12, armour=3), Damage(3)).fails_on == 0


def check(vega, points, *dice, core=False):
    wound = take(vega, Damage(points))
    with scripted_dice(*dice) as cup:
        threshold_check(vega, wound, cup, core)
    return [system.label for system in wound.lost]


def test_each_surviving_system_rolls_one_die():
    vega = ship("beam-1, firecon x2, screen, cargo-4, stealth", hull=12)
    assert check(vega, 3, 6, 5, 6, 1, 1, 6) == ["beam-1", "firecon.2", "ftl"]
    assert (vega.firecons, vega.screens) == (1, 1)
    assert check(vega, 3, 4, 5, 4) == ["screen"]
    assert (vega.lost(), vega.screens) == (["beam-1", "firecon.2", "screen", "ftl"], 0)


def test_s9_a_suite_takes_threshold_checks():
    assert check(ship("suite-1", hull=12), 3, 6, 1, 1) == ["suite-1"]


def test_a_third_screen_generator_is_a_spare():
    vega = ship("screen x3", hull=12)
    assert vega.screens == 2
    check(vega, 3, 6, 1, 1, 1, 1)
    assert vega.screens == 2


@pytest.mark.parametrize(("thrust", "halved"), [(6, 3), (5, 2), (2, 1)])
def test_a_drive_is_halved_then_dead_and_takes_two_repairs(thrust, halved):
    vega = ship("", hull=12, thrust=thrust, ftl=False)
    check(vega, 3, 6)
    assert vega.thrust == halved
    check(vega, 3, 5)
    assert vega.thrust == 0
    assert check(vega, 3) == []
    vega.set_status(part(vega, "drive"), WORKING)
    assert (vega.thrust, vega.lost()) == (halved, ["drive"])
    vega.set_status(part(vega, "drive"), WORKING)
    assert (vega.thrust, vega.lost()) == (thrust, [])


def test_a_thrust_1_drive_dies_at_once_and_takes_one_repair():
    vega = ship("", thrust=1)
    vega.set_status(part(vega, "drive"), LOST)
    assert vega.thrust == 0
    vega.set_status(part(vega, "drive"), WORKING)
    assert (vega.thrust, vega.lost()) == (1, [])


def station():
    return ship("pds", hull=12, thrust=0, ftl=False)


def test_core_systems_need_one_more_to_fail():
    assert check(station(), 3, 6, 6, 6, 6, core=True) == ["pds"]
    assert check(station(), 9, 2, 2, 2, 3, core=True) == ["pds", "power-core"]


@pytest.mark.parametrize(("die", "turns"), [(1, 1), (5, 5), (6, FOR_GOOD)])
def test_a_bridge_hit_leaves_the_ship_out_of_control(die, turns):
    vega = station()
    check(vega, 9, 1, 3, 1, 1, die, core=True)
    assert vega.out_of_control == turns
    assert not vega.in_command()


def test_life_support_lasts_a_die_of_turns():
    vega = station()
    check(vega, 9, 1, 1, 3, 1, 4, core=True)
    assert vega.air_left == 4
