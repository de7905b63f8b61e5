"""Scoring the players' dice against what they may not know, and hearing what the damage was."""

from typing import Final

from bogey.referee.casualties import destroy, kill_fighters, strike
from bogey.referee.gunnery import shot_at
from bogey.referee.ship_movement import leave
from bogey.referee.table.dice import MOST_DICE, RolledCup
from bogey.referee.table.game import FIRE, TableGame
from bogey.referee.table.locking import contact_on, stand_watch
from bogey.referee.table.step import Entry, Step
from bogey.rules.catalogue import needle_targets
from bogey.rules.damage import Damage
from bogey.rules.events import Gunfire, Rolled
from bogey.rules.geometry import inches
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.systems import System
from bogey.rules.units import LOST, WORKING, Group, Ship, Unit
from bogey.rules.weapon import DEFAULT_AIM, Shot, weapons

ARMS: Final = {
    "beam": "beams",
    "torpedo": "torpedoes",
    "submunition": "submunitions",
    "needle": "needles",
    "fighters": "fighters",
}
"""What can be scored. Salvoes meet neither screens nor locks, so the players score those."""

_ONE_DIE: Final = ("torpedo", "needle")

AIMS: Final = {
    DEFAULT_AIM: "drive",
    **{f"beam-{size}": f"class {size} beam" for size in range(1, 5)},
    **{name: kind.title for name, kind in needle_targets().items()},
}
"""What a needle can aim at. It is the same for every target, and so tells nothing of one."""

HURTS: Final = {
    "destroyed": "is destroyed",
    "firecon": "loses a FireCon",
    "hull": "has its hull breached",
    "drive": "has its drive hit",
    "screens": "has its screens down",
    "screen": "loses one screen level",
    "suite": "loses its suite",
    "left": "leaves the battle",
}
"""What one tap can report. Any other system is lost by its own name."""


def shot_for(game: TableGame, unit: Unit, target: Ship, taped: float | None = None) -> Shot:
    """The shot as the table knows it, with no screen. Under `locks` its range is only `taped`."""
    contact, field = contact_on(game, unit.side, target), game.battle.field
    distance = (
        taped if taped is not None else 0.0 if game.under_locks else field.range(unit, target)
    )
    if isinstance(unit, Ship):
        shot = shot_at(unit, contact, field.rules, distance)
    else:
        shot = Shot(distance, 0, 0, 0, field.rules.rerolls)
        contact.reading.adjust(shot)
    shot.screen = 0
    return shot


def fire(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` fires `count` dice, or tubes, of `what` at `target`.

    `inches` is a taped range, and `aim` the system that needles aim at.
    """
    battle, unit, target, arm = game.battle, game.unit(step.ship), game.ship(step.target), step.what
    contact = contact_on(game, unit.side, target)
    if arm not in ARMS:
        raise Illegal(f"there is no weapon '{arm}'; {remedy(arm, ARMS)}")
    if step.aim and step.aim not in AIMS:
        raise Illegal(f"a needle cannot aim at '{step.aim}'; {remedy(step.aim, AIMS)}")
    if not 1 <= step.count <= MOST_DICE:
        raise Illegal(f"fire from 1 to {MOST_DICE} dice at a time")
    if (step.inches or 0.0) < 0.0 or (
        arm == "torpedo" and game.under_locks and step.inches is None
    ):
        raise Illegal("a torpedo's roll depends on the range; give it in inches")
    if game.phase != FIRE:
        entry.object_to(step, f"ships do not fire in the {game.phase} phase")
    if not contact.can_be_fired_on:
        entry.object_to(step, f"{game.called(target)} is not locked, so it cannot be fired on")
    if isinstance(unit, Ship) and arm != "fighters" and unit.firecons <= unit.tied:
        entry.object_to(step, f"{game.called(unit) or 'it'} has no FireCon free to direct fire")
    shot, damage = shot_for(game, unit, target, step.inches), Damage()
    if (
        arm not in ("beam", "fighters")
        and weapons()[arm].dice(System(arm), Shot(shot.distance)) < 1
    ):
        entry.object_to(step, f"{inches(shot.distance)} is beyond a {arm}'s range")
    if arm in ("beam", "fighters"):
        shot.screen = battle.umpire.screens_against(target, contact)
    shot.aim = step.aim or (DEFAULT_AIM if game.keeps_hulls else "the system named")
    rolls = [each for each in _roll(game, unit, arm, step.count, shot, damage) if each is not None]
    dice = "; ".join([str(r) if arm in _ONE_DIE else f"rolled {r.faces()}" for r in rolls])
    called = game.called(target)
    game.shots_fired = True
    if game.on_paper(target):
        battle.umpire.attacks(unit, target)
        contact.scored += damage.total()
        if damage.total():
            battle.last_attacker[target.roller] = unit.side
    else:
        volley = Gunfire([(ARMS[arm], each) for each in rolls], shot.distance, shot.distance)
        strike(battle, unit, target, damage, [ARMS[arm]], volley)
    source = battle.scenario.sides[unit.side] if arm == "fighters" else game.called(unit)
    penalty = f" at {shot.modifier}" if shot.modifier else ""
    past = f", {damage.penetrating} of it past armour" if damage.penetrating else ""
    entry.lines.append(
        f"{source or 'An unseen ship'} on {called}, {ARMS[arm]}{penalty}: {dice}. "
        f"{damage.total()} damage{past}."
    )


def _roll(
    game: TableGame, unit: Unit, arm: str, count: int, shot: Shot, damage: Damage
) -> list[Rolled | None]:
    cup = game.dice.cup(unit.roller, "fire")
    if arm not in _ONE_DIE:
        return [weapons()["beam"].roll(System("beam"), shot, count, cup, damage, True)]
    # Players throw every tube's die to hit together, and only then the damage.
    cups = [RolledCup(cup.roll(), cup) for _ in range(count)]
    return [weapons()[arm].fire(System(arm), shot, each, damage, True) for each in cups]


def hurt(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` suffers `what`. It is said aloud only as far as it shows."""
    battle, unit, what = game.battle, game.unit(step.ship), step.what
    called, words = game.called(unit), HURTS.get(what, f"loses {what}")
    game.shots_fired = game.shots_fired or game.phase == FIRE
    if isinstance(unit, Group) and what == "destroyed":
        kill_fighters(battle, unit, unit.strength, "attack")
    elif what == "destroyed":
        destroy(battle, game.ship(step.ship))
    elif what == "left":
        leave(battle, game.ship(step.ship), "table", words)
        battle.umpire.gone(unit, words)
    else:
        _set_status(game, game.ship(step.ship), what, LOST)
    if called and not unit.flying:
        entry.lines.append(f"{called} {words}.")
    else:
        entry.secrets.append(f"{game.named(unit)} {words}.")


def repair(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` gets `what` back."""
    ship = game.ship(step.ship)
    _set_status(game, ship, step.what, WORKING)
    entry.secrets.append(f"{game.named(ship)} gets its {step.what} back.")


def _set_status(game: TableGame, ship: Ship, what: str, status: int) -> None:
    """Losing what is gone already changes nothing, and is not refused: that would tell a count."""
    if what == "hull":
        whole = ship.design.hull
        ship.hull = whole if status == WORKING else max(1, min(ship.hull, whole - 1))
        ship.changes += 1
    elif what not in HURTS and not ship.design.called(what):
        raise Illegal(f"there is no damage '{what}'; {remedy(what, HURTS)}")
    for part in ship.design.called("screen" if what == "screens" else what):
        if ship.can_fail(part) if status == LOST else ship.status[part.index] == LOST:
            ship.set_status(part, status)
            if what != "screens":
                break
    game.battle.umpire.changed(ship)
    if game.under_locks and game.phase != FIRE and not ship.has_sensed:
        stand_watch(game, ship)
