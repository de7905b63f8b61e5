"""Point defence against fighters and salvoes. All of it is allocated before any is rolled."""

from bogey.referee.battle import Battle
from bogey.referee.casualties import called, kill_fighters, stray_shot
from bogey.referee.defender import Defender
from bogey.referee.raid import Raid, by_victim
from bogey.rules.events import FiredOnCraft
from bogey.rules.orders import covers
from bogey.rules.point_defence import COVER, DEFEND, adfc_channels, covers_unaided
from bogey.rules.scoring import Throw, throw
from bogey.rules.systems import System
from bogey.rules.units import SPENT, Craft, Group, Ship


def point_defence(battle: Battle, raids: list[Raid]) -> None:
    """A rehearsal stops at the allocation, since some mounts kill even with a 1."""
    for fleet in battle.field.fleets:
        against = [raid for raid in raids if raid.victim.side == fleet.side]
        if against or battle.field.explains():
            _allocate(battle, fleet.line, against)
    trace = battle.field.trace
    for raid in raids if trace is None or not trace.rehearsed else []:
        _roll(battle, raid)


def _allocate(battle: Battle, ships: list[Ship], raids: list[Raid]) -> None:
    defenders, attacked = [], by_victim(raids)
    for ship in ships:
        if ship not in attacked and not _may_defend(ship, bool(raids)):
            continue
        if unable := ship.silenced() if ship.in_command() else "it is out of control":
            for clause in ship.clauses:
                if clause.verb in (DEFEND.name, COVER.name):
                    battle.field.skipped(ship, clause, unable)
            continue
        defenders.append(Defender(battle, ship, raids, attacked))
        defenders[-1].obey()
        defenders[-1].share_out(False)
    for defender in defenders:
        if defender.wards:
            defender.share_out(True)


def _may_defend(ship: Ship, is_raided: bool) -> bool:
    """Whether a ship that is not attacked has orders to defend, or could cover a friend."""
    if covers(ship.clauses, DEFEND.topic) or covers(ship.clauses, COVER.topic):
        return True
    return is_raided and (adfc_channels(ship) > 0 or covers_unaided(ship))


def _roll(battle: Battle, raid: Raid) -> None:
    craft, field = raid.craft, battle.field
    kills = 0
    strays: list[tuple[Ship, System]] = []
    for ship, mount in raid.mounts:
        piece, table = mount.equipment(), craft.defence_table(mount)
        assert table is not None
        thrown = throw(field.dice.cup(ship.roller, "defence"), piece.defence_dice, table)
        kills += thrown.total()
        if piece.one_shot:
            ship.set_status(mount, SPENT)
            if ship.flying:
                battle.umpire.changed(ship)
        if piece.covers == "unaided" and ship is not raid.victim and thrown.dice[0] == 1:
            strays.append((ship, mount))
        if field.log.kept:
            _tell_of_fire(battle, ship, mount, craft, thrown)
    if isinstance(craft, Group):
        kill_fighters(battle, craft, kills, "point defence", raid.victim.side)
    else:
        raid.shot_down += kills
    for ship, mount in strays:
        if raid.victim.flying:
            stray_shot(battle, ship, mount, raid.victim)


def _tell_of_fire(battle: Battle, ship: Ship, mount: System, craft: Craft, thrown: Throw) -> None:
    """A sensor system may leave an attacker unplotted, and then its place is not drawn."""
    contact = battle.umpire.plots[ship.side].contact_of(craft)
    label, path = "", [(ship.x, ship.y)]
    if contact is not None:
        label, path = contact.label, [*path, (craft.x, craft.y)]
    fire = FiredOnCraft([called(battle, ship.side, craft)], thrown.rolled(), mount.label)
    battle.field.log.record(ship.side, "shot", fire, ship.name, label, path, thrown.total())
