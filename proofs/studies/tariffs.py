"""Judging a price list, and choosing one to try from how the classes fared under other lists.

The model is that in each muster a class has a strength, that points cost strength at a steady rate,
and that the log of the odds between two classes is the gap in what is left. It only proposes a
list. What the page says of that list comes from playing it.
"""

from collections.abc import Sequence
from itertools import combinations, product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from bogey.lab.trials.stats import Ratio
from proofs.studies.figures import POSTED, Market, Tariff
from proofs.studies.musters import CLASSES, NO_SUITE, Muster
from proofs.studies.round_robin import leaning, pooled

Numbers = NDArray[np.float64]

BY_CLASS: Final = (1, 2, 3, 4)
"""A class may be too heavy to be worth carrying at any price, so these masses are tried too."""
RATES: Final = range(1, 13)
PERCENTS: Final = ((0,), (5, 10, 20))
"""Shares of the ship's mass. They take more working out, so a list with none is tried first."""
FAIR: Final = 5
"""A price is fair if a buyer wins within so many per cent of half its battles."""
CLOSE_ENOUGH: Final = 0.04
"""A list will do if the model has every class this near to winning half against no suite."""


def against_none(market: Market) -> dict[str, Ratio]:
    return {name: row[NO_SUITE] for name, row in pooled(market.musters).items() if name != NO_SUITE}


def mispriced(scores: dict[str, Ratio]) -> dict[str, list[str]]:
    """The classes that are too cheap and too dear, judged by their scores as those are printed."""
    found: dict[str, list[str]] = {}
    for name, score in scores.items():
        if (way := leaning(score)) and abs(round(100 * score.value()) - 50) > FAIR:
            found.setdefault("too cheap" if way > 0 else "too dear", []).append(name)
    return found


def costs(muster: Muster, tariff: Tariff) -> Numbers:
    """What each class costs the average side."""
    priced = muster.at(tariff)
    return np.array([(priced.cost(it, 0) + priced.cost(it, 1)) / 2 for it in CLASSES.values()])


def strengths(muster: Muster, markets: Sequence[Market]) -> tuple[Numbers, float]:
    """Each class's strength, and the strength that a point costs, by weighted least squares."""
    rows, odds, each = [], [], np.eye(len(CLASSES))
    for market in markets:
        scores, cost = market.musters[muster.name], costs(muster, market.tariff)
        for (i, first), (j, second) in combinations(enumerate(CLASSES), 2):
            score = scores[first][second]
            won = (score.top + 1) / (score.bottom + 2)
            weight = np.sqrt(score.seeds * won * (1 - won))
            rows.append(weight * np.append(each[i] - each[j], cost[j] - cost[i]))
            odds.append(weight * np.log(won / (1 - won)))
    fitted = np.linalg.lstsq(np.array(rows), np.array(odds))[0]
    return fitted[:-1], max(0.0, float(fitted[-1]))


def simplest_fair(
    musters: Sequence[Muster], markets: Sequence[Market], percents: Sequence[int]
) -> Tariff:
    """Of the lists that will do, the one nearest to the post's. If none will, the fairest."""
    models = [(muster, *strengths(muster, markets)) for muster in musters]

    def rank(tariff: Tariff) -> tuple[float, int, float]:
        left = np.array([strength - rate * costs(it, tariff) for it, strength, rate in models])
        scores = (1 / (1 + np.exp(left[:, :1] - left))).mean(0)
        gap = float(abs(scores - 0.5).max())
        changes = (tariff.masses != POSTED.masses) + (tariff.per_mass != POSTED.per_mass)
        return max(gap, CLOSE_ENOUGH), changes, gap

    return min(
        (Tariff(*it) for it in product((POSTED.masses, BY_CLASS), RATES, percents)), key=rank
    )
