"""One suite for every sensor system, way of moving and pace, with fighters and missiles."""

import json
from collections import Counter

import pytest
from support.invariants import Invariants
from support.random_play import VARIANTS, random_orders, random_scenario

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.orders.reader import checked_orders
from bogey.formats.orders.sheet import example, order_sheet
from bogey.formats.orders.writer import write_orders
from bogey.referee import codec
from bogey.referee.battle import Battle
from bogey.referee.checks import check
from bogey.referee.choices import verbs_for
from bogey.referee.sequence import answer, start
from bogey.referee.view import truth, view_for
from bogey.rules.cinematic import legal_moves
from bogey.rules.dice import false_rolls
from bogey.rules.events import Fact
from bogey.rules.orders import Orders, UnitOrders

every_variant = pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)


def saved(battle):
    return json.dumps(codec.encode(battle), allow_nan=False)


def reloaded(battle):
    return codec.decode(json.loads(saved(battle)), Battle)


def decisions(battle):
    """The view of each side that is asked, until the game is over."""
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        yield side, view_for(battle, side)


def state(battle):
    """All that has come of a battle, whether or not it keeps a log."""
    units = [unit for fleet in battle.field.fleets for unit in [*fleet.ships, *fleet.groups]]
    ships = [(ship.hull, ship.status) for ship in truth(battle).ships]
    return [(unit.x, unit.y, unit.state) for unit in units], ships, battle.outcome.winner


@every_variant
def test_random_legal_orders_break_no_invariant(sensors, movement, pace):
    actions = Counter()
    for seed in range(8):
        invariants = Invariants()
        battle = start(random_scenario(seed, sensors, movement), str(seed), pace, True, invariants)
        for side, view in decisions(battle):
            answer(battle, side, random_orders(view, seed), invariants)
            invariants.check(battle)
        assert false_rolls(str(seed), battle.field.dice.rolls) == []
        actions.update(action for fleet in battle.field.fleets for action in fleet.actions)
    assert min(actions["launch"], actions["salvo"], actions["fire"]) > 0


@every_variant
def test_a_battle_that_keeps_no_log_makes_no_fact(sensors, movement, pace, monkeypatch):
    made = []
    for kind in Fact.__subclasses__():
        monkeypatch.setattr(kind, "__init__", lambda self, *_, **__: made.append(type(self)))
    for seed in range(3):
        battle = start(random_scenario(seed, sensors, movement), str(seed), pace, logged=False)
        for side, view in decisions(battle):
            answer(battle, side, random_orders(view, seed))
    assert made == []


@every_variant
def test_what_is_offered_is_accepted(sensors, movement, pace):
    battle = start(random_scenario(10, sensors, movement, turns=3), "offers", pace)
    for side, view in decisions(battle):
        checked_orders(example(view), view)
        checked_orders(order_sheet(view), view)
        check(view, bot_named("default").decide(view))
        steering = view.decision.kind == "orders" and not view.book.vector
        for ship in view.line if steering else []:
            if verbs_for(view, ship) and ship.in_command() and not ship.jumping:
                for move in legal_moves(ship) + legal_moves(ship, roll=True):
                    check(view, Orders([UnitOrders(ship.name, move)]))
        answer(battle, side, random_orders(view, 10))
    assert battle.field.turn == 3


@every_variant
def test_leak_14_a_game_reloaded_after_every_decision_equals_an_unbroken_one(
    sensors, movement, pace
):
    scenario = random_scenario(11, sensors, movement, turns=3)
    unbroken, broken = start(scenario, "saves", pace), start(scenario, "saves", pace)
    for side, view in decisions(unbroken):
        orders = random_orders(view, 11)
        answer(unbroken, side, codec.copy(orders))
        broken = reloaded(broken)
        answer(broken, side, codec.copy(orders))
    assert saved(broken) == saved(unbroken) == saved(reloaded(unbroken))


@every_variant
def test_the_orders_as_text_replay_the_game(sensors, movement, pace):
    scenario = random_scenario(12, sensors, movement, turns=3)
    played, replayed = start(scenario, "replay", pace), start(scenario, "replay", pace)
    for side, view in decisions(played):
        orders = random_orders(view, 12)
        text = write_orders(orders, view)
        answer(played, side, orders)
        answer(replayed, side, checked_orders(text, view_for(replayed, side)))
    assert state(replayed) == state(played)
    assert [r.value for r in replayed.field.dice.rolls] == [
        r.value for r in played.field.dice.rolls
    ]


@pytest.mark.parametrize(("sensors", "movement"), sorted({variant[:2] for variant in VARIANTS}))
def test_there_is_one_engine_whatever_the_pace_and_with_or_without_a_log(sensors, movement):
    def outcome(seed, pace, logged):
        battle = start(random_scenario(seed, sensors, movement), str(seed), pace, logged)
        for side, view in decisions(battle):
            plotting = view.decision.kind == "orders"
            answer(battle, side, random_orders(view, seed) if plotting else Orders(auto=True))
        return state(battle)

    for seed in range(13, 17):
        lab = outcome(seed, "turn", logged=False)
        assert outcome(seed, "phase", logged=True) == lab
        assert outcome(seed, "turn", logged=True) == outcome(seed, "step", logged=True) == lab


@every_variant
def test_bots_play_a_random_battle_to_its_end(sensors, movement, pace):
    battle = start(random_scenario(17, sensors, movement), "bots", pace)
    play(battle, [bot_named("default") for _ in battle.sides], Invariants())
    assert battle.outcome.seed == "bots"
