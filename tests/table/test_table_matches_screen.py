"""Fed the same ranges and dice, a table game and a screen game know the same things."""

import random

import pytest
from support.tabletop import Tabletop

from bogey.formats.orders.reader import read_orders
from bogey.formats.scenarios import load_scenario
from bogey.referee import sequence
from bogey.referee.codec import copy
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher
from bogey.rules.geometry import within

TURNS = 6


class Ends(Watcher):
    def turn_ended(self, battle):
        self.battle = copy(battle)


def fact(contact, name):
    return getattr(contact if hasattr(contact, name) else contact.reading, name)


def knowledge(battle, *facts):
    return {
        (plot.side, track.unit.name): track.contact and [fact(track.contact, f) for f in facts]
        for plot in battle.umpire.plots
        for track in plot.tracks
    }


def play_on_screen(battle, texts):
    ends = Ends()
    battle.field.dice.rolls.clear()
    for side, text in enumerate(texts):
        sequence.answer(battle, side, read_orders(text, view_for(battle, side)), ends)
    return ends.battle


@pytest.mark.parametrize("seed", range(4))
def test_locks(seed):
    luck, scenario = random.Random(seed), load_scenario("convention-locks")
    battle, table = sequence.start(scenario, str(seed)), Tabletop(scenario, "other dice")
    facts = ("lock", "mass", "class_name", "ecm", "active", "painted", "modifier", "signs")
    seen = set()
    for _ in range(TURNS):
        fleets, texts, attempts = battle.field.fleets, ["", ""], []
        for fleet in fleets:
            for ship in fleet.line:
                duty = luck.choice(["ecm", "boost", "reach", "attempt"])
                targets = luck.sample(fleets[1 - fleet.side].line, 2 if duty == "attempt" else 1)
                tries = [(luck.choice(["lock", "lock", "paint"]), target) for target in targets]
                clauses = [f"{verb} {target.label}" for verb, target in tries]
                clauses += [] if duty == "attempt" else [f"{duty} x1"]
                texts[fleet.side] += f"{ship.name}: hold; {'; '.join(clauses)}\n"
                for kept in ("ecm", "boost", "reach"):
                    table("duty", ship.name, duty=kept, count=0)
                if duty != "attempt":
                    table("duty", ship.name, duty=duty, count=1)
                attempts += [(ship, t, verb, battle.field.range(ship, t)) for verb, t in tries]
        ended = play_on_screen(battle, texts)
        dice = [roll for roll in battle.field.dice.rolls if roll.purpose == "lock"]
        table("initiative", side=ended.initiative[0], rolls="first")
        for ship, target, verb, taped in attempts:
            pair = table.ship(ship.name), table.game.contact_on(ship.side, table.ship(target.name))
            if within(taped, battle.umpire.system.lock_range(*pair, verb == "paint")):
                roll = next(roll for roll in dice if roll.roller == ship.roller)
                dice.remove(roll)
                table("attempt", ship.name, target.name, active=verb == "paint", dice=[roll.value])
        assert dice == []
        assert knowledge(table.game, *facts) == knowledge(ended, *facts)
        seen |= {lock for (lock,) in knowledge(ended, "lock").values()}
        table("close locks")
        table("end turn")
    assert seen == {"none", "passive", "painted"}


@pytest.mark.parametrize("seed", range(4))
def test_suites(seed):
    luck, scenario = random.Random(seed), load_scenario("convention-suites")
    battle, table = sequence.start(scenario, str(seed)), Tabletop(scenario, "other dice")
    facts = ("label", "level", "size", "name", "x", "y", "active", "range_shift", "screen_shift")
    uses = ["protect self x2", "hide self x2", "disguise size-1 x2", "expose nearest x2"]
    for _ in range(TURNS):
        texts = ["", ""]
        for fleet in battle.field.fleets:
            for ship in fleet.line:
                ew = f"; active; {luck.choice(uses)}" if ship.count("suite") else ""
                texts[fleet.side] += f"{ship.name}: +1; hold{ew if luck.random() < 0.5 else ''}\n"
        ended = play_on_screen(battle, texts)
        dice = [roll for roll in battle.field.dice.rolls if roll.purpose.startswith("ew")]
        for side, text in enumerate(texts):
            orders = read_orders(text, view_for(table.game, side))
            table(
                "orders", side=scenario.sides[side], question=table.game.question(), orders=orders
            )
        table("initiative", side=ended.initiative[0])
        on_enemies = {
            ship.roller
            for fleet in ended.field.fleets
            for ship in fleet.ships
            if any(clause.verb == "expose" for clause in ship.clauses)
        }
        table("move", dice=[roll.value for roll in dice if roll.roller not in on_enemies])
        table("sweep", dice=[roll.value for roll in dice if roll.roller in on_enemies])
        assert knowledge(table.game, *facts) == knowledge(ended, *facts)
        table("end turn")
    assert any(knowledge(ended, "level").values())
