"""Neither end of the table is the better one.

A battle that is turned through 180 degrees, and played on the same dice, has the same result.
Fleets stand on whole inches in regular formations, so that many choices of target are ties.
"""

import re
from itertools import product
from random import Random

import pytest
from support.random_play import designs

from bogey.bots.bot import Bot, play
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import bot_named
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import accept, start
from bogey.referee.view import view_for
from bogey.rules.geometry import clock
from bogey.rules.movement import Table
from bogey.rules.orders import Orders

WIDTH, HEIGHT = 96.0, 72.0
FLEETS = {
    "salvo": ["Comet", "Comet", "Comet", "Comet"],
    "carrier": ["Chandelier", "Sconce", "Grouper", "Sconce", "Chandelier"],
    "beam": ["Torch", "Beacon", "Shutter", "Beacon", "Torch"],
}
OFF_THE_HALVES = {"marker_grid": 6 / 7}
"""S2 rounds a marker's halves up, which no turning about can match. On this grid there are none."""


class StandingOrders(Bot):
    def plot(self, view):
        return Orders()


def layout(fleet, seed):
    """Each ship's side, name, design, place, course, speed and turn of arrival."""
    rng = Random(f"{fleet} {seed}")
    gap, spacing, speed = rng.choice([12, 18, 26, 40]), rng.choice([4, 8, 10]), rng.choice([4, 6])
    ships = []
    for side, way in (("Blue", -1), ("Red", 1)):
        abreast, shift = rng.random() < 0.8, rng.choice([0, 0, spacing // 2])
        for place, name in enumerate(FLEETS[fleet]):
            along = (place - 2) * spacing + shift
            x, y = (way * gap, along) if abreast else (way * (gap // 2 + 4 * place), shift)
            arrives = 2 if place == 3 and rng.random() < 0.2 else 0
            course = 6 + 3 * way
            ships.append((side, f"{side} {place}", designs()[name], x, y, course, speed, arrives))
    return ships


def begun(ships, sensors, movement, seed, turned):
    way, table = -1 if turned else 1, Table(WIDTH, HEIGHT) if seed % 4 else None
    placements = []
    for side, name, design, x, y, course, speed, arrives in ships:
        x, y, course = WIDTH / 2 + way * x, HEIGHT / 2 + way * y, clock(course + 6 * turned)
        placements.append(
            Placement(side, name, design, x, y, course=course, speed=speed, arrives=arrives)
        )
    scenario = Scenario(
        "Ends", sensors, placements, movement=movement, table=table, rules=OFF_THE_HALVES
    )
    return start(scenario, str(seed), logged=False)


def result(ships, sensors, movement, bot, seed, turned):
    battle = begun(ships, sensors, movement, seed, turned)
    play(battle, [StandingOrders() if bot == "standing" else bot_named(bot) for _ in range(2)])
    fleets = battle.field.fleets
    return (
        {ship.name: (ship.state, ship.hull, ship.status) for f in fleets for ship in f.ships},
        {group.name: (group.state, group.strength) for f in fleets for group in f.groups},
        battle.outcome.winner,
    )


@pytest.mark.parametrize("fleet", FLEETS)
@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
def test_a_battle_turned_about_has_the_same_result(sensors, movement, fleet):
    for bot, seed in product(["standing", "charger", "default"], range(4)):
        battle = layout(fleet, f"{sensors} {movement} {seed}"), sensors, movement, bot, seed
        assert result(*battle, turned=False) == result(*battle, turned=True), (bot, seed)


def strong_orders(sensors, movement, fleet, seed, turned):
    """What the strong bot would order on turn 3."""
    battle = begun(layout(fleet, f"{sensors} {movement} {seed}"), sensors, movement, seed, turned)
    while battle.field.turn < 3 and battle.outcome is None:
        side = battle.waiting_for()[0]
        accept(battle, side, bot_named("default").decide(view_for(battle, side)))
    view, way = view_for(battle, 0), -1 if turned else 1
    places = {  # Labels run across the table, so a contact goes by where it is.
        c.label: f"{way * (c.x - WIDTH / 2):z.3f} {way * (c.y - HEIGHT / 2):z.3f}"
        for c in view.picture.contacts
    }

    def worded(clause):
        return re.sub(r"\w+", lambda word: places.get(word[0], word[0]), str(clause))

    lines = [] if battle.outcome else LookaheadBot(600).decide(view).units
    return [(line.name, str(line.move), list(map(worded, line.clauses))) for line in lines]


@pytest.mark.parametrize(
    "case", [("locks", "vector", "beam", 1), ("suites", "cinematic", "salvo", 1)]
)
def test_the_strong_bot_gives_the_same_orders_at_either_end(case):
    assert strong_orders(*case, turned=False) == strong_orders(*case, turned=True) != []
