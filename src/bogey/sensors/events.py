"""The facts of what the built-in sensor systems tell a side. `rules.events` has the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bogey.rules.events import Fact, Rolled
from bogey.sensors.locks.rules import RESULT_NAMES
from bogey.sensors.picture import ContactKind

if TYPE_CHECKING:
    from bogey.sensors.suites.state import Effect


class NewOnTable(Fact, tag="new on table"):
    """An enemy unit has come into play, where every unit's place is public."""

    side: str
    kind: ContactKind


class Revealed(Fact, tag="revealed"):
    """Under `classic`, a bogey's class is known. With no ship `by`, it has given itself away.

    `passive` is the range to it and the reach of passive sensors, unless it was scanned.
    """

    class_name: str
    by: str
    passive: tuple[float, float] | None = None

    def rule(self) -> str:
        return "bogeys"


class ScanRoll(Fact, tag="scan roll"):
    """Under `classic`, a scan's die. `depth` runs from 0, nothing more, to 4, all damage.

    It is `new` if no earlier scan went as deep.
    """

    die: int
    bonus: int
    own_ecm: int
    jammed: bool
    depth: int
    new: bool = False

    def rule(self) -> str:
        return "enhanced-and-superior-sensors"


class LockRoll(Fact, tag="lock roll"):
    """One attempt's die, what was added to it, and its result. It is a part of `LockAttempt`.

    `boost`, `ecm` and `dust` are what they add, `capped` is their sum held to the cap, and
    `modifier` is what was really added, which only a house rule makes different.
    """

    die: int
    boost: int
    ecm: int
    capped: int
    modifier: int
    result: int
    dust: int = 0

    def __str__(self) -> str:
        """The arithmetic, as in "rolled 4, +1 boost, -2 ECM = 3: lock" (G5)."""
        house = self.modifier - self.capped
        terms = f", {self.boost:+d} boost" if self.boost else ""
        terms += f", {self.ecm:+d} ECM" if self.ecm else ""
        terms += f", {self.dust:+d} dust" if self.dust else ""
        held = self.capped != self.boost + self.ecm + self.dust
        terms += f", held to {self.capped:+d}" if held else ""
        terms += f", {house:+d} house rule" if house else ""
        total = f" = {self.die + self.modifier}" if terms else ""
        return f"rolled {self.die}{terms}{total}: {RESULT_NAMES[self.result]}"


class LockAttempt(Fact, tag="lock attempt"):
    """One attempt to lock or paint, and what it has shown. At a table it has no `distance`.

    It is `new` if the side did not know that mass or class.
    """

    active: bool
    distance: float | None
    roll: LockRoll
    mass: int | None
    class_name: str | None
    new: bool = False

    def rule(self) -> str:
        return "paint" if self.active else "lock"


class FighterLock(Fact, tag="fighter lock"):
    """Fighters have locked a ship that is within `reach` of them."""

    reach: float

    def rule(self) -> str:
        return "L12"


class Appearance(Fact, tag="appearance"):
    """Under `suites`, what a contact is known to be. A ship that has no `name` shows its `size`."""

    kind: ContactKind
    active: bool
    size: int | None = None
    name: str | None = None
    class_name: str | None = None
    mass: int | None = None
    strength: int | None = None


class Sensing(Fact, tag="sensing"):
    """The ship whose scan, or whose `suite` of this class, accounts for a contact's level.

    `shift` is only what the side's own EW has added to the `distance`, and `dust` what dust has.
    """

    ship: str
    suite: int | None
    distance: float
    shift: float
    level: int
    reach: float
    dust: float = 0.0


class Sighted(Fact, tag="sighted"):
    """A contact is `new`, or looks different. It may have been found only because it `attacked`."""

    looks: Appearance
    new: bool
    sensing: Sensing | None = None
    attacked: bool = False

    def rule(self) -> str:
        if self.attacked:
            return "S7"
        return "S13" if self.sensing is not None and self.sensing.suite is None else "S11"


class Marked(Fact, tag="marked"):
    """A bogey marker over units of `side`, as it stands after a sweep."""

    side: str
    ships: int
    craft: int

    def rule(self) -> str:
        return "S2"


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

    def rule(self) -> str:
        return self.verb
