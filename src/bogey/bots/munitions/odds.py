"""Quick estimates of what munitions do. Worth is in hull boxes of an ordinary ship."""

import math
from typing import Final

from bogey.rules.geometry import TOLERANCE
from bogey.rules.missiles import salvo_odds
from bogey.rules.scoring import beam_table

BOXES_A_MASS: Final = 0.3
_FOR_THE_KILL: Final = 0.5
"""The share of a ship's worth that only its destruction earns."""
_MOST_DICE: Final = 10
_A_DIE: Final = beam_table(0).mean
_SALVO_MEANS: Final[list[float]] = []
"""By the dice of point defence. They are left until they are wanted, for a quick start."""


def salvo_damage(salvoes: float, defence: float) -> float:
    """What so many salvoes do to one ship, which shares its point `defence` among them."""
    if salvoes <= 0.0:
        return 0.0
    means = _SALVO_MEANS
    if not means:
        means[:] = [float(salvo_odds(dice).mean) for dice in range(_MOST_DICE + 1)]
    dice = min(_MOST_DICE - 0.001, defence / max(1.0, salvoes) / _A_DIE)
    whole = int(dice)
    return salvoes * (means[whole] + (means[whole + 1] - means[whole]) * (dice - whole))


def harm(damage: float, variance: float, boxes: float, whole: float) -> float:
    """The share of a ship's worth that an attack takes, if it has `boxes` left of its `whole`.

    `variance` is that of the damage, for each point of its mean. Overkill earns nothing.
    """
    if damage <= 0.0:
        return 0.0
    excess = damage - boxes + 0.5
    blur = math.sqrt(excess * excess + variance * damage)
    landed = max(0.0, damage - (excess + blur) / 2)
    killed = min(damage / boxes, (1.0 + excess / blur) / 2)
    return (1.0 - _FOR_THE_KILL) * landed / whole + _FOR_THE_KILL * killed


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start`, rising to 1 at `end`, which may lie on either side of it."""
    return 0.0 if start == end else max(0.0, min(1.0, (value - start) / (end - start)))


def is_near(dx: float, dy: float, limit: float) -> bool:
    """As `within`, for a displacement, and without the cost of a square root."""
    return dx * dx + dy * dy <= (limit + TOLERANCE) * (limit + TOLERANCE)
