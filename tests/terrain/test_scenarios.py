"""Terrain in scenario files and reports, scattered from a seed, and in whole games between bots."""

import math
from itertools import combinations

import pytest
from support.limits import scenario as scenario_text
from support.situation import blue, red
from support.skirmish import skirmish_text
from support.terrain import body

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.saving import scenario_toml
from bogey.formats.scenarios import built_in_scenario, scenario_from_text
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.watcher import Watcher
from bogey.rules.movement import Table
from bogey.rules.refusals import Unreadable
from bogey.rules.terrain.events import Evasion
from bogey.rules.terrain.scatter import scattered
from bogey.store.game import Game

TABLE = Table(72.0, 48.0)
PIECES = """
[[terrain]]
kind = "Body"
name = "Ceres"
at = [20, 24]
radius = 2.5

[[terrain]]
kind = "dust"
at = [20, 40]
radius = 6
course = 3
speed = 1.5
"""


def test_terrain_is_read_saved_reported_and_verified(tmp_path):
    scenario = scenario_from_text(scenario_toml(scenario_from_text(skirmish_text() + PIECES)))
    with Game.create(tmp_path / "rocks.bogey", scenario, "seed") as game:
        for side in game.sides * 2:
            game.orders(side, "")
    with Game.open(tmp_path / "rocks.bogey") as game:
        ceres, cloud = game.report("Red")["terrain"]
        assert (ceres["kind"], ceres["name"], ceres["at"], ceres["radius"]) == (
            "body", "Ceres", [20, 24], 2.5
        )  # fmt: skip
        assert (cloud["name"], cloud["x"], cloud["y"], cloud["speed"]) == (None, 23, 40, 1.5)
        assert game.report("Blue", 1)["terrain"][1]["x"] == 21.5
        assert game.report("referee")["terrain"] == [ceres, cloud]
        text = game.report_text("Blue")
        assert 'Ceres: a body at (20.0, 24.0), radius 2.5".' in text
        assert "# body" in " ".join(text.split())
        assert game.verify().sound


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Body"', '"bodie"', r"terrain 1 \(Ceres\), kind: .*did you mean 'body'"),
        ("radius = 2.5", "radius = 0", "radius: 0 will not do; give a number from 0.01"),
        ("radius = 2.5", "radius = nan", "radius: nan will not do"),
        ("radius = 2.5", "", "radius: it is missing"),
        ("at = [20, 24]", "", "at: it is missing"),
        ("speed = 1.5", "sped = 1", "did you mean 'speed'"),
        ("at = [20, 24]", "at = [1, 24]", r"ship 1 \(Vega\), at: \[0, 24\] is inside Ceres"),
    ],
)
def test_bad_terrain_is_refused_by_its_place(old, new, words):
    with pytest.raises(Unreadable, match=words):
        scenario_from_text(skirmish_text() + PIECES.replace(old, new))


def test_a_scatter_needs_a_table_and_counts_towards_the_limit():
    with pytest.raises(Unreadable, match="scatter: it needs a table"):
        scenario_from_text(scenario_text(scatter=4))
    with pytest.raises(Unreadable, match="1,001 is past the limit of 1,000 pieces"):
        scenario_from_text(scenario_text(scatter=999, table=[72, 48], more=PIECES))


@pytest.mark.parametrize(("sides", "count"), [(2, 10), (2, 7), (3, 9), (4, 12), (2, 50)])
def test_a_scatter_looks_the_same_from_every_side(sides, count):
    pieces = scattered(TABLE, count, sides, "seed", [])
    turn = complex(math.cos(math.tau / sides), math.sin(math.tau / sides))
    places = [(each.kind, each.radius, complex(each.x - 36, each.y - 24)) for each in pieces]
    assert len(pieces) == count
    for kind, radius, at in places:
        assert any(p[:2] == (kind, radius) and abs(p[2] - at * turn) < 1e-5 for p in places)
        assert abs(at.real) + radius <= 24.1
        assert abs(at.imag) + radius <= 24.1
    bodies = [each for each in places if each[0] == "body"]
    assert all(abs(a[2] - b[2]) > a[1] + b[1] for a, b in combinations(bodies, 2))


def test_a_scatter_follows_the_seed_and_no_secret():
    def terrain(seed, *reds):
        scenario = Scenario("Rocks", "suites", [blue("Vega"), *reds], table=TABLE, scatter=10)
        return [(str(each), each.radius) for each in start(scenario, seed).field.space.features()]

    first = terrain("one", red("Wolf", at=(70, 40)))
    assert first == terrain("one", red("Fox", at=(36, 20)), red("Wolf", at=(20, 9)))
    assert first != terrain("two", red("Wolf", at=(70, 40)))


class Mishaps(Watcher):
    def __init__(self):
        self.risks = []

    def turn_ended(self, battle):
        facts = [event.fact for event in battle.field.log.events]
        self.risks += [fact for fact in facts if isinstance(fact, Evasion) and fact.needs > 1]


def fought(scenario, seed, bot="default"):
    mishaps = Mishaps()
    battle = start(scenario, seed)
    play(battle, [bot_named(bot), bot_named("default")], mishaps)
    return battle, mishaps.risks


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
def test_f9_bots_go_round_a_planet_to_fight(sensors, movement):
    guns = "beam-2 x2, firecon"
    ships = [
        blue("Vega", guns, at=(8, 24), course=3, speed=8, thrust=4),
        red("Wolf", guns, at=(64, 24), course=9, speed=8, thrust=4),
    ]
    rocks = {"table": TABLE, "terrain": (body(36, 24, 8),), "movement": movement}
    battle, risks = fought(Scenario("Planet", sensors, ships, **rocks), "seed")
    assert (risks, battle.exits) == ([], {})
    assert len(battle.fired_on) == 2


@pytest.mark.parametrize("bot", ["default", "charger"])
def test_f9_bots_run_no_risk_of_a_crash_in_scattered_terrain(bot):
    scenario = built_in_scenario("first-locks").replace(scatter=16)
    assert [fought(scenario, f"seed {number}", bot)[1] for number in range(3)] == [[]] * 3
