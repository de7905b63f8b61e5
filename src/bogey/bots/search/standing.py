"""How well a battle stands for a side: for a bot that tries its plans on battles of its own."""

import math
from typing import Final

from bogey.bots.strategy.routes import turns_to_edge
from bogey.bots.strategy.threats import share_of_punch
from bogey.referee.battle import Battle
from bogey.referee.scenario import Goal
from bogey.referee.victory import accounted_for, has_ships, is_lost, is_met, ships_in
from bogey.rules.field import Fleet
from bogey.rules.units import Ship

_GOALS: Final = 0.8
"""The share of the standing that goals have, where there are any."""
_TURNS_TO_A_FINISH: Final = 5.0
"""With this many turns left, damage done so far will have had its full effect."""


def standing(battle: Battle, side: int, turns_left: int) -> float:
    """From -1, sure to lose, to 1, against the best of the other sides.

    `turns_left` are those of the real game that lie beyond this battle's last. Goals count first,
    each by its chance of being met, and then points, with a share for ships that are damaged.
    """
    fleets = battle.field.fleets
    if len([fleet for fleet in fleets if has_ships(battle, fleet)]) < 2:
        turns_left = 0
    goals = [_goal_points(battle, fleet, turns_left) for fleet in fleets]
    points = [_points(battle, fleet, turns_left) for fleet in fleets]
    at_stake = max([sum([g.points for g in force.goals]) for force in battle.scenario.forces])
    worth = sum([battle.scenario.points_of(s.design) for f in fleets for s in f.ships])
    worst = 1.0
    for rival in range(len(fleets)):
        if rival != side:
            lead = (points[side] - points[rival]) * len(fleets) / max(1.0, float(worth))
            lead = math.tanh(2.0 * lead) if turns_left else math.tanh(12.0 * lead)
            if at_stake:
                by_goals = max(-1.0, min(1.0, (goals[side] - goals[rival]) / at_stake))
                lead = _GOALS * by_goals + (1.0 - _GOALS) * lead
            worst = min(worst, lead)
    return worst


def _peril(ship: Ship, turns_left: int) -> float:
    """The share of a ship that is as good as lost."""
    if is_lost(ship):
        return 1.0
    if not ship.flying or ship.jumping:
        return 0.0
    design = ship.design
    hurt = 1.0 - (ship.hull + ship.armour) / (design.hull + design.armour)
    hurt += 0.3 * (1.0 - hurt) * (1.0 - share_of_punch(ship)) if hurt else 0.0
    return 0.75 * hurt * math.sqrt(min(1.0, turns_left / _TURNS_TO_A_FINISH))


def _points(battle: Battle, fleet: Fleet, turns_left: int) -> float:
    total, fleets = accounted_for(battle, fleet.side), battle.field.fleets
    for enemy in fleets:
        for ship in enemy.line if enemy is not fleet and turns_left else []:
            if not ship.design.decoy and not is_lost(ship):
                share = 0.5 if ship.jumping else _peril(ship, turns_left) / (len(fleets) - 1)
                total += share * battle.scenario.points_of(ship.design)
    return total


def _goal_points(battle: Battle, fleet: Fleet, turns_left: int) -> float:
    goals = battle.scenario.forces[fleet.side].goals
    return sum([goal.points * _chance(battle, fleet, goal, turns_left) for goal in goals], 0.0)


def _chance(battle: Battle, fleet: Fleet, goal: Goal, turns_left: int) -> float:
    """A stand-in has no name, so a goal whose ships are not to be found is taken to mean any."""
    ships = ships_in(battle, fleet, goal)
    if goal.ships and len(ships) < (goal.count or len(goal.ships)):
        goal = goal.replace(ships=(), count=0)
        ships = ships_in(battle, fleet, goal)
        if goal.kind == "destroy" and ships:
            return sum([_peril(ship, turns_left) for ship in ships], 0.0) / len(ships)
    if goal.kind == "survive":
        if not has_ships(battle, fleet) or 0 < goal.count <= battle.sides[fleet.side].lasted:
            return float(is_met(battle, fleet, goal))
        return (
            _at_least(1, [0.85 * (1.0 - _peril(s, turns_left)) for s in fleet.line])
            if turns_left
            else 1.0
        )
    if not turns_left:
        return float(is_met(battle, fleet, goal))
    chances = [_chance_for(battle, fleet, goal, ship, turns_left) for ship in ships]
    return _at_least(goal.count or len(ships), chances)


def _chance_for(battle: Battle, fleet: Fleet, goal: Goal, ship: Ship, turns_left: int) -> float:
    """That one ship will count towards a goal."""
    if goal.kind == "identify":
        track = battle.umpire.plots[fleet.side].by_roller.get(ship.roller)
        return 1.0 if track is not None and track.identified else 0.5 if ship.flying else 0.0
    peril = _peril(ship, turns_left)
    peril += 0.25 * (1.0 - peril) if ship.flying and not ship.jumping else 0.0
    if goal.kind != "exit":
        return peril if goal.kind == "destroy" else 1.0 - peril
    if ship.state == "left" or ship.jumping:
        return float(goal.edge in ("", battle.exits.get(ship.roller, "ftl")))
    table = battle.scenario.book.table
    if not goal.edge or table is None:
        return 0.8 * (1.0 - peril)
    turns = turns_to_edge(table, goal.edge, ship)
    return (1.0 - peril) * float(0.93 ** min(turns, 50.0)) * (1.0 if turns <= turns_left else 0.05)


def _at_least(wanted: int, chances: list[float]) -> float:
    """The chance that so many of some independent things happen."""
    exactly = [1.0] + [0.0] * wanted
    for chance in chances:
        for count in range(wanted - 1, -1, -1):
            exactly[count + 1] += exactly[count] * chance
            exactly[count] *= 1.0 - chance
    return exactly[wanted]
