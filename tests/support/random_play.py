"""Seeded random battles, and random legal orders made from a side's view alone."""

from functools import cache
from itertools import product
from random import Random

from bogey.formats.ship_files import built_in_fleet
from bogey.referee.battle import PACES
from bogey.referee.checks import check
from bogey.referee.choices import verbs_for
from bogey.referee.rulebook import MOVEMENTS, rule_keys
from bogey.referee.scenario import Force, Goal, Placement, Scenario, Zone
from bogey.rules import orders as words
from bogey.rules.cinematic import legal_moves
from bogey.rules.geometry import course_of, east, north
from bogey.rules.movement import Table
from bogey.rules.orders import Clause, Condition, Move, Orders, UnitOrders, declined
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship

VARIANTS = list(product(["suites", "locks", "classic", "open"], MOVEMENTS, PACES))
"""Every sensor system, way of moving and pace."""

MIDDLE = 50.0
NEARBY = 500.0
"""Random orders name only friends within this range."""


@cache
def designs():
    fleets = [built_in_fleet(name) for name in ("lantern", "brackwater")]
    return {design.name: design for fleet in fleets for design in fleet.designs}


def random_rules(rng):
    """Every switch and choice of reading, at random."""
    keys = [key for group in rule_keys().values() for key in group]
    rules = {key.name: rng.choice(key.choices) for key in keys if key.choices}
    return rules | {key.name: rng.random() < 0.5 for key in keys if isinstance(key.default, bool)}


def squadron(rng, side, bearing, distance):
    """A carrier, a missile ship and one or two others, heading for the middle."""
    classes = [rng.choice(["Chandelier", "Grouper"]), rng.choice(["Comet", "Archerfish"])]
    classes += rng.sample(sorted(designs()), rng.randint(1, 2))
    ships = []
    for number, name in enumerate(classes, 1):
        x = MIDDLE + distance * east(bearing) + rng.uniform(-6, 6)
        y = MIDDLE + distance * north(bearing) + rng.uniform(-6, 6)
        course = round(course_of(MIDDLE - x, MIDDLE - y)) or 12
        ships.append(
            Placement(
                side,
                f"{side}{number}",
                designs()[name],
                x,
                y,
                course=course,
                speed=rng.randint(0, 10),
            )
        )
    return ships


def random_scenario(seed, sensors, movement, turns=5):
    rng = Random(f"scenario {seed}")
    sides = rng.choice([["Blue", "Red"], ["Blue", "Red"], ["Blue", "Green", "Red"]])
    ships = []
    for place, side in enumerate(sides):
        ships += squadron(rng, side, 12 * place / len(sides), rng.uniform(8, 36))
    ships[-1].arrives = rng.choice([0, 2])
    goal = Goal(rng.choice(["exit", "protect", "destroy", "identify", "survive"]), count=1)
    zone = rng.choice([None, Zone(0.0, MIDDLE, 2 * MIDDLE, 2 * MIDDLE)])
    return Scenario(
        "Random",
        sensors,
        ships,
        movement=movement,
        table=rng.choice([None, Table(2 * MIDDLE, 2 * MIDDLE)]),
        turns=turns,
        rules=random_rules(rng),
        forces=[Force("Blue", goals=(goal,), zone=zone)],
    )


def random_move(rng, view, ship):
    if not view.book.vector:
        return rng.choice(legal_moves(ship, rng.random() < 0.1) or [Move()])
    codes = rng.sample(["TP", "TS", "MD", "PP", "PS", "PR"], rng.randint(1, 3))
    return Move(steps=tuple((code, 1 if code[0] == "P" else rng.randint(1, 3)) for code in codes))


def _targets(rng, view, unit, verb):
    if words.GROUP in verb.targets:
        return ()
    if words.FRIEND in verb.targets:
        near = [ship for ship in view.line if abs(ship.x - unit.x) < NEARBY]
        return (rng.choice([*sorted(ship.name for ship in near), words.SELF, words.NEAREST]),)
    known = view.picture.contacts + [ghost.contact for ghost in view.picture.ghosts]
    return tuple(rng.sample([*words.SELECTORS, "C99", *(each.label for each in known)], 2))


def random_clause(rng, view, unit, verb):
    if verb.declinable and rng.random() < 0.1:
        return declined(verb.topic)
    clause = Clause(verb.name, topic=verb.topic)
    if verb.targets == (words.PLACE,) or (words.PLACE in verb.targets and rng.random() < 0.5):
        clause.place = tuple(round(at + rng.uniform(-20, 20), 1) for at in (unit.x, unit.y))
    elif verb.targets:
        clause.targets = _targets(rng, view, unit, verb)
    if verb.counted:
        clause.count = rng.randint(1, 2)
    if verb.number:
        clause.number = rng.randint(0, 4)
    if verb.system or (verb.mounts and rng.random() < 0.3):
        clause.systems = (rng.choice(unit.lost() or [p.label for p in unit.design.parts]),)
    if verb.aimed and rng.random() < 0.3:
        clause.aim = rng.choice(["firecon", "screen", "hangar", "ftl"])
    if verb.decision != words.DEPLOY and rng.random() < 0.1:
        what = rng.choice(sorted(words.CONDITIONS))
        clause.condition = Condition(what, rng.random() < 0.5, 20.0 * (what == "within"))
    return clause


def _is_legal(view, line):
    try:
        check(view, Orders([line]))
    except Illegal:
        return False
    return True


def random_line(rng, view, unit):
    """Tries a move and some clauses, and keeps those that are legal together."""
    verbs, line = verbs_for(view, unit), UnitOrders(unit.name)
    if verbs and isinstance(unit, Ship) and view.decision.kind == words.ORDERS:
        moving = UnitOrders(unit.name, random_move(rng, view, unit))
        line = moving if rng.random() < 0.6 and _is_legal(view, moving) else line
    for verb in verbs if isinstance(unit, Ship) else rng.sample(verbs, len(verbs))[:2]:
        if rng.random() < {"active": 0.6, "jump": 0.03, "hold": 0.05}.get(verb.name, 0.3):
            clause = random_clause(rng, view, unit, verb)
            if view.decision.kind == words.ORDERS and rng.random() < 0.1:
                longer = UnitOrders(unit.name, line.move, line.clauses, always=[clause])
            else:
                longer = UnitOrders(
                    unit.name, line.move, [*line.clauses, clause], always=line.always
                )
            line = longer if _is_legal(view, longer) else line
    return line


def random_orders(view, seed, *, one_by_one=True, idle=()):
    """Each unit draws on a generator of its own, so its orders do not depend on what else exists.

    With `one_by_one`, a round may be answered for one ship only. `idle` units are given nothing.
    """
    moment = f"{seed} {view.side} {view.turn} {view.decision.kind}"
    drawn = []
    for unit in [*view.ships, *view.groups]:
        if unit.name not in idle and verbs_for(view, unit):
            rng = Random(f"{moment} {unit.name}")
            drawn.append((rng.random(), random_line(rng, view, unit)))
    lines = [line for _, line in sorted(drawn, key=lambda pair: pair[0])]
    rng = Random(f"{moment} {view.decision.id * one_by_one}")
    if view.decision.kind == words.ORDERS:
        return Orders(lines, initiative=rng.choice(["", "first", "last"]))
    if not view.decision.by_turns:
        return Orders(lines)
    if one_by_one and lines and rng.random() < 0.6:
        return Orders([rng.choice(lines)])
    passes = rng.random() < 0.3
    return Orders(lines, passes=passes, auto=not passes)
