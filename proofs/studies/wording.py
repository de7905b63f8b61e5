"""Names and figures as the findings write them, for a reader who knows the posts and not Bogey."""

from collections.abc import Iterable, Sequence
from typing import Final

from bogey.lab.prices.results import system_names
from bogey.lab.reports.figures import percent
from bogey.lab.trials.stats import Estimate
from bogey.rules.log import joined, plural
from proofs.studies.figures import POSTED, Tariff

OPTIONS: Final = {
    "active": "going active",
    "scan": "scanning",
    "protect": "protecting friends from fire",
    "expose": "exposing enemies to fire",
    "hide": "hiding from sensors",
    "reveal": "revealing enemies to sensors",
    "disguise": "falsifying a ship's size",
    "as": "running a suite as a lower class",
    "lock": "trying for passive locks",
    "paint": "painting",
    "boost": "boosting lock rolls",
    "reach": "extending lock range",
    "ecm": "running ECM",
    "cloak": "cloaking",
    "sight": "seeing everything",
}
DOCTRINES: Final = {
    "default": "deciding each turn whether to paint",
    "searched": "the tactics that a search found",
    "active": "always painting",
    "silent": "never painting",
    "guarded": "running ECM when an enemy is near",
    "escort": "painting with small ships",
}


def sentence(words: str) -> str:
    return f"{capital(words)}."


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def either(words: Sequence[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} or {last}" if most else last


def typed(names: Iterable[str]) -> str:
    return joined([f"`{name}`" for name in names])


def classes_are(names: Sequence[str], what: str) -> str:
    return f"{system_names(names)} {'are' if len(names) > 1 else 'is'} {what}"


def as_score(gain: Estimate) -> Estimate:
    """The share of battles won by the side that has an option."""
    return Estimate(*(0.5 + each for each in gain))


def won(gain: Estimate) -> str:
    return percent(as_score(gain).value)


def price_list(tariff: Tariff) -> str:
    """What to do, as an order."""
    charge = f"charge {plural(tariff.per_mass, 'point')} a mass"
    if tariff.percent:
        charge += f" plus {tariff.percent}% of the ship's mass"
    if tariff.masses == POSTED.masses:
        return "keep the post's price" if tariff == POSTED else charge
    return f"make a suite's mass equal to its class, and {charge}"
