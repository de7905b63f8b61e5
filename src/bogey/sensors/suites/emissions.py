"""What active ships do (S13-S18): their scans, and their EW dice."""

from typing import Final

from bogey.rules.events import Rolled
from bogey.rules.field import Field
from bogey.rules.log import plural
from bogey.rules.orders import NEAREST, SELF, UNIDENTIFIED, Clause, counted, covers
from bogey.rules.record import Record
from bogey.rules.scoring import throw
from bogey.rules.space import BLOCKED
from bogey.rules.units import Ship
from bogey.sensors.events import EwDice
from bogey.sensors.plot import Plot
from bogey.sensors.suites.aiming import Aim, AimChoice
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.sensor_log import SensorLog
from bogey.sensors.suites.state import SuiteState
from bogey.sensors.suites.sweep import Scan
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, on_enemy, on_friend

_STANDING_SCAN: Final = Clause("scan", (UNIDENTIFIED,))


class Emissions(Record):
    """Every ship's state, and each side's scans and allocations in this turn's EW phase."""

    saved_as = "Emissions"
    field: Field
    system: Suites
    plots: list[Plot]
    sides: list[str]
    states: dict[str, SuiteState]
    logs: list[SensorLog]
    scans: list[list[Scan]]
    aimed: list[dict[str, int]]
    allocations: list[Aim]

    def __init__(self, field: Field, system: Suites, plots: list[Plot]) -> None:
        self.field = field
        self.system = system
        self.plots = plots
        self.sides = [fleet.name for fleet in field.fleets]
        self.states = {}
        self.logs = [SensorLog(field, system, plot) for plot in plots]
        self.scans = [[] for _ in plots]
        self.aimed = [{} for _ in plots]
        self.allocations = []

    def switch_on(self) -> bool:
        """Run each suite as ordered, for the first sweep, and say whether any ship is active."""
        any_active = False
        for fleet in self.field.fleets:
            self.scans[fleet.side] = []
            self.aimed[fleet.side] = {}
            for ship in fleet.line:
                state = self.states[ship.roller]
                ship.active = counted(ship.clauses, "active") > 0
                any_active = any_active or ship.active
                state.dice_spent = 0
                state.tune()
        return any_active

    def roll_on_friends(self) -> None:
        """Last turn's effects lapse, and active ships roll their dice on themselves and friends."""
        for fleet in self.field.fleets:
            for ship in fleet.line:
                self.states[ship.roller].effects.clear()
                ship.fire_shift = 0.0
                ship.notes.clear()
            for ship in fleet.line:
                if ship.active:
                    fleet.tally("active")
                    self._dice_on_friends(self.states[ship.roller])

    def allocate(self, ship: Ship) -> None:
        """Allocate an active ship's scans, and its dice on enemies. Nothing is rolled yet."""
        state = self.states[ship.roller]
        scans = self.system.scans(ship)
        for clause in ship.clauses:
            if clause.verb == "scan":
                if not scans:
                    self.field.skipped(ship, clause, "it has no scan left")
                elif self._allocate(state, clause):
                    scans -= 1
            elif on_enemy(clause.verb) and self._has_dice(state, clause):
                self._allocate(state, clause)
        if not covers(ship.clauses, "scan"):
            while scans and self._allocate(state, _STANDING_SCAN):
                scans -= 1

    def roll_on_enemies(self) -> bool:
        """Roll what was allocated, and say whether that could change what anyone senses."""
        allocations, self.allocations = self.allocations, []
        for aim in allocations:
            ship = aim.track.ship
            if ship is not None:
                self._roll(aim.state, aim.clause, ship, aim.called, aim.plotted)
        return any(aim.clause.verb in ("reveal", "blind") for aim in allocations)

    def _has_dice(self, state: SuiteState, clause: Clause) -> bool:
        if state.dice_spent + clause.count <= state.suite:
            return True
        left = plural(state.suite - state.dice_spent, "die", "dice")
        self.field.skipped(state.ship, clause, f"it has {left} left")
        return False

    def _dice_on_friends(self, state: SuiteState) -> None:
        ship = state.ship
        if state.suite and not covers(ship.clauses, DICE):
            # Among its clauses, so that a later decision counts these dice as spent.
            ship.clauses = [*ship.clauses, Clause("protect", (SELF,), state.suite, topic=DICE)]
        for clause in ship.clauses:
            if on_friend(clause) and self._has_dice(state, clause):
                friend = self._friend(state, clause.targets or (SELF,))
                if friend is None:
                    self.field.skipped(ship, clause, self._why_no_friend(ship, clause))
                else:
                    state.dice_spent += clause.count
                    called = "itself" if friend is ship else friend.name
                    self._roll(state, clause, friend, called, True)

    def _why_no_friend(self, ship: Ship, clause: Clause) -> str:
        if ship.concealed:
            return "it is cloaked"
        for word in clause.targets[:1]:
            friend = self.field.fleets[ship.side].ship(word)
            if friend is not None and friend.flying:
                why = self.field.space.in_the_way(ship.x, ship.y, friend.x, friend.y)
                if why:
                    return f"{friend.name} is not in its line of sight; {why}"
        return "no such friend is in the suite's arcs"

    def _friend(self, state: SuiteState, targets: tuple[str, ...]) -> Ship | None:
        ship = state.ship
        fleet = self.field.fleets[ship.side]
        for word in targets:
            friend = ship if word == SELF else fleet.ship(word)
            if friend is None and word == NEAREST:
                others = [s for s in fleet.line if s is not ship and self._reaches(state, s)]
                friend = min(others, key=lambda s: ship.nearness(s.x, s.y), default=None)
            if friend is not None and friend.flying and self._reaches(state, friend):
                return friend
        return None

    def _reaches(self, state: SuiteState, friend: Ship) -> bool:
        clear = friend is state.ship or self.field.sight(state.ship, friend) != BLOCKED
        return clear and state.can_put_dice(friend.x, friend.y, self.system)

    def _allocate(self, state: SuiteState, clause: Clause) -> bool:
        ship = state.ship
        plot, aimed = self.plots[ship.side], self.aimed[ship.side]
        choice = AimChoice(state, clause, plot, self.system, self.field.rules, self.sides, aimed)
        aim = choice.aim()
        if aim is None:
            if clause is not _STANDING_SCAN and self.field.explains():
                self.field.skipped(ship, clause, choice.why_no_aim())
            return False
        if clause.verb != "scan":
            state.dice_spent += clause.count
            self.allocations.append(aim)
            return True
        self.scans[ship.side].append(Scan(state, aim.track))
        self.field.fleets[ship.side].tally("scan")
        self.field.carried_out(ship, clause, aim.track.unit)
        label = aim.called if aim.plotted else ""
        self.field.happened(ship, "sensor", "scanned", aim.called, label)
        return True

    def _roll(self, state: SuiteState, clause: Clause, on: Ship, called: str, seen: bool) -> None:
        """Roll one allocation (S16, S17). Of a target not `seen`, its owner hears the hits only."""
        ship = state.ship
        distance = 0.0 if on is ship else self.field.sight(ship, on)
        in_arc = state.can_put_dice(on.x, on.y, self.system)
        lost = self.system.dice_lost(distance) if in_arc else clause.count
        # How many dice reach an unseen ship is secret, so they must not shift those that are shown.
        purpose = "ew" if seen else "ew unseen"
        cup = self.field.dice.cup(ship.roller, purpose)
        thrown = throw(cup, clause.count - lost, EW_DIE, self.field.log.kept)
        effect = self.states[on.roller].effect(ship.side, clause.verb, clause.number)
        effect.add(thrown.total(), self.system)
        self.field.fleets[ship.side].tally(clause.verb)
        if self.field.trace is not None:
            action = self.field.trace.add(ship, clause)
            action.target, action.dice, action.dice_lost = on, max(0, clause.count - lost), lost
        if self.field.log.kept:
            dice = EwDice(clause.verb, called, Rolled([], thrown.total()))
            if seen:
                dice.rolled, dice.effect, dice.distance = thrown.rolled(), effect, distance
                dice.given, dice.lost = clause.count, min(clause.count, lost)
            label = called if seen and on.side != ship.side else ""
            self.logs[ship.side].held.append((ship.name, label, dice))
