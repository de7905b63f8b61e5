"""The keeper of a battle's secrets: what the referee asks of every sensor system."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.cloaks import remask
from bogey.rules.events import WAS_A_DECOY, Gone
from bogey.rules.field import Field
from bogey.rules.log import EVERYONE
from bogey.rules.orders import DecisionKind
from bogey.rules.record import Record
from bogey.rules.units import Craft, Ship, Unit
from bogey.sensors.picture import Contact, Picture
from bogey.sensors.plot import Plot, Track

NOBODY: Final = -1
"""In place of an attacker's side, where there was no attacker."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Umpire(Record):
    """Keeps each side's plot up to date. The referee calls these as the turn goes by."""

    saved_as = "Umpire"
    field: Field
    plots: list[Plot]
    _seer: int = NOBODY
    """The side that is shown every ship. It is never saved, so only the lab can have one."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.plots = [Plot(fleet.side) for fleet in field.fleets]
        for plot in self.plots:
            plot.picture.space = field.space

    def enemy_plots(self, unit: Unit) -> list[Plot]:
        """The plots of every side but the unit's own."""
        return [plot for plot in self.plots if plot.side != unit.side]

    def enter(self, unit: Unit) -> None:
        """A unit comes into play. Nobody need notice it before the next `look`."""
        for plot in self.enemy_plots(unit):
            plot.follow(unit)
        if isinstance(unit, Ship) and unit.can_mask:
            self._remask(unit)

    def stealth_hinders_fire(self) -> bool:
        """If not, it is for the system to make stealth hinder its sensors (F14)."""
        return True

    def _remask(self, ship: Ship) -> None:
        remask(ship, self.field.rules, self.stealth_hinders_fire())

    def conceal(self, unit: Unit) -> None:
        """Take a unit off every enemy's plot, whatever the system, until it is disclosed.

        Those who had it plotted keep a ghost. It adds nothing to its own side's picture.
        """
        unit.concealed = True
        for plot in self.enemy_plots(unit):
            plot.conceal(plot.by_roller[unit.roller], self.field.turn)

    def disclose(self, unit: Unit, side: int = EVERYONE) -> None:
        """Let one side, or all, find a concealed unit as it would any other, at the next `look`."""
        unit.concealed = unit.concealed and side != EVERYONE
        for plot in self.enemy_plots(unit):
            if side in (EVERYONE, plot.side):
                plot.disclose(plot.by_roller[unit.roller])

    def notice(self, ship: Ship) -> None:
        """A ship has just come out of its cloak, and the turn's looking may be over."""
        self.look()

    def show_all_to(self, side: int) -> None:
        """From now on, let one side know all that can be known of every ship but a cloaked one."""
        self._seer = side
        self.look()

    def look(self) -> None:
        """Bring every picture up to date, rolling nothing: at set-up, and after an intervention."""
        raise NotImplementedError

    def resume(
        self, side: int, picture: Picture, units: dict[str, Unit], decision: DecisionKind
    ) -> None:
        """Take over a battle that has been made up from one side's view, with `decision` open.

        Every unit has been entered. `units` are those behind the labels in that side's `picture`.
        """
        self.look()
        plot = self.plots[side]
        plot.picture, plot.by_label = picture, {}
        for track in plot.tracks:
            track.contact = track.ghost = None
        for contact in picture.contacts:
            track = plot.by_label[contact.label] = plot.by_roller[units[contact.label].roller]
            track.contact, track.identified = contact, contact.class_name is not None
        for contact in [*picture.contacts, *[ghost.contact for ghost in picture.ghosts]]:
            plot.labels_given = max(plot.labels_given, int(contact.label[1:]))

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        """Write into a plotted contact what the side may now know of it."""
        raise NotImplementedError

    def craft_moved(self, craft: Craft) -> None:
        """A group has launched or moved, or a salvo has been placed."""

    def ships_moved(self) -> None:
        """Every ship has made its move."""
        self.look()

    def open_phase(self) -> None:
        """The sensor phase begins."""

    def act(self, ship: Ship) -> bool:
        """Carry out a ship's sensor orders, and say whether it did anything (G6)."""
        return False

    def close_phase(self) -> None:
        """Every ship has had its chance to act."""

    def all_moved(self) -> None:
        """Fighters have made their secondary moves."""

    def screens_against(self, ship: Ship, contact: Contact) -> int:
        """The screen level that fire at this contact really meets."""
        return ship.screen_level()

    def screens_unseen(self, ship: Ship, side: int) -> int:
        """The same, for a blast or a mine of a side that does not have the ship plotted."""
        return ship.screen_level()

    def attacks(self, attacker: Unit, victim: Unit) -> None:
        """One unit opens fire on another."""

    def changed(self, unit: Unit) -> None:
        """A unit has been damaged or repaired, or has switched its cloak or its stealth."""
        if isinstance(unit, Ship) and unit.can_mask:
            self._remask(unit)
        for plot in self.plots:
            if plot.side != unit.side:
                track = plot.by_roller[unit.roller]
                if track.contact is not None:
                    self.describe(plot, track, track.contact)

    def gone(self, unit: Unit, how: str, attacker: int = NOBODY) -> None:
        """A unit is out of play. `how` ends the sentence for those who see it go, if it is told.

        The `attacker`'s side has been told already. Always pass it, since an override may need it.
        """
        for plot in self.enemy_plots(unit):
            track = plot.by_roller[unit.roller]
            if track.contact is not None and how and plot.side != attacker and self.field.log.kept:
                plot.report(self.field.log, "destroyed", Gone(how), track.contact)
            _strike_off(plot, track)

    def wrecked(self, ship: Ship, attacker: int) -> None:
        """A ship is destroyed in the middle of its move. Its `attacker` has been told (F10)."""
        if attacker != NOBODY:
            plot = self.plots[attacker]
            _strike_off(plot, plot.by_roller[ship.roller])
        self.slips_away(ship, "is destroyed")

    def remove_decoy(self, decoy: Ship) -> None:
        """An enemy has found a decoy out, which is the end of it (F11)."""
        self.field.fleets[decoy.side].retire(decoy, "destroyed")
        self.gone(decoy, WAS_A_DECOY, NOBODY)
        self.field.happened(decoy, "destroyed", "decoy scanned")

    def slips_away(self, unit: Unit, how: str) -> None:
        """A unit leaves or lands, which only a side that watches the whole table would see."""
        self.gone(unit, how, NOBODY)

    def end_turn(self) -> None:
        """Whatever lasts a turn lapses."""
        for fleet in self.field.fleets:
            for salvo in fleet.salvoes:
                for plot in [] if salvo.stays() else self.enemy_plots(salvo):
                    plot.forget(plot.by_roller[salvo.roller])

    def public_picture(self) -> Picture:
        """What the rules let anyone see."""
        return Picture()

    def in_label_order(self, units: list[Unit]) -> list[Unit]:
        """The order in which to number new contacts, which must give nothing away (G3).

        It is by x and then y. Units on one spot go by what else shows, and then by secret lot.
        """
        if len(units) < 2:
            return units
        places = {(unit.x, unit.y) for unit in units}
        crowded = len(places) < len(units)
        lot = self.field.dice.lot
        keyed = [
            (u.x, u.y, u.side, u.course, u.speed, lot(u.lot_key or u.roller) if crowded else "", n)
            for n, u in enumerate(units)
        ]
        return [units[key[6]] for key in sorted(keyed)]


def _strike_off(plot: Plot, track: Track) -> None:
    """The side knows that a unit has gone, and so keeps no ghost."""
    if track.contact is not None and track.contact.class_name is not None:
        track.seen_to_go = True
    plot.hide(track)
