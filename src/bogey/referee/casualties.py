"""Putting damage on a ship, and telling each side no more of it than G4 allows."""

from bogey.referee.battle import Battle
from bogey.rules.damage import Damage, Wound, take, threshold_check
from bogey.rules.log import plural
from bogey.rules.units import ABOARD, DESTROYED, FOR_GOOD, Group, Ship, Unit


def called(battle: Battle, side: int, unit: Unit) -> str:
    """What `side` knows an enemy unit as."""
    contact = battle.umpire.plots[side].contact_of(unit)
    if contact is not None:
        return contact.label
    return "an unplotted ship" if isinstance(unit, Ship) else "unplotted craft"


def strike(
    battle: Battle, attacker: Unit, victim: Ship, damage: Damage, weapons: str, dice: str
) -> None:
    """One attack. The victim is told the kind of `weapons`, and the attacker its own `dice`."""
    umpire, log = battle.umpire, battle.field.log
    umpire.attacks(attacker, victim)
    battle.fired_on.setdefault(victim.roller, battle.field.turn)
    contact = umpire.plots[attacker.side].contact_of(victim)
    points = damage.total()
    if points:
        battle.last_attacker[victim.roller] = attacker.side
        if contact is not None:
            contact.scored += points
    wound = _wound(battle, victim, damage)
    if log.kept:
        here, there = (attacker.x, attacker.y), (victim.x, victim.y)
        label = "" if contact is None else contact.label
        seen = f" {_summary(wound)}" if contact is not None and contact.live and points else ""
        end = " It is destroyed." if not victim.hull else seen
        text = f"{attacker.name} attacks {called(battle, attacker.side, victim)}: {dice}. "
        path = [here] if contact is None else [here, there]
        text += f"Scored {points}.{end}"
        log.tell(attacker.side, "shot", text, attacker.name, label, path, points)
        source = umpire.plots[victim.side].contact_of(attacker)
        cause = f"{weapons} from {called(battle, victim.side, attacker)}"
        path = [there] if source is None else [(source.x, source.y), there]
        _tell_victim(battle, victim, wound, cause, "" if source is None else source.label, path)
    _aftermath(battle, victim, wound, attacker.side)


def mishap(battle: Battle, victim: Ship, points: int, cause: str) -> None:
    """Damage from no attacker, which passes screens and armour."""
    suffer(battle, victim, Damage(0, points), cause)


def suffer(battle: Battle, victim: Ship, damage: Damage, cause: str) -> None:
    wound = _wound(battle, victim, damage)
    if battle.field.log.kept:
        _tell_victim(battle, victim, wound, cause, "", [(victim.x, victim.y)])
    _aftermath(battle, victim, wound, -1)


def destroy(battle: Battle, ship: Ship, attacker: int = -1) -> None:
    ship.hull = 0
    battle.field.fleets[ship.side].retire(ship, DESTROYED)
    if battle.field.log.kept:
        text, place = f"{ship.name} is destroyed.", [(ship.x, ship.y)]
        battle.field.log.tell(ship.side, "destroyed", text, ship.name, "", place)
    battle.umpire.gone(ship, "is destroyed", attacker)


def kill_fighters(battle: Battle, group: Group, kills: int, by: str, attacker: int) -> None:
    """Take fighters from a group, and tell its owner what they were lost to."""
    kills = min(kills, group.strength)
    if not kills:
        return
    group.strength -= kills
    if battle.field.log.kept:
        left = f"{group.strength} left" if group.strength else "the group is destroyed"
        text = f"{group.name} loses {plural(kills, 'fighter')} to {by}: {left}."
        kind = "hit" if group.strength else "destroyed"
        battle.field.log.tell(group.side, kind, text, group.name, "", [(group.x, group.y)], kills)
    if attacker >= 0:
        battle.last_attacker[group.roller] = attacker
    if group.strength:
        battle.umpire.changed(group)
    else:
        group.become(DESTROYED)
        battle.umpire.gone(group, "is destroyed")


def _wound(battle: Battle, ship: Ship, damage: Damage) -> Wound:
    wound = take(ship, damage)
    if wound.fails_on:
        cup = battle.field.dice.cup(ship.roller, "threshold")
        threshold_check(ship, wound, cup, battle.field.rules.core_systems)
    return wound


def _aftermath(battle: Battle, ship: Ship, wound: Wound, attacker: int) -> None:
    if not ship.hull:
        destroy(battle, ship, attacker)
        return
    for part in wound.lost:
        if part.kind == "hangar":
            for group in battle.field.fleets[ship.side].groups:
                if group.carrier is ship and group.bay is part and group.state == ABOARD:
                    group.become(DESTROYED)
                    text = f"{group.name} is lost with its bay."
                    battle.field.log.tell(ship.side, "destroyed", text, group.name)
    if wound.armour or wound.hull:
        battle.umpire.changed(ship)


def _summary(wound: Wound) -> str:
    lost = f"; {', '.join([part.label for part in wound.lost])} lost" if wound.lost else ""
    return f"That is {wound.armour} armour and {wound.hull} hull{lost}."


def _tell_victim(
    battle: Battle,
    ship: Ship,
    wound: Wound,
    cause: str,
    label: str,
    path: list[tuple[float, float]],
) -> None:
    log, points = battle.field.log, wound.armour + wound.hull
    text = f"{ship.name} is missed by {cause}."
    if points:
        armour = f"{wound.armour} armour and " if wound.armour else ""
        boxes = f"{armour}{wound.hull} hull"
        text = f"{ship.name} is hit by {cause}: {boxes}, leaving {ship.hull} of {ship.design.hull}."
    log.tell(ship.side, "hit", text, ship.name, label, path, points)
    rolled = [part for part, _ in wound.checks]
    lines = [f"loses {part.label} to a needle beam" for part in wound.lost if part not in rolled]
    if wound.fails_on:
        dice = ", ".join([f"{part.label} {die}" for part, die in wound.checks])
        lost = ", ".join([part.label for part in wound.lost if part in rolled]) or "nothing"
        lines.append(f"checks thresholds, failing on {wound.fails_on}+ ({dice}), and loses {lost}")
    for part in wound.lost:
        if part.kind == "bridge":
            turns = ship.out_of_control
            spell = "good" if turns == FOR_GOOD else plural(turns, "turn")
            lines.append(f"is out of control for {spell}")
        elif part.kind == "life-support":
            lines.append(f"has air for {plural(ship.air_left, 'turn')}")
    for line in lines:
        log.tell(ship.side, "threshold", f"{ship.name} {line}.", ship.name)
