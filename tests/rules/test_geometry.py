import math

import pytest
from support.ships import arcs

from bogey.rules import geometry
from bogey.rules.geometry import arc_names, arcs_towards, band, course_of, inches, within
from bogey.rules.movement import Table, stopping_distance


def arcs_at(bearing, facing=12, rolled=False):
    angle = math.radians(bearing + 30 * facing)
    return set(arc_names(arcs_towards(20 * math.sin(angle), 20 * math.cos(angle), facing, rolled)))


@pytest.mark.parametrize("course", [*range(1, 13), 0.5, 10.968])
def test_a_course_lies_thirty_degrees_a_point_clockwise_from_up(course):
    dx, dy = geometry.east(float(course)), geometry.north(float(course))
    angle = math.radians(30 * course)
    assert (dx, dy) == pytest.approx((math.sin(angle), math.cos(angle)), abs=1e-12)
    assert course_of(7 * dx, 7 * dy) == pytest.approx(course)


def test_the_cardinal_courses_are_exact():
    assert [(geometry.east(c), geometry.north(c)) for c in (12.0, 3.0, 6.0, 9.0)] == [
        (0, 1), (1, 0), (0, -1), (-1, 0),
    ]  # fmt: skip
    assert course_of(-1e-12, 5.0) == course_of(0.0, 5.0) == 12


def test_the_clock_wraps_and_a_turn_takes_the_shorter_way():
    assert [geometry.clock(point) for point in (-1, 0, 1, 12, 13)] == [11, 12, 1, 12, 1]
    turns = [geometry.points_between(11, end) for end in range(1, 13)]
    assert turns == [2, 3, 4, 5, 6, -5, -4, -3, -2, -1, 0, 1]


def test_g1_a_limit_is_inclusive_with_a_millionth_of_an_inch_to_spare():
    assert within(24.0, 24.0)
    assert within(24.0000009, 24.0)
    assert not within(24.000002, 24.0)


@pytest.mark.parametrize(
    ("distance", "number"),
    [(0, 1), (12, 1), (12.0000009, 1), (12.1, 2), (24, 2), (24.000002, 3), (36, 3), (36.1, 4)],
)
def test_g1_a_band_edge_is_in_the_nearer_band(distance, number):
    assert band(float(distance), 12.0) == number


@pytest.mark.parametrize(
    ("distance", "shown"),
    [
        (24.0, '24.0"'),
        (24.0000009, '24.0"'),
        (24.00001, 'just over 24"'),
        (24.049, 'just over 24"'),
        (24.051, '24.1"'),
        (23.96, '24.0"'),
    ],
)
def test_g1_a_range_ruled_as_over_24_is_never_printed_as_24(distance, shown):
    assert inches(distance) == shown


@pytest.mark.parametrize("facing", range(1, 13))
def test_six_arcs_of_sixty_degrees_run_clockwise_from_the_bow(facing):
    names = ["F", "FS", "AS", "A", "AP", "FP"]
    for index, name in enumerate(names):
        for offset in (-29.9, 0, 29.9):
            assert arcs_at(60 * index + offset, facing) == {name}
        assert arcs_at(60 * index + 30, facing) == {name, names[(index + 1) % 6]}


@pytest.mark.parametrize("facing", range(1, 13))
def test_rolling_swaps_port_with_starboard(facing):
    seen = [arcs_at(bearing, facing, rolled=True) for bearing in range(0, 360, 60)]
    assert seen == [{"F"}, {"FP"}, {"AP"}, {"A"}, {"AS"}, {"FS"}]


def test_a_ship_on_the_same_spot_is_in_every_arc():
    assert arcs_towards(0.0, 0.0, 5) == geometry.ALL_ARCS


def test_arcs_adjoin_round_the_bow_and_are_named_clockwise():
    assert arc_names(arcs("F FS FP")) == ["FP", "F", "FS"]
    assert arc_names(geometry.ALL_ARCS) == ["F", "FS", "AS", "A", "AP", "FP"]
    runs = [mask for mask in range(1, 64) if geometry.arcs_adjoin(mask)]
    assert len(runs) == 6 * 5 + 1
    assert arcs("FP FS") not in runs


@pytest.mark.parametrize(
    ("on", "off", "edge"),
    [
        ((0, 9), (-0.1, 9), "left"),
        ((72, 9), (72.1, 9), "right"),
        ((9, 0), (9, -0.1), "bottom"),
        ((9, 48), (9, 48.1), "top"),
    ],
)
def test_the_edge_is_on_the_table(on, off, edge):
    table = Table(72.0, 48.0)
    assert table.holds(*on)
    assert not table.holds(*off)
    assert table.edge_beyond(*off) == edge


def test_stopping_distance_is_the_sum_of_the_slowing_moves():
    for thrust in range(1, 9):
        for speed in range(30):
            assert stopping_distance(speed, thrust) == sum(range(speed - thrust, 0, -thrust))
