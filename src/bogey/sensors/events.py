"""The facts of what the built-in sensor systems tell a side. `rules.events` has the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bogey.rules.events import Fact, Rolled
from bogey.rules.geometry import inches
from bogey.rules.log import Event, plural
from bogey.sensors.locks.rules import RESULT_NAMES
from bogey.sensors.picture import FIGHTERS, SHIP, SMALL_CRAFT, ContactKind, Marker
from bogey.sensors.suites.rules import LEVEL_NAMES

if TYPE_CHECKING:
    from bogey.sensors.suites.state import Effect

_FINDINGS = ("nothing more", "mass", "mass, drive and screens", "all systems", "all damage")


class NewOnTable(Fact, tag="new on table"):
    """An enemy unit has come into play, where every unit's place is public."""

    side: str
    kind: ContactKind

    def words(self, event: Event) -> str:
        return f"New on the table: {event.contact}, {self.side} {self.kind}, at {event.place()}"


class Revealed(Fact, tag="revealed"):
    """Under `classic`, a bogey's class is known. With no ship `by`, it has given itself away.

    `passive` is the range to it and the reach of passive sensors, unless it was scanned.
    """

    class_name: str
    by: str
    passive: tuple[float, float] | None = None

    def words(self, event: Event) -> str:
        why = f"scanned by {self.by}" if self.by else "it has scanned"
        if self.passive is not None:
            distance, reach = self.passive
            why = f'{inches(distance)} from {self.by}; passive sensors reach {reach:g}"'
        return f"{event.contact} is revealed: {self.class_name} class ({why})"


class ScanRoll(Fact, tag="scan roll"):
    """Under `classic`, a scan's die. `depth` runs from 0, nothing more, to 4, all damage."""

    die: int
    bonus: int
    own_ecm: int
    jammed: bool
    depth: int

    def words(self, event: Event) -> str:
        roll = f"rolled {self.die}, +{self.bonus} superior" if self.bonus else f"rolled {self.die}"
        roll += f", -{self.own_ecm} own ECM" if self.own_ecm else ""
        roll += ", less its ECM" if self.jammed else ""
        return f"{event.unit} scans {event.contact}: {roll}: {_FINDINGS[self.depth]}"


class LockRoll(Fact, tag="lock roll"):
    """One attempt's die, what was added to it, and its result. It is a part of `LockAttempt`.

    `boost` and `ecm` are what they add, `capped` is their sum held to the cap, and `modifier` is
    what was really added, which only a house rule makes different.
    """

    die: int
    boost: int
    ecm: int
    capped: int
    modifier: int
    result: int

    def __str__(self) -> str:
        """The arithmetic, as in "rolled 4, +1 boost, -2 ECM = 3: lock" (G5)."""
        house = self.modifier - self.capped
        terms = f", {self.boost:+d} boost" if self.boost else ""
        terms += f", {self.ecm:+d} ECM" if self.ecm else ""
        terms += f", held to {self.capped:+d}" if self.capped != self.boost + self.ecm else ""
        terms += f", {house:+d} house rule" if house else ""
        total = f" = {self.die + self.modifier}" if terms else ""
        return f"rolled {self.die}{terms}{total}: {RESULT_NAMES[self.result]}"


class LockAttempt(Fact, tag="lock attempt"):
    """One attempt to lock or paint, and what it has shown. At a table it has no `distance`."""

    active: bool
    distance: float | None
    roll: LockRoll
    mass: int | None
    class_name: str | None

    def words(self, event: Event) -> str:
        verb = "paint" if self.active else "lock"
        at = "" if self.distance is None else f" at {inches(self.distance)}"
        learnt = f"{self.class_name} class, mass {self.mass}" if self.class_name else self.mass
        result = self.roll if learnt is None else f"{self.roll} ({learnt})"
        return f"{event.unit} tries to {verb} {event.contact}{at}: {result}"


class FighterLock(Fact, tag="fighter lock"):
    """Fighters have locked a ship that is within `reach` of them."""

    reach: float

    def words(self, event: Event) -> str:
        return f'Fighters within {self.reach:g}" lock {event.contact}'


class Appearance(Fact, tag="appearance"):
    """Under `suites`, what a contact is known to be. A ship that has no `name` shows its `size`."""

    kind: ContactKind
    active: bool
    size: int | None = None
    name: str | None = None
    class_name: str | None = None
    mass: int | None = None
    strength: int | None = None

    def __str__(self) -> str:
        if self.kind == SHIP:
            known = f"{self.name}, {self.class_name} class, mass {self.mass}"
            return f"size {self.size}" if self.name is None else known
        if self.kind == FIGHTERS:
            return f"{self.strength} {self.class_name} fighters"
        return "small craft" if self.kind == SMALL_CRAFT else "a salvo"


class Sensing(Fact, tag="sensing"):
    """The ship whose scan, or whose `suite` of this class, accounts for a contact's level.

    `shift` is only what the side's own EW has added to the `distance`.
    """

    ship: str
    suite: int | None
    distance: float
    shift: float
    level: int
    reach: float

    def __str__(self) -> str:
        how = "scan" if self.suite is None else f"class {self.suite} suite"
        shifted = f' ({self.shift:+g}" by EW)' if self.shift else ""
        gives = f'{LEVEL_NAMES[self.level]} to {self.reach:g}"'
        return f"It is {inches(self.distance)}{shifted} from {self.ship}, whose {how} gives {gives}"


class Sighted(Fact, tag="sighted"):
    """A contact is `new`, or looks different. It may have been found only because it `attacked`."""

    looks: Appearance
    new: bool
    sensing: Sensing | None = None
    attacked: bool = False

    def words(self, event: Event) -> str:
        text = f"{'New contact ' if self.new else ''}{event.contact}: {self.looks}"
        if self.attacked:
            return f"{text}. It gave itself away by attacking"
        text += ", active" if self.looks.active else ""
        on = " on an active ship" if self.looks.active else ""
        return text if self.sensing is None else f"{text}. {self.sensing}{on}"


class Marked(Fact, tag="marked"):
    """A bogey marker over units of `side`, as it stands after a sweep."""

    side: str
    ships: int
    craft: int

    def words(self, event: Event) -> str:
        x, y = event.path[-1]
        contents = Marker(self.side, x, y, self.ships, self.craft).contents()
        return f"{self.side} marker: {contents} near ({x:g}, {y:g})"


class EwDice(Fact, tag="ew dice"):
    """EW dice on a target: of those `given`, some may be `lost` to the `distance`.

    Of dice on a marker only the hits are known, so `given` is 0 and there is no `effect`. An effect
    is `pooled` if other dice went into it.
    """

    verb: str
    target: str
    rolled: Rolled
    given: int = 0
    lost: int = 0
    distance: float = 0.0
    effect: Effect | None = None
    pooled: bool = False

    def words(self, event: Event) -> str:
        who, hits = f"{event.unit}, {self.verb} on {self.target}", plural(self.rolled.points, "hit")
        if self.effect is None:
            return f"{who}: {hits}"
        fewer = f", less {self.lost} at {inches(self.distance)}" if self.lost else ""
        rolled = f"rolled {self.rolled.faces()}" if self.rolled.dice else "none to roll"
        effect = f"{self.effect.hits} count: {self.effect}" if self.pooled else self.effect
        return f"{who}: {plural(self.given, 'die', 'dice')}{fewer}: {rolled}: {hits}; {effect}"
