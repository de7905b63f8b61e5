"""Standing orders and `exit` goals."""

import pytest
from support.situation import Situation, blue, red

from bogey.formats.scenarios import load_scenario
from bogey.referee.scenario import Force, Goal
from bogey.referee.sequence import answer, start
from bogey.rules.movement import Table
from bogey.rules.orders import Orders
from bogey.rules.terrain.features import BODY, Feature

RIGHT = Goal("exit", ships=("Vega",), edge="right")


def left_alone(goal, at=(50, 24), course=3, **options):
    table = Situation(
        "open",
        blue("Vega", at=at, course=course, speed=8),
        blue("Rigel"),
        red("Wolf", at=(5, 40)),
        table=Table(72.0, 48.0),
        forces=[Force("Blue", goals=(goal,))],
        **options,
    )
    return table.turn().turn().turn().turn()["Vega"]


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize(
    ("goal", "state"),
    [
        (RIGHT, "left"),
        (Goal("exit", edge="right"), "left"),
        (Goal("exit", ships=("Vega",)), "left"),
        (Goal("exit", ships=("Vega",), edge="top"), "flying"),
        (Goal("exit", ships=("Rigel",), edge="right"), "flying"),
        (Goal("protect", ships=("Vega",)), "flying"),
    ],
)
def test_a_ship_with_no_orders_leaves_only_where_a_goal_counts_it(goal, state, movement):
    assert left_alone(goal, movement=movement).state == state


def test_a_runner_still_turns_from_another_edge():
    assert left_alone(RIGHT, at=(20, 38), course=2).state == "flying"


def test_a_runner_still_goes_round_a_body():
    vega = left_alone(RIGHT, at=(44, 24), terrain=(Feature(BODY, 62.0, 24.0, 3.0),))
    assert vega.state != "destroyed"
    assert abs(vega.y - 24) > 3


def test_decoys_fly_as_the_runner_does():
    scenario = load_scenario("shell-game")
    blues = [ship.replace(area=None, x=85.0) for ship in scenario.ships if ship.side == "Blue"]
    hunter = scenario.ships[-1].replace(area=None, shuffle="", x=5.0)
    battle = start(scenario.varied(ships=[*blues, hunter]), "seed")
    while battle.field.turn < 3:
        answer(battle, battle.waiting_for()[0], Orders())
    assert {ship.name for ship in battle.field.fleets[0].line} == {"Maia", "Merope"}
