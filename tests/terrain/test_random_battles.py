"""Random battles among still and drifting terrain keep the promises that every battle does."""

from random import Random

import pytest
from support.invariants import Invariants
from support.random_play import MIDDLE, random_orders, random_scenario
from support.terrain import body, debris, dust
from support.twins import everything

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.lab.trials.variations import turned
from bogey.referee import codec
from bogey.referee.sequence import answer, start
from bogey.referee.view import truth, view_for
from bogey.rules.geometry import clock

SYSTEMS = ["suites", "locks", "classic", "open"]
every_system = pytest.mark.parametrize("sensors", SYSTEMS)
either_movement = pytest.mark.parametrize("movement", ["cinematic", "vector"])


def strewn(seed, sensors, movement):
    rng = Random(f"terrain {seed}")
    terrain = [
        kind(
            *(MIDDLE + rng.uniform(-30, 30) for _ in "xy"),
            rng.uniform(1, 6),
            speed=rng.choice([0, 0, 4]),
            course=rng.randint(1, 12),
        )
        for kind in [body, dust, body, debris] * 4
    ]
    return random_scenario(seed, sensors, movement, turns=4).replace(terrain=tuple(terrain))


def state(battle):
    return [(ship.state, ship.hull, ship.status) for ship in truth(battle).ships]


def check_places(battle):
    space = battle.field.space
    for fleet in battle.field.fleets:
        for unit in [*fleet.line, *fleet.aloft()]:
            assert space.body_at(unit.x, unit.y) is None
            assert unit.in_dust == space.is_dusty(unit.x, unit.y)


@every_system
@either_movement
def test_no_unit_stands_in_a_body_and_a_reloaded_game_plays_the_same(sensors, movement):
    seed = SYSTEMS.index(sensors) + 4 * (movement == "vector")
    scenario, invariants = strewn(seed, sensors, movement), Invariants()
    battle, reloaded = start(scenario, "s", "turn", True, invariants), start(scenario, "s")
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        orders = random_orders(view, seed)
        if side == 0 and view.turn == 2:
            assert everything(view, orders) == everything(codec.copy(view), orders)
        reloaded = codec.copy(reloaded)
        answer(reloaded, side, codec.copy(orders))
        answer(battle, side, orders, invariants)
        check_places(battle)
    assert codec.encode(reloaded) == codec.encode(battle)


@pytest.mark.parametrize("sensors", ["locks", "open"])
@either_movement
def test_a_battle_turned_about_with_its_terrain_has_the_same_result(sensors, movement):
    scenario = strewn(3, sensors, movement).replace(forces=[])
    about = scenario.replace(
        ships=[turned(ship, MIDDLE, MIDDLE, None) for ship in scenario.ships],
        terrain=tuple(
            each.replace(
                x=2 * MIDDLE - each.x, y=2 * MIDDLE - each.y, course=clock(each.course + 6)
            )
            for each in scenario.terrain
        ),
    )
    battles = [start(each, "ends", logged=False) for each in (scenario, about)]
    for battle in battles:
        play(battle, [bot_named("default") for _ in battle.sides])
    assert state(battles[0]) == state(battles[1])
