"""What is promised is what the referee does, over seeded random positions.

Blue's orders are picked from the page's own buttons, and the promises are read from its words. The
real turn is then played several times on fresh dice, with Red flying as a forecast supposes.
"""

import re
from collections import defaultdict
from functools import cache
from math import sqrt
from random import Random

import pytest
from support.forecasts import cautions, odds_shown
from support.random_play import designs, random_move

from bogey.formats.orders.reader import read_orders
from bogey.planner.controls import verbs_on_offer
from bogey.planner.draft import Draft
from bogey.planner.edits import launch_for
from bogey.planner.plan import Plan
from bogey.planner.targets import candidates
from bogey.referee.clone import clone
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import accept, answer, start
from bogey.referee.view import view_for
from bogey.rules.dice import Dice
from bogey.rules.events import Attack, FiredOnCraft, Skipped
from bogey.rules.orders import SELECTORS, Orders, UnitOrders
from bogey.rules.systems import System
from bogey.rules.trace import Trace
from bogey.rules.units import Group, Ship
from bogey.sensors.events import EwDice

BLUE, RED = 0, 1
POSITIONS, PLAYS = 8, 5
SYSTEMS = ["suites", "locks", "classic", "open"]
READINGS = {
    "lock_timing": ["initiative", "movement"],
    "passive_penalty": ["each-die", "one-die"],
    "stacking": ["pool", "best"],
    "ew_acts_on": ["to", "both"],
    "fighter_morale": [False, True],
    "rerolls": [False, True],
}
NOTHING_MORE = {
    "suites": "; scan none; dice none",
    "locks": "; lock none",
    "classic": "; scan none",
}


@cache
def sturdy(name, bare):
    """No ship checks a threshold. A `bare` one has nothing that a side might have to guess at."""
    design = designs()[name]
    hidden = ("screen", "pds", "adfc", "beam", "ecm") if bare else ()
    systems = [part for part in design.systems if part.kind not in hidden]
    systems = [System("hangar") if bare and part.kind == "hangar" else part for part in systems]
    return design.replace(hull=2000, systems=systems)


def position(rng, sensors, pace):
    """At the start of turn 2, with both sides' fighters aloft in some."""
    ships, gap, bare = [], rng.uniform(8, 30), sensors != "open" and rng.random() < 0.7
    for side, way in (("Blue", -1), ("Red", 1)):
        names = ["Chandelier", "Comet", "Sconce", *rng.sample(["Shutter", "Beacon", "Ember"], 2)]
        for name in names:
            x, y = way * gap + rng.uniform(-5, 5), rng.uniform(-7, 7)
            course = 6 + 3 * way + rng.choice([-2, -1, 0, 0, 1, 2])
            design = sturdy(name, bare and side == "Red")
            ships.append(
                Placement(
                    side, f"{side} {name}", design, x, y, course=course, speed=rng.randint(0, 6)
                )
            )
    rules = {key: rng.choice(choices) for key, choices in READINGS.items()}
    movement = rng.choice(["cinematic", "vector"])
    battle = start(Scenario("Random", sensors, ships, movement=movement, rules=rules), "", pace)
    for side in battle.waiting_for():
        view = view_for(battle, side)
        launch = "launch none" if rng.random() < 0.2 else "launch"
        text = f"all: hold\n{view.side} Chandelier: hold; {launch}\n"
        text += "".join(
            f"{group.name}: goto at {group.x + rng.uniform(-9, 9):.1f}, {rng.uniform(-9, 9):.1f}\n"
            for group in view.groups
        )
        answer(battle, side, read_orders(text, view))
    while battle.field.turn == 1:
        accept(battle, battle.waiting_for()[0], Orders())
    return battle


def as_supposed(view):
    if view.decision.kind != "orders":
        return Orders()
    rest = NOTHING_MORE.get(type(view.book.sensors).name, "")
    lines = [f"{ship.name}: +0; hold{rest}" for ship in view.line]
    lines = [line + "; launch none" * ("Chandelier" in line) for line in lines]
    lines += [f"{group.name}: attack nearest" for group in view.groups if group.flying]
    return read_orders("\n".join(lines), view)


def tapped(rng, view):
    """Orders made by pressing buttons at random."""
    draft = Draft(view, [ship.name for ship in view.ships])
    for unit in filter(draft.can_order, draft.units.values()):
        plan = draft.plan(unit)
        if isinstance(unit, Ship) and plan.kind == "orders" and rng.random() < 0.7:
            moving = Plan.of(view, unit, UnitOrders(unit.name, random_move(rng, view, unit)))
            plan = plan if moving.fault else moving
        active = view.book.verbs().get("active")
        if active in verbs_on_offer(plan) and rng.random() < 0.8:
            plan = plan.adding(next(candidates(plan, active)).clause)
        verbs = [verb for verb in verbs_on_offer(plan) if verb.targets]
        for verb in rng.choices(verbs, k=4 if isinstance(unit, Ship) else 1) if verbs else []:
            offered = list(candidates(plan, verb))
            longer = plan.adding(rng.choice(offered).clause) if offered else plan
            plan = plan if longer.fault else longer
        draft.put(plan)
        if plan.given:
            launch_for(draft, unit)
    return draft.orders()


def play_out(battle, orders, seed):
    """The rest of the turn on other dice. Returns its trace, and what Blue is told."""
    battle = clone(battle)
    field, told = battle.field, len(battle.field.log.events)
    field.dice, field.trace, turn = Dice(seed), Trace(), field.turn
    field.dice.start_turn(turn)
    given = Orders(orders.units, auto=battle.sides[BLUE].decision.by_turns)
    events = field.log.events
    accept(battle, BLUE, given)
    while field.turn == turn:
        side = battle.waiting_for()[0]
        accept(battle, side, as_supposed(view_for(battle, side)) if side == RED else Orders())
    return battle, [event for event in events[told:] if event.side == BLUE]


class Promise:
    """One order as it was shown. `label` is the target that the words are about."""

    def __init__(self, view, unit, clause, words):
        self.name, self.clause, self.words = unit.name, clause, words
        named = re.match(r"([A-Z]\d+): ", words)
        self.label = named[1] if named else next(iter(clause.targets), "")
        self.contact = view.picture.contact(self.label)
        self.figures = [float(n) for n in re.findall(r"(\d+\.\d)(?= damage| kills| if)", words)]
        self.chances = [int(n) / 100 for n in re.findall(r"(\d+)%", words)]
        self.is_open_ended = any(word.split()[0] in SELECTORS for word in clause.targets)
        self.has_odds = bool(self.figures or self.chances) or bool(
            re.search(r"identifies|gives only|reveals|lends|it lands|moves with", words)
        )

    def __repr__(self):
        return f"{self.name}: {self.clause}: {self.words}"


def is_excused(promise, why, view, battle):
    """The words themselves allow for it, or else it was the dice that took the target away."""
    words, field = promise.words, battle.field
    if "if locked" in words:
        no_shot = not promise.figures[0] or "no weapon left" in why
        return "locked" in why or promise.is_open_ended or no_shot
    if (
        re.search("arc line|if in range|can be caught|once it is", words)
        or "its one attempt" in why
    ):
        return True
    if promise.is_open_ended and promise.clause.topic in ("lock", "scan"):
        return True
    if any(a.clause.verb in ("expose", "aim") for a in field.trace.actions) and "range" in why:
        return promise.clause.verb == "fire"
    fought = any(action.clause.verb in ("intercept", "screen") for action in field.trace.actions)
    return fought and promise.clause.verb in ("defend", "cover")


def observed(promise, siblings, battle, events):
    """What was promised and what came of it, if this play of the turn met the words' conditions."""
    verb, words, trace = promise.clause.verb, promise.words, battle.field.trace
    unit = battle.field.fleets[BLUE].by_name[promise.name]
    actions = trace.of(unit, promise.clause)
    target = actions[-1].target if actions and not actions[-1].why else None
    if verb == "salvo" and target is not None:
        unit, homing = target, trace.by_unit.get(target.roller)
        target = homing[0].target if homing else None
    mine = [event for event in events if event.unit == unit.name]
    if verb in ("lock", "paint") and target is not None:
        rolls = [e.fact for e in mine if e.contact == promise.label and e.kind == "sensor"]
        ecm = "before ECM" in words and target.count("ecm")
        lock = promise.chances[verb == "paint"]
        return (lock, rolls[0].roll.result > 0) if rolls and not ecm else None
    if promise.clause.topic == "dice" and promise.chances and "if in range" not in words:
        rolls = [e.fact for e in mine if isinstance(e.fact, EwDice) and e.fact.verb == verb]
        return (promise.chances[0], rolls[0].rolled.points > 0) if len(rolls) == 1 else None
    if not promise.figures or promise.contact is None:
        return None
    if verb in ("defend", "intercept"):
        if target is None:
            return None
        others = [a for a in trace.on(target) if (a.mount is None) != (verb == "intercept")]
        several = verb == "intercept" and len({a.unit for a in trace.on(target)}) > 1
        if not isinstance(target, Group) or others or several or target.fighters == "heavy":
            return None
        shots = mine if verb == "intercept" else events
        fire = [e.fact for e in shots if isinstance(e.fact, FiredOnCraft)]
        kills = sum(fact.rolled.points for fact in fire if fact.targets == [promise.label])
        return promise.figures[0], min(kills, promise.contact.strength or 6)
    real = battle.umpire.plots[BLUE].by_label.get(promise.label)
    if real is None or (promise.is_open_ended and target is not real.unit):
        return None
    guess = re.search(r"screen (\d)", words)
    wrong = real.ship.screens != (int(guess[1]) if guess else 0) or real.ship.count("pds") * (
        verb != "fire"
    )
    if promise.contact.design is None and wrong:
        return None
    attacks = [e for e in mine if isinstance(e.fact, Attack) and e.contact == promise.label]
    figure = promise.figures[0]
    if verb == "fire" and len(siblings) > 1:
        if "if locked" in words or any(each.is_open_ended for each in siblings):
            return None
        figure = sum(sum(each.figures) for each in siblings if each.label == promise.label)
    if "if locked" in words:
        if not attacks:
            return None
        dice = attacks[0].fact.dice
        passive = dice.penalised if verb == "attack" else dice.modifier or dice.fewer_dice
        figure = promise.figures[not passive]
    return figure, sum(event.points for event in attacks)


def check_decision(rng, battle, results):
    view = view_for(battle, BLUE)
    orders = tapped(rng, view)
    warnings = cautions(view, orders)
    promises = [Promise(view, *shown) for shown in odds_shown(view, orders) if shown[1].targets]
    for play in range(PLAYS):
        after, events = play_out(battle, orders, f"{rng.random()} {play}")
        skips = {(e.unit, e.fact.clause) for e in events if isinstance(e.fact, Skipped)}
        for promise in promises:
            unit = after.field.fleets[BLUE].by_name[promise.name]
            actions = after.field.trace.of(unit, promise.clause)
            assert actions or unit.state == "destroyed", f"skipped in silence: {promise}"
            why = actions[-1].why if actions else ""
            assert not why or (promise.name, str(promise.clause)) in skips, promise
            warned = any(
                promise.name in each and f"'{promise.clause}'" in each for each in warnings
            )
            if promise.has_odds and not warned:
                assert not why or is_excused(promise, why, view, after), (promise, why)
                siblings = [
                    p for p in promises if (p.name, p.clause.verb) == (promise.name, "fire")
                ]
                if pair := observed(promise, siblings, after, events):
                    results[promise.clause.topic][promise].append(pair)
    return orders


def results_of(sensors, pace, positions):
    results = defaultdict(lambda: defaultdict(list))
    for seed in positions:
        rng = Random(f"{sensors} {pace} {seed}")
        battle = position(rng, sensors, pace)
        while battle.field.turn == 2:
            side = battle.waiting_for()[-1]
            view = view_for(battle, side)
            if side == RED:
                accept(battle, RED, as_supposed(view))
            else:
                orders = check_decision(rng, battle, results)
                accept(battle, BLUE, Orders(orders.units, auto=view.decision.by_turns))
    return results


def is_within_chance(pairs):
    """Whether the results add up to the promises, to four standard errors and the rounding."""
    gap = sum(result - promised for promised, result in pairs)
    spread = sum(max((result - promised) ** 2, promised / 2) for promised, result in pairs)
    return abs(gap) <= 4 * sqrt(spread) + 0.01 * len(pairs)


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
@pytest.mark.parametrize("sensors", SYSTEMS)
def test_an_order_with_odds_and_no_caution_is_carried_out_and_does_as_promised(sensors, pace):
    results = results_of(sensors, pace, range(POSITIONS))
    assert {"fire", "mission"} <= results.keys()
    for topic, promises in results.items():
        assert is_within_chance([pair for pairs in promises.values() for pair in pairs]), topic
