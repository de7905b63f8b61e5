"""Keeping what follows from a sensor system's rules, for all the games that are played by them."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from bogey.sensors.system import SensorSystem

_MOST_KEPT: Final = 32
S = TypeVar("S", bound=SensorSystem)
T = TypeVar("T")


class Memo(Generic[S, T]):
    """Calls `make` once for each kind of system and set of rulings."""

    def __init__(self, make: Callable[[S], T]) -> None:
        self._make = make
        self._made: dict[tuple[type, str], T] = {}
        self._last: tuple[S, T] | None = None

    def of(self, system: S) -> T:
        last = self._last
        if last is None or last[0] is not system:
            key = type(system), repr(system.rulings.values)
            made = self._made.get(key)
            if made is None:
                if len(self._made) >= _MOST_KEPT:
                    self._made.clear()
                made = self._made[key] = self._make(system)
            last = self._last = system, made
        return last[1]
