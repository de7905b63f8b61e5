"""When a game is over, which goals are met, and who has won (G7)."""

from bogey.referee.battle import Battle, Outcome, Score
from bogey.referee.scenario import Goal
from bogey.rules.events import GameOver
from bogey.rules.field import Fleet
from bogey.rules.log import EVERYONE
from bogey.rules.units import Ship, Unit


def has_ships(battle: Battle, fleet: Fleet) -> bool:
    """Ships yet to arrive count as in play; decoys and abandoned ships do not."""
    for ship in fleet.ships:
        due = ship.state == "due" and ship.arrives <= battle.scenario.turns
        if (ship.flying or due) and not ship.design.decoy and not ship.abandoned:
            return not battle.sides[fleet.side].conceded
    return False


def note_survivors(battle: Battle) -> int:
    """How many sides have lasted this turn."""
    standing = 0
    for fleet in battle.field.fleets:
        if has_ships(battle, fleet):
            battle.sides[fleet.side].lasted = battle.field.turn
            standing += 1
    return standing


def end_if_over(battle: Battle) -> None:
    """At the end of a turn."""
    standing = note_survivors(battle)
    if standing <= 1:
        finish(battle, "only one side has ships in play" if standing else "no ships are in play")
    elif battle.field.turn >= battle.scenario.turns:
        finish(battle, "the last turn has been played")


def finish(battle: Battle, reason: str) -> None:
    """Goals decide, where the scenario has them, and then points destroyed."""
    scores = []
    for fleet, force in zip(battle.field.fleets, battle.scenario.forces, strict=True):
        goals = [(goal, is_met(battle, fleet, goal)) for goal in force.goals]
        scores.append(Score(fleet.name, accounted_for(battle, fleet.side), goals))
    ranks = [
        (score.goal_points, score.destroyed, score.side)
        for score, side in zip(scores, battle.sides, strict=True)
        if not side.conceded
    ]
    ranks.sort(reverse=True)
    tied = not ranks or (len(ranks) > 1 and ranks[0][:2] == ranks[1][:2])
    winner = None if tied else ranks[0][2]
    battle.outcome = Outcome(winner, reason, scores, battle.field.dice.seed)
    for side in battle.sides:
        side.decision = side.answer = None
    if battle.field.log.kept:
        battle.field.log.record(EVERYONE, "result", GameOver(reason, winner))


def is_lost(ship: Ship) -> bool:
    """A hulk or an abandoned ship counts as destroyed."""
    return ship.state in ("destroyed", "drifting") or ship.abandoned > 0


def _credited(battle: Battle, unit: Unit, side: int) -> bool:
    """A loss counts for the last side to do it damage; if there was none, for every enemy."""
    return battle.last_attacker.get(unit.roller, side) == side


def accounted_for(battle: Battle, side: int) -> float:
    """The points that a side has destroyed, with half of those that have left."""
    total = 0.0
    for fleet in battle.field.fleets:
        if fleet.side == side:
            continue
        for ship in fleet.ships:
            if ship.design.decoy:
                continue
            if is_lost(ship) and _credited(battle, ship, side):
                total += battle.scenario.points_of(ship.design)
            elif ship.state == "left":
                total += battle.scenario.points_of(ship.design) / 2
        for group in fleet.groups:
            lost_with = group if group.roller in battle.last_attacker else group.carrier
            if group.state == "destroyed" and _credited(battle, lost_with, side):
                total += group.type().points
    return total


def ships_in(battle: Battle, fleet: Fleet, goal: Goal) -> list[Ship]:
    """The ships that count towards one of a fleet's goals."""
    enemies = [f for f in battle.field.fleets if f is not fleet and goal.side in ("", f.name)]
    ours = goal.kind in ("exit", "protect")
    ships = fleet.ships if ours else [ship for enemy in enemies for ship in enemy.ships]
    return [s for s in ships if not s.design.decoy and (not goal.ships or s.name in goal.ships)]


def is_met(battle: Battle, fleet: Fleet, goal: Goal) -> bool:
    if goal.kind == "survive":
        wanted = goal.count or battle.scenario.turns
        return battle.sides[fleet.side].lasted >= wanted or has_ships(battle, fleet)
    ships = ships_in(battle, fleet, goal)
    if goal.kind == "exit":
        ways = [battle.exits.get(ship.roller, "") for ship in ships]
        done = sum(1 for way in ways if way and goal.edge in ("", way))
    elif goal.kind == "identify":
        tracks = battle.umpire.plots[fleet.side].by_roller
        done = sum(1 for ship in ships if ship.roller in tracks and tracks[ship.roller].identified)
    else:
        done = sum(1 for ship in ships if is_lost(ship) == (goal.kind == "destroy"))
    return done >= (goal.count or len(ships))
