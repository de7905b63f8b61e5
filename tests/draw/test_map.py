import math
import random
import re

import pytest
from support.drawings import drawn, unit_named, words
from support.situation import Situation, blue, level, red

from bogey.draw import labels, shapes
from bogey.draw.ground import Extent
from bogey.draw.map import draw_map
from bogey.draw.overlay import reach, weapon_bands
from bogey.draw.sides import side_classes
from bogey.draw.standalone import map_image
from bogey.draw.svg import runs
from bogey.draw.symbols import Mark
from bogey.referee.view import public_view, truth
from bogey.rules.geometry import ALL_ARCS, A, arcs_towards, east, north
from bogey.rules.movement import Table
from bogey.sensors.locks.reading import SIGNS

NASTY = "</text><script>&\"'"


def rings(view, ship):
    """Each drawn ring's radius, by its name."""
    found = drawn(reach(view, ship, weapons=False)).iterfind("g")
    return {words(ring): float(re.search(r"A([\d.]+)", ring.find(".//path").get("d"))[1])
            for ring in found}  # fmt: skip


def level_at(distance, parts, red_orders=""):
    game = Situation("suites", blue("Vega", parts), red("Wolf", "", at=(0, distance)))
    return level(game.turn(red=red_orders).blue)


@pytest.mark.parametrize("parts", ["firecon", "suite-2 F FS AS A AP FP"])
@pytest.mark.parametrize(("name", "earned"), [("all", 3), ("size", 2), ("bogey", 1)])
def test_a_sensor_ring_is_where_the_ruling_changes(parts, name, earned):
    game = Situation("suites", blue("Vega", parts), red("Wolf", at=(0, 900)))
    (radius,) = [r for text, r in rings(game.blue, game["Vega"]).items() if text.split()[0] == name]
    assert (level_at(radius, parts), level_at(radius + 0.1, parts)) == (earned, earned - 1)


@pytest.mark.parametrize(("name", "given"), [("identified", 3), ("sized", 2), ("detected", 1)])
def test_an_exposure_ring_is_where_an_active_ship_is_seen_from(name, given):
    game = Situation("suites", blue("Vega"), red("Wolf", at=(0, 900)))
    (radius,) = [r for text, r in rings(game.red, game["Wolf"]).items() if text.startswith(name)]
    levels = [level_at(radius + past, "firecon", "Wolf: active") for past in (0, 0.1)]
    assert levels == [given, given - 1]


def test_lock_rings_follow_the_games_own_rulings():
    game = Situation("locks", blue("Vega"), red("Wolf", at=(0, 90)))
    assert rings(game.blue, game["Vega"]) == {'paint 36"': 36, 'lock 54"': 54}


@pytest.mark.parametrize("arcs", range(1, ALL_ARCS + 1))
def test_drawn_arcs_cover_the_bearings_that_the_rules_say(arcs):
    for course in (point + 0.5 for point in range(12)):
        shaded = any((course - start) % 12 < end - start for start, end in runs(arcs))
        assert shaded == bool(arcs & arcs_towards(east(course), north(course), 12))


@pytest.mark.parametrize("rolled", [False, True])
def test_a_broadside_is_named_on_the_side_that_it_fires_to(rolled):
    game = Situation("open", blue("Vega", "beam-3 FS", course=4), red("Wolf", at=(0, 90)))
    picture = drawn(reach(game.blue, game["Vega"], rolled=rolled))
    (note,) = [g for g in picture.iterfind("g") if words(g) == "FS"]
    x, y = map(float, re.findall(r"-?[\d.]+", note.get("transform")))
    assert arcs_towards(x, -y, 4, rolled) == game["Vega"].design.systems[0].arcs


def test_weapon_bands_leave_out_lost_guns_and_the_aft_arc():
    game = Situation("open", blue("Vega", "beam-1, beam-3 F"), red("Wolf", at=(0, 90)))
    assert weapon_bands(game["Vega"]) == {12: ALL_ARCS & ~A, 24: 1, 36: 1}
    game.knock_out("Vega", "beam-3")
    assert weapon_bands(game["Vega"]) == {12: ALL_ARCS & ~A}


@pytest.mark.parametrize("table", [None, Table(400, 400)])
@pytest.mark.parametrize("draw", [draw_map, map_image])
def test_an_unseen_ship_changes_nothing_on_the_map(draw, table):
    def picture(distance):
        game = Situation("suites", blue("Vega"), red("Wolf", at=(0, distance)), table=table)
        return draw(game.turn().blue)

    assert picture(73) == picture(390) != picture(72)


def test_the_public_map_of_a_suites_game_is_empty():
    game = Situation("suites", blue("Vega"), red("Wolf", at=(0, 5)))
    assert "data-pick" not in draw_map(public_view(game.battle))


def test_each_degree_of_knowledge_has_a_shape_of_its_own():
    enemies = [red(f"Wolf{far}", at=(0, far)) for far in (10, 40, 70)]
    game = Situation("suites", blue("Vega"), *enemies, red("Hare", at=(45, 0), course=3, speed=40))
    units = drawn(draw_map(game.turn().blue)).iterfind(".//*[@data-pick]")
    looks = [(path.get("class"), path.get("d")) for path in (u.find(".//path") for u in units)]
    picks = re.findall(r'data-pick="(\w+)"', draw_map(game.blue))
    assert sorted(picks) == ["contact", "contact", "ghost", "marker", "ship"]
    assert len(set(looks)) == 4, "only the ghost shares an outline, which it wears dotted"


def test_every_sign_of_a_bogey_has_a_glyph():
    assert set(shapes.SIGNS) == set(SIGNS)


@pytest.mark.parametrize("draw", [draw_map, map_image])
def test_names_stay_text(draw):
    game = Situation("open", blue(NASTY, called="\x07" + NASTY), red("Wolf", at=(30, 0)))
    for view in (game.blue, game.red, truth(game.battle)):
        picture = drawn(draw(view))
        assert NASTY in words(picture)
        assert picture.find(".//script") is None
    assert unit_named(drawn(draw(game.blue)), NASTY).get("data-side") == "Blue"


def test_a_served_map_has_no_style_that_the_policy_would_block():
    game = Situation("locks", blue("Vega"), red("Wolf", at=(30, 0)))
    assert "style" not in draw_map(game.blue, overlay=reach(game.blue, game["Vega"]))


def test_a_shot_from_an_unplotted_ship_points_nowhere():
    ships = blue("Vega", ""), red("Wolf", "beam-5 F, firecon, suite-2 FP F FS", at=(0, 55))
    game = Situation("suites", *ships, rules={"firing_reveals": False})
    game.turn(dice={"Wolf fire": [4]})
    (shot,) = drawn(draw_map(game.blue)).iterfind(".//*[@class='shot incoming']")
    assert shot.find("polyline") is None


def test_labels_give_way_in_a_crowd_and_come_back_on_zooming_in():
    ring = [
        Mark("ship", "", "Blue", 4 * math.cos(n), 4 * math.sin(n), "", "Aldebaran", "cruiser")
        for n in (math.tau * point / 12 for point in range(12))
    ]
    wide = Extent(-99, -99, 99, 99)
    assert labels.HIDDEN in labels.spots(ring, [2], wide)
    assert all(spot.isupper() for spot in labels.spots(ring, [60], wide))


def test_sides_keep_the_colours_that_they_are_named_for():
    assert side_classes(["Alliance", "Blue", "Blue Squadron", "Red"]) == {
        "Alliance": "side-green",
        "Blue": "side-blue",
        "Blue Squadron": "side-gold",
        "Red": "side-red",
    }


def test_a_kill_leaves_debris_on_the_killers_map():
    ships = blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, 5), hull=1), red("Owl", at=(0, 99))
    game = Situation("suites", *ships).turn(dice={"Vega fire": [4]})
    (debris,) = drawn(draw_map(game.blue)).iterfind(".//*[@class='kill']")
    assert (debris.get("data-of"), debris.get("data-y")) == ("C1", "5")


@pytest.mark.parametrize(
    ("ranges", "framed"), [((30, 100), 100), ((30, 200), 30), ((150, 200), 200), ((900,), 0)]
)
def test_a_far_off_bogey_is_left_out_of_the_action_but_not_of_the_whole(ranges, framed):
    enemies = [red(f"Wolf{far}", at=(far, 0)) for far in ranges]
    picture = drawn(draw_map(Situation("locks", blue("Vega"), *enemies).blue))
    for frame, farthest in (("data-extent", framed), ("data-whole", max(ranges))):
        left, _, width, _ = map(float, picture.get(frame).split())
        assert farthest < left + width <= farthest * 1.1 + 17


def test_a_label_that_fits_nowhere_is_cut_off_as_little_as_can_be():
    mark = Mark("ship", "", "Blue", 0, 0, "", "Aldebaran", "a very long line of detail", speed=4)
    assert labels.spots([mark], [1], Extent(0, -99, 0, 99)) == ["s"]


def test_a_crowds_labels_cover_neither_a_symbol_nor_each_other():
    chance = random.Random(1)
    crowd = [
        Mark("ship", "", "Blue", chance.gauss(0, 9), chance.gauss(0, 9), "", "W" * letters, "scout")
        for letters in chance.choices(range(1, 40), k=150)
    ]
    for scale in (1, 5, 28):
        found = labels.spots(crowd, [scale], Extent(-999, -999, 999, 999))
        places = [(mark.x * scale, mark.y * scale) for mark in crowd]
        symbols = [(x - 10, y - 10, x + 10, y + 10) for x, y in places]
        shown = [
            labels._moved(dict(labels._choices(mark))[spot], *place)
            for mark, spot, place in zip(crowd, found, places, strict=True)
            if spot != labels.HIDDEN
        ]
        assert shown
        for n, (x1, y1, x2, y2) in enumerate(shown):
            others = symbols + shown[:n]
            assert not any(a < x2 and x1 < c and b < y2 and y1 < d for a, b, c, d in others)


def test_a_heap_of_any_size_costs_only_a_few_searches(monkeypatch):
    searches, search = [], labels._FreeSpace.obstacle
    monkeypatch.setattr(labels._FreeSpace, "obstacle", lambda *a: searches.append(1) or search(*a))
    heap = [Mark("group", "", "Blue", n / 1000, 0, "", "Ark/1") for n in range(1000)]
    assert sorted(labels.spots(heap, [5], Extent(-99, -99, 99, 99)))[-5:] == list("-ensw")
    assert len(searches) < 30
