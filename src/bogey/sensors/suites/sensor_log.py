"""What a side is told under `suites`, with reasons that use only what the side knows (G5)."""

from collections import Counter

from bogey.rules.events import Fact, Happened
from bogey.rules.field import Field
from bogey.rules.geometry import within
from bogey.rules.record import Record
from bogey.rules.terrain.events import LostBehind
from bogey.sensors.events import Appearance, EwDice, Marked, Sensing, Sighted
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot
from bogey.sensors.suites.reading import suite_reading
from bogey.sensors.suites.rules import ALL
from bogey.sensors.suites.state import SuiteState
from bogey.sensors.suites.sweep import Scan, observers
from bogey.sensors.suites.system import Suites


def _appearance(contact: Contact) -> Appearance:
    reading, kind, active = suite_reading(contact), contact.kind, contact.active
    if reading.level == ALL:
        name, class_name = contact.name, contact.class_name
        return Appearance(kind, active, None, name, class_name, contact.mass, contact.strength)
    if contact.is_ship:
        return Appearance("ship", active, reading.size)
    return Appearance("craft", active)


class SensorLog(Record):
    """Writes one side's log of the EW phase.

    `told` is how each contact looked when the side was last told of it. EW dice are `held`, each
    with its ship and its target's label, until the second sweep (S24).
    """

    saved_as = "Accounts"
    field: Field
    system: Suites
    plot: Plot
    told: dict[str, Appearance]
    held: list[tuple[str, str, EwDice]]

    def __init__(self, field: Field, system: Suites, plot: Plot) -> None:
        self.field = field
        self.system = system
        self.plot = plot
        self.told = {}
        self.held = []

    def release(self) -> None:
        """Tell of the dice that were held."""
        if not self.held:
            return
        allocations = Counter([dice.effect for _, _, dice in self.held])
        for ship, label, dice in self.held:
            dice.pooled = dice.effect is not None and allocations[dice.effect] > 1
            self.field.log.record(self.plot.side, "sensor", dice, ship, label)
        self.held = []

    def contacts(self, states: dict[str, SuiteState], scans: list[Scan], early: bool) -> None:
        """Tell of each contact that is new or has changed; if `early`, only of new ones."""
        for contact in self.plot.picture.contacts:
            looks, before = _appearance(contact), self.told.get(contact.label)
            if before != looks and (before is None or not early):
                self.told[contact.label] = looks
                why = self._why(contact, states, scans, early)
                self._record(contact, Sighted(looks, before is None, why))

    def opened_fire(self, contact: Contact) -> None:
        looks = self.told[contact.label] = _appearance(contact)
        self._record(contact, Sighted(looks, new=True, attacked=True))

    def lost(self, contact: Contact) -> None:
        self.told.pop(contact.label, None)
        self._record(contact, self._behind(contact) or Happened("contact lost"))

    def _behind(self, contact: Contact) -> LostBehind | None:
        """The body that would hide a lost contact from every ship, had it flown straight on."""
        line = [ship for ship in self.field.fleets[self.plot.side].line if not ship.concealed]
        x, y = contact.next_x(), contact.next_y()
        bodies = [self.field.space.obstacle(ship.x, ship.y, x, y) for ship in line]
        return LostBehind(str(bodies[0])) if bodies and None not in bodies else None

    def markers(self) -> None:
        for seen in self.plot.picture.markers:
            marked = Marked(seen.side, seen.count, seen.craft)
            self.field.log.record(self.plot.side, "contact", marked, path=[(seen.x, seen.y)])

    def _record(self, contact: Contact, fact: Fact) -> None:
        self.plot.report(self.field.log, "contact", fact, contact)

    def _why(
        self, contact: Contact, states: dict[str, SuiteState], scans: list[Scan], early: bool
    ) -> Sensing | None:
        """The nearest ship that accounts for the level, whatever the enemy has done in secret."""
        side, track = self.plot.side, self.plot.by_label[contact.label]
        level = suite_reading(contact).level
        reveal = 0.0 if track.ship is None else states[track.unit.roller].inches("reveal", side)
        watching = observers(self.field, side, states)
        scanners = [scan.state for scan in scans if scan.track is track]
        for scanning in (False, True):
            why: Sensing | None = None
            for state in scanners if scanning else watching:
                distance = self.field.sight(state.ship, track.unit)
                shift = reveal + (0.0 if early else state.inches("listen"))
                suite = state.suite_towards(contact.x, contact.y)
                find = self.system.scan_range if scanning else self.system.passive_range
                reach = find(level, suite, contact.active)
                dust = self.field.rules.dust_inches(contact.in_dust, state.ship.in_dust)
                near = within(distance + dust + shift, reach)
                if near and (why is None or distance < why.distance):
                    used = None if scanning else suite
                    why = Sensing(state.ship.name, used, distance, shift, level, reach, dust)
            if why is not None:
                return why
        return None
