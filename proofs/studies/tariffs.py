"""Choosing a price list to try, from how the classes fared under other lists.

The model is that in each muster a class has a strength, that points cost strength at a steady rate,
and that the log of the odds between two classes is the gap in what is left. It only proposes a
list. What the page says of that list comes from playing it.
"""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement, product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from proofs.studies.figures import POSTED_MASSES, Market, Tariff
from proofs.studies.musters import CLASSES, Muster

Numbers = NDArray[np.float64]

RATES: Final = range(6)
PERCENTS: Final = range(0, 125, 5)
"""Round numbers, for a pencil."""
MASSES: Final = (POSTED_MASSES, (1, 2, 3, 4))
"""A class may be too heavy to be worth carrying at any price, so lighter suites are tried too."""
TOO_CLOSE: Final = 0.15
"""Classes that are this near in log odds, about four wins in a hundred, share a muster."""
WHOLE_HULL: Final = Tariff(0, (100, 100, 100, 100))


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


def evenest(musters: Sequence[Muster], markets: Sequence[Market]) -> Tariff:
    """The list under which the model shares the musters most evenly among the classes."""
    rising = list(combinations_with_replacement(PERCENTS, len(POSTED_MASSES)))
    shares = np.array([(0, *percents) for percents in rising]) / 100
    models = [strengths(muster, markets) for muster in musters]
    hulls = [costs(muster, WHOLE_HULL) - costs(muster, Tariff(0)) for muster in musters]
    evenness = {}
    for rate, masses in product(RATES, MASSES):
        bought = np.zeros(shares.shape)
        for muster, (strength, per_point), hull in zip(musters, models, hulls, strict=True):
            cost = costs(muster, Tariff(rate, masses=masses)) + shares * hull
            left = strength - per_point * cost
            appeal = np.exp((left - left.max(1, keepdims=True)) / TOO_CLOSE)
            bought += appeal / appeal.sum(1, keepdims=True)
        best = int(bought.prod(1).argmax())
        evenness[Tariff(rate, rising[best], masses)] = bought[best].prod()
    return max(evenness, key=evenness.__getitem__)
