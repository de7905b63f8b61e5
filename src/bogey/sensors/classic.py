"""`classic`: the published sensor rules, in which sensors inform and never stop a shot."""

from collections.abc import Sequence
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from bogey.rules.disguises import CAPITAL, weasel_guise
from bogey.rules.field import Field
from bogey.rules.geometry import within
from bogey.rules.orders import NEAREST, UNIDENTIFIED, Budget, Clause, Verb, counted, covers
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import MOST_SCREENS, Ship
from bogey.sensors.choice import Choice
from bogey.sensors.events import Revealed, ScanRoll
from bogey.sensors.picture import SHROUDED, Contact, Picture, Reading, Sheet
from bogey.sensors.plot import Plot, Track, show_class
from bogey.sensors.public import PublicUmpire
from bogey.sensors.system import (
    ACTIVE,
    AFTER_MOVEMENT,
    PASSIVE,
    Ring,
    SensingVerb,
    SensorSystem,
    may_go_active,
)
from bogey.sensors.umpire import Umpire

# What a scan die's total gives.
_MASS: Final = 3
_DRIVES: Final = 4
_SYSTEMS: Final = 5
_DAMAGE: Final = 6

_CATEGORIES: Final = {
    "escort": (25.0, 1, "E"),
    "cruiser": (55.0, 2, "C"),
    "capital": (120.0, 4, "CAP"),
    "merchant": (120.0, 2, "M"),
}
"""Each broad class's likely mass, and the size and letters of its map symbol."""
_MASS_PER_SCREEN: Final = 50
"""With only a broad class to go on, a cruiser is taken to have screen 1 and a capital ship 2."""

_STANDING_SCAN: Final = Clause("scan", (UNIDENTIFIED, NEAREST))

KEYS: Final = [
    RuleKey("classic_passive_range", 36.0, "Every ship reveals the bogeys this near."),
    RuleKey("classic_active_range", 54.0, "The range of an active scan."),
    RuleKey("classic_advanced_range", 72.0, "That of a ship with an advanced FireCon."),
    RuleKey("classic_area_ecm_range", 12.0, "Area ECM covers friends this near."),
    RuleKey("classic_categories", [44, 90], "The greatest mass of an escort and of a cruiser."),
]
VERBS: Final[list[Verb]] = [
    ACTIVE,
    PASSIVE,
    SensingVerb(
        "scan",
        "Reveal one bogey, and this ship with it. An active warship has a scan for each FireCon.",
    ),
    Verb(
        "ecm",
        "Switch the ship's ECM system on for this turn.",
        single=True,
        label="ECM",
        phrase="run ECM",
    ),
]


def scan_bonus(ship: Ship) -> int | None:
    """What the ship adds to its scan die; None if it has no sensors that roll one."""
    return 2 if ship.count("superior-sensors") else 0 if ship.count("enhanced-sensors") else None


class ClassicReading(Reading):
    """The broad class that a bogey shows: escort, cruiser, capital or merchant."""

    saved_as = "ClassicReading"
    category: str
    _mass: float = 0.0

    def __init__(self, category: str) -> None:
        self.category = category

    def likely_screens(self, contact: Contact) -> int:
        if contact.sheet is not None or contact.design is not None or SHROUDED in contact.signs:
            return super().likely_screens(contact)
        return min(MOST_SCREENS, (contact.mass or int(self.likely_mass())) // _MASS_PER_SCREEN)

    def likely_mass(self) -> float:
        self._mass = self._mass or _CATEGORIES[self.category][0]
        return self._mass

    def noun(self) -> str:
        return self.category

    def outline(self) -> tuple[int, str] | None:
        _, size, letters = _CATEGORIES[self.category]
        return size, letters

    def report(self) -> dict[str, object]:
        return {"category": self.category}


class ScanChoice(Choice):
    """The choice of target for each of one ship's scans."""

    def __init__(self, ship: Ship, picture: Picture, reach: float) -> None:
        super().__init__(ship, picture)
        self.reach = reach
        self.probes = scan_bonus(ship) is not None
        self.taken: list[str] = []

    def legal(self, contact: Contact) -> bool:
        in_range = within(self.sight(contact), self.reach)
        return contact.is_ship and in_range and contact.label not in self.taken

    def gains(self, contact: Contact) -> bool:
        return self.probes or contact.class_name is None


class ClassicUmpire(PublicUmpire):
    """Reveals bogeys and rolls scans. A track's `level` is the best scan total made on it."""

    saved_as = "ClassicUmpire"
    system: "Classic"

    def __init__(self, field: Field, system: "Classic") -> None:
        super().__init__(field)
        self.system = system

    def describe_ship(self, plot: Plot, track: Track, ship: Ship, contact: Contact) -> None:
        design = ship.design
        contact.can_be_fired_on = True
        category = self.system.category(ship, track.identified)
        if contact.reading.noun() != category:
            contact.reading = ClassicReading(category)
        contact.facing = ship.facing if track.identified or not self.system.vector else None
        if track.identified:
            contact.class_name = design.name
        if track.level >= _MASS:
            contact.mass = design.mass
        if track.level == _DRIVES:
            screens = min(MOST_SCREENS, design.screens())
            contact.signs = (f"built for thrust {design.thrust}", f"built with screen {screens}")
        if track.level >= _SYSTEMS:
            show_class(track, ship, contact)

    def describe_publicly(self, ship: Ship, contact: Contact) -> None:
        track = Track(ship)
        enemies = self.enemy_plots(ship)
        track.identified = all(plot.by_roller[ship.roller].identified for plot in enemies)
        self.describe_ship(self.plots[ship.side], track, ship, contact)

    def look(self) -> None:
        """Passive sensors are automatic. A decoy has none."""
        super().look()
        reach = self.system.rulings.number("classic_passive_range")
        for plot in self.plots:
            line = self.field.fleets[plot.side].line
            for contact in plot.picture.contacts.copy():
                if contact.is_ship and contact.class_name is None:
                    track = plot.by_label[contact.label]
                    for ship in line:
                        distance = self.field.range(ship, track.unit)
                        near = not ship.design.decoy and within(distance, reach)
                        if near and self.field.sees(ship, track.unit):
                            self._reveal(plot, track, ship.name, (distance, reach))
                            break

    def act(self, ship: Ship) -> bool:
        if not counted(ship.clauses, "active") or ship.design.merchant or ship.design.decoy:
            for clause in ship.clauses:
                if clause.verb == "scan":
                    self.field.skipped(ship, clause, "it is passive")
            return False
        plot = self.plots[ship.side]
        choice = ScanChoice(ship, plot.picture, self.system.scan_reach(ship))
        told = covers(ship.clauses, "scan")
        for clause in ship.clauses if told else [_STANDING_SCAN] * ship.firecons:
            if clause.verb == "scan":
                has_scan = len(choice.taken) < ship.firecons
                contact = choice.first(clause.targets) if has_scan else None
                if contact is not None:
                    choice.taken.append(contact.label)
                    self.field.carried_out(ship, clause, plot.by_label[contact.label].unit)
                    self._scan(ship, plot, contact)
                elif told:
                    why = choice.why_blocked(clause.targets)
                    why = why or "it has no such target in range, or no scan"
                    self.field.skipped(ship, clause, why)
        return bool(choice.taken)

    def close_phase(self) -> None:
        """A ship that has scanned is itself revealed, once every side has chosen."""
        for plot in self.plots:
            for contact in plot.picture.contacts.copy():
                track = plot.by_label[contact.label]
                if track.ship is not None and track.ship.active:
                    contact.active = True
                    if not self.field.hides(track.ship, plot.side):
                        self._reveal(plot, track, "")

    def lapse(self, contact: Contact) -> None:
        contact.active = False

    def end_turn(self) -> None:
        super().end_turn()
        for fleet in self.field.fleets:
            for ship in fleet.ships:
                ship.active = False

    def _reveal(
        self, plot: Plot, track: Track, by: str, passive: tuple[float, float] | None = None
    ) -> None:
        ship, contact = track.ship, track.contact
        if track.identified or ship is None or contact is None:
            return
        if ship.design.decoy:
            self.remove_decoy(ship)
            return
        track.identified = ship.identified = True
        self.describe(plot, track, contact)
        if self.field.log.kept:
            plot.report(self.field.log, "contact", Revealed(ship.design.name, by, passive), contact)

    def _under_ecm(self, ship: Ship) -> bool:
        reach = self.system.rulings.number("classic_area_ecm_range")
        running = [s for s in self.field.fleets[ship.side].line if counted(s.clauses, "ecm")]
        if ship in running and ship.count("ecm"):
            return True
        jammers = [friend for friend in running if friend.count("area-ecm") and not friend.cloak]
        return any(within(self.field.range(jammer, ship), reach) for jammer in jammers)

    def _scan(self, ship: Ship, plot: Plot, contact: Contact) -> None:
        track, dice, bonus = plot.by_label[contact.label], self.field.dice, scan_bonus(ship)
        target = track.ship
        ship.active = True
        self.field.fleets[ship.side].tally("scan")
        self._reveal(plot, track, ship.name)
        if bonus is None or target is None or not target.flying:
            return
        die = dice.cup(ship.roller, "scan").roll()
        own_ecm = dice.cup(ship.roller, "scan").roll() if self._under_ecm(ship) else 0
        known = die + bonus - own_ecm
        total = known - (dice.cup(target.roller, "ecm").roll() if self._under_ecm(target) else 0)
        deepest = track.level
        track.level = max(deepest, total)
        self.describe(plot, track, contact)
        if total >= _DAMAGE:
            contact.sheet = Sheet(target, self.field.turn)
        if self.field.log.kept:
            depth = _depth(total)
            jammed, new = depth != _depth(known), depth > _depth(deepest)
            roll = ScanRoll(die, bonus, own_ecm, jammed, depth, new)
            self.field.log.record(ship.side, "sensor", roll, ship.name, contact.label)


def _depth(total: int) -> int:
    return max(0, min(_DAMAGE, total) - _MASS + 1)


@mypyc_attr(allow_interpreted_subclasses=True)
class Classic(SensorSystem):
    """The published sensor rules, with decoys and weasels."""

    name: ClassVar[str] = "classic"
    title: ClassVar[str] = "Classic sensors"
    summary: ClassVar[str] = (
        "The published rules: bogeys show a broad class, and are revealed by coming near or by a "
        "scan. Decoys and weasels lie. Anything in range can be fired on."
    )
    standing_orders: ClassVar[str] = (
        "A ship stays passive with its ECM off. Once active, it scans the nearest bogeys."
    )
    keys: ClassVar[Sequence[RuleKey]] = KEYS
    verbs: ClassVar[Sequence[Verb]] = VERBS
    plays_decoys: ClassVar[bool] = True
    hollow_decoys: ClassVar[bool] = False
    symbols: ClassVar[Sequence[str]] = ("bogey", "category")

    saved_as = "Classic"

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.timing = AFTER_MOVEMENT

    def umpire(self, field: Field) -> Umpire:
        return ClassicUmpire(field, self)

    def scan_reach(self, ship: Ship) -> float:
        reach = self.rulings.number("classic_active_range")
        advanced = ship.count("advanced-firecon")
        return max(reach, self.rulings.number("classic_advanced_range")) if advanced else reach

    def category(self, ship: Ship, revealed: bool) -> str:
        """The broad class that a bogey shows. Decoys and weasels lie until they are revealed."""
        guise = None if revealed else weasel_guise(ship)
        if guise is not None:
            return "capital" if guise == CAPITAL else "cruiser"
        if ship.design.merchant:
            return "merchant"
        limits = self.rulings.series("classic_categories")
        if ship.design.decoy or ship.design.mass <= limits[0]:
            return "escort"
        return "cruiser" if ship.design.mass <= limits[1] else "capital"

    def mistaken_for(self, ship: Ship, contact: Contact) -> str:
        shown = contact.reading.noun()
        if shown == self.category(ship, True):
            return ""
        return "a capital ship" if shown == "capital" else f"a {shown}"

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        return [Budget("scans", counted(clauses, "scan"), ship.firecons)]

    def fault(self, ship: Ship, clauses: list[Clause]) -> str:
        if may_go_active(clauses) and (ship.design.merchant or ship.design.decoy):
            return "only a warship can go active"
        if counted(clauses, "scan") and not may_go_active(clauses):
            return "only an active ship can scan; add 'active' to its orders"
        if counted(clauses, "ecm") and not ship.count("ecm") + ship.count("area-ecm"):
            return "it has no working ECM system"
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        return [
            Ring("passive", self.rulings.number("classic_passive_range")),
            Ring("scan", self.scan_reach(ship)),
        ]
