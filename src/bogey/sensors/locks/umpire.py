"""The sensor phase of `locks`, one attempt at a time, and what becomes of locks afterwards."""

from typing import Final

from bogey.rules.cloaks import stealth_level
from bogey.rules.events import Happened, Happening
from bogey.rules.field import Field
from bogey.rules.geometry import within
from bogey.rules.log import EVERYONE
from bogey.rules.orders import NEAREST, UNIDENTIFIED, UNLOCKED, Clause, counted, covers
from bogey.rules.units import NO_SENSOR_STATE, Group, Ship, Unit
from bogey.sensors.events import FighterLock, LockAttempt, LockRoll
from bogey.sensors.locks.attempt import AttemptChoice
from bogey.sensors.locks.reading import (
    NO_LOCK,
    PAINT,
    PASSIVE_LOCK,
    LockReading,
    lock_reading,
    signs,
)
from bogey.sensors.locks.rules import CLASS, LOCK, MASS, NOTHING, PAINTED
from bogey.sensors.locks.state import CANNOT_PAINT, LockState, can_paint, lock_state
from bogey.sensors.locks.system import Locks
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot, Track, show_class
from bogey.sensors.public import PublicUmpire
from bogey.sensors.umpire import NOBODY

STANDING_LOCK: Final = Clause("lock", (UNLOCKED, UNIDENTIFIED))
STANDING_PAINT: Final = Clause("paint", (NEAREST,), topic="lock")


class LocksUmpire(PublicUmpire):
    """Rolls each ship's attempts, and keeps every side's locks.

    A table game calls `set_ecm`, `assign`, `attempt` and `fighter_lock` for itself. A track's
    `level` is the last turn on which its ship was locked as it cloaked.
    """

    saved_as = "LocksUmpire"
    system: Locks
    gone_active: dict[str, int]
    """The turn on which each ship that has given its class away last did so."""

    def __init__(self, field: Field, system: Locks) -> None:
        super().__init__(field)
        self.system = system
        self.gone_active = {}

    def describe_ship(self, plot: Plot, track: Track, ship: Ship, contact: Contact) -> None:
        """What is free to all (L1)."""
        contact.signs = signs(ship)
        hidden = self.system.vector and contact.design is None
        contact.facing = None if hidden else ship.facing
        if not isinstance(contact.reading, LockReading):
            contact.reading = LockReading()
        if ship.can_mask:
            lock_reading(contact).stealth = stealth_level(ship)

    def stealth_hinders_fire(self) -> bool:
        return False

    def describe_publicly(self, ship: Ship, contact: Contact) -> None:
        track = Track(ship)
        if ship.roller in self.gone_active:
            show_class(track, ship, contact)
        self.describe_ship(self.plots[ship.side], track, ship, contact)
        reading, state = lock_reading(contact), ship.sensor_state
        contact.active, reading.lock = ship.active, None
        if isinstance(state, LockState):
            reading.ecm, reading.painted = state.ecm_level, state.painted

    def open_phase(self) -> None:
        """ECM is fixed, and shown, before the first roll (L7)."""
        area = self.system.rulings.number("area_ecm_range")
        for fleet in self.field.fleets:
            fitted = [ship for ship in fleet.line if ship.design.has_electronics()]
            jammers = [ship for ship in fitted if ship.count("area-ecm") and not ship.cloak]
            for ship in fleet.line:
                covered = ship.design.has_electronics() and ship.count("ecm") > 0
                for jammer in jammers:
                    if within(self.field.range(jammer, ship), area):
                        covered = True
                firecons = min(ship.firecons, counted(ship.clauses, "ecm"))
                if firecons or covered:
                    self.set_ecm(ship, firecons, covered)
        self.all_moved()

    def set_ecm(self, ship: Ship, firecons: int, covered: bool = False) -> None:
        """Give FireCons to ECM (L6). `covered` adds a level from an ECM system (L16)."""
        state = lock_state(ship)
        state.ecm = firecons
        state.ecm_level = firecons + covered
        state.settle(ship)
        for contact in self.contacts_of(ship):
            lock_reading(contact).ecm = state.ecm_level
        if firecons:
            self.field.fleets[ship.side].tally("ecm")
        if self.field.log.kept and state.ecm_level:
            ship.notes.append(f"ECM {state.ecm_level}")

    def assign(self, ship: Ship, boost: int, reach: int) -> LockState:
        """Give FireCons to boost and reach, as far as they go (L6)."""
        state = lock_state(ship)
        state.boost = state.reach = 0
        if boost or reach:
            state.boost = min(boost, state.spare())
            state.reach = min(reach, state.spare())
            state.settle(ship)
        return state

    def act(self, ship: Ship) -> bool:
        """Declare all the ship's attempts, and then roll them (L8)."""
        if ship.has_sensed or ship.design.decoy:
            return False
        state = self.assign(ship, counted(ship.clauses, "boost"), counted(ship.clauses, "reach"))
        if self.field.explains():
            given = {"ecm": state.ecm, "boost": state.boost, "reach": state.reach}
            for clause in ship.clauses:
                if given.get(clause.verb) == 0:
                    self.field.skipped(ship, clause, "no FireCon is left for it")
        ordered = covers(ship.clauses, "lock")
        declared = self._declare(ship, state) if ordered else self._declare_unordered(ship)
        for contact, active in declared:
            self.attempt(ship, contact.label, active)
        if declared and state.boost:
            self.field.fleets[ship.side].tally("boost")
        if declared and state.reach:
            self.field.fleets[ship.side].tally("reach")
        ship.has_sensed = True
        return bool(declared)

    def _declare(self, ship: Ship, state: LockState) -> list[tuple[Contact, bool]]:
        """The target of each attempt that the ship's clauses order, and whether it is active."""
        choice = AttemptChoice(self.system, ship, self.plots[ship.side].picture)
        most = self.system.free_attempts() + state.spare()
        for clause in ship.clauses:
            if clause.verb != "lock" and clause.verb != "paint":
                continue
            if len(choice.declared) >= most:
                self.field.skipped(ship, clause, "no FireCon is left for it")
                continue
            active = clause.verb == "paint" and not counted(ship.clauses, "passive")
            if active and not can_paint(ship):
                active = False
                self.field.skipped(ship, clause, f"it {CANNOT_PAINT}, so it tries a passive lock")
            if not self._aim(choice, clause, active) and self.field.explains():
                self.field.skipped(ship, clause, choice.why_not(clause.targets))
        return choice.declared

    def _declare_unordered(self, ship: Ship) -> list[tuple[Contact, bool]]:
        """The same for standing orders. With nothing to paint, an `active` ship tries to lock."""
        choice = AttemptChoice(self.system, ship, self.plots[ship.side].picture)
        clauses = ship.clauses
        paints = counted(clauses, "active") and not counted(clauses, "passive") and can_paint(ship)
        for _ in range(self.system.free_attempts()):
            if not (paints and self._aim(choice, STANDING_PAINT, True)):
                self._aim(choice, STANDING_LOCK, False)
        return choice.declared

    def _aim(self, choice: AttemptChoice, clause: Clause, active: bool) -> bool:
        """Declare one attempt, and say whether the clause had a target for it."""
        contact = choice.declare(clause.targets, active)
        if contact is not None and self.field.trace is not None:
            target = self.plots[choice.ship.side].by_label[contact.label].unit
            self.field.carried_out(choice.ship, clause, target)
        return contact is not None

    def attempt(
        self, ship: Ship, label: str, active: bool, measured: bool = True
    ) -> LockRoll | None:
        """Roll one attempt that is known to be in range. If a log is kept, return the roll."""
        system, plot, state = self.system, self.plots[ship.side], lock_state(ship)
        track = plot.by_label[label]
        target, contact = track.ship, track.contact
        assert target is not None
        assert contact is not None
        die = self.field.dice.cup(ship.roller, "lock").roll()
        result = system.result(active, die + system.lock_modifier(ship, contact, active))
        roll = system.read_roll(ship, contact, active, die) if self.field.log.kept else None
        if active:
            self._go_active(ship, measured)
        free = len(state.tried) < system.free_attempts()
        state.tried.append(label)
        if result == PAINTED:
            (state.free_paint if free else state.paid_paint).append(label)
        freed = result == NOTHING and system.attempt_rules().failed_lock_frees_firecon
        if not free and not freed:
            state.paid += 1
            state.settle(ship)
        self.field.fleets[ship.side].tally("paint" if active else "lock")
        old_mass, old_class = contact.mass, contact.class_name
        self.learn(plot, track, target, contact, result)
        if roll is not None:
            distance = self.field.range(ship, target) if measured else None
            mass = contact.mass if result >= MASS else None
            known = contact.class_name if result >= CLASS else None
            new = contact.mass != old_mass or contact.class_name != old_class
            attempt = LockAttempt(active, distance, roll, mass, known, new)
            path = [(ship.x, ship.y), (contact.x, contact.y)]
            self.field.log.record(ship.side, "sensor", attempt, ship.name, label, path)
        if result >= CLASS and target.design.decoy:
            self.remove_decoy(target)
        elif result == PAINTED:
            self.set_chit(target, True)
        return roll

    def all_moved(self) -> None:
        """Each fighter group locks the enemy ships that are near it, with no roll (L12)."""
        for fleet in self.field.fleets:
            if fleet.groups:
                self._lock_by_fighters(fleet.side, fleet.aloft())

    def _lock_by_fighters(self, side: int, groups: list[Group]) -> None:
        reach = self.system.rulings.number("fighter_lock_range")
        unlocked = [
            (label, track.unit)
            for label, track in self.plots[side].by_label.items()
            if track.ship and track.contact and not track.contact.can_be_fired_on
        ]
        for group in groups:
            for label, ship in unlocked:
                if within(self.field.sight(group, ship), reach):
                    self.fighter_lock(side, label)

    def fighter_lock(self, side: int, label: str) -> None:
        contact = self.plots[side].by_label[label].contact
        if contact is not None and not contact.can_be_fired_on:
            self.system.set_lock(contact, PASSIVE_LOCK)
            if self.field.log.kept:
                lock = FighterLock(self.system.rulings.number("fighter_lock_range"))
                self.field.log.record(side, "sensor", lock, "", label)

    def changed(self, unit: Unit) -> None:
        super().changed(unit)
        self._check_paint(unit)

    def gone(self, unit: Unit, how: str, attacker: int = NOBODY) -> None:
        super().gone(unit, how, attacker)
        self._check_paint(unit)

    def conceal(self, unit: Unit) -> None:
        """Paint on it falls, and so does its own. Locks on it are kept for `notice`."""
        if isinstance(unit, Ship):
            self.set_chit(unit, False)
            for plot in self.enemy_plots(unit):
                self.drop_paint(plot.side, unit.label)
                track = plot.by_roller[unit.roller]
                if track.contact is not None and track.contact.can_be_fired_on:
                    track.level = self.field.turn
        super().conceal(unit)
        self._check_paint(unit)

    def notice(self, ship: Ship) -> None:
        """Locks and chits last the turn (L4), so a ship that is back within it has them still."""
        super().notice(ship)
        given = self.system.rulings.switch("uncloak_gives_lock")
        for plot in self.enemy_plots(ship):
            track = plot.by_roller[ship.roller]
            contact = track.contact
            if contact is None:
                continue
            contact.active, lock_reading(contact).ecm = ship.active, lock_state(ship).ecm_level
            held = 0 < track.level == self.field.turn
            if held or given:
                self.system.set_lock(contact, PASSIVE_LOCK)
                if self.field.log.kept:
                    fact = Happened("still locked" if held else "locked as it uncloaks")
                    plot.report(self.field.log, "contact", fact, contact)

    def lapse(self, contact: Contact) -> None:
        """Locks and chits last one turn. Mass and class stay known (L4)."""
        reading = contact.reading
        if isinstance(reading, LockReading):
            if reading.lock != NO_LOCK:
                self.system.set_lock(contact, NO_LOCK)
            reading.ecm = 0
            contact.active = reading.painted = False

    def end_turn(self) -> None:
        super().end_turn()
        for fleet in self.field.fleets:
            for ship in fleet.ships:
                ship.sensor_state = NO_SENSOR_STATE
                ship.active = False
                ship.tied = 0
                ship.notes.clear()

    def learn(self, plot: Plot, track: Track, ship: Ship, contact: Contact, result: int) -> None:
        """Give a side what a result earns. The best result on a target stands (L3, L8, L18)."""
        if result == PAINTED:
            self.system.set_lock(contact, PAINT)
        elif result >= LOCK and not contact.can_be_fired_on:
            self.system.set_lock(contact, PASSIVE_LOCK)
        if result >= CLASS:
            show_class(track, ship, contact)
            contact.facing = ship.facing
            if ship.masking is not None:
                self.describe(plot, track, contact)
        elif result == MASS and contact.design is None:
            contact.mass = self.system.mass_shown(ship)

    def _go_active(self, ship: Ship, measured: bool) -> None:
        """An active attempt gives its class and a lock on it to each side with a line (L11, F6).

        Every side sees its chit. Lines that are not `measured` are taken to be clear.
        """
        if ship.active:
            return
        ship.active = ship.identified = True
        blind: list[int] = []
        for plot in self.enemy_plots(ship):
            track = plot.by_roller[ship.roller]
            if track.contact is None:
                continue
            track.contact.active = True
            if measured and self.field.hides(ship, plot.side):
                blind.append(plot.side)
            else:
                self.learn(plot, track, ship, track.contact, CLASS)
        if not blind:
            self.gone_active[ship.roller] = self.field.turn
        if self.field.log.kept:
            for side in list(range(len(self.plots))) if blind else [EVERYONE]:
                fact = Happened("went active", ship.design.name)
                if blind:
                    what: Happening = "active unseen" if side in blind else "active in part"
                    fact = Happened(what, "" if side in blind else ship.design.name)
                self.field.log.record(side, "contact", fact, "", ship.label)

    def set_chit(self, ship: Ship, painted: bool) -> None:
        """Put the painted chit on a ship, or take it off. Everyone sees it (L4)."""
        state = lock_state(ship)
        if state.painted == painted:
            return
        state.painted = painted
        ship.identified = True
        for contact in self.contacts_of(ship):
            lock_reading(contact).painted = painted
        what: Happening = "painted" if painted else "no longer painted"
        self.field.happened(ship, "sensor", what, ship.label)

    def drop_paint(self, side: int, label: str) -> None:
        """No ship of this side holds the label painted any longer."""
        for state in self._painters(side, label):
            state.free_paint = [held for held in state.free_paint if held != label]
            state.paid_paint = [held for held in state.paid_paint if held != label]

    def _painters(self, side: int, label: str) -> list[LockState]:
        states = [ship.sensor_state for ship in self.field.fleets[side].ships]
        return [state for state in states if isinstance(state, LockState) and state.paints(label)]

    def _check_paint(self, unit: Unit) -> None:
        """Paint falls to a passive lock when its last painter cannot hold it (L14)."""
        if not isinstance(unit, Ship) or not isinstance(unit.sensor_state, LockState):
            return
        for label in lock_state(unit).settle(unit):
            painters = [plot.side for plot in self.plots if self._painters(plot.side, label)]
            track = self.plots[unit.side].by_label.get(label)
            if track is None or track.contact is None or track.ship is None:
                continue
            if unit.side not in painters:
                self.system.set_lock(track.contact, PASSIVE_LOCK)
                self.field.happened(unit, "sensor", "paint lapsed", contact=label)
            if not painters:
                self.set_chit(track.ship, False)
