"""One ship's suite as it runs this turn, and what EW dice have done to the ship."""

from typing import Final

from bogey.rules.geometry import ALL_ARCS, arcs_towards
from bogey.rules.record import Record
from bogey.rules.units import Ship
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import arcs_in_use, class_in_use

_LENGTHEN: Final = ("protect", "hide", "jam", "blind")
_ON_SENSORS: Final = ("hide", "reveal", "blind", "listen")


class Effect(Record):
    """What one side's dice have done to one ship with one verb. Its hits are read once (S22)."""

    saved_as = "Effect"
    side: int
    verb: str
    size: int
    """The size that a disguise is after."""
    hits: int = 0
    inches: float = 0.0
    screens: int = 0
    classes: int = 0

    def __init__(self, side: int, verb: str, size: int) -> None:
        self.side = side
        self.verb = verb
        self.size = size

    def add(self, hits: int, system: Suites) -> None:
        rulings = system.rulings
        self.hits = self.hits + hits if rulings.word("stacking") == "pool" else max(self.hits, hits)
        column = sum(1 for needed in rulings.series("hit_steps") if self.hits >= needed) - 1
        if column < 0:
            return
        sign = 1 if self.verb in _LENGTHEN else -1
        if self.verb == "disguise":
            self.classes = rulings.series("disguise_shifts")[column]
        elif self.verb in _ON_SENSORS:
            self.inches = float(sign * rulings.series("sensor_shifts")[column])
        else:
            self.inches = float(sign * rulings.series("fire_shifts")[column])
            if self.verb in ("protect", "expose"):
                self.screens = sign * rulings.series("screen_shifts")[column]

    def __str__(self) -> str:
        if self.verb == "disguise":
            return f"size moves up to {self.classes}" if self.classes else "no effect"
        if not self.inches and not self.screens:
            return "no effect"
        which = "sensor" if self.verb in _ON_SENSORS else "firing"
        screens = f", {self.screens:+d} screen" if self.screens else ""
        return f'{which} range {self.inches:+g}"{screens}'


class SuiteState(Record):
    """One ship's EW state this turn, of which its owner may know only part.

    `suite` is the class in use, `arcs` is what it covers, and `effects` are all sides' dice on it.
    """

    saved_as = "Station"
    ship: Ship
    suite: int = 0
    arcs: int = ALL_ARCS
    effects: list[Effect]
    dice_spent: int = 0

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.effects = []
        self.tune()

    def tune(self) -> None:
        """Set the class and arcs from the ship's orders (S10)."""
        self.suite = class_in_use(self.ship, self.ship.clauses)
        self.arcs = arcs_in_use(self.ship, self.suite)

    def bears(self, x: float, y: float) -> bool:
        """Whether a place is in the suite's arcs. One on an arc line is in both (S9)."""
        if self.arcs == ALL_ARCS:
            return True
        ship = self.ship
        return arcs_towards(x - ship.x, y - ship.y, ship.facing, ship.rolled) & self.arcs != 0

    def can_put_dice(self, x: float, y: float, system: Suites) -> bool:
        """Whether its dice can go on a ship at this place, range apart (S15)."""
        return not system.dice_need_arc or self.bears(x, y)

    def suite_towards(self, x: float, y: float) -> int:
        return self.suite if self.suite and self.bears(x, y) else 0

    def effect(self, side: int, verb: str, size: int) -> Effect:
        for effect in self.effects:
            if effect.side == side and effect.verb == verb:
                return effect
        effect = Effect(side, verb, size)
        self.effects.append(effect)
        return effect

    def inches(self, verb: str, side: int = -1) -> float:
        """The shift that one effect makes: all of it, or only that rolled by `side`."""
        total = 0.0
        for effect in self.effects:
            if effect.verb == verb and (side < 0 or effect.side == side):
                total += effect.inches
        return total

    def sensed_shift(self, side: int) -> float:
        """What EW adds to `side`'s sensor range to this ship (S19)."""
        return self.inches("hide") + self.inches("reveal", side) if self.effects else 0.0

    def sensing_shift(self) -> float:
        """What EW adds to this ship's own sensor ranges (S18)."""
        return self.inches("blind") + self.inches("listen") if self.effects else 0.0

    def screen_shift(self, side: int) -> int:
        own = self.ship.side
        return sum(e.screens for e in self.effects if e.side == side or e.side == own)

    def reported_size(self, system: Suites) -> int:
        """The size shown, moved towards a disguise's by up to the classes rolled (S23)."""
        size = system.size_shown(self.ship)
        for effect in self.effects:
            if effect.classes:
                return size + max(-effect.classes, min(effect.classes, effect.size - size))
        return size

    def notes(self, system: Suites) -> list[str]:
        """What the ship's owner may know of its state: its own side's work, and being jammed."""
        notes = []
        for effect in self.effects:
            if effect.side == self.ship.side and effect.classes:
                notes.append(f"shows as size {self.reported_size(system)}")
            elif effect.side == self.ship.side and (effect.inches or effect.screens):
                notes.append(f"{effect.verb}: {effect}")
        if self.inches("jam"):
            notes.append(f'jammed: firing range {self.inches("jam"):+g}"')
        return notes
