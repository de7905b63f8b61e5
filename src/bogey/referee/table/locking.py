"""`locks` at a table. No range is read: the game master is told what is needed, and measures."""

from typing import Final

from bogey.referee.table.board import next_to_roll
from bogey.referee.table.game import FIRE, INITIATIVE, LOCKS, TableGame
from bogey.referee.table.step import Entry, Step
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.units import Ship
from bogey.sensors.locks.reading import NO_LOCK, PAINT, PASSIVE_LOCK, lock_reading
from bogey.sensors.locks.rules import CLASS, MASS
from bogey.sensors.locks.state import CANNOT_PAINT, can_paint, lock_state
from bogey.sensors.locks.umpire import LocksUmpire
from bogey.sensors.picture import Contact

DUTIES: Final = ("ecm", "boost", "reach", "covered", "apart")
VERDICTS: Final = {
    NO_LOCK: "has no lock on",
    PASSIVE_LOCK: "has a passive lock on",
    PAINT: "has painted",
    "mass": "knows the mass of",
    "class": "knows the class of",
    "unknown": "knows neither class nor mass of",
}


def umpire_of(game: TableGame) -> LocksUmpire:
    umpire = game.battle.umpire
    if not isinstance(umpire, LocksUmpire):
        raise Illegal("that belongs to the locks rules, and this game is played with suites")
    return umpire


def contact_on(game: TableGame, side: int, target: Ship) -> Contact:
    contact = game.battle.umpire.plots[side].contact_of(target)
    if side == target.side or contact is None:
        raise Illegal(f"{game.called(target) or 'that ship'} is no enemy on the table; pick one")
    return contact


def stand_watch(game: TableGame, ship: Ship) -> None:
    """Give a ship that has yet to roll the duties that it keeps, as far as its FireCons go."""
    umpire, watch = umpire_of(game), game.watch_of(ship)
    lock_state(ship).recount(ship)
    ship.notes.clear()
    covered = watch.covered or ship.count("ecm") + ship.count("area-ecm") > 0
    watch.ecm = min(watch.ecm, ship.firecons)
    umpire.set_ecm(ship, watch.ecm, covered)
    duties = umpire.assign(ship, watch.boost, watch.reach)
    watch.boost, watch.reach = duties.boost, duties.reach
    duties.settle(ship)


def set_duty(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` gives `count` FireCons to `what`, from now on. `covered` and `apart` are 1 or 0."""
    ship, duty, count = game.ship(step.ship), step.what, step.count
    if duty not in DUTIES:
        raise Illegal(f"there is no duty '{duty}'; {remedy(duty, DUTIES)}")
    entry.object_to(step, _too_late(game, ship, duty))
    watch = game.watches[ship.roller] = game.watch_of(ship)
    if duty == "ecm":
        watch.ecm = count
    elif duty == "boost":
        watch.boost = count
    elif duty == "reach":
        watch.reach = count
    elif duty == "covered":
        watch.covered = count > 0
    else:
        watch.apart = count > 0
    wanted = watch.ecm + watch.boost + watch.reach
    stand_watch(game, ship)
    duties = lock_state(ship)
    if count < 0 or watch.ecm + watch.boost + watch.reach != wanted or duties.spare() < 0:
        raise Illegal(f"{ship.label} has no FireCon free for that; take one off another duty")
    if duty in ("ecm", "covered"):
        entry.lines.append(f"{ship.label} shows ECM {duties.ecm_level}.")
    elif duty == "apart":
        entry.lines.append(f"{ship.label} is {'out of all' if count else 'back in'} range.")
    else:
        entry.secrets.append(f"{game.named(ship)} ({ship.label}) has {count} on {duty}.")


def _too_late(game: TableGame, ship: Ship, duty: str) -> str:
    """L7, L8."""
    if duty == "apart" or game.phase == INITIATIVE:
        return ""
    if duty in ("boost", "reach"):
        rolled = ship.has_sensed or game.phase == FIRE
        return f"{ship.label} has had its rolls this turn" if rolled else ""
    rolled = game.phase == FIRE or any(other.has_sensed for other in game.ships())
    return "ECM is fixed before the turn's first roll" if rolled else ""


def attempt(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` tries to lock `target`, or to paint it if `what` is `paint`."""
    umpire, ship, target = umpire_of(game), game.ship(step.ship), game.ship(step.target)
    contact, duties = contact_on(game, ship.side, target), lock_state(ship)
    if step.what not in ("lock", "paint"):
        raise Illegal("an attempt is to 'lock' or to 'paint'")
    if game.phase != LOCKS:
        entry.object_to(step, f"locks are not rolled in the {game.phase} phase")
    if target.label in duties.tried:
        entry.object_to(step, f"{ship.label} has tried for {target.label} already this turn")
    if len(duties.tried) >= umpire.system.free_attempts() and duties.spare() < 1:
        entry.object_to(step, f"{ship.label} has no FireCon free for another attempt")
    if step.what == "paint" and not can_paint(ship):
        entry.object_to(step, f"{ship.label} {CANNOT_PAINT}")
    _roll(game, ship, contact, step.what == "paint", entry)


def _roll(game: TableGame, ship: Ship, contact: Contact, active: bool, entry: Entry) -> None:
    roll = umpire_of(game).attempt(ship, contact.label, active, measured=False)
    mass = f" {contact.mass}" if roll.result == MASS else ""
    how = "active" if active else "passive"
    entry.lines.append(f"{ship.label} on {contact.label}, {how}: {roll}{mass}.")
    if not ship.has_sensed and ship.side in game.rota:
        after = game.rota.index(ship.side) + 1
        game.rota = game.rota[after:] + game.rota[:after]
    ship.has_sensed = True


def roll_the_rest(game: TableGame, step: Step, entry: Entry) -> None:
    """Each ship that has yet to roll spends its free attempts passively, as standing orders do."""
    game.expect(LOCKS, "roll for locks")
    umpire = umpire_of(game)
    while (ship := next_to_roll(game)) is not None:
        for _ in range(umpire.system.free_attempts()):
            contact = _worth_a_lock(game, ship)
            if contact is not None:
                _roll(game, ship, contact, False, entry)
        ship.has_sensed = True
    if not entry.lines:
        entry.lines.append("No passive roll is left that could gain anything.")


def _worth_a_lock(game: TableGame, ship: Ship) -> Contact | None:
    """With no ranges to go by, the lowest number stands in for the nearest."""
    plot, tried = game.battle.umpire.plots[ship.side], lock_state(ship).tried
    unidentified: Contact | None = None
    for contact in plot.picture.contacts:
        target = plot.by_label[contact.label].ship
        if target is not None and contact.label not in tried and not game.watch_of(target).apart:
            if not contact.can_be_fired_on:
                return contact
            if contact.design is None and unidentified is None:
                unidentified = contact
    return unidentified


def close_locks(game: TableGame, step: Step, entry: Entry) -> None:
    game.expect(LOCKS, "close the sensor phase")
    game.phase = FIRE
    entry.lines.append("The sensor rolls are over.")


def _enemy_of(game: TableGame, step: Step, target: Ship) -> int:
    """The step's `side`, which may be left out when there are only two."""
    if not step.side and len(game.battle.sides) == 2:
        return 1 - target.side
    return game.battle.side_named(step.side)


def fighters_near(game: TableGame, step: Step, entry: Entry) -> None:
    """L12: fighters of `side` are near enough to lock `target`."""
    umpire, target = umpire_of(game), game.ship(step.target)
    side = _enemy_of(game, step, target)
    umpire.fighter_lock(side, contact_on(game, side, target).label)
    reach = umpire.system.rulings.number("fighter_lock_range")
    near = f'within {reach:g}" of {target.label}'
    entry.lines.append(f"{game.battle.scenario.sides[side]} fighters {near} lock it.")


def overrule(game: TableGame, step: Step, entry: Entry) -> None:
    """Whatever was rolled, `side` now has `what` (one of `VERDICTS`) on `target`."""
    umpire, target, verdict = umpire_of(game), game.ship(step.target), step.what
    side = _enemy_of(game, step, target)
    plot, contact = umpire.plots[side], contact_on(game, side, target)
    track, lock = plot.by_label[contact.label], lock_reading(contact).lock or NO_LOCK
    if verdict not in VERDICTS:
        raise Illegal(f"there is no ruling '{verdict}'; {remedy(verdict, VERDICTS)}")
    if verdict == "unknown":
        contact.design = contact.class_name = contact.mass = None
        track.identified = False
        umpire.gone_active.pop(target.roller, 0)
    elif verdict in ("mass", "class", PAINT):
        umpire.learn(plot, track, target, contact, MASS if verdict == "mass" else CLASS)
    umpire.system.set_lock(contact, verdict if verdict in (NO_LOCK, PASSIVE_LOCK, PAINT) else lock)
    if lock_reading(contact).lock != PAINT:
        umpire.drop_paint(side, target.label)
    umpire.set_chit(target, any(lock_reading(c).lock == PAINT for c in umpire.contacts_of(target)))
    entry.rulings.append(f"{game.battle.scenario.sides[side]} {VERDICTS[verdict]} {target.label}.")
    entry.lines.append(f"Ruling: {entry.rulings[-1]}")
