"""Quick estimates of what munitions do. Worth is in hull boxes of an ordinary ship."""

import math
from functools import cache
from typing import Final

from bogey.rules.design import Design
from bogey.rules.missiles import salvo_odds
from bogey.rules.scoring import beam_table
from bogey.rules.units import WORKING

BOXES_A_MASS: Final = 0.3
_FOR_THE_KILL: Final = 0.5
"""The share of a ship's worth that only its destruction earns."""
_MOST_DICE: Final = 10
_RELUCTANCE: Final = 0.6
"""What a mount counts for in defence if that costs it a shot at a ship, or its only shot."""


def point_defence(design: Design, status: list[int] | None) -> float:
    """The fighters or missiles that a ship can expect to shoot down in a turn."""
    kills = 0.0
    for part in design.systems:
        piece = part.equipment()
        if piece.defends(part) and (status is None or status[part.index] == WORKING):
            each = piece.defence_dice * piece.defence_table(0).mean
            kills += each * _RELUCTANCE if piece.direct_fire else each
    return kills


@cache
def _salvo_means() -> list[float]:
    return [float(salvo_odds(dice).mean) for dice in range(_MOST_DICE + 1)]


def salvo_damage(salvoes: float, defence: float) -> float:
    """What so many salvoes do to one ship, which shares its `point_defence` among them."""
    if salvoes <= 0.0:
        return 0.0
    dice = min(_MOST_DICE - 0.001, defence / max(1.0, salvoes) / beam_table(0).mean)
    means, whole = _salvo_means(), int(dice)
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
    return max(0.0, min(1.0, (value - start) / (end - start)))
