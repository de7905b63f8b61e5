"""How one estimate or setting is written: for people, and as JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from bogey.lab.trials.stats import Estimate

CANNOT_TELL: Final = "cannot tell"
NO_SPREAD: Final = 1e-6


@dataclass(frozen=True)
class Figure:
    """An estimate in a cell. `form` writes a number with so many extra digits."""

    estimate: Estimate | None
    form: Callable[[float, int], str]
    absent: str = CANNOT_TELL

    def __str__(self) -> str:
        found, form = self.estimate, self.form
        if found is None:
            return self.absent
        if found.high - found.low < NO_SPREAD:
            return f"{form(found.value, 0)} (every time)"
        finer = int(form(found.low, 0) == form(found.high, 0))
        return f"{form(found.value, finer)} ({form(found.low, finer)} to {form(found.high, finer)})"


def as_json(estimate: Estimate | None, name: str = "value") -> dict[str, float | None]:
    value, low, high = (round(number, 4) for number in estimate) if estimate else (None,) * 3
    return {name: value, "low": low, "high": high}


def percent(share: float, finer: int = 0) -> str:
    return f"{share:.{finer}%}"


def signed_percent(share: float, finer: int = 0) -> str:
    rounded = round(share * 100, finer)
    return f"{rounded:+.{finer}f}%" if rounded else percent(0, finer)


def whole(number: float, finer: int = 0) -> str:
    return f"{round(number, finer) + 0.0:.{finer}f}"


def tenths(number: float, finer: int = 0) -> str:
    return whole(number, 1 + finer)


def written(value: object) -> str:
    """A setting's value, as it is typed in a command."""
    if isinstance(value, bool | float):
        return str(value).lower().removesuffix(".0")
    return str(value)
