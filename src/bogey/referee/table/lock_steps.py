"""The steps of `locks` at a table: FireCon duties, attempts, and rulings on what is known."""

from typing import Final, Literal

from bogey.referee import cloaking
from bogey.referee.table.locks import LocksBattle
from bogey.referee.table.step import StepResult, TableStep
from bogey.rules.cloaks import CLOAK, MOST_CLOAK_TURNS, why_no_cloak
from bogey.rules.log import plural
from bogey.rules.orders import Clause
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship
from bogey.sensors.locks.reading import NO_LOCK, PAINT, PASSIVE_LOCK, lock_reading
from bogey.sensors.locks.rules import CLASS, MASS
from bogey.sensors.locks.state import CANNOT_PAINT, can_paint, lock_state
from bogey.sensors.picture import Contact

_VERDICTS: Final = {
    NO_LOCK: "has no lock on",
    PASSIVE_LOCK: "has a passive lock on",
    PAINT: "has painted",
    "mass": "knows the mass of",
    "class": "knows the class of",
    "unknown": "knows neither class nor mass of",
}


class LocksStep(TableStep[LocksBattle]):
    played_on = LocksBattle


class SetDuty(LocksStep, kind="duty"):
    """A ship gives `count` FireCons to a duty, from now on. `covered` and `apart` are 1 or 0."""

    ship: str
    duty: Literal["ecm", "boost", "reach", "covered", "apart"]
    count: int

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship, duty, count = battle.ship(self.ship), self.duty, self.count
        if duty in ("boost", "reach") and battle.phase != "initiative":
            rolled = ship.has_sensed or battle.phase == "fire"
            self.object_if(rolled, f"{ship.label} has had its rolls this turn", result)
        elif duty != "apart" and battle.phase != "initiative":
            rolled = battle.phase == "fire" or any(other.has_sensed for other in battle.ships())
            self.object_if(rolled, "ECM is fixed before the turn's first roll", result)
        kept = battle.duties[ship.roller] = battle.duties_of(ship)
        setattr(kept, duty, count > 0 if duty in ("covered", "apart") else count)
        wanted = kept.ecm + kept.boost + kept.reach
        battle.resume_duties(ship)
        state = lock_state(ship)
        if count < 0 or kept.ecm + kept.boost + kept.reach != wanted or state.spare() < 0:
            raise Illegal(f"{ship.label} has no FireCon free for that; take one off another duty")
        if duty in ("ecm", "covered"):
            result.lines.append(f"{ship.label} shows ECM {state.ecm_level}.")
        elif duty == "apart":
            result.lines.append(f"{ship.label} is {'out of all' if count else 'back in'} range.")
        else:
            result.secrets.append(f"{battle.named(ship)} ({ship.label}) has {count} on {duty}.")


class Attempt(LocksStep, kind="attempt"):
    """A ship tries to lock a target or, if it goes `active`, to paint it."""

    ship: str
    target: str
    active: bool = False

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship, target = battle.ship(self.ship), battle.ship(self.target)
        contact, state = battle.contact_on(ship.side, target), lock_state(ship)
        spent = len(state.tried) >= battle.umpire.system.free_attempts() and state.spare() < 1
        blocked = battle.terrain_fault(ship, target)
        for broken, rule in (
            (bool(blocked), blocked),
            (battle.phase != "locks", f"locks are not rolled in the {battle.phase} phase"),
            (ship.design.decoy or ship.concealed, f"{ship.label} cannot make this attempt"),
            (target.label in state.tried, f"{ship.label} has tried for {target.label} already"),
            (self.active and not can_paint(ship), f"{ship.label} {CANNOT_PAINT}"),
            (spent, f"{ship.label} has no FireCon free for another attempt"),
        ):
            self.object_if(broken, rule, result)
        result.lines.append(_roll(battle, ship, contact, self.active))


def _roll(battle: LocksBattle, ship: Ship, contact: Contact, active: bool) -> str:
    """Make an attempt, pass the roll to the next side, and say what happened."""
    roll = battle.umpire.attempt(ship, contact.label, active, measured=False)
    assert roll is not None, "a table keeps its log"
    if not ship.has_sensed and ship.side in battle.rota:
        after = battle.rota.index(ship.side) + 1
        battle.rota = battle.rota[after:] + battle.rota[:after]
    ship.has_sensed = True
    mass = f" {contact.mass}" if roll.result == MASS else ""
    found = "" if contact.label in battle.umpire.plots[ship.side].by_label else " It was a decoy."
    kind = "active" if active else "passive"
    return f"{ship.label} on {contact.label}, {kind}: {roll}{mass}.{found}"


class RollTheRest(LocksStep, kind="roll the rest"):
    """Each ship that has yet to roll spends its free attempts passively, as standing orders do."""

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        battle.expect("locks", "roll for locks")
        while (ship := battle.next_to_roll()) is not None:
            for _ in range(battle.umpire.system.free_attempts()):
                if not ship.design.decoy and (contact := _worth_a_lock(battle, ship)):
                    result.lines.append(_roll(battle, ship, contact, False))
            ship.has_sensed = True
        if not result.lines:
            result.lines.append("No passive roll is left that could gain anything.")


def _worth_a_lock(battle: LocksBattle, ship: Ship) -> Contact | None:
    """A ship to lock, or else to identify. The lowest number stands in for the nearest."""
    plot, tried = battle.umpire.plots[ship.side], lock_state(ship).tried
    for contact in sorted(plot.picture.contacts, key=lambda contact: contact.can_be_fired_on):
        target = plot.by_label[contact.label].ship
        gains = not contact.can_be_fired_on or contact.design is None
        if not gains or target is None or contact.label in tried:
            continue
        if not battle.duties_of(target).apart and not battle.terrain_fault(ship, target):
            return contact
    return None


class CloseLocks(LocksStep, kind="close locks"):
    """End the rolls for locks, so that the ships may move and fire."""

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        battle.expect("locks", "close the sensor phase")
        battle.close_rolls()
        result.lines.append("The sensor rolls are over.")
        _move_under_cloaks(battle, cloaking.cloaking_ships(battle))


def _move_under_cloaks(battle: LocksBattle, ships: list[Ship]) -> None:
    """The players move the ships, which Bogey takes to happen as the rolls end."""
    cloaking.before_moves(battle, ships)
    for ship in cloaking.after_moves(battle, ships):
        battle.umpire.notice(ship)


class CloakShip(LocksStep, kind="cloak"):
    """A ship cloaks for so many `turns` with this turn's move. 0 takes the order back, or else ends
    the cloak that is up, as when a ship under a device goes too fast.
    """

    ship: str
    turns: int

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship, turns = battle.ship(self.ship), self.turns
        if not 0 <= turns <= MOST_CLOAK_TURNS:
            raise Illegal(f"a ship cloaks for 1 to {MOST_CLOAK_TURNS:,} turns")
        ordered, ship.clauses = ship.clauses, [Clause(CLOAK.name, count=turns)] if turns else []
        if not turns:
            ship.cloak_turns = ship.cloak_turns if ordered else 0
            cloaking.check_cloak(battle, ship, False)
            result.secrets.append(f"{battle.named(ship)} has no order to cloak.")
            return
        if why := why_no_cloak(ship):
            raise Illegal(f"{ship.label} cannot cloak: {why}")
        result.secrets.append(f"{battle.named(ship)} is to cloak for {plural(turns, 'turn')}.")
        if battle.phase == "fire":
            _move_under_cloaks(battle, [ship])


class SwitchStealth(LocksStep, kind="stealth"):
    """A ship's stealth field is `on`, or off, from now on."""

    ship: str
    on: bool

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship = battle.ship(self.ship)
        ship.stealth_off = not self.on
        battle.umpire.changed(ship)
        result.secrets.append(
            f"{battle.named(ship)} has its stealth field {'on' if self.on else 'off'}."
        )


def _enemy(battle: LocksBattle, side: str, target: Ship) -> int:
    """The side that is named, which may be left out when there are only two."""
    return 1 - target.side if not side and len(battle.sides) == 2 else battle.side_named(side)


class FightersNear(LocksStep, kind="fighters"):
    """A side's fighters are near enough to a target to lock it with no roll (L12)."""

    target: str
    side: str = ""

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        target = battle.ship(self.target)
        side = _enemy(battle, self.side, target)
        battle.umpire.fighter_lock(side, battle.contact_on(side, target).label)
        reach = battle.scenario.book.rulings.number("fighter_lock_range")
        near = f'within {reach:g}" of {target.label}'
        result.lines.append(f"{battle.scenario.sides[side]} fighters {near} lock it.")


class Overrule(LocksStep, kind="overrule"):
    """Whatever was rolled, a side now has this lock on a target, or knows this much of it."""

    target: str
    verdict: Literal["none", "passive", "painted", "mass", "class", "unknown"]
    side: str = ""

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        umpire, target, verdict = battle.umpire, battle.ship(self.target), self.verdict
        side = _enemy(battle, self.side, target)
        plot, contact = umpire.plots[side], battle.contact_on(side, target)
        track, lock = plot.by_label[contact.label], lock_reading(contact).lock or NO_LOCK
        if verdict == "unknown":
            contact.design = contact.class_name = contact.mass = None
            track.identified = False
            umpire.gone_active.pop(target.roller, 0)
            umpire.describe(plot, track, contact)
        elif verdict in ("mass", "class", PAINT):
            umpire.learn(plot, track, target, contact, MASS if verdict == "mass" else CLASS)
        lock = verdict if verdict in (NO_LOCK, PASSIVE_LOCK, PAINT) else lock
        umpire.system.set_lock(contact, lock)
        if lock != PAINT:
            umpire.drop_paint(side, target.label)
        locks = [lock_reading(seen).lock for seen in umpire.contacts_of(target)]
        umpire.set_chit(target, PAINT in locks)
        result.rule_aloud(f"{battle.scenario.sides[side]} {_VERDICTS[verdict]} {target.label}.")
        if contact.design is not None and contact.design.decoy:
            umpire.remove_decoy(target)
            result.lines.append(f"{target.label} was a decoy.")
