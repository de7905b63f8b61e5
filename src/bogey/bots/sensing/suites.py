"""Under `suites`: which ships go active, the class that each suite runs as, and where dice go."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.dice_uses import DICE_ODDS, Use, Uses
from bogey.bots.sensing.scouts import cheapest, scouts_wanted
from bogey.bots.sensing.sightlines import Sightlines
from bogey.bots.sensing.stakes import CLASS_WORTH, Friend, Stakes
from bogey.referee.view import View
from bogey.rules.geometry import ALL_ARCS, TOLERANCE, arc_count, arcs_towards, length
from bogey.rules.orders import NEAREST, SELF, Clause
from bogey.sensors.suites.rules import BOGEY, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, arcs_in_use, class_in_use
from bogey.sensors.system import GO_ACTIVE

_SELF: Final = (SELF,)
_NO_CLAUSES: Final[list[Clause]] = []
_WIDE_CLASS: Final = 2
"""Above this, a lower class covers no more arcs (S10)."""
_NOISE: Final = 0.002
"""What it costs, for each mass, to be identified from twice as far."""
_TRIFLE: Final = 0.3
"""Dice that gain less than this matter less than the arcs in which a suite searches."""
_DOUBT: Final = 1.5
"""An enemy may end its move this much further off than forecast, and cost a die."""


@mypyc_attr(acyclic=True, free_list_len=1)
class Allocation:
    """The best `use` found for a ship's dice, as class `suite`. `rolled` of them get that far."""

    def __init__(self, suite: int) -> None:
        self.use: Use | None = None
        self.suite = suite
        self.rolled = 0
        self.gain = 0.0


@mypyc_attr(acyclic=True)
class SuitePlan:
    """Scouts go active to find the enemy. Any other ship does so when that gains more than it
    gives away: for its dice, or for its scans once the enemy has it plotted anyway."""

    def __init__(self, view: View, system: Suites, doctrine: Doctrine, stakes: Stakes) -> None:
        self.view = view
        self.system = system
        self.doctrine = doctrine
        self.stakes = stakes
        self.odds = DICE_ODDS.of(system)
        self.emits = doctrine.emission > 0.0 and doctrine.allows("active")
        armed = False
        for friend in stakes.friends:
            friend.dice = 0 if friend.ship.design.decoy else class_in_use(friend.ship, _NO_CLAUSES)
            armed = armed or friend.dice > 0
        self.sightlines = Sightlines(view, system, stakes)
        self.uses: list[Use] = []
        if armed and self.emits:
            self.uses = Uses(self.odds, doctrine, stakes, self.sightlines).find(view.picture)
        self.scans = 0
        """Those that the ships ordered active so far will have."""

    def give_orders(self) -> None:
        able = [f for f in self.stakes.friends if not (f.dark or f.ship.design.decoy)]
        scouts = self._scouts(able) if self.emits else []
        for friend in able:
            if friend.dice:
                self._use_suite(friend, friend in scouts)
        for friend in able:
            if (
                self.emits
                and not friend.dice
                and (friend in scouts or self._scans_for_free(friend))
            ):
                self._go_active(friend)

    def _scouts(self, able: list[Friend]) -> list[Friend]:
        view, emission = self.view, self.doctrine.emission
        if emission >= 1.0:
            return able
        wanted, strangers = scouts_wanted(emission, len(able)), self.sightlines.strangers
        scouting = self.stakes.class_worth > CLASS_WORTH
        if not wanted or not (self.sightlines.searching or (strangers and scouting)):
            return []
        if scouting or view.groups:  # Fighters can strike whatever is plotted, from far off.
            wanted = max(wanted, (strangers + 1) // 2)
        lookouts = [friend for friend in able if friend.ship.firecons] or able
        listeners = [use.friend for use in self.uses if use.verb == "listen"]
        return cheapest([f for f in lookouts if f in listeners] or lookouts, wanted)

    def _scans_for_free(self, friend: Friend) -> bool:
        """Whether its scans are wanted, and the enemy has it plotted already."""
        if self.scans >= self.sightlines.strangers or self.doctrine.emission <= 0.25:
            return False
        if not self.system.scans(friend.ship) or not self.doctrine.allows("scan"):
            return False
        return self.sightlines.margin(friend, False) >= 0.0 and not self._is_being_hidden(friend)

    def _is_being_hidden(self, friend: Friend) -> bool:
        for use in self.uses:
            if use.dice and ((use.friend is friend and use.verb == "hide") or use.verb == "blind"):
                return True
        return False

    def _go_active(self, friend: Friend) -> None:
        friend.line.clauses.append(GO_ACTIVE)
        if self.sightlines.strangers:
            self.scans += self.system.scans(friend.ship)

    def _use_suite(self, friend: Friend, scouts: bool) -> None:
        best = self._best_allocation(friend)
        active = self.emits and (
            scouts or best.gain > self._cost(friend) or self._scans_for_free(friend)
        )
        suite = best.suite if active else friend.dice
        idle = not active or best.gain < _TRIFLE
        if idle and self.sightlines.searching and self.doctrine.allows("as"):
            suite = self._class_to_search_as(friend)
        if suite < friend.dice:
            friend.line.clauses.append(Clause("as", number=suite))
        if not active:
            return
        if suite != best.suite:
            best = Allocation(suite)
            self._improve(best, friend, suite, arcs_in_use(friend.ship, suite))
        self._go_active(friend)
        if best.use is not None:
            best.use.dice += best.rolled
            friend.line.clauses.append(_clause(friend, best.use, suite))
        elif self.doctrine.guard < 0.5 and self.doctrine.allows("expose"):
            friend.line.clauses.append(Clause("expose", (NEAREST,), suite, topic=DICE))

    def _cost(self, friend: Friend) -> float:
        """What going active gives away (S12), as the doctrine counts it."""
        sightlines, emission = self.sightlines, self.doctrine.emission
        cost = _NOISE * friend.mass
        if sightlines.margin(friend, False) < 0.0:
            cost += sightlines.worth_unseen(friend)
        return cost * (1.0 - emission) / emission

    def _best_allocation(self, friend: Friend) -> Allocation:
        """All its dice go to one use. A lower class has fewer of them, and may have wider arcs."""
        best, suite = Allocation(friend.dice), friend.dice
        if self.uses:
            arcs = arcs_in_use(friend.ship, suite)
            self._improve(best, friend, suite, arcs)
            if arcs != ALL_ARCS and self.system.dice_need_arc and self.doctrine.allows("as"):
                for lower in range(min(_WIDE_CLASS, suite - 1), 0, -1):
                    self._improve(best, friend, lower, arcs_in_use(friend.ship, lower))
        return best

    def _improve(self, best: Allocation, friend: Friend, suite: int, arcs: int) -> None:
        """Put in `best` any better use for the dice of this class."""
        system, pools = self.system, self.odds.pools
        lent = min(1.0, 2.0 * self.doctrine.escort)
        most = best.gain + TOLERANCE
        for use in self.uses:
            if use.worth <= most:
                continue
            rolled, gain = suite, use.gain_from(suite, pools)
            if gain > most and use.friend is not friend:
                if use.size:  # A ship can disguise only itself.
                    continue
                if system.dice_need_arc and not _bears(friend, arcs, use.x, use.y):
                    continue
                doubt, weight = (_DOUBT, 1.0) if use.friend is None else (0.0, lent)
                rolled -= system.dice_lost(length(use.x - friend.x, use.y - friend.y) + doubt)
                if rolled <= 0 or not self.stakes.space.is_clear(friend.x, friend.y, use.x, use.y):
                    continue
                gain = weight * use.gain_from(rolled, pools)
            if gain > most:
                best.use, best.suite, best.rolled, best.gain = use, suite, rolled, gain
                most = gain + TOLERANCE

    def _class_to_search_as(self, friend: Friend) -> int:
        """The class that sees furthest towards the markers, or with none covers most space."""
        system, chosen, most = self.system, friend.dice, 0.0
        if friend.dice <= _WIDE_CLASS or arcs_in_use(friend.ship, friend.dice) == ALL_ARCS:
            return chosen
        markers = self.view.picture.markers
        for suite in (friend.dice, _WIDE_CLASS):
            arcs, plain = arcs_in_use(friend.ship, suite), system.passive_range(BOGEY, 0, False)
            if markers:
                seen = sum(
                    [marker.count for marker in markers if _bears(friend, arcs, marker.x, marker.y)]
                )
                merit = seen * system.passive_range(SIZE, suite, False)
            else:
                reach = system.passive_range(BOGEY, suite, False)
                merit = arc_count(arcs) * (reach * reach - plain * plain)
            if merit > most:
                chosen, most = suite, merit
        return chosen


def _bears(friend: Friend, arcs: int, x: float, y: float) -> bool:
    if arcs == ALL_ARCS:
        return True
    return arcs_towards(x - friend.x, y - friend.y, friend.facing, friend.ship.rolled) & arcs != 0


def _clause(friend: Friend, use: Use, count: int) -> Clause:
    if use.verb == "disguise":
        return Clause(use.verb, (), count, topic=DICE, number=use.size)
    if use.friend is None:
        return Clause(use.verb, use.targets, count, topic=DICE)
    targets = _SELF if use.friend is friend else (use.friend.ship.name, SELF)
    return Clause(use.verb, targets, count, topic=DICE)
