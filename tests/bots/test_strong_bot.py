"""The strong bot's search. How well it plays is in `test_strength.py`."""

from collections import Counter

import pytest
from support.random_play import random_scenario
from support.situation import blue, red
from support.sparring.fleets import MIRRORS
from support.sparring.matches import meeting

from bogey.bots.bot import Guest, play
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import bot_named
from bogey.bots.search.even_dice import EvenDice
from bogey.bots.search.sampling import MOST_UNITS, scale_model, size_of
from bogey.bots.search.styles import STYLES, style_chances
from bogey.bots.search.worlds import Worlds
from bogey.formats.scenarios import load_scenario
from bogey.referee.codec import encode
from bogey.referee.scenario import Force, Goal, Scenario
from bogey.referee.sequence import accept, start
from bogey.referee.view import view_for
from bogey.rules.orders import Orders

HASTY = LookaheadBot(effort=200)


def after_a_turn(*ships, sensors="open", turns=12, seed="s"):
    """Blue's view once every ship has flown straight on."""
    battle = start(Scenario("Test", sensors, list(ships), turns=turns), seed, logged=False)
    for side in (0, 1):
        accept(battle, side, Orders())
    return view_for(battle, 0)


def test_even_dice_give_a_side_its_average_luck():
    dice = EvenDice("any")
    rolls = [dice.cup(f"Blue\tShip {number % 7}", "fire").roll() for number in range(120)]
    assert sorted(Counter(rolls)) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 20) <= 2 for count in Counter(rolls).values())


@pytest.mark.parametrize(
    ("course", "speed", "style"), [(6, 0, "stop"), (6, 16, "rush"), (12, 10, "run")]
)
def test_it_expects_more_of_what_the_enemy_is_seen_to_do(course, speed, style):
    def chance(view):
        return style_chances(view)[STYLES.index(style)]

    seen = after_a_turn(blue("Vega"), red("Wolf", at=(0, 70), course=course, speed=speed))
    usual = after_a_turn(blue("Vega"), red("Wolf", at=(0, 70), course=6, speed=7))
    assert chance(seen) > 4 * chance(usual)
    drawn = [world.style for world in Worlds(seen, "s").first(20)]
    assert drawn.count(style) == pytest.approx(20 * chance(seen), abs=2)


def test_its_moves_repeat_from_the_seed_but_cannot_be_told_from_the_position():
    scenario = meeting("Torch Beacon", "Torch Beacon", "open", "cinematic", "table", "1")

    def moves(seed):
        battle = start(scenario, seed, logged=False)
        for _ in range(2):
            for side in (0, 1):
                accept(battle, side, Orders())
        return str([str(line.move) for line in HASTY.plot(view_for(battle, 0)).units])

    assert moves("a") == moves("a")
    assert len({moves(seed) for seed in "abcde"}) > 1


@pytest.mark.parametrize(
    ("sensors", "movement"),
    [("suites", "vector"), ("locks", "cinematic"), ("classic", "vector"), ("open", "cinematic")],
)
def test_its_orders_are_legal_and_leave_the_view_as_it_was(sensors, movement):
    battle = start(random_scenario(3, sensors, movement, turns=3), "s", logged=False)
    before = encode(view_for(battle, 0))
    HASTY.decide(view_for(battle, 0))
    assert encode(view_for(battle, 0)) == before
    play(battle, [Guest(HASTY), *[bot_named("default") for _ in battle.sides[1:]]])
    assert battle.outcome is not None


@pytest.mark.parametrize("side", [0, 1])
def test_it_plays_for_goals_in_the_fog(side):
    battle = start(load_scenario("blockade-runner").varied(turns=4), "s", logged=False)
    bots = [bot_named("default"), bot_named("default")]
    bots[side] = Guest(HASTY)
    play(battle, bots)
    assert battle.outcome is not None


def test_a_large_battle_is_imagined_as_a_small_one():
    fleet = f"{MIRRORS['carrier']} " * 12
    goals = Goal("protect", ships=("Torch 1",)), Goal("exit", ships=("Torch 6",), public=True)
    scenario = meeting(fleet, fleet, "open", "cinematic", "space", "1")
    view = view_for(start(scenario.replace(forces=[Force("Blue", goals=goals)]), "s"), 0)
    assert size_of(scale_model(view)) <= MOST_UNITS < size_of(view)
    ordered = {line.name for line in Guest(HASTY).decide(view).units}
    assert ordered >= {ship.name for ship in view.line}
