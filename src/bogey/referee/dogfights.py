"""Fighters' fire at other fighters and at salvoes, which comes before point defence."""

from collections.abc import Sequence

from bogey.referee.battle import Battle
from bogey.referee.casualties import called, kill_fighters
from bogey.rules.events import FiredOnCraft
from bogey.rules.fighters import dogfight_dice, missile_dice
from bogey.rules.scoring import SIXES_ONLY, Throw, throw
from bogey.rules.units import Craft, Group, Salvo


def fire_at_fighters(battle: Battle, volleys: list[tuple[Group, list[Group]]]) -> None:
    """Each group fires once, all at the same time, and shares its kills evenly among its foes."""
    losses: list[tuple[Group, int, str, int]] = []
    for group, foes in volleys:
        group.has_fought = True
        screen = max(foe.type().screen for foe in foes)
        thrown = dogfight_dice(group, screen, battle.field.dice.cup(group.roller, "dogfight"))
        for place, foe in enumerate(foes):
            battle.umpire.attacks(group, foe)
            kills = (thrown.total() + len(foes) - 1 - place) // len(foes)
            losses.append((foe, kills, called(battle, foe.side, group), group.side))
        _tell_of_fire(battle, group, foes, thrown)
    for foe, kills, by, side in losses:
        kill_fighters(battle, foe, kills, "attack", side, by)


def fire_at_salvo(battle: Battle, group: Group, salvo: Salvo) -> int:
    """Return the missiles shot down, or the strength taken. Only a salvo's blasts hit back."""
    group.has_fought = True
    cup = battle.field.dice.cup(group.roller, "dogfight")
    if salvo.kind() == "salvo":
        thrown, lost = missile_dice(group, cup)
    else:
        thrown, lost = throw(cup, group.strength, SIXES_ONLY), 0
    _tell_of_fire(battle, group, [salvo], thrown)
    kill_fighters(battle, group, lost, "missile", salvo.side)
    return thrown.total()


def _tell_of_fire(battle: Battle, group: Group, foes: Sequence[Craft], thrown: Throw) -> None:
    if battle.field.log.kept:
        fire = FiredOnCraft([called(battle, group.side, foe) for foe in foes], thrown.rolled())
        battle.field.log.record(group.side, "shot", fire, group.name, "", [(group.x, group.y)])
