"""Which enemy a scan or an allocation of dice goes to."""

from bogey.rules.geometry import FAR, length, within
from bogey.rules.orders import BEST, MARKER, NEAREST, SELECTORS, UNIDENTIFIED, Clause
from bogey.rules.record import Record
from bogey.rules.rulings import GameRules
from bogey.sensors.choice import Choice
from bogey.sensors.picture import Contact, Marker
from bogey.sensors.plot import Plot, Track
from bogey.sensors.suites.reading import suite_reading
from bogey.sensors.suites.rules import ALL, BOGEY
from bogey.sensors.suites.state import SuiteState
from bogey.sensors.suites.system import Suites


class Aim(Record):
    """A scan or allocation and where it goes. `called` is what its owner knows the target as."""

    def __init__(self, state: SuiteState, clause: Clause, track: Track, called: str) -> None:
        self.state = state
        self.clause = clause
        self.track = track
        self.called = called
        self.plotted = track.contact is not None


class AimChoice(Choice):
    """The choice of target for one scan or allocation of dice.

    The side chooses from its picture. Only which of a marker's ships is hit is secret (S14).
    """

    def __init__(
        self,
        state: SuiteState,
        clause: Clause,
        plot: Plot,
        system: Suites,
        rules: GameRules,
        sides: list[str],
        aimed: dict[str, int],
    ) -> None:
        super().__init__(state.ship, plot.picture)
        self.state = state
        self.clause = clause
        self.scanning = clause.verb == "scan"
        self.plot = plot
        self.system = system
        self.rules = rules
        self.sides = sides
        self.aimed = aimed

    def legal(self, contact: Contact) -> bool:
        """Dice go on ships in the suite's arcs. Scans cover all arcs (S5, S15)."""
        if not self.sees(contact):
            return False
        if self.scanning:
            return True
        return contact.is_ship and self.state.can_put_dice(contact.x, contact.y, self.system)

    def gains(self, contact: Contact) -> bool:
        level = suite_reading(contact).level
        if not self.scanning:
            if level == ALL and self.clause.verb == "reveal":
                return False
            return self.clause.count > self.system.dice_lost(self.sight(contact))
        if level == ALL or not contact.is_ship:
            return False
        suite = self.state.suite_towards(contact.x, contact.y)
        dust = self.rules.dust_inches(contact.in_dust, self.state.ship.in_dust)
        raises = self.system.scan_level(self.sight(contact) + dust, suite, contact.active) > level
        return raises and not self._aimed_at(self.plot.by_label[contact.label])

    def aim(self) -> Aim | None:
        for word in self.clause.targets:
            aim = self._aim_at(word)
            if aim is not None:
                self.aimed[self.clause.verb + aim.track.unit.roller] = 1
                return aim
        return None

    def why_no_aim(self) -> str:
        """If a selector has passed over a ship that could be named, this says why it did."""
        targets, ship = self.clause.targets, self.state.ship
        if blocked := self.why_blocked(targets):
            return blocked
        legal = [each for each in self.picture.contacts if each.is_ship and self.legal(each)]
        if not legal or not any(word in SELECTORS and word != MARKER for word in targets):
            return "there is no such target that it can act on"
        nearest = min(legal, key=lambda each: ship.nearness(each.x, each.y))
        return f"none would gain from it; the nearest, {nearest.label}, {self._no_gain(nearest)}"

    def _no_gain(self, contact: Contact) -> str:
        if self.gains(contact):
            return "is not one of those asked for"
        if suite_reading(contact).level == ALL and self.clause.verb in ("scan", "reveal"):
            return "is identified without it"
        if self.scanning and self._aimed_at(self.plot.by_label[contact.label]):
            return "is being scanned already"
        dusty = self.scanning and (contact.in_dust or self.state.ship.in_dust)
        return "is too far off through the dust" if dusty else "is too far off"

    def _aimed_at(self, track: Track) -> bool:
        return self.clause.verb + track.unit.roller in self.aimed

    def _aim_at(self, word: str) -> Aim | None:
        contact = self.named(word)
        if contact is not None:
            return Aim(self.state, self.clause, self.plot.by_label[contact.label], contact.label)
        if not self.picture.markers:
            return None
        if word in (NEAREST, BEST, UNIDENTIFIED):
            return self._at_fading("") or self._at_marker("", False)
        if word.startswith(MARKER):
            return self._at_marker(word[len(MARKER) + 1 :], self.system.markers_count_all)
        return self._at_fading(word)

    def _at_fading(self, label: str) -> Aim | None:
        """A contact just fallen to level 1: that named, or the nearest not yet aimed at (S6)."""
        ship = self.state.ship
        fading = [ghost for ghost in self.picture.ghosts if ghost.trackable]
        fading.sort(key=lambda ghost: ship.nearness(ghost.contact.x, ghost.contact.y))
        for ghost in fading:
            contact = ghost.contact
            if label in ("", contact.label):
                track = next(track for track in self.plot.tracks if track.ghost is ghost)
                if label:
                    legal = contact.is_ship or self.scanning
                else:
                    legal = contact.is_ship and not self._aimed_at(track)
                if legal:
                    return Aim(self.state, self.clause, track, contact.label)
        return None

    def _at_marker(self, side: str, plotted_too: bool) -> Aim | None:
        aim: Aim | None = None
        least = FAR
        for marker in self.picture.markers:
            distance = length(marker.x - self.x, marker.y - self.y)
            if side in ("", marker.side) and distance < least:
                track = self._nearest_under(marker, plotted_too, True)
                # With a line to none it is wasted in silence, or it would show where they are.
                track = track or self._nearest_under(marker, False, False)
                if track is not None:
                    contact = track.contact
                    called = f"the {marker.side} marker" if contact is None else contact.label
                    aim = Aim(self.state, self.clause, track, called)
                    least = distance
        return aim

    def _nearest_under(self, marker: Marker, plotted_too: bool, in_sight: bool) -> Track | None:
        """The marker's nearest ship not yet aimed at (S14). Equals go from ahead to astern."""
        side, ship, space = self.sides.index(marker.side), self.state.ship, self.picture.space
        nearest: Track | None = None
        least = (FAR, (FAR, FAR))
        for track in self.plot.tracks:
            marked = track.level == BOGEY or (plotted_too and track.contact is not None)
            if marked and track.ship is not None and track.unit.side == side:
                near = within(length(track.x - self.x, track.y - self.y), least[0])
                if near and not self._aimed_at(track) and ship.nearness(track.x, track.y) < least:
                    if in_sight and not space.is_clear(self.x, self.y, track.x, track.y):
                        continue
                    nearest, least = track, ship.nearness(track.x, track.y)
        return nearest
