"""How a ship that is given no course keeps off the edge of a 72 x 48 table."""

import pytest
from support.ships import ship

from bogey.rules.cinematic import Cinematic
from bogey.rules.movement import Table
from bogey.rules.orders import Move
from bogey.rules.vector import Vector

TABLE = Table(72.0, 48.0)


def heading_for_the_edge(course, gap, to_starboard=0, **figures):
    """A ship `gap` inches short of the edge, and so far to starboard of the middle line."""
    at = {
        12: (36 + to_starboard, 48 - gap),
        3: (72 - gap, 24 - to_starboard),
        6: (36 - to_starboard, gap),
        9: (gap, 24 + to_starboard),
    }[course]
    return ship(at=at, course=course, **figures)


@pytest.mark.parametrize("course", [12, 3, 6, 9])
@pytest.mark.parametrize(("to_starboard", "order"), [(0.5, "P1"), (-0.5, "S1")])
def test_it_turns_towards_the_middle_of_the_table(course, to_starboard, order):
    vega = heading_for_the_edge(course, 11, to_starboard, speed=8)
    assert str(Cinematic().keep_on(TABLE, vega, Move())) == order


@pytest.mark.parametrize("course", [12, 3, 6, 9])
def test_it_holds_on_if_it_can_still_stop_on_the_very_edge(course):
    """It runs 8" now, and 4" more as it brakes."""
    vega = heading_for_the_edge(course, 12, speed=8)
    assert Cinematic().keep_on(TABLE, vega, Move()).is_coasting()


@pytest.mark.parametrize(("wanted", "order"), [(Move(1, 3), "S1"), (Move(-1, 3), "P1")])
def test_it_gives_up_speed_before_it_gives_up_the_turn_that_was_wanted(wanted, order):
    vega = heading_for_the_edge(12, 11, speed=8)
    assert str(Cinematic().keep_on(TABLE, vega, wanted)) == order


@pytest.mark.parametrize(("to_starboard", "order"), [(5, "P2"), (-5, "S2")])
def test_too_fast_to_stop_it_turns_along_the_edge(to_starboard, order):
    vega = heading_for_the_edge(12, 9, to_starboard, speed=12)
    assert str(Cinematic().keep_on(TABLE, vega, Move())) == order


def test_a_ship_that_must_leave_stays_one_turn_more_if_it_can():
    """Braking runs 8"; a turn with less braking would run 8.3"."""
    vega = heading_for_the_edge(12, 8.2, speed=10, thrust=2)
    assert str(Cinematic().keep_on(TABLE, vega, Move())) == "-2"


def test_a_ship_that_must_leave_now_overshoots_as_little_as_it_can():
    vega = heading_for_the_edge(12, 2, -5, speed=12)
    assert str(Cinematic().keep_on(TABLE, vega, Move())) == "S2-2"


@pytest.mark.parametrize("course", [12, 3, 6, 9])
@pytest.mark.parametrize(("one_pool", "gap", "order"), [(True, 11, "MD3"), (False, 10, "MD4")])
def test_under_vector_movement_it_turns_about_in_time_to_stop_two_inches_short(
    course, one_pool, gap, order
):
    """It drifts 6", and then 3" as it brakes; or 2", if turning about takes no drive thrust."""

    def steered(gap):
        vega = heading_for_the_edge(course, gap, speed=6)
        return str(Vector(one_pool).keep_on(TABLE, vega, Move()))

    assert [steered(gap), steered(gap - 0.1)] == ["+0", f"TS6 {order}"]


def test_a_point_off_the_table_is_brought_back_to_the_edge():
    corners = [TABLE.nearest_point(*point) for point in ((-3.0, -1.0), (80.0, 50.0))]
    assert corners == [(0, 0), (72, 48)]
