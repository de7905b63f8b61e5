"""Bots in the battles that turn on finding things out."""

import pytest

from bogey.bots.roster import bot_named
from bogey.formats.scenarios import load_scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for

BY_LOT = ["rock-garden", "blockade-runner", "minefield", "shell-game", "first-hiding"]


def turns(scenario, seed):
    """The battle at the start of each turn."""
    battle, turn = start(scenario, seed, logged=False), 0
    while battle.outcome is None:
        if battle.field.turn > turn:
            turn = battle.field.turn
            yield battle
        side = battle.waiting_for()[0]
        answer(battle, side, bot_named("default").plot(view_for(battle, side)))


def top_speeds(scenario, seed):
    """Red's, turn by turn."""
    return [max([0, *(s.speed for s in b.field.fleets[1].line)]) for b in turns(scenario, seed)]


@pytest.mark.parametrize("name", BY_LOT)
def test_no_two_seeds_give_one_set_up(name):
    scenario, set_ups = load_scenario(name), set()
    for seed in "abcdefgh":
        fleet = start(scenario, seed, logged=False).field.fleets[1]
        set_ups.add(tuple((each.x, each.y) for each in (*fleet.ships, *fleet.mines)))
    assert len(set_ups) == 8


def test_an_ambush_lies_still_and_is_then_sprung():
    speeds = top_speeds(load_scenario("rock-garden"), "seed")
    assert speeds[:3] == [0, 0, 0]
    assert any(speeds)


def test_nobody_waits_for_an_enemy_who_need_not_come():
    assert top_speeds(load_scenario("rock-garden").replace(forces=[]), "seed")[1] > 0


def test_decoys_fly_like_the_courier_who_stays_quiet_among_them():
    seen = 0
    for battle in turns(load_scenario("shell-game"), "seed"):
        shells = [ship for ship in battle.field.fleets[0].line if ship.design.mass == 30]
        if len(shells) > 1 and not any(ship.identified for ship in shells):
            assert max(ship.speed for ship in shells) - min(ship.speed for ship in shells) <= 4
            orders = bot_named("default").plot(view_for(battle, 0)).units
            assert all(not line.clauses for line in orders if line.name == "Herald")
            seen += 1
    assert seen >= 3
