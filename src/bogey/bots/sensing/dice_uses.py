"""Under `suites`: every use that EW dice could have this turn, with what it would gain."""

from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.sightlines import Sightlines
from bogey.bots.sensing.stakes import Combatant, Exchange, Friend, Stakes, care_for
from bogey.rules.geometry import TOLERANCE
from bogey.rules.orders import MARKER, NEAREST
from bogey.sensors.picture import Picture
from bogey.sensors.suites.odds import effect_odds
from bogey.sensors.suites.state import Effect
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


class DiceOdds:
    """The steps of effect that dice can have, and the chance of each for a pool of so many."""

    def __init__(self, system: Suites) -> None:
        self.system = system
        self.verbs = {verb.name for verb in system.verbs_in_play()}
        self.fire = self._steps("protect")
        self.sensors = self._steps("hide")
        self.sizes = self._steps("disguise")
        self.pools = system.rulings.word("stacking") == "pool"
        self._chances: list[list[float]] = []

    def _steps(self, verb: str) -> list[Effect]:
        return [effect for effect, _ in effect_odds(self.system, verb, [1])[1:]]

    def chances(self, dice: int) -> list[float]:
        while len(self._chances) <= dice:
            odds = effect_odds(self.system, "protect", [len(self._chances)])
            self._chances.append([float(chance) for _, chance in odds[1:]])
        return self._chances[dice]


@lru_cache(maxsize=16)
def dice_odds(system: Suites) -> DiceOdds:
    return DiceOdds(system)


@mypyc_attr(acyclic=True)
class Use:
    """Dice of one `verb` on the ship at (x, y), which is `friend` if it is one of the side's own.

    `gains` has the worth of each step of effect, and `dice` counts those given to it so far.
    """

    def __init__(self, verb: str, x: float, y: float, steps: int) -> None:
        self.verb = verb
        self.x = x
        self.y = y
        self.gains = [0.0] * steps
        self.friend: Friend | None = None
        self.targets: tuple[str, ...] = ()
        self.size = 0
        self.dice = 0

    def gain_from(self, more: int, odds: DiceOdds) -> float:
        """What it adds to roll so many more dice."""
        after = min(_MOST_POOLED, self.dice + more if odds.pools else more)
        before = odds.chances(min(_MOST_POOLED, self.dice) if odds.pools else 0)
        chances, gain = odds.chances(after), 0.0
        for step, worth in enumerate(self.gains):
            gain += worth * (chances[step] - before[step])
        return gain if odds.pools else gain / (1.0 + self.dice)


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
        self.defence = 2.0 * doctrine.guard
        self.attack = 2.0 - self.defence
        self.guile = 2.0 * doctrine.guile
        self.found: list[Use] = []

    def find(self, picture: Picture) -> list[Use]:
        stakes = self.stakes
        self._shift_fire("protect", stakes.theirs, True, -_DIVERTED * self.defence)
        self._shift_fire("expose", stakes.ours, True, self.attack)
        self._shift_fire("jam", stakes.theirs, False, -self.defence)
        self._shift_fire("aim", stakes.ours, False, self.attack)
        if self.guile > 0.0:
            for friend in stakes.friends:
                self._hide(friend)
                self._disguise(friend)
                self._listen(friend)
            self._reveal(picture)
            self._blind()
        return self.found

    def _offered(self, verb: str) -> bool:
        return verb in self.odds.verbs and self.doctrine.allows(verb)

    def _on(self, verb: str, ship: Combatant) -> Use:
        use = Use(verb, ship.x, ship.y, len(self.odds.fire))
        if isinstance(ship, Friend):
            use.friend = ship
        else:
            # It is chosen after the move, and pools the fleet's dice: no forecast does as well.
            use.targets = (NEAREST,)
        return use

    def _keep(self, use: Use) -> None:
        if use.gains[-1] > TOLERANCE:
            self.found.append(use)

    def _shift_fire(self, verb: str, fire: list[Exchange], on_target: bool, weight: float) -> None:
        """Dice that change the fire at a ship, or else its own. `weight` is negative on harm."""
        if weight == 0.0 or not fire or not self._offered(verb):
            return
        sign, escort = 1 if weight < 0.0 else -1, self.doctrine.escort
        ships: list[Combatant] = []
        for exchange in fire:
            ship, target = exchange.target if on_target else exchange.shooter, exchange.target
            if ship.slot < 0:
                ship.slot = len(self.found)
                ships.append(ship)
                self.found.append(self._on(verb, ship))
            gains = self.found[ship.slot].gains
            care, ward = 1.0, 0.0
            if escort > 0.5 and isinstance(target, Friend):
                care = care_for(target, escort)
                ward = _WARD * target.mass * max(0.0, care - 1.0)
            for step, effect in enumerate(self.odds.fire):
                screens = sign * effect.screens if on_target else 0
                change = exchange.change(sign * effect.inches, screens)
                gains[step] = gains[step] + ward + weight * care * change
        for ship in ships:
            ship.slot = -1

    def _hide(self, friend: Friend) -> None:
        """A ship with dice of its own is likely to be active, and so far harder to hide."""
        sightlines = self.sightlines
        margin = sightlines.margin(friend, friend.dice > 0 and not friend.dark)
        if margin < 0.0 or margin >= self.odds.sensors[-1].inches or not self._offered("hide"):
            return
        use, worth = self._on("hide", friend), self.guile * sightlines.worth_unseen(friend)
        for step, effect in enumerate(self.odds.sensors):
            use.gains[step] = worth if effect.inches > margin else 0.0
        self._keep(use)

    def _disguise(self, friend: Friend) -> None:
        """While it shows only a size, a big ship passes for a small one and a small one for big."""
        if not friend.dice or not self.sightlines.shows_only_size(friend):
            return
        if self._offered("disguise") and not friend.ship.identified:
            use, size = self._on("disguise", friend), self.odds.system.size_shown(friend.ship)
            use.size = max(1, size - 2) if friend.big and size > 1 else min(_LARGEST_SIZE, size + 1)
            for step, effect in enumerate(self.odds.sizes):
                use.gains[step] = self.guile * _BLUFF * min(effect.classes, abs(use.size - size))
            self._keep(use)

    def _listen(self, friend: Friend) -> None:
        """It stretches all of one ship's senses, which helps while there is more to find."""
        if friend.dice and self.sightlines.searching and self._offered("listen"):
            use = self._on("listen", friend)
            for step, effect in enumerate(self.odds.sensors):
                use.gains[step] = (
                    self.guile * _FINDING * effect.inches / self.odds.sensors[-1].inches
                )
            self._keep(use)

    def _reveal(self, picture: Picture) -> None:
        """A marker stands for ships beyond the side's scans, or for ships that are being hidden."""
        if not picture.markers or not self._offered("reveal"):
            return
        for marker in picture.markers:
            if marker.count > marker.plotted:
                use = Use("reveal", marker.x, marker.y, len(self.odds.sensors))
                use.targets = (f"{MARKER} {marker.side}",)
                worth = _FINDING + self.sightlines.fire_without_a_target(marker.x, marker.y)
                for step in range(len(use.gains)):
                    use.gains[step] = self.guile * worth * (step + 1) / len(use.gains)
                self._keep(use)

    def _blind(self) -> None:
        """Knowledge is shared, so it hides the fleet only from an enemy who has one ship left."""
        if len(self.stakes.enemies) != 1 or not self._offered("blind"):
            return
        use, sightlines = self._on("blind", self.stakes.enemies[0]), self.sightlines
        for friend in self.stakes.friends:
            margin = sightlines.margin(friend, friend.dice > 0 and not friend.dark)
            for step, effect in enumerate(self.odds.sensors):
                if 0.0 <= margin < effect.inches:
                    use.gains[step] += self.guile * sightlines.worth_unseen(friend)
        self._keep(use)
