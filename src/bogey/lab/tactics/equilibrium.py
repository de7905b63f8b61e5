"""The best mixes in a table of results, by linear programming."""

from collections.abc import Sequence
from typing import Final

from bogey.lab.tactics.heats import Mix

LEAST_CHANCE: Final = 0.03
"""A doctrine that would be played less often than this is left out of a mix."""


def safest_mix(names: Sequence[str], payoffs: Sequence[Sequence[float]]) -> Mix:
    """The mix of the named rows that does best against its worst column."""
    import highspy

    program = highspy.Highs()  # type: ignore[no-untyped-call]
    program.silent()
    program.setOptionValue("threads", 1)
    chances = [program.addVariable() for _ in names]
    worst = program.addVariable(-highspy.kHighsInf)
    program.addConstr(program.qsum(chances) == 1)
    for column in zip(*payoffs, strict=True):
        terms = [payoff * chance for payoff, chance in zip(column, chances, strict=True)]
        program.addConstr(program.qsum(terms) >= worst)
    program.maximize(worst)
    found = {name: round(program.val(c), 6) for name, c in zip(names, chances, strict=True)}
    kept = sorted((n for n in names if found[n] >= LEAST_CHANCE), key=lambda n: -found[n])
    return {name: found[name] / sum(found[each] for each in kept) for name in kept}
