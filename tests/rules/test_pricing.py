import pytest
from support.ships import arcs, design

from bogey.rules.design import Design
from bogey.rules.geometry import arc_span
from bogey.rules.pricing import LIST_PRICES, PRICE_KEYS, PriceList, percent, price, system_item
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System

FORE = "FP F FS"


@pytest.mark.parametrize(
    ("mass", "hull", "armour", "thrust", "parts", "built_in", "points"),
    [
        (6, 2, 0, 4, "beam-1, firecon", (1, 1, 0), 21),
        (30, 9, 2, 4, f"beam-1, sml {FORE}, magazine-4, pds, firecon", (6, 3, 0), 101),
        (54, 16, 0, 6, f"beam-2 {FORE} x2, sml {FORE}, magazine-6, pds x2, firecon x2",
         (16, 5, 0), 181),
        (64, 19, 3, 4, f"beam-3 F, beam-2 {FORE} x2, beam-1, torpedo F, pds x3, firecon x2, adfc, "
         "screen", (13, 6, 3), 219),
        (85, 26, 0, 4, f"beam-3 F FS x2, beam-2, beam-1 x2, sml {FORE}, magazine-6, pds x3, "
         "firecon x2, screen", (17, 9, 4), 290),
        (220, 88, 0, 2, f"beam-4 F FS x2, beam-3 {FORE} x4, beam-2 {FORE} x2, beam-1 x2, pds x4, "
         "firecon x3, screen x2, hangar", (22, 22, 22), 751),
    ],
)  # fmt: skip
def test_a_parts_list_comes_to_its_known_mass_and_points(
    mass, hull, armour, thrust, parts, built_in, points
):
    bill = price(design(parts, mass=mass, hull=hull, armour=armour, thrust=thrust))
    masses = {item.name: item.mass for item in bill.items}
    screens = sum(mass for name, mass in masses.items() if name.startswith("screen"))
    assert (masses["drive"], masses["ftl"], screens) == built_in
    assert (bill.mass_used, bill.points) == (mass, points)


def added_by(parts, mass=100, **figures):
    bare, fitted = price(design("", mass=mass)), price(design(parts, mass=mass, **figures))
    return fitted.mass_used - bare.mass_used, fitted.points - bare.points


@pytest.mark.parametrize(
    ("part", "mass", "points"),
    [
        ("beam-1", 1, 3), (f"beam-2 {FORE}", 2, 6), ("beam-2", 3, 9), ("beam-3 F", 4, 12),
        ("beam-3", 9, 27), ("beam-4 F", 8, 24), (f"beam-4 {FORE}", 12, 36), ("beam-5 F", 16, 48),
        ("beam-5 F FS", 20, 60), ("torpedo F", 4, 12), (f"torpedo {FORE}", 6, 18),
        ("needle F", 2, 6), ("submunition F", 1, 3), ("pds", 1, 3), (f"sml {FORE}", 3, 9),
        (f"smr {FORE}", 4, 12), (f"smr {FORE} er", 5, 15), ("magazine-7", 7, 21), ("hangar", 9, 27),
        ("boat-bay-4", 6, 18), ("boat-bay-3", 5, 15), ("firecon", 1, 4), ("adfc", 2, 8),
        ("cargo-30", 30, 0), ("enhanced-sensors", 2, 8), ("superior-sensors", 4, 16),
        ("ecm", 4, 16), ("area-ecm", 6, 24), ("weasel-cruiser", 2, 8), ("weasel-capital", 4, 16),
        ("transponder-90", 2, 8), ("transponder-91", 4, 16), ("screen", 5, 15),
        ("screen x2", 10, 30), ("screen x3", 15, 45), ("suite-3 F FS", 5, 25),
    ],
)  # fmt: skip
def test_each_system_has_its_listed_mass_and_points(part, mass, points):
    assert added_by(part) == (mass, points)


def test_the_bill_has_a_line_for_each_part():
    bill = price(design("screen x2, beam-2 AP FP F FS", armour=1, streamlining=1))
    names = "basic hull, hull boxes, armour, drive, ftl, streamlining, screen.1, screen.2, beam-2"
    assert (", ".join(item.name for item in bill.items), bill.items[-1].mass) == (names, 3)


def test_screens_have_a_least_mass():
    assert [added_by(part, mass=20)[0] for part in ("screen", "screen x2")] == [3, 6]


def test_streamlining_takes_a_tenth_or_a_fifth_of_the_ship():
    assert [added_by("", streamlining=level) for level in (1, 2)] == [(10, 20), (20, 40)]


def test_l17_a_stealth_hull_weighs_nothing_and_is_paid_for_by_the_box():
    plain, stealthy = (price(design(parts, hull=9, armour=2)) for parts in ("", "stealth x2"))
    assert (stealthy.mass_used - plain.mass_used, stealthy.points - plain.points) == (0, 44)


def test_a_percentage_rounds_halves_up_and_is_at_least_1():
    assert [percent(mass, 10) for mass in (1, 14, 15, 25)] == [1, 1, 2, 3]


def test_a_station_pays_for_no_drive():
    bill = price(design("", mass=40, hull=10, thrust=0, ftl=False))
    assert [(item.name, item.mass, item.points) for item in bill.items] == [
        ("basic hull", 0, 40),
        ("hull boxes", 10, 20),
    ]


@pytest.mark.parametrize(
    ("fighters", "points"),
    [("standard", 18), ("interceptor", 18), ("fast", 24), ("long-range", 24), ("attack", 24),
     ("heavy", 30), ("torpedo", 36), ("empty", 0)],
)  # fmt: skip
def test_fighters_cost_extra(fighters, points):
    assert price(design(f"hangar {fighters}")).fighter_points == points


def test_a_dummy_bogey_has_no_mass_and_costs_20():
    bill = price(design("", decoy=True))
    assert (bill.mass_used, bill.points, bill.fighter_points) == (0, 20, 0)


@pytest.mark.parametrize(
    ("level", "arc_count", "mass"),
    [(0, 6, 0), (1, 6, 1), (2, 3, 2), (2, 6, 3), (3, 1, 4), (3, 5, 8), (4, 1, 8), (4, 3, 12),
     (5, 1, 16), (5, 2, 20), (6, 3, 48), (10, 1, 512)],
)  # fmt: skip
def test_s8_s9_a_suite_is_massed_like_a_beam_and_costs_five_times_that(level, arc_count, mass):
    item = suite_item(level, arc_count)
    assert (item.mass, item.points) == (mass, 5 * mass)


def suite_item(level, arc_count, prices=LIST_PRICES):
    return system_item(System("suite", level, arc_span(0, arc_count)), design(""), prices)


@pytest.mark.parametrize(
    ("level", "mass", "points"),
    [(1, 24, 2 + 4), (1, 30, 2 + 5), (2, 30, 4 + 9), (4, 120, 16 + 72), (5, 120, 32 + 144)],
)
def test_s9_a_price_may_go_by_the_ships_mass(level, mass, points):
    given = {"suite_points_per_mass": 2, "suite_hull_percents": [15, 30, 45, 60]}
    prices, ship = PriceList(Rulings(PRICE_KEYS, given)), design("").replace(mass=mass)
    assert system_item(System("suite", level, arc_span(0, 1)), ship, prices).points == points


def test_s8_s9_the_masses_and_the_rate_are_switches():
    given = {"suite_points_per_mass": 2.5, "suite_masses": [2, 3, 5, 7]}
    prices = PriceList(Rulings(PRICE_KEYS, {**given, "suite_arc_masses": [2, 3, 4]}))
    assert [suite_item(level, 6, prices).mass for level in range(1, 6)] == [2, 5, 20, 27, 54]
    assert suite_item(2, 3, prices).points == 8
    assert price(design("suite-1"), prices).items[-1].points == 5


@pytest.mark.parametrize(
    ("systems", "fault"),
    [
        ([System("suite", 1), System("suite", 1)], "a ship carries one bought suite"),
        ([System("suite", 3, arcs("FP FS"))], "the arcs of suite-3 must adjoin"),
        ([System("beam")], "beam needs its class, from 1 up, as in beam-2"),
        ([System("beam", 11)], "beam-11 is past the limit of class 10"),
        ([System("torpedo")], "torpedo covers 1 to 3 arcs; name them: 'torpedo FP F FS'"),
        ([System("pds", 0, arcs("F"))], "pds has no arcs; leave them out"),
        ([System("magazine", 5, extended=2)], "magazine-5 has no room for 2 extended-range"),
        ([System("sml", 0, arcs(FORE), feed=2), System("magazine", 4)],
         "sml draws on magazine 2, of 1 fitted"),
    ],
)  # fmt: skip
def test_s9_a_design_that_cannot_be_built_says_why(systems, fault):
    assert Design("Test", 50, 10, 4, systems).fault().startswith(fault)


def test_an_overweight_design_may_still_be_played():
    heavy = design("beam-10 F, suite-10 A", mass=20)
    assert heavy.fault() == ""
    assert price(heavy).mass_used > heavy.mass


def test_mounts_of_one_name_are_numbered_as_on_the_sheet():
    lancer = design("beam-2 x2, beam-1")
    assert [part.label for part in lancer.called("beam")] == ["beam-2.1", "beam-2.2", "beam-1"]
    assert [part.index for part in lancer.called("beam-2.2")] == [1]
    assert [part.label for part in lancer.called("beam-1.1")] == ["beam-1"]
