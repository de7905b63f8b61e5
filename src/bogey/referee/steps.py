"""The steps of the turn. Any may ask the sides something; one that asks in a round is run again."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from bogey.referee import cloaking, ftl, ordnance
from bogey.referee.battle import Battle, StepName
from bogey.referee.campaign.dock import repair_veterans
from bogey.referee.craft_attacks import resolve_raids
from bogey.referee.fighter_movement import follow_ships, move_fighters
from bogey.referee.fire import explain_silence
from bogey.referee.mine_plots import look_for_mines
from bogey.referee.muster.joining import ask_for_fleets
from bogey.referee.rounds import ask, ask_all, open_rounds, play_rounds
from bogey.referee.salvoes import launch_salvoes
from bogey.referee.ship_movement import move_ship
from bogey.referee.standing_orders import judge_conditions
from bogey.referee.terrain import drift, settle, settle_all
from bogey.referee.upkeep import upkeep
from bogey.referee.victory import end_if_over
from bogey.rules.events import Happened, Initiative
from bogey.rules.geometry import bow_first
from bogey.rules.log import EVERYONE
from bogey.rules.orders import ALLOCATE, DEPLOY, FIRE, ORDERS, SENSORS
from bogey.rules.units import Ship
from bogey.sensors.system import AFTER_INITIATIVE, AFTER_MOVEMENT, Timing


def _leave_dock(battle: Battle) -> None:
    repair_veterans(battle)
    ask_for_fleets(battle)


def _ask_for_places(battle: Battle) -> None:
    settle_all(battle)
    for side, force in zip(battle.sides, battle.scenario.forces, strict=True):
        if force.zone is not None:
            ask(side, DEPLOY)


def first_look(battle: Battle) -> None:
    """Units act in an order that comes from where they start, not from the scenario's file."""
    for fleet in battle.field.fleets:
        for ship in fleet.line:
            _deploy(ship)
            settle(battle, ship)
        fleet.line = _van_first(battle, fleet.line)
        for ship in fleet.line:
            battle.umpire.enter(ship)
        if fleet.groups:
            carried = fleet.groups_by_carrier()
            ships = _van_first(battle, fleet.ships)
            fleet.groups = [group for ship in ships for group in carried.get(ship, [])]
    battle.umpire.look()
    look_for_mines(battle)


def _van_first(battle: Battle, ships: list[Ship]) -> list[Ship]:
    """From front to rear and then from port to starboard, which favours no end of the table."""
    if len(ships) < 2:
        return ships
    table, lot = battle.scenario.book.table, battle.field.dice.lot
    if table is None:
        x, y = sum([s.x for s in ships]) / len(ships), sum([s.y for s in ships]) / len(ships)
    else:
        x, y = table.width / 2, table.height / 2
    places = [bow_first(ship.x - x, ship.y - y, ship.course) for ship in ships]
    crowded = len(set(places)) < len(places)
    keys = [(places[n], lot(ship.roller) if crowded else "", n) for n, ship in enumerate(ships)]
    return [ships[key[2]] for key in sorted(keys)]


def _deploy(ship: Ship) -> None:
    for clause in ship.clauses:
        if clause.verb == "place" and clause.place is not None:
            ship.x, ship.y = clause.place
        elif clause.verb == "course":
            ship.course, ship.facing = float(clause.number), clause.number


def begin_turn(battle: Battle) -> None:
    """Clear last turn's orders, and ask every side for new ones."""
    battle.field.start_turn()
    battle.initiative = []
    for fleet in battle.field.fleets:
        battle.ship_turns += len(fleet.line)
        battle.sides[fleet.side].arc_lines.clear()
        for ship in fleet.ships:
            if ship.clauses:
                ship.clauses = []
            if ship.used:
                ship.used = []
            ship.move = None
            ship.has_sensed = ship.has_fired = False
        for group in fleet.groups:
            group.clauses = []
            group.diverted = False
    ask_all(battle, ORDERS)


def _open_turn(battle: Battle) -> None:
    judge_conditions(battle, ORDERS)
    roll_initiative(battle)
    warm_up_drives(battle)
    ordnance.raise_shrouds(battle)
    cloaking.switch_stealth(battle)


def roll_initiative(battle: Battle) -> None:
    """Rank the sides by their dice."""
    fleets = battle.field.fleets
    rolls: list[list[int]] = [[] for _ in fleets]
    rank_sides(battle, _roll_off(battle, [fleet.side for fleet in fleets], rolls))
    if battle.field.log.kept:
        dice = {fleet.name: rolls[fleet.side] for fleet in fleets}
        battle.field.log.record(EVERYONE, "initiative", Initiative(dice, battle.initiative[0]))


def rank_sides(battle: Battle, order: list[int]) -> None:
    battle.order = order
    battle.initiative = [battle.field.fleets[side].name for side in order]


def sensor_rota(battle: Battle, winner_last: bool) -> list[int]:
    order = battle.order
    return [*order[1:], order[0]] if winner_last else order.copy()


def warm_up_drives(battle: Battle) -> None:
    """Count a turn towards the jump of each ship that is leaving by FTL."""
    for fleet in battle.field.fleets:
        for ship in fleet.line:
            ftl.warm_up(battle, ship)


def _roll_off(battle: Battle, sides: list[int], rolls: list[list[int]]) -> list[int]:
    """The sides from the highest die down. Those that tie roll again."""
    if len(sides) < 2:
        return sides
    dice = [battle.field.dice.cup(battle.scenario.sides[s], "initiative").roll() for s in sides]
    for place, side in enumerate(sides):
        rolls[side].append(dice[place])
    if len(sides) == 2 and dice[0] != dice[1]:
        return sides if dice[0] > dice[1] else [sides[1], sides[0]]
    order: list[int] = []
    for face in range(6, 0, -1):
        tied = [side for place, side in enumerate(sides) if dice[place] == face]
        order += _roll_off(battle, tied, rolls)
    return order


def open_sensors(battle: Battle, timing: Timing) -> None:
    sensors = battle.scenario.book.sensors
    if sensors.timing != timing:
        return
    judge_conditions(battle, SENSORS)
    battle.umpire.open_phase()
    if sensors.by_turns:
        last = battle.sides[battle.order[0]].goes_last
        open_rounds(battle, sensor_rota(battle, last))
        if battle.field.log.kept:
            choice = Happened("sensors last" if last else "sensors first", battle.initiative[0])
            battle.field.log.record(EVERYONE, "initiative", choice)
    elif battle.stepping:
        ask_all(battle, SENSORS)


def use_sensors(battle: Battle, timing: Timing) -> None:
    sensors = battle.scenario.book.sensors
    if sensors.timing != timing:
        return
    judge_conditions(battle, SENSORS)
    if not sensors.by_turns:
        for fleet in battle.field.fleets:
            for ship in fleet.line:
                if ship.flying:
                    battle.umpire.act(ship)
    elif not play_rounds(battle, SENSORS):
        return
    battle.umpire.close_phase()
    if timing == AFTER_MOVEMENT:  # A ship may have gone active since it moved.
        look_for_mines(battle)


def move_all(battle: Battle) -> None:
    """Fighters move, salvoes and ordnance launch, and then ships move. Those that jump go last."""
    move_fighters(battle)
    ordnance.point_bolts(battle)
    launch_salvoes(battle)
    drops = ordnance.launch_ordnance(battle)
    cloakers = cloaking.cloaking_ships(battle)
    cloaking.before_moves(battle, cloakers)
    drift(battle)
    mines = ordnance.minefield(battle)
    jumping: list[Ship] = []
    arriving: list[Ship] = []
    for fleet in battle.field.fleets:
        starts = {ship.name: (ship.x, ship.y) for ship in fleet.line} if fleet.groups else None
        for ship in fleet.line:
            if ship.jumping == 2:
                jumping.append(ship)
            else:
                move_ship(battle, ship, None if mines is None else mines.met_by(ship))
        if starts is not None:
            follow_ships(battle, fleet, starts)
        if any(_is_arriving(battle, ship) for ship in fleet.ships):
            arriving += _van_first(battle, [s for s in fleet.ships if _is_arriving(battle, s)])
    if mines is not None:
        mines.finish()
        jumping = [ship for ship in jumping if ship.flying]
    for drop in drops:
        drop.confirm(battle)
    transits = ftl.set_out(battle, jumping, arriving) if jumping or arriving else []
    uncloaked = cloaking.after_moves(battle, cloakers)
    settle_all(battle)
    battle.umpire.ships_moved()
    look_for_mines(battle)
    for ship in uncloaked:
        battle.umpire.notice(ship)
    for ship, die in transits:
        ftl.complete(battle, ship, die)


def _is_arriving(battle: Battle, ship: Ship) -> bool:
    return ship.arrives == battle.field.turn and ship.state == "due"


def _ask_for_allocations(battle: Battle) -> None:
    if battle.stepping:
        ask_all(battle, ALLOCATE)


def _raid(battle: Battle) -> None:
    judge_conditions(battle, ALLOCATE)
    resolve_raids(battle)
    for ship in cloaking.cloaking_ships(battle):
        cloaking.check_cloak(battle, ship, False)
    open_rounds(battle, battle.order.copy())
    if battle.pace == "phase":
        ask_all(battle, FIRE)


def _fire(battle: Battle) -> None:
    judge_conditions(battle, FIRE)
    if not play_rounds(battle, FIRE):
        return
    for fleet in battle.field.fleets:
        if battle.field.log.kept and battle.sides[fleet.side].on_auto:
            for ship in fleet.line:
                explain_silence(battle, ship)
    for fleet in battle.field.fleets:
        for ship in fleet.line:
            upkeep(battle, ship)


def clear_away(battle: Battle) -> None:
    """Be rid of whatever lasts only for the turn."""
    battle.umpire.end_turn()
    for fleet in battle.field.fleets:
        if fleet.salvoes:
            fleet.salvoes = [salvo for salvo in fleet.salvoes if salvo.stays()]
        if fleet.has_ordnance:
            ordnance.recharge(battle, fleet)


def _end_turn(battle: Battle) -> None:
    clear_away(battle)
    end_if_over(battle)


STEPS: Final[dict[StepName, Callable[[Battle], None]]] = {
    "dock": _leave_dock,
    "set-up": _ask_for_places,
    "first look": first_look,
    "orders": begin_turn,
    "initiative": _open_turn,
    "open early sensors": lambda battle: open_sensors(battle, AFTER_INITIATIVE),
    "early sensors": lambda battle: use_sensors(battle, AFTER_INITIATIVE),
    "movement": move_all,
    "open late sensors": lambda battle: open_sensors(battle, AFTER_MOVEMENT),
    "late sensors": lambda battle: use_sensors(battle, AFTER_MOVEMENT),
    "allocations": _ask_for_allocations,
    "raids": _raid,
    "fire": _fire,
    "turn end": _end_turn,
}
NEXT_STEP: Final[dict[StepName, StepName]] = dict(pairwise([*STEPS, "orders"]))
