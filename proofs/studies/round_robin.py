"""Everyone against everyone, and what the table of results says."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from bogey.lab.tactics.equilibrium import safest_mix
from bogey.lab.tactics.heats import SCORE, Heat, Mix, play_heat
from bogey.lab.trials.stats import Ratio
from bogey.lab.trials.workers import Trial, WorkerPool
from proofs.studies.figures import Scores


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


def best_choice(scores: Scores) -> Mix:
    """What to choose in secret from an enemy who chooses as well: the table's equilibrium."""
    payoffs = [[row[r].value() if r in row else 0.5 for r in scores] for row in scores.values()]
    return safest_mix(list(scores), payoffs)
