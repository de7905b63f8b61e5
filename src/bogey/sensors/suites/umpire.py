"""The EW phase (S24): dice on friends, a sweep, scans and dice on enemies, a second sweep."""

from bogey.rules.bolts import Bolt
from bogey.rules.field import Field
from bogey.rules.orders import DECLINE, SENSORS, DecisionKind
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.picture import Contact, ContactKind, Picture
from bogey.sensors.plot import Plot, Track, kind_of, show_class, show_place, show_sheet, show_signs
from bogey.sensors.suites import sweep
from bogey.sensors.suites.emissions import Emissions
from bogey.sensors.suites.reading import SuiteReading, suite_reading
from bogey.sensors.suites.rules import ALL, BOGEY, NOTHING, SIZE
from bogey.sensors.suites.state import SuiteState
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, on_friend
from bogey.sensors.umpire import NOBODY, Umpire


def _markers(plot: Plot) -> list[tuple[str, float, float, int, int]]:
    return [(m.side, m.x, m.y, m.count, m.craft) for m in plot.picture.markers]


class SuitesUmpire(Umpire):
    """Sweeps for each side. A track's `level` is what the last sweep found, from 0 to 3."""

    saved_as = "SuitesUmpire"
    system: Suites
    emissions: Emissions
    between_sweeps: bool = False
    levels_stand: bool = False
    """Whether nothing but scans can have changed a level since the first sweep."""
    _all_passive: bool = False
    """Whether it is known that no ship went active this turn, so that none has scans or dice."""
    _resuming: bool = False
    """Made-up ships, whose places are guesses, must not find out the side's own decoys."""

    def __init__(self, field: Field, system: Suites) -> None:
        super().__init__(field)
        self.system = system
        self.emissions = Emissions(field, system, self.plots)

    def enter(self, unit: Unit) -> None:
        super().enter(unit)
        if isinstance(unit, Ship):
            self.emissions.states[unit.roller] = SuiteState(unit)

    def look(self) -> None:
        self.levels_stand = False
        for plot in self.plots:
            before = _markers(plot)
            self._sweep(plot, self.field.turn)
            # Telling them again would show that the referee has touched a hidden ship.
            if self.field.log.kept and _markers(plot) != before:
                self.emissions.logs[plot.side].markers()
        if not self._resuming:
            self._remove_decoys()

    def resume(
        self, side: int, picture: Picture, units: dict[str, Unit], decision: DecisionKind
    ) -> None:
        self._resuming = True
        super().resume(side, picture, units, decision)
        self._resuming = False
        plot, states = self.plots[side], self.emissions.states
        self.between_sweeps = self.levels_stand = decision == SENSORS
        for track in plot.tracks:
            contact = track.contact
            track.level = BOGEY if contact is None else suite_reading(contact).level
            if contact is not None and track.ship is not None:
                reading = suite_reading(contact)
                if reading.range_shift or reading.screen_shift:
                    effect = states[track.unit.roller].effect(side, "expose", 0)
                    effect.inches, effect.screens = reading.range_shift, reading.screen_shift
        for ghost in picture.ghosts:
            if ghost.trackable and ghost.contact.label in units:
                plot.by_roller[units[ghost.contact.label].roller].ghost = ghost
        for ship in [] if self.system.dice_together else self.field.fleets[side].line:
            states[ship.roller].dice_spent = sum([c.count for c in ship.clauses if on_friend(c)])

    def ships_moved(self) -> None:
        """The first sweep. Dice on friends come before it, unless all are rolled together."""
        self._all_passive = not self.emissions.switch_on()
        if not self.system.dice_together:
            self.emissions.roll_on_friends()
        self.between_sweeps = True
        self.levels_stand = False
        for plot in self.plots:
            self._sweep(plot, self.field.turn - 1)
        self.levels_stand = True
        self._remove_decoys()

    def act(self, ship: Ship) -> bool:
        if ship.active:
            self.emissions.allocate(ship)
        elif self.field.explains():
            for clause in ship.clauses:
                if clause.topic in (DICE, "scan") and clause.verb != DECLINE:
                    self.field.skipped(ship, clause, "it is passive")
        return ship.active

    def close_phase(self) -> None:
        """The dice on enemies are rolled, the second sweep is made, and results are told."""
        if self.system.dice_together:
            self.emissions.roll_on_friends()
            self.levels_stand = False
        if self.emissions.roll_on_enemies():
            self.levels_stand = False
        self.between_sweeps = False
        for plot in self.plots:
            self.emissions.logs[plot.side].release()
            if self.levels_stand and self._all_passive:
                self._end_sweep(plot)  # It could find only what the first did.
            else:
                self._sweep(plot, self.field.turn)
            if self.field.log.kept:
                self.emissions.logs[plot.side].markers()
            if self.field.log.kept or self.system.rulings.word("ew_acts_on") == "both":
                for ship in self.field.fleets[plot.side].line:
                    state = self.emissions.states[ship.roller]
                    ship.fire_shift = state.inches("jam") + state.inches("aim")
                    ship.notes = state.notes(self.system)
        self._remove_decoys()

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        unit, ship, reading = track.unit, track.ship, suite_reading(contact)
        reading.level = track.level
        if ship is None:
            if track.level == ALL:
                contact.kind = kind_of(unit)
                if isinstance(unit, Group):
                    contact.strength, contact.class_name = unit.strength, unit.fighters
                elif isinstance(unit, Bolt):
                    contact.strength = unit.strength
            return
        state = self.emissions.states[ship.roller]
        contact.active = ship.active
        contact.can_be_fired_on = True
        contact.facing = ship.facing if track.level == ALL or not self.system.vector else None
        contact.live = False
        if track.level == ALL:
            contact.name = ship.name
            show_class(track, ship, contact)
            if self.system.rulings.switch("sheet_shows_damage") or plot.side == self._seer:
                show_sheet(track, ship, contact, self.field.turn)
        contact.signs = ()
        show_signs(ship, contact)
        if contact.design is None:
            reading.size = state.reported_size(self.system)
        else:
            reading.size = self.system.size(ship.design.mass)
        if state.effects and not self.between_sweeps:
            reading.range_shift = state.inches("protect") + state.inches("expose", plot.side)
            reading.screen_shift = state.screen_shift(plot.side)
        else:
            reading.range_shift, reading.screen_shift = 0.0, 0

    def screens_against(self, ship: Ship, contact: Contact) -> int:
        return self._shifted(ship.screen_level(), suite_reading(contact).screen_shift)

    def screens_unseen(self, ship: Ship, side: int) -> int:
        shift = self.emissions.states[ship.roller].screen_shift(side)
        return self._shifted(ship.screen_level(), shift)

    def _shifted(self, level: int, shift: int) -> int:
        if shift <= 0:
            return max(0, level + shift)
        return max(level, min(level + shift, self.system.rulings.whole("screen_cap")))

    def attacks(self, attacker: Unit, victim: Unit) -> None:
        """The attacker is at once at level 2 or better for its victim's side (S5, S7)."""
        plot = self.plots[victim.side]
        track = plot.by_roller[attacker.roller]
        if isinstance(victim, Ship):
            victim.identified = victim.identified or track.ship is not None
        newly = track.contact is None
        shows = track.ship is None or (newly and self.system.rulings.switch("firing_reveals"))
        if track.concealed or not shows:
            return
        track.level = max(track.level, SIZE)
        contact = track.contact or self._label(plot, track)
        show_place(attacker, contact)
        self.describe(plot, track, contact)
        contact.kind = kind_of(attacker)
        if newly:
            plot.picture.markers = sweep.markers(self.field, self.system, plot)
            if self.field.log.kept:
                self.emissions.logs[plot.side].opened_fire(contact)

    def conceal(self, unit: Unit) -> None:
        """It leaves the markers too, and its label is gone for good."""
        super().conceal(unit)
        self.levels_stand = False
        for plot in self.enemy_plots(unit):
            track = plot.by_roller[unit.roller]
            if track.ghost is not None:
                track.ghost.trackable = False
            track.ghost, track.level = None, NOTHING
            plot.picture.markers = sweep.markers(self.field, self.system, plot)

    def notice(self, ship: Ship) -> None:
        """A sweep for it alone, since a whole one would undo what fire has given away (S7)."""
        field, states = self.field, self.emissions.states
        for plot in self.enemy_plots(ship):
            track = plot.by_roller[ship.roller]
            if track.level == NOTHING:
                observers = sweep.observers(field, plot.side, states)
                shift = self._sensed_shift(plot, track)
                track.x, track.y = ship.x, ship.y
                sensed = sweep.sense(field, self.system, observers, track, shift)
                track.level = ALL if plot.side == self._seer else sensed
                if track.level >= SIZE:
                    contact = self._label(plot, track)
                    show_place(ship, contact)
                    self.describe(plot, track, contact)
                    sweep.clear_ghosts(plot, False)
                if track.level:
                    plot.picture.markers = sweep.markers(field, self.system, plot)
                if track.level >= SIZE and field.log.kept:
                    self.emissions.logs[plot.side].contacts(states, [], True)

    def stealth_hinders_fire(self) -> bool:
        return False

    def gone(self, unit: Unit, how: str, attacker: int = NOBODY) -> None:
        recount = self.system.markers_count_all
        watching = [plot for plot in self.plots if recount and plot.contact_of(unit) is not None]
        super().gone(unit, how, attacker)
        self.levels_stand = False
        for plot in watching:
            plot.by_roller[unit.roller].level = NOTHING
            plot.picture.markers = sweep.markers(self.field, self.system, plot)

    def slips_away(self, unit: Unit, how: str) -> None:
        """Nobody is told: the next sweep finds nothing there."""
        self.levels_stand = False

    def end_turn(self) -> None:
        super().end_turn()
        oldest = self.field.turn - self.system.rulings.whole("ghost_turns")
        for plot in self.plots:
            ghosts = plot.picture.ghosts
            if any(ghost.turn < oldest for ghost in ghosts):
                plot.picture.ghosts = [ghost for ghost in ghosts if ghost.turn >= oldest]

    def _remove_decoys(self) -> None:
        """Once every side has had its sweep, so that none is the worse for its turn (F11)."""
        if not any(fleet.has_decoys for fleet in self.field.fleets):
            return
        for plot in self.plots:
            for contact in [c for c in plot.picture.contacts if c.design and c.design.decoy]:
                ship = plot.by_label[contact.label].ship
                assert ship is not None
                self.remove_decoy(ship)

    def _label(self, plot: Plot, track: Track) -> Contact:
        plot.labels_given += 1
        kind: ContactKind = "craft" if track.ship is None else "ship"
        contact = Contact(f"C{plot.labels_given}", self.emissions.sides[track.unit.side], kind)
        contact.reading = SuiteReading()
        plot.show(track, contact)
        return contact

    def _sensed_shift(self, plot: Plot, track: Track) -> float:
        shift = self.system.range_modifier(track.unit)
        if track.ship is not None:
            shift += self.emissions.states[track.unit.roller].sensed_shift(plot.side)
            if track.ship.can_mask:
                shift += self.system.stealth_shift(track.ship)
        return shift

    def _sweep(self, plot: Plot, last_plotted: int) -> None:
        field, system = self.field, self.system
        states, scans = self.emissions.states, self.emissions.scans[plot.side]
        observers = sweep.observers(field, plot.side, states)
        if not self.levels_stand:
            for track in plot.tracks:
                unit = track.unit
                track.x, track.y, track.level = unit.x, unit.y, NOTHING
                if unit.flying and plot.side == self._seer:
                    track.level = ALL
                elif unit.flying:
                    shift = self._sensed_shift(plot, track)
                    track.level = sweep.sense(field, system, observers, track, shift)
        for scan in scans:
            track = scan.track
            if track.unit.flying and scan.state.ship.flying and not track.concealed:
                level = sweep.scanned(field, system, scan, self._sensed_shift(plot, track))
                track.level = max(track.level, level)
        sweep.fade(plot, last_plotted)
        self._plot_contacts(plot)
        plot.picture.markers = sweep.markers(field, system, plot)
        self._end_sweep(plot)

    def _end_sweep(self, plot: Plot) -> None:
        """Settle what has become of lost contacts, and tell the side what has changed."""
        self._settle_ghosts(plot)
        if self.field.log.kept:
            states, scans = self.emissions.states, self.emissions.scans[plot.side]
            self.emissions.logs[plot.side].contacts(states, scans, self.between_sweeps)

    def _plot_contacts(self, plot: Plot) -> None:
        newcomers: list[Unit] = []
        for track in plot.tracks:
            if track.level >= SIZE and track.contact is None:
                if track.ghost is None:
                    newcomers.append(track.unit)
                else:
                    sweep.revive(plot, track, track.ghost)
        for unit in self.in_label_order(newcomers):
            self._label(plot, plot.by_roller[unit.roller])
        for track in plot.tracks:
            contact = track.contact
            if contact is not None:
                show_place(track.unit, contact)
                self.describe(plot, track, contact)

    def _settle_ghosts(self, plot: Plot) -> None:
        """After the second sweep a lost contact's label is gone for good (S6)."""
        fading = []
        for track in plot.tracks:
            ghost = track.ghost
            if ghost is not None:
                ghost.trackable = self.between_sweeps and track.level == BOGEY
                if not self.between_sweeps:
                    track.ghost = None
                    fading.append(ghost)
        if fading and self.field.log.kept:
            for ghost in plot.picture.ghosts:
                if ghost in fading:
                    self.emissions.logs[plot.side].lost(ghost.contact)
        if plot.picture.ghosts:
            sweep.clear_ghosts(plot, bool(fading))
