"""Under `suites`: which ships go active, the class that each suite runs as, and where dice go."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.dice_uses import Use, Uses, dice_odds
from bogey.bots.sensing.scouts import cheapest, scouts_wanted
from bogey.bots.sensing.sightlines import Sightlines
from bogey.bots.sensing.stakes import CLASS_WORTH, Friend, Stakes
from bogey.referee.view import View
from bogey.rules.geometry import ALL_ARCS, TOLERANCE, arc_count, arcs_towards, length
from bogey.rules.orders import NEAREST, SELF, Clause
from bogey.sensors.suites.rules import BOGEY, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, arcs_in_use, class_in_use

_ACTIVE: Final = Clause("active", topic="mode")
_NO_CLAUSES: Final[list[Clause]] = []
_WIDE_CLASS: Final = 2
"""Above this, a lower class covers no more arcs (S10)."""
_NOISE: Final = 0.002
"""What it costs, for each mass, to be identified from twice as far."""
_TRIFLE: Final = 0.3
"""Dice that gain less than this matter less than the arcs in which a suite searches."""
_DOUBT: Final = 1.5
"""An enemy may end its move this much further off than forecast, and cost a die."""


@mypyc_attr(acyclic=True)
class SuitePlan:
    """Scouts go active to find the enemy. Any other ship does so when that gains more than it
    gives away: for its dice, or for its scans once the enemy has it plotted anyway."""

    def __init__(self, view: View, system: Suites, doctrine: Doctrine, stakes: Stakes) -> None:
        self.view = view
        self.system = system
        self.doctrine = doctrine
        self.stakes = stakes
        self.odds = dice_odds(system)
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
        self.gain = 0.0
        """What the use that `_best_use` last chose gains for each die, with `count` dice."""
        self.count = 0

    def give_orders(self) -> None:
        able = [f for f in self.stakes.friends if not (f.dark or f.ship.design.decoy)]
        scouts = self._scouts(able) if self.emits else []
        for friend in able:
            if friend.dice:
                self._use_suite(friend, friend in scouts)
        for friend in able if self.emits else []:
            if not friend.dice and (friend in scouts or self._scans_for_free(friend)):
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
        friend.line.clauses.append(_ACTIVE)
        self.scans += self.system.scans(friend.ship)

    def _use_suite(self, friend: Friend, scouts: bool) -> None:
        suite, gain = friend.dice, 0.0
        if self.uses:
            gain = self._gain_as(friend, suite)
            narrow = self.system.dice_need_arc and arcs_in_use(friend.ship, suite) != ALL_ARCS
            for lower in range(min(_WIDE_CLASS, suite - 1) if narrow else 0, 0, -1):
                wider = self._gain_as(friend, lower) if self.doctrine.allows("as") else 0.0
                if wider > gain + TOLERANCE:
                    suite, gain = lower, wider
        active = self.emits and (
            scouts or gain > self._cost(friend) or self._scans_for_free(friend)
        )
        if (
            (not active or gain < _TRIFLE)
            and self.sightlines.searching
            and self.doctrine.allows("as")
        ):
            suite = self._class_to_search_as(friend)
        elif not active:
            suite = friend.dice
        if suite < friend.dice:
            friend.line.clauses.append(Clause("as", number=suite))
        if active:
            self._go_active(friend)
            self._allocate(friend, suite)

    def _cost(self, friend: Friend) -> float:
        """What going active gives away (S12), as the doctrine counts it."""
        sightlines, emission = self.sightlines, self.doctrine.emission
        cost = _NOISE * friend.mass
        if sightlines.margin(friend, False) < 0.0:
            cost += sightlines.worth_unseen(friend)
        return cost * (1.0 - emission) / emission

    def _gain_as(self, friend: Friend, suite: int) -> float:
        self._best_use(friend, arcs_in_use(friend.ship, suite), suite, suite)
        return self.gain * suite

    def _best_use(self, friend: Friend, arcs: int, least: int, most: int) -> Use | None:
        """The use that gains most for each die, if it is given between so many of them."""
        system, space, best = self.system, self.stakes.space, None
        self.gain, self.count = 0.0, 0
        for use in self.uses:
            lost, weight = 0, 1.0
            if use.friend is not friend:
                if use.friend is not None:
                    weight = 0.0 if use.verb == "disguise" else min(1.0, 2.0 * self.doctrine.escort)
                lost = self._dice_lost(friend, use)
                if lost >= most or weight == 0.0:
                    continue
            for count in range(max(least, lost + 1), most + 1):
                gain = weight * use.gain_from(count - lost, self.odds) / count
                if gain <= self.gain + TOLERANCE:
                    continue
                if use.friend is not friend:
                    if system.dice_need_arc and not _bears(friend, arcs, use.x, use.y):
                        break
                    if not space.is_clear(friend.x, friend.y, use.x, use.y):
                        break
                best, self.gain, self.count = use, gain, count
        return best

    def _dice_lost(self, friend: Friend, use: Use) -> int:
        if use.friend is friend:
            return 0
        doubt = _DOUBT if use.friend is None else 0.0
        return self.system.dice_lost(length(use.x - friend.x, use.y - friend.y) + doubt)

    def _allocate(self, friend: Friend, suite: int) -> None:
        clauses, arcs, left = friend.line.clauses, arcs_in_use(friend.ship, suite), suite
        last: Use | None = None
        while left:
            use = self._best_use(friend, arcs, 1, left)
            if use is None:
                break
            count, left = self.count, left - self.count
            if last is not None and (use is last or (use.targets and _alike(use, last))):
                clauses[-1].count += count
            else:
                clauses.append(_clause(friend, use, count))
            use.dice, last = use.dice + count - self._dice_lost(friend, use), use
        if left and last is not None:
            clauses[-1].count += left
        elif left and self.doctrine.guard < 0.5 and self.doctrine.allows("expose"):
            clauses.append(Clause("expose", (NEAREST,), left, topic=DICE))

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


def _alike(one: Use, other: Use) -> bool:
    """Whether they make one clause, which loses fewer dice to range than two would (S16)."""
    return one.verb == other.verb and one.targets == other.targets


def _bears(friend: Friend, arcs: int, x: float, y: float) -> bool:
    if arcs == ALL_ARCS:
        return True
    return arcs_towards(x - friend.x, y - friend.y, friend.facing, friend.ship.rolled) & arcs != 0


def _clause(friend: Friend, use: Use, count: int) -> Clause:
    if use.verb == "disguise":
        return Clause(use.verb, (), count, topic=DICE, number=use.size)
    if use.friend is None:
        return Clause(use.verb, use.targets, count, topic=DICE)
    targets = (SELF,) if use.friend is friend else (use.friend.ship.name, SELF)
    return Clause(use.verb, targets, count, topic=DICE)
