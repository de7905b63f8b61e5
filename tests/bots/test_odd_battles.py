"""A bot that fails or gives an illegal order stalls a game, however odd its rulings or ships."""

from random import Random

import pytest
from support.ships import design

from bogey.bots.bot import Guest, play
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import bot_named
from bogey.referee.rulebook import every_key
from bogey.referee.scenario import MOST_INCHES, Placement, Scenario
from bogey.referee.sequence import start
from bogey.rules.movement import Table

ARSENAL = design(
    "beam-2 x2, smr FP F FS x2, pbl-2 FP F FS, missile, hangar, firecon x3, suite-3", hull=30
)
NO_RADII = dict.fromkeys(["salvo_radius", "missile_radius", "bolt_radius", "bolt_range"], 0.0)


def fight(ships, sensors, bot, gap=28.0, speed=4, **terms):
    placements = [
        Placement(side, f"{side} {n}", each, n / 2, y, course=course, speed=speed)
        for side, y, course in (("Blue", 0.0, 12), ("Red", gap, 6))
        for n, each in enumerate(ships)
    ]
    battle = start(Scenario("Odd", sensors, placements, turns=3, **terms), "seed", logged=False)
    play(battle, [Guest(bot), Guest(bot_named("default"))])
    return battle


@pytest.mark.parametrize(
    ("sensors", "gap", "rules"),
    [
        ("open", 28.0, NO_RADII),
        ("open", 28.0, {"bolt_radius": 0.0}),
        ("suites", 90.0, {"sensor_shifts": [0, 0, 0], "ew_acts_on": "both"}),
        ("suites", 28.0, {"fire_shifts": [0, 0, 0], "scans_per_firecon": 0}),
        ("locks", 28.0, {"lock_roll": 1, "active_lock_roll": 1, "free_attempts": 3}),
        ("locks", 28.0, {"passive_range": 0.0, "reach_step": 0.0, "free_attempts": 0}),
        ("classic", 28.0, {"classic_passive_range": 0.0, "classic_active_range": 0.0}),
    ],
)
@pytest.mark.parametrize("ships", [1, 2])
def test_rulings_at_their_limits(sensors, gap, rules, ships):
    assert fight([ARSENAL] * ships, sensors, bot_named("active"), gap, rules=rules).outcome


@pytest.mark.parametrize("sensors", ["open", "classic", "suites", "locks"])
def test_fleets_on_one_spot_with_any_numbers_at_their_limits(sensors):
    numbers = [key for key in every_key() if type(key.default) in (int, float)]
    for rng in map(Random, range(25)):
        rules = {key.name: rng.choice([key.least, key.default, key.most]) for key in numbers}
        assert fight([ARSENAL], sensors, bot_named("default"), 0.0, 0, rules=rules).outcome


@pytest.mark.parametrize(
    ("ship", "terms"),
    [
        (design("", thrust=0), {}),
        (design("hangar x2"), {"movement": "vector"}),
        (design("beam-10, firecon", thrust=100), {"speed": 10_000}),
        (ARSENAL, {"gap": 0.0, "table": Table(1.0, 1.0), "speed": 0}),
    ],
    ids=["hulks", "carriers", "racers", "one inch"],
)
def test_odd_fleets(ship, terms):
    for bot in (bot_named("gentle"), LookaheadBot(effort=40)):
        assert fight([ship] * 2, "suites", bot, **terms).outcome


def test_ships_that_fly_past_the_farthest_start_can_still_aim():
    ships = [
        Placement(side, side, ARSENAL, 0.0, MOST_INCHES - behind, course=12, speed=10)
        for side, behind in (("Blue", 12.0), ("Red", 0.0))
    ]
    battle = start(Scenario("Far", "open", ships, turns=3), "seed", logged=False)
    play(battle, [Guest(bot_named("default")), Guest(bot_named("default"))])
    assert battle.outcome
