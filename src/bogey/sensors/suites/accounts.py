"""G5: a side's sensor results in words, with arithmetic that uses only what the side knows."""

from bogey.rules.field import Field
from bogey.rules.geometry import FAR, inches, within
from bogey.rules.log import plural
from bogey.rules.record import Record
from bogey.rules.scoring import Throw
from bogey.sensors.picture import Contact, Marker
from bogey.sensors.plot import Plot, Track
from bogey.sensors.suites.reading import suite_reading
from bogey.sensors.suites.rules import ALL, LEVEL_NAMES
from bogey.sensors.suites.state import Effect, SuiteState
from bogey.sensors.suites.sweep import Scan
from bogey.sensors.suites.system import Suites


def rolled(dice: int, lost: int, distance: float, thrown: Throw) -> str:
    fewer = f", less {min(dice, lost)} at {inches(distance)}" if lost else ""
    result = f"rolled {thrown}" if thrown.dice else "none to roll"
    return f"{plural(dice, 'die', 'dice')}{fewer}: {result}: {plural(thrown.total(), 'hit')}"


def own_notes(state: SuiteState, system: Suites) -> list[str]:
    """What a ship's owner may know of its EW state: its own side's work, and being jammed."""
    ship = state.ship
    notes = []
    for effect in state.effects:
        if effect.side == ship.side and effect.classes:
            notes.append(f"shows as size {state.reported_size(system)}")
        elif effect.side == ship.side and (effect.inches or effect.screens):
            notes.append(f"{effect.verb}: {effect}")
    if state.inches("jam"):
        notes.append(f'jammed: firing range {state.inches("jam"):+g}"')
    return notes


def _what(contact: Contact) -> str:
    if suite_reading(contact).level != ALL:
        return contact.reading.looks() if contact.is_ship else "small craft"
    if contact.is_ship:
        return f"{contact.name}, {contact.class_name} class, mass {contact.mass}"
    if contact.strength is None:
        return "a salvo"
    return f"{contact.strength} {contact.class_name} fighters"


def under_marker(marker: Marker) -> str:
    ships = [plural(marker.count, "ship")] if marker.count else []
    craft = [f"{marker.craft} small craft"] if marker.craft else []
    return " and ".join(ships + craft)


def in_words(marker: Marker) -> str:
    return f"{marker.side} marker: {under_marker(marker)} near ({marker.x:g}, {marker.y:g})."


class Accounts(Record):
    """One side's log of the EW phase. Results of dice are `held` until the second sweep (S24)."""

    saved_as = "Accounts"
    field: Field
    system: Suites
    plot: Plot
    told: dict[str, str]
    held: list[tuple[str, str, str, Effect | None]]

    def __init__(self, field: Field, system: Suites, plot: Plot) -> None:
        self.field = field
        self.system = system
        self.plot = plot
        self.told = {}
        self.held = []

    def hold(self, ship: str, label: str, text: str, effect: Effect | None) -> None:
        """`effect` is None for dice on a marker: its total would say which allocations met."""
        self.held.append((ship, label, text, effect))

    def release(self) -> None:
        for ship, label, text, effect in self.held:
            result = ""
            if effect is not None:
                pooled = sum(1 for held in self.held if held[3] is effect) > 1
                result = f"; {effect.hits} count: {effect}" if pooled else f"; {effect}"
            self.field.log.tell(self.plot.side, "sensor", f"{text}{result}.", ship, label)
        self.held = []

    def contacts(
        self, observers: list[SuiteState], scans: list[Scan], reveals: dict[str, float], early: bool
    ) -> None:
        """Tell of each contact that is new or has changed; if `early`, only of new ones."""
        for contact in self.plot.picture.contacts:
            what = _what(contact) + (", active" if contact.active else "")
            before = self.told.get(contact.label)
            if before != what and (before is None or not early):
                self.told[contact.label] = what
                track = self.plot.by_label[contact.label]
                reveal = reveals.get(contact.label, 0.0)
                why = self._why(track, contact, observers, scans, reveal, early)
                lead = f"New contact {contact.label}" if before is None else contact.label
                self._tell(contact, f"{lead}: {what}. {why}".strip())

    def opened_fire(self, contact: Contact) -> None:
        self.told[contact.label] = _what(contact) + (", active" if contact.active else "")
        text = f"New contact {contact.label}: {_what(contact)}. It gave itself away by attacking."
        self._tell(contact, text)

    def lost(self, contact: Contact) -> None:
        self.told.pop(contact.label, "")
        where = f"({contact.x:.1f}, {contact.y:.1f})"
        self._tell(contact, f"{contact.label} is lost; it was last plotted at {where}.")

    def markers(self) -> None:
        for marker in self.plot.picture.markers:
            place = [(marker.x, marker.y)]
            self.field.log.tell(self.plot.side, "contact", in_words(marker), path=place)

    def _tell(self, contact: Contact, text: str) -> None:
        place = [(contact.x, contact.y)]
        self.field.log.tell(self.plot.side, "contact", text, "", contact.label, place)

    def _why(
        self,
        track: Track,
        contact: Contact,
        observers: list[SuiteState],
        scans: list[Scan],
        reveal: float,
        early: bool,
    ) -> str:
        """The nearest ship that accounts for the level, whatever the enemy has done in secret."""
        level = suite_reading(contact).level
        scanners = [scan.state for scan in scans if scan.track is track]
        for scanning in (False, True):
            least, why = FAR, ""
            for state in scanners if scanning else observers:
                distance = self.field.sight(state.ship, track.unit)
                if distance >= least:
                    continue
                shift = reveal + (0.0 if early else state.inches("listen"))
                suite = state.suite_towards(contact.x, contact.y)
                find = self.system.scan_range if scanning else self.system.passive_range
                reach = find(level, suite, contact.active)
                if within(distance + shift, reach):
                    how = "scan" if scanning else f"class {suite} suite"
                    shifted = f' ({shift:+g}" by EW)' if shift else ""
                    least = distance
                    why = (
                        f"It is {inches(distance)}{shifted} from {state.ship.name}, whose {how} "
                        f'gives {LEVEL_NAMES[level]} to {reach:g}"'
                        f"{' on an active ship' if contact.active else ''}."
                    )
            if why:
                return why
        return ""
