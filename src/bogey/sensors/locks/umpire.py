"""The sensor phase of `locks`, one attempt at a time, and what becomes of locks afterwards."""

from typing import Final

from bogey.rules.field import Field
from bogey.rules.geometry import inches, within
from bogey.rules.log import EVERYONE
from bogey.rules.orders import NEAREST, UNIDENTIFIED, UNLOCKED, Clause, counted, covers
from bogey.rules.units import Ship, Unit
from bogey.sensors.locks.attempt import Attempt
from bogey.sensors.locks.duties import Duties
from bogey.sensors.locks.tables import CLASS, LOCK, MASS, NOTHING, PAINTED, LockTables, signs
from bogey.sensors.picture import NO_LOCK, PAINT, PASSIVE_LOCK, Contact
from bogey.sensors.plot import Plot, Track, show_class
from bogey.sensors.public import PublicUmpire

STANDING_LOCK: Final = Clause("lock", (UNLOCKED, UNIDENTIFIED))
STANDING_PAINT: Final = Clause("paint", (NEAREST,), topic="lock")


def _learnt(contact: Contact, result: int) -> str:
    if result >= CLASS:
        return f" ({contact.class_name} class, mass {contact.mass})"
    return f" ({contact.mass})" if result == MASS else ""


class LocksUmpire(PublicUmpire):
    """A table game calls `set_ecm`, `assign`, `attempt` and `fighter_lock` for itself."""

    saved_as = "LocksUmpire"
    tables: LockTables
    vector: bool
    duties: dict[str, Duties]
    gone_active: dict[str, int]
    """The turn on which each ship that has given its class away last did so."""

    def __init__(self, field: Field, tables: LockTables, vector: bool) -> None:
        super().__init__(field)
        self.tables = tables
        self.vector = vector
        self.duties = {}
        self.gone_active = {}

    def duties_of(self, ship: Ship) -> Duties:
        duties = self.duties.get(ship.roller)
        if duties is None:
            duties = self.duties[ship.roller] = Duties(ship)
        return duties

    def describe_ship(self, plot: Plot, track: Track, ship: Ship, contact: Contact) -> None:
        """L1: what is free to all."""
        contact.signs = signs(ship)
        contact.facing = ship.facing if contact.design is not None or not self.vector else None
        if contact.lock is None:
            contact.lock, contact.ecm = NO_LOCK, 0
            contact.stealth = len(ship.design.fitted("stealth"))

    def describe_publicly(self, ship: Ship, contact: Contact) -> None:
        track = Track(ship)
        if ship.roller in self.gone_active:
            show_class(track, ship, contact)
        self.describe_ship(self.plots[ship.side], track, ship, contact)
        duties = self.duties.get(ship.roller)
        contact.lock, contact.ecm = None, 0 if duties is None else duties.ecm_level
        contact.active, contact.painted = ship.active, ship.painted

    def open_phase(self) -> None:
        """L7: ECM is fixed, and shown, before the first roll."""
        for fleet in self.field.fleets:
            jammers = [ship for ship in fleet.line if ship.count("area-ecm")]
            for ship in fleet.line:
                covered = ship.count("ecm") > 0
                for jammer in jammers:
                    if within(self.field.range(jammer, ship), self.tables.area_ecm_range):
                        covered = True
                firecons = min(ship.firecons, counted(ship.clauses, "ecm"))
                if firecons or covered:
                    self.set_ecm(ship, firecons, covered)
        self.all_moved()

    def set_ecm(self, ship: Ship, firecons: int, covered: bool = False) -> None:
        """L6, L16: `covered` is a level from an ECM system, its own or a friend's."""
        duties = self.duties_of(ship)
        duties.ecm = firecons
        duties.ecm_level = firecons + covered
        duties.settle()
        for contact in self._contacts_of(ship):
            contact.ecm = duties.ecm_level
        if firecons:
            self.field.fleets[ship.side].tally("ecm")
        if self.field.log.kept and duties.ecm_level:
            ship.notes.append(f"ECM {duties.ecm_level}")

    def assign(self, ship: Ship, boost: int, reach: int) -> Duties:
        """L6: give FireCons to boost and reach, as far as they go."""
        duties = self.duties_of(ship)
        duties.boost = duties.reach = 0
        if boost or reach:
            duties.boost = min(boost, duties.spare())
            duties.reach = min(reach, duties.spare())
            duties.settle()
        return duties

    def act(self, ship: Ship) -> bool:
        """L8: declare all the ship's attempts, and then roll them."""
        if ship.has_sensed:
            return False
        duties = self.assign(ship, counted(ship.clauses, "boost"), counted(ship.clauses, "reach"))
        declared = self._declare(duties)
        for contact, active in declared:
            self.attempt(ship, contact.label, active)
        if declared and duties.boost:
            self.field.fleets[ship.side].tally("boost")
        if declared and duties.reach:
            self.field.fleets[ship.side].tally("reach")
        ship.has_sensed = True
        return bool(declared)

    def _declare(self, duties: Duties) -> list[tuple[Contact, bool]]:
        ship, tables = duties.ship, self.tables
        clauses = ship.clauses
        if not covers(clauses, "lock"):
            standing = STANDING_PAINT if counted(clauses, "active") else STANDING_LOCK
            clauses = [standing] * tables.free_attempts
        picture = self.plots[ship.side].picture
        may_paint = not counted(ship.clauses, "passive")
        declared: list[tuple[Contact, bool]] = []
        taken: list[str] = []
        for clause in clauses:
            if clause.verb not in ("lock", "paint"):
                continue
            if len(declared) >= tables.free_attempts + duties.spare():
                self.field.skipped(ship, clause, "no FireCon is left for it")
                continue
            active = may_paint and clause.verb == "paint"
            choice = Attempt(duties, picture, tables, active, taken)
            contact = choice.first(clause.targets)
            if contact is not None:
                declared.append((contact, active))
                taken.append(contact.label)
            elif clauses is ship.clauses and self.field.log.kept:
                self.field.skipped(ship, clause, choice.why_not(clause.targets))
        return declared

    def attempt(self, ship: Ship, label: str, active: bool, measured: bool = True) -> int:
        """Roll one attempt that is known to be in range, and return its result."""
        tables, plot, duties = self.tables, self.plots[ship.side], self.duties_of(ship)
        track = plot.by_label[label]
        target, contact = track.ship, track.contact
        assert target is not None
        assert contact is not None
        if active:
            self._go_active(ship)
        ecm = contact.ecm or 0
        die = self.field.dice.cup(ship.roller, "lock").roll()
        result = tables.result(active, die + tables.modifier(duties.boost, ecm))
        free = len(duties.tried) < tables.free_attempts
        duties.tried.append(label)
        if result == PAINTED:
            (duties.free_paint if free else duties.paid_paint).append(label)
        if not free and (result != NOTHING or not tables.failure_frees_firecon):
            duties.paid += 1
            duties.settle()
        verb = "paint" if active else "lock"
        self.field.fleets[ship.side].tally(verb)
        self.learn(plot, track, target, contact, result)
        if self.field.log.kept:
            at = f" at {inches(self.field.range(ship, target))}" if measured else ""
            roll = tables.explain(active, die, duties.boost, ecm)
            text = f"{ship.name} tries to {verb} {label}{at}: {roll}{_learnt(contact, result)}."
            path = [(ship.x, ship.y), (contact.x, contact.y)]
            self.field.log.tell(ship.side, "sensor", text, ship.name, label, path)
        if result == PAINTED:
            self.set_chit(target, True)
        return result

    def all_moved(self) -> None:
        """L12."""
        for fleet in self.field.fleets:
            if fleet.groups:
                plot = self.plots[fleet.side]
                for group in fleet.aloft():
                    for contact in plot.picture.contacts:
                        distance = contact.range_from(group.x, group.y)
                        if contact.is_ship and within(distance, self.tables.fighter_lock_range):
                            self.fighter_lock(fleet.side, contact.label)

    def fighter_lock(self, side: int, label: str) -> None:
        contact = self.plots[side].by_label[label].contact
        if contact is not None and not contact.can_be_fired_on:
            self.set_lock(contact, PASSIVE_LOCK)
            text = f'Fighters within {self.tables.fighter_lock_range:g}" lock {label}.'
            self.field.log.tell(side, "sensor", text, "", label)

    def changed(self, unit: Unit) -> None:
        super().changed(unit)
        self._check_paint(unit)

    def gone(self, unit: Unit, how: str, attacker: int = -1) -> None:
        super().gone(unit, how, attacker)
        self._check_paint(unit)

    def end_turn(self) -> None:
        """L4: locks and chits lapse. Mass and class stay known."""
        super().end_turn()
        self.duties = {}
        for plot in self.plots:
            for contact in plot.picture.contacts:
                if contact.is_ship:
                    self.set_lock(contact, NO_LOCK)
                    contact.ecm = 0
                    contact.active = contact.painted = False
            for ship in self.field.fleets[plot.side].ships:
                ship.active = ship.painted = False
                ship.tied = 0
                ship.notes.clear()

    def _contacts_of(self, ship: Ship) -> list[Contact]:
        contacts = []
        for plot in self.plots:
            contact = plot.contact_of(ship)
            if contact is not None:
                contacts.append(contact)
        return contacts

    def set_lock(self, contact: Contact, lock: str) -> None:
        """L13."""
        penalty = self.tables.fire_penalty if lock == PASSIVE_LOCK else 0
        contact.lock = lock
        contact.can_be_fired_on = lock != NO_LOCK
        contact.modifier = -penalty if self.tables.penalty_on_each_die else 0
        contact.fewer_dice = 0 if self.tables.penalty_on_each_die else penalty

    def learn(self, plot: Plot, track: Track, ship: Ship, contact: Contact, result: int) -> None:
        """L3, L8, L18: the best result on a target stands."""
        if result == PAINTED:
            self.set_lock(contact, PAINT)
        elif result >= LOCK and not contact.can_be_fired_on:
            self.set_lock(contact, PASSIVE_LOCK)
        if result >= CLASS:
            show_class(track, ship, contact)
            contact.facing = ship.facing
        elif result == MASS and contact.design is None:
            transponders = ship.working("transponder")
            contact.mass = transponders[0].level if transponders else ship.design.mass

    def _go_active(self, ship: Ship) -> None:
        """L11."""
        if ship.active:
            return
        ship.active = ship.identified = True
        self.gone_active[ship.roller] = self.field.turn
        for plot in self.plots:
            if plot.side != ship.side:
                track = plot.by_roller[ship.roller]
                if track.contact is not None:
                    track.contact.active = True
                    self.learn(plot, track, ship, track.contact, CLASS)
        if self.field.log.kept:
            text = f"{ship.label} goes active: {ship.design.name} class, locked by all its enemies."
            self.field.log.tell(EVERYONE, "contact", text, "", ship.label)

    def set_chit(self, ship: Ship, painted: bool) -> None:
        if ship.painted == painted:
            return
        ship.painted = painted
        ship.identified = True
        for contact in self._contacts_of(ship):
            contact.painted = painted
        if self.field.log.kept:
            text = f"{ship.name} ({ship.label}) is {'' if painted else 'no longer '}painted."
            self.field.log.tell(ship.side, "sensor", text, ship.name)

    def _check_paint(self, unit: Unit) -> None:
        """L14: paint falls to a passive lock when its last painter cannot hold it."""
        duties = self.duties.get(unit.roller)
        if duties is None:
            return
        for label in duties.settle():
            painters = [other.ship.side for other in self.duties.values() if other.paints(label)]
            track = self.plots[unit.side].by_label.get(label)
            if track is None or track.contact is None or track.ship is None:
                continue
            if unit.side not in painters:
                self.set_lock(track.contact, PASSIVE_LOCK)
                text = f"{unit.name} can no longer paint {label}, which falls to a passive lock."
                self.field.log.tell(unit.side, "sensor", text, unit.name, label)
            if not painters:
                self.set_chit(track.ship, False)
