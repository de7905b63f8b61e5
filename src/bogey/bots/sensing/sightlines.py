"""Under `suites`: what each side is likely to see of the other, once the moves are flown."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.sensing.stakes import Friend, Stakes
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE, length
from bogey.sensors.suites.reading import SuiteReading
from bogey.sensors.suites.rules import ALL, SIZE
from bogey.sensors.suites.system import Suites

_FIRST_SHOT: Final = 0.2
"""The part of the fire at it that a hidden ship escapes, if its own fire gives it away (S7)."""
_SAVED: Final = 0.1
"""What it saves to hide one fighting ship of several, whose friends then take the fire."""
_SAVED_IF_HARMLESS: Final = 0.6
_LIGHT_GUNS: Final = 0.05
"""Under this much damage for each mass, a ship is there for something other than its guns."""
_SECRECY: Final = 0.004
"""What it is worth, for each mass, that a ship stays unplotted when no gun can reach it."""


@mypyc_attr(acyclic=True)
class Sightlines:
    """The enemy is taken to have its best known suite, and to scan if any of its ships was active.

    The side is `searching` while it has no enemy plotted or knows of more, and has `strangers`
    that a scan might plot or identify.
    """

    def __init__(self, view: View, system: Suites, stakes: Stakes) -> None:
        self.system = system
        self.stakes = stakes
        self._firing_reveals = system.rulings.switch("firing_reveals")
        self._suite = 0
        self._scans = False
        self.strangers = 0
        self.searching = not stakes.enemies
        own = 0
        for friend in stakes.friends:
            own = max(own, friend.dice)
        held = system.passive_range(SIZE, min(own, 1), False)
        for enemy in stakes.enemies:
            contact, design = enemy.contact, enemy.contact.design
            self._scans = self._scans or contact.active
            if design is None:
                self.strangers += 1
            elif (suites := design.by_kind.get("suite")) is not None:
                self._suite = max(self._suite, suites[0].level)
            # Without a scan it may be lost again.
            faint = (
                enemy.gap > held
                and not contact.active
                and isinstance(contact.reading, SuiteReading)
            )
            self.searching = self.searching or faint
        for marker in view.picture.markers:
            if marker.count > marker.plotted:
                self.searching = True
                self.strangers += marker.count - marker.plotted
                for friend in stakes.friends:
                    distance = length(marker.x - friend.x, marker.y - friend.y)
                    friend.gap = min(friend.gap, distance - TOLERANCE)
        self._plots = self._range(SIZE, False)
        self._plots_active = self._range(SIZE, True)

    def margin(self, friend: Friend, active: bool) -> float:
        """By how many inches the enemy has a ship plotted; negative if it has not."""
        return (self._plots_active if active else self._plots) - self._sensed_at(friend)

    def shows_only_size(self, friend: Friend) -> bool:
        """Whether the enemy could plot a ship that is active, and not identify it."""
        return friend.gap >= FAR or self._sensed_at(friend) > self._range(ALL, True)

    def _range(self, level: int, active: bool) -> float:
        passive = self.system.passive_range(level, self._suite, active)
        return (
            max(passive, self.system.scan_range(level, self._suite, active))
            if self._scans
            else passive
        )

    def _sensed_at(self, friend: Friend) -> float:
        system, ship = self.system, friend.ship
        inches = friend.gap + system.range_modifier(ship)
        if ship.can_mask:
            inches += system.stealth_shift(ship)
        return inches + system.rulings.number("dust_sensor_range") if ship.in_dust else inches

    def is_given_away(self, friend: Friend) -> bool:
        """Whether its own fire will plot it (S7)."""
        return self._firing_reveals and friend.dealt > 0.0

    def worth_unseen(self, friend: Friend) -> float:
        """What it is worth that the enemy does not have a ship plotted."""
        saved = 1.0 if len(self.stakes.friends) == 1 else _SAVED
        if friend.guns.close < _LIGHT_GUNS * friend.mass:
            saved = max(saved, _SAVED_IF_HARMLESS)
        saved *= _FIRST_SHOT if self.is_given_away(friend) else 1.0
        return _SECRECY * friend.mass + saved * friend.taken

    def fire_without_a_target(self, x: float, y: float) -> float:
        """The worth of the fire that the side could add, were a ship plotted at this place."""
        worth = 0.0
        for friend in self.stakes.friends:
            damage = friend.guns.at(length(x - friend.x, y - friend.y))
            worth += max(0.0, damage * friend.worth - friend.dealt)
        return worth
