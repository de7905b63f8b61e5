"""What active ships do (S13-S18): their scans, and their EW dice."""

from typing import Final

from bogey.rules.field import Field
from bogey.rules.geometry import FAR
from bogey.rules.log import plural
from bogey.rules.orders import DECLINE, NEAREST, SELF, UNIDENTIFIED, Clause, counted, covers
from bogey.rules.record import Record
from bogey.rules.scoring import throw
from bogey.rules.units import Ship
from bogey.sensors.plot import Plot
from bogey.sensors.suites.accounts import Accounts, rolled
from bogey.sensors.suites.aiming import Aim, Aiming
from bogey.sensors.suites.station import Station
from bogey.sensors.suites.sweep import Scan
from bogey.sensors.suites.tables import EW_DIE, SuiteTables
from bogey.sensors.suites.verbs import DICE, on_enemy

_STANDING_SCAN: Final = Clause("scan", (UNIDENTIFIED,))


class Emissions(Record):
    """Every ship's station, and each side's scans and allocations in this turn's EW phase."""

    saved_as = "Emissions"
    field: Field
    tables: SuiteTables
    plots: list[Plot]
    sides: list[str]
    stations: dict[str, Station]
    accounts: list[Accounts]
    scans: list[list[Scan]]
    aimed: list[dict[str, int]]
    allocations: list[Aim]

    def __init__(self, field: Field, tables: SuiteTables, plots: list[Plot]) -> None:
        self.field = field
        self.tables = tables
        self.plots = plots
        self.sides = [fleet.name for fleet in field.fleets]
        self.stations = {}
        self.accounts = [Accounts(field, tables, plot) for plot in plots]
        self.scans = [[] for _ in plots]
        self.aimed = [{} for _ in plots]
        self.allocations = []

    def switch_on(self) -> None:
        """Last turn's effects lapse, each suite runs as ordered, and dice on friends are rolled."""
        for fleet in self.field.fleets:
            self.scans[fleet.side] = []
            self.aimed[fleet.side] = {}
            for ship in fleet.line:
                station = self.stations[ship.roller]
                ship.active = counted(ship.clauses, "active") > 0
                ship.fire_shift = 0.0
                station.effects.clear()
                station.dice_spent = 0
                station.tune()
                ship.notes.clear()
            for ship in fleet.line:
                if ship.active:
                    fleet.tally("active")
                    self._dice_on_friends(self.stations[ship.roller])

    def allocate(self, ship: Ship) -> None:
        """Allocate an active ship's scans, and its dice on enemies. Nothing is rolled yet."""
        station = self.stations[ship.roller]
        scans = ship.firecons * self.tables.scans_per_firecon
        for clause in ship.clauses:
            if clause.verb == "scan":
                if not scans:
                    self.field.skipped(ship, clause, "it has no scan left")
                elif self._allocate(station, clause):
                    scans -= 1
            elif on_enemy(clause.verb) and self._has_dice(station, clause):
                self._allocate(station, clause)
        if not covers(ship.clauses, "scan"):
            while scans and self._allocate(station, _STANDING_SCAN):
                scans -= 1

    def roll_on_enemies(self) -> bool:
        """Roll what was allocated, and say whether that could change what anyone senses."""
        allocations, self.allocations = self.allocations, []
        on_sensors = False
        for aim in allocations:
            ship = aim.track.ship
            if ship is not None:
                self._roll(aim.station, aim.clause, ship, aim.called, aim.plotted)
            on_sensors = on_sensors or aim.clause.verb in ("reveal", "blind")
        return on_sensors

    def _has_dice(self, station: Station, clause: Clause) -> bool:
        if station.dice_spent + clause.count <= station.suite:
            return True
        left = plural(station.suite - station.dice_spent, "die", "dice")
        self.field.skipped(station.ship, clause, f"it has {left} left")
        return False

    def _dice_on_friends(self, station: Station) -> None:
        ship = station.ship
        if station.suite and not covers(ship.clauses, DICE):
            # Among its clauses, so that a later decision counts these dice as spent.
            ship.clauses = [*ship.clauses, Clause("protect", (SELF,), station.suite, topic=DICE)]
        for clause in ship.clauses:
            wanted = clause.topic == DICE and clause.verb != DECLINE and not on_enemy(clause.verb)
            if wanted and self._has_dice(station, clause):
                friend = self._friend(station, clause.targets or (SELF,))
                if friend is None:
                    self.field.skipped(ship, clause, "no such friend is in the suite's arcs")
                else:
                    station.dice_spent += clause.count
                    called = "itself" if friend is ship else friend.name
                    self._roll(station, clause, friend, called, True)

    def _friend(self, station: Station, targets: tuple[str, ...]) -> Ship | None:
        ship = station.ship
        fleet = self.field.fleets[ship.side]
        for word in targets:
            friend = ship if word == SELF else fleet.ship(word)
            if friend is None and word == NEAREST:
                least = FAR
                for other in fleet.line:
                    distance = self.field.range(ship, other)
                    if other is not ship and distance < least and station.bears(other.x, other.y):
                        friend, least = other, distance
            if friend is not None and friend.flying and station.bears(friend.x, friend.y):
                return friend
        return None

    def _allocate(self, station: Station, clause: Clause) -> bool:
        ship = station.ship
        plot, aimed = self.plots[ship.side], self.aimed[ship.side]
        aim = Aiming(station, clause, plot, self.tables, self.sides, aimed).aim()
        if aim is None:
            if clause is not _STANDING_SCAN:
                self.field.skipped(ship, clause, "there is no such target that it can act on")
            return False
        if clause.verb != "scan":
            station.dice_spent += clause.count
            self.allocations.append(aim)
            return True
        self.scans[ship.side].append(Scan(station, aim.track))
        self.field.fleets[ship.side].tally("scan")
        if self.field.log.kept:
            text = f"{ship.name} scans {aim.called}."
            label = aim.called if aim.plotted else ""
            self.field.log.tell(ship.side, "sensor", text, ship.name, label)
        return True

    def _roll(self, station: Station, clause: Clause, on: Ship, called: str, seen: bool) -> None:
        """S16, S17. Of a target that is not `seen`, the owner is told the hits only."""
        ship = station.ship
        distance = self.field.range(ship, on)
        lost = self.tables.dice_lost(distance) if station.bears(on.x, on.y) else clause.count
        # How many dice reach an unseen ship is secret, so they must not shift those that are shown.
        purpose = "ew" if seen else "ew unseen"
        cup = self.field.dice.cup(ship.roller, purpose)
        thrown = throw(cup, clause.count - lost, EW_DIE, self.field.log.kept)
        effect = self.stations[on.roller].effect(ship.side, clause.verb, clause.number)
        effect.add(thrown.total(), self.tables)
        self.field.fleets[ship.side].tally(clause.verb)
        if self.field.log.kept:
            dice = rolled(clause.count, lost, distance, thrown)
            told = dice if seen else plural(thrown.total(), "hit")
            text = f"{ship.name}, {clause.verb} on {called}: {told}"
            label = called if seen and on.side != ship.side else ""
            self.accounts[ship.side].hold(ship.name, label, text, effect if seen else None)
