"""Under `suites`: every use that EW dice could have this turn, with what it would gain."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.memo import Memo
from bogey.bots.sensing.sightlines import Sightlines
from bogey.bots.sensing.stakes import Combatant, Exchange, Friend, Stakes, care_for
from bogey.rules.geometry import TOLERANCE
from bogey.rules.orders import MARKER, NEAREST
from bogey.sensors.picture import Picture
from bogey.sensors.suites.odds import effect_odds
from bogey.sensors.suites.system import Suites

_MOST_POOLED: Final = 12
"""More dice than this on one ship are taken to gain nothing."""
_DIVERTED: Final = 0.8
"""The part of the fire turned from one ship that is saved, and does not fall on another."""
_FINDING: Final = 0.5
"""What it is worth to plot a ship that no gun can reach yet, where a point of damage is 3."""
_BLUFF: Final = 0.05
_WARD: Final = 0.02
"""What an escort holds it worth, for each mass, to protect a big ship that is not in danger."""
_LARGEST_SIZE: Final = 4
_NEAREST: Final = (NEAREST,)


class DiceOdds:
    """What dice do. A curve has an entry for each number of dice, from none to `_MOST_POOLED`.

    `at_least` has a curve for each step of effect: the chance of that step or a higher. `rising` is
    the curve of the share of the steps that are climbed. Fire is valued at its `middle` step.
    """

    def __init__(self, system: Suites) -> None:
        self.verbs = {verb.name for verb in system.verbs_in_play()}
        self.pools = system.rulings.word("stacking") == "pool"
        self.sensor_shifts = [effect.inches for effect, _ in effect_odds(system, "hide", [1])[1:]]
        pools = [effect_odds(system, "protect", [dice])[1:] for dice in range(_MOST_POOLED + 1)]
        steps = len(pools[0])
        self.at_least = [
            [sum([float(chance) for _, chance in pool[step:]]) for pool in pools]
            for step in range(steps)
        ]
        self.rising = [sum(chances) / steps for chances in zip(*self.at_least, strict=True)]
        self.middle = pools[0][(steps - 1) // 2][0]
        self.middle_share = ((steps + 1) // 2) / steps

    def step_beyond(self, inches: float) -> int:
        """The first that shifts sensor ranges by more than this, or -1."""
        for step, shift in enumerate(self.sensor_shifts):
            if 0.0 <= inches < shift:
                return step
        return -1


DICE_ODDS: Final = Memo(DiceOdds)


@mypyc_attr(acyclic=True)
class Use:
    """Dice of one `verb` on the ship at (x, y), which is `friend` if it is one of the side's own.

    They gain its `worth` times their entry in its `curve`. `dice` counts those given to it so far.
    """

    def __init__(self, verb: str, x: float, y: float, worth: float, curve: list[float]) -> None:
        self.verb = verb
        self.x = x
        self.y = y
        self.worth = worth
        self.curve = curve
        self.friend: Friend | None = None
        self.targets: tuple[str, ...] = _NEAREST
        """An enemy is chosen after the move, which pools the fleet's dice and beats a forecast."""
        self.size = 0
        self.dice = 0

    def gain_from(self, more: int, pools: bool) -> float:
        """What it adds to roll so many more dice."""
        dice, curve = self.dice, self.curve
        if not (pools and dice):
            return self.worth * curve[min(_MOST_POOLED, more)] / (1.0 + float(dice))
        return self.worth * (curve[min(_MOST_POOLED, dice + more)] - curve[min(_MOST_POOLED, dice)])


@mypyc_attr(acyclic=True)
class Uses:
    """The uses that the doctrine allows and that could gain anything, in `found`."""

    def __init__(
        self, odds: DiceOdds, doctrine: Doctrine, stakes: Stakes, sightlines: Sightlines
    ) -> None:
        self.odds = odds
        self.doctrine = doctrine
        self.stakes = stakes
        self.sightlines = sightlines
        self.guile = 2.0 * doctrine.guile
        self.found: list[Use] = []

    def find(self, picture: Picture) -> list[Use]:
        stakes, defence = self.stakes, 2.0 * self.doctrine.guard
        self._shift_fire("protect", stakes.theirs, True, -_DIVERTED * defence)
        self._shift_fire("expose", stakes.ours, True, 2.0 - defence)
        self._shift_fire("jam", stakes.theirs, False, -defence)
        self._shift_fire("aim", stakes.ours, False, 2.0 - defence)
        if self.guile > 0.0:
            for friend in stakes.friends:
                self._hide(friend)
                if friend.dice:
                    self._disguise(friend)
                    self._listen(friend)
            self._reveal(picture)
            self._blind()
        return self.found

    def _offered(self, verb: str) -> bool:
        return verb in self.odds.verbs and self.doctrine.allows(verb)

    def _add(self, verb: str, ship: Combatant, worth: float, curve: list[float]) -> Use:
        use = Use(verb, ship.x, ship.y, worth, curve)
        if isinstance(ship, Friend):
            use.friend = ship
        self.found.append(use)
        return use

    def _shift_fire(self, verb: str, fire: list[Exchange], on_target: bool, weight: float) -> None:
        """Dice that change the fire at a ship, or else its own. `weight` is negative on harm."""
        if weight == 0.0 or not fire or not self._offered(verb):
            return
        odds, escort, sign = self.odds, self.doctrine.escort, 1 if weight < 0.0 else -1
        inches, screens = sign * odds.middle.inches, sign * odds.middle.screens if on_target else 0
        for exchange in fire:
            target = exchange.target
            gain = weight * exchange.change(inches, screens)
            if escort > 0.5 and isinstance(target, Friend):
                care = care_for(target, escort)
                gain = care * gain + _WARD * target.mass * max(0.0, care - 1.0)
            (target if on_target else exchange.shooter).shift += gain
        for exchange in fire:
            ship = exchange.target if on_target else exchange.shooter
            if ship.shift > TOLERANCE:
                self._add(verb, ship, ship.shift / odds.middle_share, odds.rising)
            ship.shift = 0.0

    def _step_to_hide(self, friend: Friend) -> int:
        """A ship with dice of its own is likely to be active, and so far harder to hide."""
        margin = self.sightlines.margin(friend, friend.dice > 0 and not friend.dark)
        return self.odds.step_beyond(margin)

    def _hide(self, friend: Friend) -> None:
        step = -1 if self.sightlines.is_given_away(friend) else self._step_to_hide(friend)
        if step >= 0 and self._offered("hide"):
            worth = self.guile * self.sightlines.worth_unseen(friend)
            self._add("hide", friend, worth, self.odds.at_least[step])

    def _disguise(self, friend: Friend) -> None:
        """While it shows only a size, a big ship passes for a small one and a small one for big."""
        ship, sightlines = friend.ship, self.sightlines
        if not ship.identified and sightlines.shows_only_size(friend) and self._offered("disguise"):
            use = self._add("disguise", friend, self.guile * _BLUFF, self.odds.at_least[0])
            size = sightlines.system.size_shown(ship)
            use.size = max(1, size - 2) if friend.big and size > 1 else min(_LARGEST_SIZE, size + 1)
            use.worth *= abs(use.size - size)

    def _listen(self, friend: Friend) -> None:
        """It stretches all of one ship's senses, which helps while there is more to find."""
        if self.sightlines.searching and self._offered("listen"):
            self._add("listen", friend, self.guile * _FINDING, self.odds.rising)

    def _reveal(self, picture: Picture) -> None:
        """A marker stands for ships beyond the side's scans, or for ships that are being hidden."""
        for marker in picture.markers:
            if marker.count > marker.plotted and self._offered("reveal"):
                worth = _FINDING + self.sightlines.fire_without_a_target(marker.x, marker.y)
                use = Use("reveal", marker.x, marker.y, self.guile * worth, self.odds.rising)
                use.targets = (f"{MARKER} {marker.side}",)
                self.found.append(use)

    def _blind(self) -> None:
        """Knowledge is shared, so it hides the fleet only from an enemy who has one ship left."""
        if len(self.stakes.enemies) != 1 or not self._offered("blind"):
            return
        worth, hardest = 0.0, -1
        for friend in self.stakes.friends:
            step = self._step_to_hide(friend)
            if step >= 0:
                worth, hardest = worth + self.sightlines.worth_unseen(friend), max(hardest, step)
        if worth:
            curve = self.odds.at_least[hardest]
            self._add("blind", self.stakes.enemies[0], self.guile * worth, curve)
