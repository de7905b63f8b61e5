"""The interface behind which each direct-fire weapon is one small module."""

from mypy_extensions import mypyc_attr

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.systems import System


@mypyc_attr(acyclic=True)
class Shot:
    """All that a weapon needs to know about its target.

    `modifier` is added to each to-hit die and `fewer_dice` are taken from each mount (L13). `aim`
    is the system at which a needle beam is pointed.
    """

    def __init__(
        self,
        distance: float,
        screen: int = 0,
        modifier: int = 0,
        fewer_dice: int = 0,
        rerolls: bool = True,
        aim: str = "",
    ) -> None:
        self.distance = distance
        self.screen = screen
        self.modifier = modifier
        self.fewer_dice = fewer_dice
        self.rerolls = rerolls
        self.aim = aim


class Weapon:
    """A kind of direct-fire weapon.

    Weapons on different `channel`s cannot share a FireCon. `plural` is what the victim is told was
    fired. A `one_shot` mount is spent once it has fired.
    """

    def __init__(self, kind: str, plural: str, channel: str, one_shot: bool = False) -> None:
        self.kind = kind
        self.plural = plural
        self.channel = channel
        self.one_shot = one_shot

    def reach(self, mount: System) -> float:
        """The longest range at which the mount can fire."""
        raise NotImplementedError

    def bands(self, mount: System) -> list[float]:
        """The outer edge of each of its range bands."""
        return [self.reach(mount)]

    def dice(self, mount: System, shot: Shot) -> int:
        """How many dice the mount rolls; 0 or less if it cannot fire."""
        raise NotImplementedError

    def promise(self, mount: System, shot: Shot) -> float:
        """Roughly the damage to be expected, for choosing targets; 0 if not worth the shot."""
        raise NotImplementedError

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        """Roll, and add the result to `damage`. If `told`, return the dice for the log."""
        raise NotImplementedError
