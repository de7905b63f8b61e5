"""Lines of sight and routes, against a brute force that shares no code or formula with them."""

import math
from random import Random

import pytest
from support.terrain import body, debris, dust

from bogey.rules.movement import Path, Table
from bogey.rules.space import BLOCKED
from bogey.rules.terrain.edges import outside_bodies
from bogey.rules.terrain.route import NEVER, Route
from bogey.rules.terrain.space import space_with


def nearest_approach(start, end, centre):
    """By ternary search along the line, on which the distance is convex."""

    def distance(share):
        point = [one + (other - one) * share for one, other in zip(start, end, strict=True)]
        return math.dist(point, centre)

    low, high = 0.0, 1.0
    for _ in range(45):
        third = (high - low) / 3
        closer = distance(low + third) < distance(high - third)
        low, high = (low, high - third) if closer else (low + third, high)
    return distance(low)


def field(rng, count, span):
    pieces = []
    for _ in range(count):
        kind = rng.choice([body, body, dust, debris])
        place = rng.uniform(-span, span), rng.uniform(-span, span)
        drift = {"speed": rng.choice([0, 0, 3]), "course": rng.randint(1, 12)}
        pieces.append(kind(*place, rng.uniform(0.02, 0.5) * span / math.sqrt(count), **drift))
    return [*pieces, body(9e5, -9e5, 3)]


@pytest.mark.parametrize(("count", "span", "lines"), [(1, 9, 150), (50, 40, 120), (999, 3000, 25)])
def test_f6_sight_agrees_with_a_brute_force(count, span, lines):
    rng = Random(count)
    pieces, turn, blocked = [body(0, 0, 3), *field(rng, count, span)], 2, 0
    space = space_with(pieces).on_turn(turn)
    bodies = [
        (each.x + run * math.sin(angle), each.y + run * math.cos(angle), each.radius)
        for each in pieces
        if each.kind == "body"
        for run, angle in [(turn * each.speed, each.course * math.pi / 6)]
    ]
    for _ in range(lines):
        start, end = ([rng.uniform(-1.3, 1.3) * span for _ in "xy"] for _ in "ab")
        reach = math.dist(start, end)
        near = [each for each in bodies if math.dist(start, each[:2]) <= reach + each[2]]
        crossed = any(nearest_approach(start, end, (x, y)) < radius for x, y, radius in near)
        blocked += crossed
        for line in ((*start, *end), (*end, *start)):
            assert space.sight(*line) == (BLOCKED if crossed else pytest.approx(reach))
            assert space.is_clear(*line) == (space.obstacle(*line) is None) == (not crossed)
    assert 0 < blocked < lines


def test_f7_being_in_dust_agrees_with_a_brute_force():
    rng = Random(7)
    pieces = field(rng, 200, 40)
    space, clouds = space_with(pieces), [each for each in pieces if each.kind == "dust"]
    points = [(rng.uniform(-45, 45), rng.uniform(-45, 45)) for _ in range(2000)]
    inside = [any(math.dist(at, (c.x, c.y)) <= c.radius for c in clouds) for at in points]
    assert [space.is_dusty(*at) for at in points] == inside
    assert any(inside)


@pytest.mark.parametrize(
    ("line", "clear"),
    [
        ((-9, 4, 9, 4), True),
        ((-9, 3.999, 9, 3.999), False),
        ((4, 0, 9, 0), True),
        ((4, 0, -9, 0), False),
        ((5, 0, 9, 0), True),
        ((1, 0, 1, 0), False),
        ((8, 0, -4, 12 * math.tan(math.pi / 6)), True),
    ],
)
def test_f6_touching_the_edge_is_clear(line, clear):
    assert space_with([body(0, 0, 4), dust(6, 0, 9)]).is_clear(*map(float, line)) == clear


def test_the_obstacle_is_the_first_body_on_the_line():
    space = space_with([body(20, 0, 1, name="Far"), body(5, 0, 1, name="")])
    assert space.in_the_way(0.0, 0.0, 30.0, 0.0) == "the body at (5.0, 0.0) is in the way"
    assert space.in_the_way(30.0, 0.0, 0.0, 0.0) == "Far is in the way"


def test_a_route_has_both_legs_unless_it_is_straight():
    path = Path(0.0, 10.0, 10.0, 10.0, 3.0, 20, 3)
    legs, straight = Route(0.0, 0.0, path, False), Route(0.0, 0.0, path, True)
    assert (legs.entry(5.0, 10.0, 1.0), straight.entry(5.0, 10.0, 1.0)) == (14.0, NEVER)
    assert legs.point(14.0) == (4.0, 10.0)
    assert straight.entry(5.0, 5.0, 1.0) == pytest.approx(math.sqrt(50) - 1)


def test_a_unit_is_put_outside_every_body_and_on_the_table():
    rng, table = Random(3), Table(40.0, 40.0)
    space = space_with([body(rng.uniform(0, 40), rng.uniform(0, 40), 4) for _ in range(14)])
    for _ in range(300):
        x, y = outside_bodies(space, table, rng.uniform(0, 40), rng.uniform(0, 40), 3.0)
        assert space.body_at(x, y) is None
    corner = space_with([body(0, 0, 5)])
    assert outside_bodies(corner, table, 0.0, 0.0, 1.0) == pytest.approx((5, 0))
    walled_in = space_with([body(0, 0, 2), body(0, 1, 9)])
    assert walled_in.body_at(*outside_bodies(walled_in, None, 0.0, 0.0, 12.0)) is None
