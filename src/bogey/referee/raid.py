"""The groups and salvoes that are attacking ships."""

from typing import Final

from bogey.rules.bolts import Bolt
from bogey.rules.heavy_missiles import Missile
from bogey.rules.systems import System
from bogey.rules.units import Craft, Group, Ship

_SALVO_MISSILES: Final = 3.5
"""The missiles that a salvo can expect to have on target."""
_PDS_KILLS: Final = 0.8
"""What any mount is counted on for, unless it does better."""


class Raid:
    """The attacker, its victim, and the mounts that are turned on it."""

    def __init__(self, craft: Craft, victim: Ship) -> None:
        self.craft = craft
        self.victim = victim
        self.mounts: list[tuple[Ship, System]] = []
        self.shot_down = 0
        self._surplus = 0.0
        self.alongside: list[Raid] = []
        """A bolt's raids on all the ships near it, this one included."""

    def kills(self, mount: System) -> float:
        """What a mount kills of it on average."""
        table = self.craft.defence_table(mount)
        return 0.0 if table is None else mount.equipment().defence_dice * table.mean

    def meet(self, ship: Ship, mount: System) -> None:
        self.mounts.append((ship, mount))
        self._surplus += max(0.0, self.kills(mount) - _PDS_KILLS)

    def menace(self) -> float:
        """What one more kill can expect to save, as the defender can judge it."""
        if isinstance(self.craft, Missile):
            return 7.0 * self._unstopped()
        if isinstance(self.craft, Bolt):
            taken = sum([r.kills(mount) for r in self.alongside for _, mount in r.mounts])
            return 3.5 * len(self.alongside) * min(1.0, self.craft.strength - taken)
        spoken_for = _PDS_KILLS * len(self.mounts) + self._surplus + self.shot_down
        if isinstance(self.craft, Group):
            return 1.5 * min(1.0, (self.craft.strength - spoken_for) / 2)
        return 3.5 * min(1.0, (_SALVO_MISSILES + 1.5 - spoken_for) / 5)

    def _unstopped(self) -> float:
        """Roughly, the chance that a missile gets past the mounts turned on it so far."""
        chance = 1.0
        for _, mount in self.mounts:
            chance *= max(0.0, 1.0 - self.kills(mount))
        return chance


def by_victim(raids: list[Raid]) -> dict[Ship, list[Raid]]:
    """The ships under attack, in the order in which they were picked, and the raids on each."""
    attacked: dict[Ship, list[Raid]] = {}
    for raid in raids:
        attacked.setdefault(raid.victim, []).append(raid)
    return attacked
