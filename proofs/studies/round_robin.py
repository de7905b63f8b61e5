"""Everyone against everyone, and what the table of results says."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Final

from bogey.lab.tactics.equilibrium import safest_mix
from bogey.lab.tactics.heats import SCORE, Heat, Mix, play_heat
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.trials.workers import Trial, WorkerPool
from proofs.studies.figures import Scores

EVEN: Final = Estimate(0.5, 0.5, 0.5)
REDRAWS: Final = 100


def scores_of(pool: WorkerPool, heats: Sequence[Heat], battles: int) -> list[Ratio]:
    """The first player's score in each heat, which has one pairing and two legs."""
    trials = [Trial(play_heat, heat, range(max(2, battles // 2)), 2) for heat in heats]
    return [sums[f"0/{SCORE}"] for sums in pool.run(trials)]


def round_robin(
    pool: WorkerPool, entrants: Sequence[str], heat: Callable[[str, str], Heat], battles: int
) -> Scores:
    """Each pair plays so many `battles`."""
    pairs = list(combinations(entrants, 2))
    scores: Scores = {name: {} for name in entrants}
    played = scores_of(pool, [heat(*pair) for pair in pairs], battles)
    for (first, second), score in zip(pairs, played, strict=True):
        scores[first][second], scores[second][first] = score, _conceded(score)
    return scores


def _conceded(score: Ratio) -> Ratio:
    """The opponent's score in the same battles."""
    return score._replace(
        top=score.bottom - score.top,
        top_squares=score.bottom_squares - 2 * score.products + score.top_squares,
        products=score.bottom_squares - score.products,
    )


def pooled(tables: Mapping[str, Scores]) -> Scores:
    """Several round robins of the same entrants, as one."""
    return {
        name: {rival: sum((it[name][rival] for it in tables.values()), Ratio()) for rival in row}
        for name, row in next(iter(tables.values())).items()
    }


def against_all(scores: Scores, name: str) -> Ratio:
    return sum(scores[name].values(), Ratio())


def leaning(score: Ratio, comparisons: int = 1) -> int:
    """1 if a score is clearly above a half, -1 if below, and 0 if luck could explain it."""
    share = score.share()
    if share is None or not share.differs_from(EVEN, comparisons):
        return 0
    return 1 if share.value > EVEN.value else -1


def best_choice(scores: Scores) -> Mix:
    """How often to make each choice, in secret from an enemy who chooses as well.

    It is the table's equilibrium, averaged over tables that luck might as well have given. One
    table alone would give everything to a choice that led by a single win. Each draw of luck is
    used both ways round, so that the draws themselves favour no choice.
    """
    chance, names, total = Random(0), list(scores), dict.fromkeys(scores, 0.0)
    shares = {(a, b): scores[a][b].share() or EVEN for a, b in combinations(names, 2)}
    draws = [{pair: chance.gauss(0, 1) for pair in shares} for _ in range(REDRAWS // 2)]
    for noise, sign in product(draws, (1, -1)):
        drawn = {pair: it.value + sign * noise[pair] * it.error() for pair, it in shares.items()}
        drawn |= {(b, a): 1 - score for (a, b), score in drawn.items()}
        payoffs = [[drawn.get((a, b), EVEN.value) for b in names] for a in names]
        for name, share in safest_mix(names, payoffs).items():
            total[name] += share / REDRAWS
    return {name: round(share, 3) for name, share in total.items()}
