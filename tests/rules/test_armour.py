"""Layers of armour, the kinds of damage, and hulls of three to six rows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.dice import scripted_dice
from support.ships import design, ship, system

from bogey.rules.armour import layered, stripped
from bogey.rules.damage import Damage, take
from bogey.rules.missiles import SalvoAttack
from bogey.rules.pricing import price
from bogey.rules.weapon import Shot, weapons


def lost(layers, damage):
    """The boxes lost by each layer, from the outermost, and then by the hull."""
    vega = ship(hull=100, **layered(layers))
    wound = take(vega, damage)
    by_layer = [before - left for before, left in zip(layers, vega.layers(), strict=True)]
    assert wound.armour == sum(by_layer) == sum(layers) - vega.armour
    return [*reversed(by_layer), wound.hull]


def volley(text, shot, *dice):
    mount, damage = system(text), Damage()
    with scripted_dice(*dice) as cup:
        weapons()[mount.kind].fire(mount, shot, cup, damage, True)
    return damage


def test_the_books_k_gun_hit_for_ten_takes_one_box_of_each_layer():
    assert lost([8, 4], volley("kgun-5 F", Shot(5.0), 2, 5)) == [1, 1, 8]


def test_the_books_missile_for_seven_is_split_between_two_layers():
    with scripted_dice(2, 3, 4) as cup:
        assert lost([8, 4], SalvoAttack(cup, 0).damage) == [4, 3, 0]


def test_the_books_re_rolls_each_start_one_layer_deeper():
    assert lost([8, 4], volley("beam-3", Shot(5.0, 1), 4, 5, 6, 6, 6, 4)) == [3, 2, 3]


def test_the_re_rolls_of_one_handful_are_all_at_one_depth():
    assert lost([9, 9, 9], volley("beam-2", Shot(5.0), 6, 6, 6, 4, 5)) == [4, 3, 1, 0]


def test_a_grasers_re_rolled_hit_is_split_from_the_layer_below():
    assert lost([9, 9, 9], volley("graser-1", Shot(5.0), 6, 4, 1, 1, 6)) == [2, 2, 1, 0]


@pytest.mark.parametrize(
    ("layers", "damage", "boxes"),
    [
        ([3, 2], Damage(9), [2, 3, 4]),
        ([3, 2], Damage(0, 4), [0, 0, 4]),
        ([3, 0, 2], Damage(4), [2, 0, 2, 0]),
    ],
)
def test_ordinary_damage_moves_inward_and_bypassing_damage_meets_no_layer(layers, damage, boxes):
    assert lost(layers, damage) == boxes


def test_the_outer_layer_is_the_outermost_that_is_left_when_the_attack_starts():
    vega, torpedo = ship(hull=20, **layered([5, 2])), Damage()
    torpedo.add_split(6)
    take(vega, torpedo)
    assert (vega.layers(), vega.hull) == ([1, 0], 20)
    take(vega, torpedo)
    assert (vega.layers(), vega.hull) == ([0, 0], 15)


@pytest.mark.parametrize(
    ("layers", "hits", "boxes"),
    [([8, 1], [4, 4], [1, 2, 5]), ([5], [4, 4], [2, 6]), ([2, 2, 2], [2], [1, 1, 0, 0])],
)
def test_each_piercing_hit_takes_at_most_one_box_of_a_layer(layers, hits, boxes):
    damage = Damage()
    for hit in hits:
        damage.add_piercing(hit)
    assert lost(layers, damage) == boxes


@given(
    st.lists(st.integers(1, 4), min_size=1, max_size=5),
    st.lists(st.tuples(st.integers(0, 6), st.integers(-1, 6)), max_size=6),
)
def test_every_point_crosses_off_one_box(layers, hits):
    damage = Damage()
    for points, depth in hits:
        damage.add_piercing(points) if depth < 0 else damage.add_split(points, depth)
    boxes = lost(layers, damage)
    assert sum(boxes) == damage.total() == sum(points for points, _ in hits)
    assert all(0 <= box <= layer for box, layer in zip(boxes, layers[::-1], strict=False))


def test_a_total_is_taken_from_the_outside_in():
    assert [stripped([8, 4], boxes) for boxes in (0, 3, 5, 20)] == [[8, 4], [8, 1], [7, 0], [0, 0]]


def test_each_layer_costs_more_than_the_one_inside_it():
    bare, shelled = price(design("")), price(design("", **layered([5, 4, 3, 2, 1])))
    assert shelled.mass_used - bare.mass_used == 15
    assert shelled.points - bare.points == 10 + 16 + 18 + 16 + 10


@pytest.mark.parametrize(
    ("rows", "boxes", "points"),
    [(3, [5, 4, 4], 39), (5, [3, 3, 3, 2, 2], 20), (6, [3, 2, 2, 2, 2, 2], 13)],
)
def test_a_hull_is_divided_and_priced_by_its_rows(rows, boxes, points):
    built = design(hull=13, hull_rows=rows)
    assert built.rows == boxes
    assert price(built).points - price(design(hull=13)).points == points - 26


@pytest.mark.parametrize(
    ("rows", "attacks", "checks"),
    [(3, [4, 4, 4], [6, 5, 0]), (6, [2] * 6, [6, 5, 4, 3, 2, 0]), (6, [8], [1]), (6, [11], [1])],
)
def test_thresholds_run_on_down_a_long_hull_and_none_is_missed(rows, attacks, checks):
    vega = ship(hull=12, hull_rows=rows)
    assert [take(vega, Damage(points)).fails_on for points in attacks] == checks
