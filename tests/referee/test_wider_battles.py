"""Whole battles among alien and later-edition ships, under every sensor system."""

import pytest
from support.invariants import Invariants
from support.random_play import VARIANTS, random_orders
from support.wider_ships import DESIGNS, wider_scenario

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.referee import codec
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.events import Attack, FiredOnCraft, Gunfire


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(VARIANTS)))
def test_random_orders_break_no_invariant_in_a_game_that_is_saved_and_reloaded(seed, variant):
    sensors, movement, pace = variant
    invariants = Invariants()
    battle = start(wider_scenario(seed, sensors, movement), str(seed), pace, True, invariants)
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        if view.turn == 3 and view.decision.kind == "orders":
            battle = codec.copy(battle)
        answer(battle, side, random_orders(view, seed), invariants)
        invariants.check(battle)


class Scorers(Invariants):
    """Notes the `names` of the mounts that score."""

    def __init__(self):
        super().__init__()
        self.names = set()

    def turn_ended(self, battle):
        super().turn_ended(battle)
        for fact in [event.fact for event in battle.field.log.events]:
            rolls = [(fact.mount, fact.rolled)] if isinstance(fact, FiredOnCraft) else []
            if isinstance(fact, Attack) and isinstance(fact.dice, Gunfire):
                rolls = fact.dice.rolls
            self.names |= {mount.partition(".")[0] for mount, rolled in rolls if rolled.points}


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
def test_bots_score_with_every_weapon_and_defence(sensors):
    parts = [part for design in DESIGNS for part in design.systems]
    wanted = {p.name for p in parts if p.equipment().direct_fire or p.equipment().defends(p)}
    for seed in range(60):
        scenario = wider_scenario(seed, sensors, ["cinematic", "vector"][seed % 2], 10)
        battle, scorers = start(scenario, str(seed)), Scorers()
        play(battle, [bot_named("default") for _ in scenario.sides], scorers)
        wanted -= scorers.names
        if not wanted:
            break
    assert wanted == set()
