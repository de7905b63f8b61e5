"""How far a search can be trusted, in words."""

from typing import Final

from bogey.lab.reports.figures import Figure, signed_percent
from bogey.lab.trials.stats import Estimate

STILL_TO_GAIN: Final = "One more search"
NOT_SEARCHED: Final = "not searched"


def trust_verdict(still_to_gain: Estimate | None) -> str:
    if still_to_gain is None:
        return "Too few battles were played to search for tactics and check them."
    gained = f"One more search gained a side {Figure(still_to_gain, signed_percent)} of the battles"
    if still_to_gain.low > 0:
        return f"{gained}, so the tactics have not settled; give it more battles."
    return f"{gained}, which may be only luck. A longer search might find more."
