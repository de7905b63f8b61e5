"""What becomes of plasma bolts and heavy missiles once ships have moved."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.casualties import blast, kill_fighters, strike
from bogey.rules.bolts import BLAST_TABLES, DEFENCE_REACH, Bolt, in_blast
from bogey.rules.damage import Damage
from bogey.rules.events import BlastDice, Happened, ShotDown
from bogey.rules.geometry import within
from bogey.rules.heavy_missiles import WEAPONS, Detonation, Missile
from bogey.rules.orders import Clause
from bogey.rules.scoring import throw
from bogey.rules.units import Craft, Salvo, Ship, Unit
from bogey.sensors.umpire import NOBODY

CAUGHT: Final = Clause("blast")
"""What a rehearsal notes of a bolt, for each unit in its blast."""


def screens_met(battle: Battle, side: int, ship: Ship) -> int:
    """The screen level that a side's attack meets, whether or not it has the ship plotted."""
    contact = battle.umpire.plots[side].contact_of(ship)
    if contact is None:
        return battle.umpire.screens_unseen(ship, side)
    return battle.umpire.screens_against(ship, contact)


def _ships_within(battle: Battle, bolt: Bolt, radius: float) -> list[Ship]:
    """The nearest first, in an order that tells nothing of a fleet's list."""
    field = battle.field
    ships = [ship for fleet in field.fleets for ship in fleet.line]
    ships = [ship for ship in ships if within(field.sight(bolt, ship), radius)]
    launcher = field.fleets[bolt.side].by_name[bolt.launcher]
    return sorted(ships, key=lambda s: (launcher.nearness(s.x, s.y), field.dice.lot(s.roller)))


def defenders(battle: Battle, bolt: Bolt) -> list[Ship]:
    """The enemy ships that are near enough to fire at a bolt, or to be covered against it."""
    near = _ships_within(battle, bolt, max(DEFENCE_REACH, battle.field.rules.bolt_radius))
    return [ship for ship in near if ship.side != bolt.side and not ship.concealed]


def in_own_blast(battle: Battle, side: int, x: float, y: float) -> bool:
    return in_blast(battle.field.fleets[side].salvoes, x, y, battle.field.rules)


def wear_down(battle: Battle, marker: Craft, kills: int) -> None:
    """Defensive fire takes strength from a bolt, or kills a missile."""
    if not kills or not marker.flying:
        return
    marker.strength = max(0, marker.strength - kills)
    if battle.field.log.kept:
        battle.field.log.record(marker.side, "shot", ShotDown(marker.strength), marker.name)
    if marker.strength:
        battle.umpire.changed(marker)
    else:
        marker.become("destroyed")
        battle.umpire.gone(marker, "is shot down", NOBODY)


def burst(battle: Battle, bolt: Bolt) -> None:
    """Each ship and group in the blast is rolled for apart, friends included."""
    field, radius = battle.field, battle.field.rules.bolt_radius
    if field.log.kept:
        bursts = Happened("bolt bursts", str(bolt.strength))
        field.log.record(bolt.side, "launch", bursts, bolt.name, "", [(bolt.x, bolt.y)])
    for ship in _ships_within(battle, bolt, radius):
        _burn(battle, bolt, ship)
    for fleet in field.fleets:
        for group in fleet.aloft():
            if _catches(battle, bolt, group):
                cup = field.dice.cup(group.roller, "blast")
                kills = sum([cup.roll() for _ in range(bolt.strength)])
                by = NOBODY if group.side == bolt.side else bolt.side
                kill_fighters(battle, group, kills, "plasma bolt", by)
        for salvo in fleet.salvoes:
            if salvo.flying and not isinstance(salvo, Bolt) and _catches(battle, bolt, salvo):
                _incinerate(battle, salvo)


def _catches(battle: Battle, bolt: Bolt, unit: Unit) -> bool:
    caught = within(battle.field.sight(bolt, unit), battle.field.rules.bolt_radius)
    if caught:
        battle.field.carried_out(bolt, CAUGHT, unit)
    return caught


def _incinerate(battle: Battle, salvo: Salvo) -> None:
    salvo.become("destroyed")
    battle.field.happened(salvo, "destroyed", "lost to a bolt")
    battle.umpire.gone(salvo, "is destroyed", NOBODY)


def _burn(battle: Battle, bolt: Bolt, ship: Ship) -> None:
    """The dice are the victim's, so that a hidden one shifts nobody else's."""
    field = battle.field
    field.carried_out(bolt, CAUGHT, ship)
    table = BLAST_TABLES[screens_met(battle, bolt.side, ship)]
    thrown = throw(field.dice.cup(ship.roller, "blast"), bolt.strength, table, field.log.kept)
    damage = Damage(thrown.total())
    dice = BlastDice(thrown.dice) if field.log.kept else None
    if ship.side == bolt.side or ship.concealed:
        blast(battle, bolt, ship, damage, "plasma bolt", dice)
    else:
        strike(battle, bolt, ship, damage, ("a plasma bolt",), dice)


def explode(battle: Battle, missile: Missile, victim: Ship) -> None:
    """A missile that has got through."""
    cup = battle.field.dice.cup(missile.roller, "fire")
    screen = screens_met(battle, missile.side, victim)
    hit = Detonation(missile.warhead, missile.aim, screen, victim.advanced_screens(), cup)
    missile.turns = 0
    dice = hit.rolled() if battle.field.log.kept else None
    strike(battle, missile, victim, hit.damage, (WEAPONS[missile.warhead],), dice)
