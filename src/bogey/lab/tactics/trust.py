"""How far a search can be trusted, in figures and in words."""

import math
from typing import Final

from bogey.lab.reports.figures import Figure, signed_percent
from bogey.lab.trials.stats import Estimate, Ratio

STILL_TO_GAIN: Final = "One more search"
NOT_SEARCHED: Final = "not searched"


def widened(found: Estimate, down: Ratio, up: Ratio, scale: float = 1.0) -> Estimate:
    """An interval that also allows for what one more search gained those who pull it either way.

    `scale` is how far the figure moves for a whole share of the battles.
    """
    fall, rise = (scale * max(0.0, it.value()) if it.seeds else 0.0 for it in (down, up))
    value, low, high = found
    return Estimate(
        value, value - math.hypot(value - low, fall), value + math.hypot(high - value, rise)
    )


def trust_verdict(still_to_gain: Estimate | None) -> str:
    if still_to_gain is None:
        return "Too few battles were played to search for tactics and check them."
    if still_to_gain.value <= 0:
        return "On average, one more search gained a side nothing. A longer search might."
    gained = f"One more search gained a side {Figure(still_to_gain, signed_percent)} of the battles"
    if still_to_gain.low > 0:
        return f"{gained}, so the tactics have not settled; give it more battles."
    return f"{gained}, which may be only luck. A longer search might find more."
