"""The odds of a game of `locks`, read once from its own methods so that house rules count."""

from typing import Final

from bogey.bots.sensing.memo import Memo
from bogey.rules.spreads import FACES
from bogey.rules.weapon import Shot
from bogey.sensors.locks.reading import PASSIVE_LOCK
from bogey.sensors.locks.rules import CLASS, LOCK, PAINTED
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship

MOST_AIDS: Final = 3
"""The most FireCons that are ever thought of for boost, or for ECM."""
_ENEMY_ECM: Final = ((0, 0.55), (1, 0.2), (2, 0.25))
"""ECM is shown only after orders are in. These are the levels expected, each with its chance."""
_ATTEMPTS_ON_ONE: Final = 2
"""How many attempts an enemy is expected to make on a ship that it wants."""
_USUAL_DICE: Final = 2


class Chances:
    """Those of one attempt: that it locks at least, that it gives class, and that it paints."""

    def __init__(self) -> None:
        self.lock = 0.0
        self.identify = 0.0
        self.paint = 0.0
        self.tells = 0.0
        """The share of fire that tells on a ship at which such attempts are made."""
        self.tells_if_active = 0.0
        """The same if the ship paints, and so is locked whatever is rolled (L11)."""

    def add(self, system: Locks, active: bool, modifier: int, weight: float) -> "Chances":
        for face in FACES:
            result = system.result(active, face + modifier)
            self.lock += weight / 6.0 if result >= LOCK else 0.0
            self.identify += weight / 6.0 if result >= CLASS else 0.0
            self.paint += weight / 6.0 if result == PAINTED else 0.0
        return self


class AttemptOdds:
    """All that is known of passive attempts, or of active ones, between ships of any kind."""

    def __init__(self, system: Locks, active: bool) -> None:
        self.system = system
        self.active = active
        ship, bogey, aids = plain_ship(), plain_bogey(), range(MOST_AIDS + 1)
        plain = system.lock_range(ship, bogey, active)
        self.reach_step = system.lock_range(plain_ship(reach=1), bogey, active) - plain
        self.modifier = system.lock_modifier(ship, bogey, active)
        self.against_ecm = [
            Chances().add(system, active, system.lock_modifier(ship, plain_bogey(ecm), active), 1.0)
            for ecm in range(MOST_AIDS + 2)
        ]
        """An enemy's chances, by the ECM level that it rolls against."""
        self._by_boost: dict[int, list[Chances]] = {}
        self._modifiers = [
            [system.lock_modifier(plain_ship(n), plain_bogey(ecm), active) for ecm, _ in _ENEMY_ECM]
            for n in aids
        ]
        self._usual = self._work_out(self.modifier)

    def by_boost(self, modifier: int) -> list[Chances]:
        """The side's own chances, for an attempt that has this modifier before boost and ECM."""
        if modifier == self.modifier:
            return self._usual
        if modifier not in self._by_boost:
            self._by_boost[modifier] = self._work_out(modifier)
        return self._by_boost[modifier]

    def _work_out(self, modifier: int) -> list[Chances]:
        found = [Chances() for _ in self._modifiers]
        for chances, row in zip(found, self._modifiers, strict=True):
            for plain, (_, weight) in zip(row, _ENEMY_ECM, strict=True):
                chances.add(self.system, self.active, plain + modifier - self.modifier, weight)
        return found


class LockOdds:
    """`passive_share` is the part of its damage that fire keeps under a passive lock (L13)."""

    def __init__(self, system: Locks) -> None:
        self.passive = AttemptOdds(system, False)
        self.active = AttemptOdds(system, True)
        bogey, free, held = plain_bogey(), Shot(0.0), Shot(0.0)
        system.set_lock(bogey, PASSIVE_LOCK)
        bogey.reading.adjust(held)
        kept = (held.beam_table(0).mean + held.beam_table(1).mean) / (
            free.beam_table(0).mean + free.beam_table(1).mean
        )
        self.passive_share = kept * max(0, _USUAL_DICE - held.fewer_dice) / _USUAL_DICE
        for chances in self.passive.against_ecm + self.active.against_ecm:
            painted, locked = _at_least_once(chances.paint), _at_least_once(chances.lock)
            chances.tells = painted + (locked - painted) * self.passive_share
            chances.tells_if_active = painted + (1.0 - painted) * self.passive_share


def _at_least_once(chance: float) -> float:
    return 1.0 - (1.0 - chance) ** _ATTEMPTS_ON_ONE


LOCK_ODDS: Final = Memo(LockOdds)
