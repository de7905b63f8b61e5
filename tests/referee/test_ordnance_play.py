"""Random orders for ships that carry every kind of ordnance, among terrain and cloaks."""

import pytest
from support.forecasts import cautions, odds_shown
from support.invariants import Invariants
from support.random_play import VARIANTS, random_orders, random_scenario

from bogey.formats.orders.reader import checked_orders
from bogey.formats.orders.writer import write_orders
from bogey.formats.system_text import read_system
from bogey.referee import codec
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.terrain.features import Feature

KINDS = ["pbl-2 FP F FS", "missile", "missile emp", "missile needle er", "minelayer-3"]
KINDS += ["minesweeper", "shroud", "cloak"]
TERRAIN = (Feature("body", 50.0, 50.0, 3.0, speed=2.0), Feature("dust", 40.0, 58.0, 6.0))


def armed(seed, sensors, movement):
    scenario, ships = random_scenario(seed, sensors, movement, turns=4), []
    for number, ship in enumerate(scenario.ships):
        more = [read_system(text)[0] for n, text in enumerate(KINDS) if (n + number) % 3]
        ships.append(ship.replace(design=ship.design.replace(systems=ship.design.systems + more)))
    return scenario.replace(ships=ships, terrain=TERRAIN[: seed % 2 * 2])


def play_at_random(seed, sensors, movement, pace):
    """Each decision is made on a saved copy, from the orders' text, with their odds worked out."""
    invariants = Invariants()
    battle = start(armed(seed, sensors, movement), str(seed), pace, True, invariants)
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        orders = checked_orders(
            write_orders(random_orders(view, seed, one_by_one=False), view), view
        )
        if not side:
            cautions(view, orders)
            odds_shown(view, orders)
        answer(battle, side, orders, invariants)
        battle = codec.copy(battle) if view.decision_kind == "orders" else battle
    return {action for fleet in battle.field.fleets for action in fleet.actions}


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(VARIANTS))[::5])
def test_random_orders_break_no_invariant(seed, variant):
    assert {"bolt", "missile", "mine"} & play_at_random(seed, *variant)
