"""Terrain on the map and in print, a ship's shadows, and the risk on its move dots."""

import re
from random import Random
from xml.etree import ElementTree

from support.situation import Situation, blue, red
from support.terrain import body, debris, dust

from bogey.draw.kit.pages import kit_file
from bogey.draw.kit.papers import Papers
from bogey.draw.legend import legend
from bogey.draw.overlay import end_points as drawn_dots
from bogey.draw.standalone import map_image
from bogey.draw.terrain import shadows
from bogey.planner.plan import Plan
from bogey.planner.steering import end_points, risks_of
from bogey.referee.view import public_view
from bogey.rules.movement import Table
from bogey.rules.orders import Move
from bogey.rules.terrain.space import space_with


def situation(*terrain):
    ships = blue("Vega", at=(10, 10), speed=9, thrust=4), red("Wolf", at=(60, 40))
    return Situation("suites", *ships, terrain=terrain, table=Table(72.0, 48.0))


def test_the_map_the_key_and_the_kit_show_each_piece_with_its_name_as_text():
    table = situation(body(30, 20, 4, name="<b>&"), dust(40, 30, 6, speed=2), debris(50, 9, 3))
    drawn = ElementTree.fromstring(map_image(table.now()))
    rims = [each.attrib for each in drawn.iter() if each.get("class") == "rim"]
    assert [(rim["cx"], rim["cy"], rim["r"]) for rim in rims] == [
        ("40", "-30", "6"), ("50", "-9", "3"), ("30", "-20", "4")
    ]  # fmt: skip
    assert "<b>&" in drawn.itertext()
    assert "Dust: hinders" in legend(table.now())
    assert "Dust" not in legend(situation(body(30, 20, 4)).now())
    kit = kit_file(Papers(public_view(table.battle)))
    assert all(
        words in kit for words in ("&lt;b&gt;&amp;", '2" on course 12', "Sensing ranges gain 24")
    )


def test_a_shadow_covers_just_the_places_with_no_line():
    rng, space = Random(6), space_with([body(30, 20, 4), body(12, 14, 4), body(5, 5, 1)])
    outline = re.search(r' d="(.*?)"', shadows(space, Table(72.0, 48.0), 12.0, 10.0))[1]
    polygons = [
        [complex(*map(float, corner.split())).conjugate() for corner in each.split("L")]
        for each in re.findall("M(.*?)z", outline)
    ]

    def shaded(at):
        sides = [zip(each, each[1:] + each[:1], strict=True) for each in polygons]
        return any(all(((at - a) / (b - a)).imag >= 0 for a, b in each if a != b) for each in sides)

    points = [complex(rng.uniform(0, 72), rng.uniform(0, 48)) for _ in range(300)]
    points = [at for at in points if space.body_at(at.real, at.imag) is None]
    hidden = [not space.is_clear(12.0, 10.0, at.real, at.imag) for at in points]
    assert list(map(shaded, points)) == hidden


def test_move_dots_mark_the_moves_that_risk_harm():
    table = situation(body(10, 17, 1))
    plan = Plan(table.now(), table["Vega"], Move(accel=-1))
    moves = end_points(plan)
    risks = risks_of(plan, moves)
    assert risks["-1"].endswith("needs 4+ to evade a collision: 50% to be destroyed")
    assert {"-4", "P2", "S2"}.isdisjoint(risks)
    assert drawn_dots(moves, risks).count("risky") == len(risks)
    assert (len(plan.risks), round(plan.path.y, 6)) == (1, 18)
    assert round(Plan(table.now(), table["Vega"], Move(accel=-2)).path.y, 6) == 16
