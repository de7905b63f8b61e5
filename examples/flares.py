"""`flares`: a sensor system from outside Bogey, in which ships fight in the dark.

A ship sees what is close by. `flare at 40, 20` takes a FireCon and lights a circle of rolled size
for every side, until ships next move. Lighting up the enemy may light up your own ships too.

To play it from the commands and the server, put this module in a package that declares:

    [project.entry-points."bogey.sensors"]
    flares = "flares"
"""

from typing import ClassVar

from bogey import Clause, RuleKey, SensorSystem, Umpire, Verb
from bogey.rules.field import Field
from bogey.rules.geometry import length, within
from bogey.rules.orders import PLACE, SENSORS, Budget, counted
from bogey.rules.rulings import Rulings
from bogey.rules.units import Ship, Unit
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot, Track, kind_of, show_class, show_place
from bogey.sensors.system import AFTER_MOVEMENT, FIRECONS, Ring


class Flares(SensorSystem):
    """The public half. It goes into every view, so it holds no secret."""

    name = "flares"
    title = "Flares"
    summary = "Ships see only what is close by, or lit by a flare. A flare shines for every side."
    standing_orders = "A ship throws no flares."
    keys: ClassVar[list[RuleKey]] = [
        RuleKey("flares_eyesight", 12.0, "A ship sees this far in the dark."),
        RuleKey("flares_pip", 3.0, "A flare lights this many inches for each pip of its die."),
    ]
    verbs: ClassVar[list[Verb]] = [
        Verb("flare", "Light up a point. It takes a FireCon.", decision=SENSORS, targets=(PLACE,)),
    ]

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.timing = AFTER_MOVEMENT
        self.public = False
        self.eyesight = rulings.number("flares_eyesight")
        self.pip = rulings.number("flares_pip")

    def umpire(self, field: Field) -> Umpire:
        return Darkness(field, self)

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        return [Budget(FIRECONS, counted(clauses, "flare"), ship.firecons)]

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        return [Ring("eyesight", self.eyesight)]


class Darkness(Umpire):
    """The secret half. `lights` holds the place and radius of each flare that is burning."""

    def __init__(self, field: Field, system: Flares) -> None:
        super().__init__(field)
        self.system = system
        self.lights: list[tuple[float, float, float]] = []

    def ships_moved(self) -> None:
        self.lights = []
        self.look()

    def act(self, ship: Ship) -> bool:
        points = [c.place for c in ship.clauses if c.verb == "flare" and c.place is not None]
        thrown = points[: ship.firecons]
        for x, y in thrown:
            die = self.field.dice.cup(ship.roller, "flare").roll()
            radius = die * self.system.pip
            self.lights.append((x, y, radius))
            text = f'{ship.name} lights ({x:g}, {y:g}): rolled {die}, out to {radius:g}".'
            self.field.log.tell(ship.side, "sensor", text, ship.name)
        ship.tied = len(thrown)
        return bool(thrown)

    def close_phase(self) -> None:
        self.look()

    def changed(self, unit: Unit) -> None:
        super().changed(unit)
        if isinstance(unit, Ship):
            unit.tied = min(unit.tied, unit.firecons)

    def end_turn(self) -> None:
        super().end_turn()
        for fleet in self.field.fleets:
            for ship in fleet.ships:
                ship.tied = 0

    def look(self) -> None:
        for plot in self.plots:
            seen = [track.unit for track in plot.tracks if self._sees(plot.side, track.unit)]
            for contact in plot.picture.contacts.copy():
                track = plot.by_label[contact.label]
                if track.unit not in seen:
                    plot.lose(track, self.field.turn)
            for unit in self.in_label_order(seen):
                track = plot.by_roller[unit.roller]
                self.describe(plot, track, track.contact or self._label(plot, track))

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        show_place(track.unit, contact)
        if track.ship is not None:
            show_class(track, track.ship, contact)
            contact.facing = track.ship.facing
            contact.can_be_fired_on = True

    def slips_away(self, unit: Unit, how: str) -> None:
        """Nobody sees a unit leave in the dark: the next look finds nothing there."""

    def _sees(self, side: int, unit: Unit) -> bool:
        watchers = self.field.fleets[side].line
        return unit.flying and (
            any(within(self.field.range(ship, unit), self.system.eyesight) for ship in watchers)
            or any(within(length(unit.x - x, unit.y - y), lit) for x, y, lit in self.lights)
        )

    def _label(self, plot: Plot, track: Track) -> Contact:
        plot.labels_given += 1
        side = self.field.fleets[track.unit.side].name
        contact = Contact(f"C{plot.labels_given}", side, kind_of(track.unit))
        plot.show(track, contact)
        return contact
