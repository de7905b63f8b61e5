"""Fighter groups: their orders, their moves and their dice."""

from fractions import Fraction
from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.geometry import TOLERANCE, length, within
from bogey.rules.orders import (
    ALLOCATE,
    CRAFT,
    ENEMY,
    FRIEND,
    GROUP,
    PLACE,
    Clause,
    DecisionKind,
    OrderContext,
    Verb,
)
from bogey.rules.refusals import remedy
from bogey.rules.scoring import (
    SIXES_ONLY,
    WEAK_DEFENCE,
    DieTable,
    Throw,
    beam_table,
    hitting_on,
    throw,
)
from bogey.rules.spreads import FACES, die_mean
from bogey.rules.units import FOR_GOOD, Group, Ship, Unit
from bogey.rules.weapon import Shot

ATTACK_REACH: Final = 6.0
SECONDARY_MOVE: Final = 12.0
CONTACT: Final = 1.0
"""How near two counters must be to touch."""
SCREEN_REACH: Final = 3.0
TORPEDO_NEEDS: Final = 4

MISSION: Final = "mission"


class _Mission(Verb):
    topic = MISSION
    decision: DecisionKind = ALLOCATE
    single = True
    for_groups = True

    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        if ENEMY in self.targets and isinstance(unit, Group) and not unit.type().attacks_ships:
            return f"{unit.fighters}s cannot attack ships"
        return ""


class _Launch(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        ready = ready_groups(unit, context.groups, context.turn)
        return "" if ready else "it has no group ready to launch"

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        ready = [group.name for group in ready_groups(ship, context.groups, context.turn)]
        for name in clause.targets:
            if name not in ready:
                return f"'{name}' is not ready to launch; {remedy(name, ready)}"
        return ""


LAUNCH: Final = _Launch(
    "launch",
    "Launch the group named, or all that are ready. The carrier holds its course and speed.",
    targets=(GROUP,),
    optional=True,
    declinable=True,
    steady="a carrier holds its course and speed in the turn that it launches",
    alone="launch every group that is ready",
)
FIGHTER_VERBS: Final[list[Verb]] = [
    LAUNCH,
    _Mission(
        "goto",
        "Fly to a point, and attack nothing.",
        targets=(PLACE,),
        label="Go to",
        phrase="fly to",
    ),
    _Mission("attack", "Fly at an enemy ship and attack it.", targets=(ENEMY,)),
    _Mission("intercept", "Fly at an enemy group or salvo and fight it.", targets=(CRAFT,)),
    _Mission("screen", "Stay by a ship and meet whatever attacks it.", targets=(FRIEND,)),
    _Mission(
        "return",
        "Land on its carrier, or the one named, and re-arm.",
        targets=(FRIEND,),
        optional=True,
        alone="return to its carrier",
    ),
]


def can_launch(group: Group, turn: int) -> bool:
    return group.state == "aboard" and group.ready <= turn and group.carrier.works(group.bay)


def ready_groups(carrier: Unit, groups: list[Group], turn: int) -> list[Group]:
    """Those of a side's groups that this ship could launch."""
    return [group for group in groups if group.carrier is carrier and can_launch(group, turn)]


def fly_towards(group: Group, x: float, y: float, most: float) -> bool:
    """Move up to `most` inches towards a point, and say whether the group got there."""
    dx, dy = x - group.x, y - group.y
    distance = length(dx, dy)
    arrives = within(distance, most)
    group.course = group.course_to(x, y)
    group.speed = int(min(distance, most) + 0.5 + TOLERANCE)
    group.x = x if arrives else group.x + dx * most / distance
    group.y = y if arrives else group.y + dy * most / distance
    return arrives


def keeps_nerve(group: Group, cup: Cup) -> bool:
    """Morale: a group with losses attacks unless it rolls above the fighters it has left."""
    return group.strength == GROUP_SIZE or cup.roll() <= group.strength


def strafing_table(group: Group, shot: Shot) -> DieTable:
    """What each of a group's fighters scores on a ship. A torpedo that hits scores its own die."""
    kind = group.type()
    if not kind.torpedoes:
        return shot.beam_table(0 if kind.kinetic else shot.screen, kind.against_ships)
    if group.armed:
        hits = [die if die + shot.modifier >= TORPEDO_NEEDS else 0 for die in FACES]
        return DieTable([max(0, points - shot.advanced_screen) for points in hits])
    return hitting_on(6 - shot.modifier)


def strafe(group: Group, shot: Shot, cup: Cup, damage: Damage, told: bool) -> Rolled | None:
    """Roll a group's attack on a ship. If `told`, return the dice for the log."""
    table = strafing_table(group, shot)
    thrown = throw(cup, group.strength - shot.fewer_dice, table, told or group.armed)
    if group.armed:
        group.armed = False
        for die in thrown.dice:
            damage.add_split(table.scores[die - 1])
    else:
        damage.add_throw(thrown)
    return thrown.rolled() if told else None


def strafing_mean(group: Group, fighters: int, shot: Shot) -> Fraction:
    """What `strafe` scores on average, if this many of the group's fighters are left to attack."""
    return max(0, fighters - shot.fewer_dice) * die_mean(strafing_table(group, shot))


def dogfight_table(group: Group, enemy_screen: int) -> DieTable:
    """What each of a group's fighters kills when it fires at fighters."""
    kind = group.type()
    spent = group.endurance <= 0
    return SIXES_ONLY if spent or kind.clumsy else beam_table(enemy_screen, kind.against_fighters)


def dogfight_dice(group: Group, enemy_screen: int, cup: Cup) -> Throw:
    """A group's fire at fighters; the total is the number killed."""
    return throw(cup, group.strength, dogfight_table(group, enemy_screen))


def missile_dice(group: Group, cup: Cup) -> tuple[Throw, int]:
    """A group's fire at a salvo, and how many of its own fighters the blasts take."""
    thrown = throw(cup, group.strength, WEAK_DEFENCE)
    blasts = [cup.roll() for _ in range(min(thrown.total(), GROUP_SIZE))]
    return thrown, blasts.count(6)


def rearm(group: Group, turn: int, die: int) -> None:
    """On landing: a 1 never flies again, a 6 flies next turn, and the rest the turn after."""
    group.ready = FOR_GOOD if die == 1 else turn + (1 if die == 6 else 2)
    group.endurance = group.type().endurance
    group.armed = group.type().torpedoes
