"""Two settings of a playtest, measure by measure.

A ruling binds both sides, so in a fair fight it seldom changes who wins. It changes how long the
battle lasts, how soon the fog lifts and which orders are given, and its author wants to know those.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from bogey.lab.playtests.study import ArmResult
from bogey.lab.playtests.tally import STAGES
from bogey.lab.reports.figures import Figure, percent, signed_percent, tenths
from bogey.lab.reports.results import Cell, Table
from bogey.lab.trials.stats import ZERO, Estimate, Z
from bogey.rules.log import plural

MOST_TOLD: Final = 3
"""How many changes the verdict names. The table has them all."""


@dataclass
class Measure:
    """One figure under each setting. Its `change` is None unless it is more than chance.

    `said` is the two halves of a sentence, and the figure goes between them.
    """

    name: str
    said: tuple[str, str]
    form: Callable[[float, int], str]
    figures: Sequence[Estimate | None]
    change: Estimate | None = None

    def judge(self, tried: int) -> None:
        """As if the settings had no seeds in common, which errs towards `cannot tell`."""
        before, after = self.figures
        if before and after and after.differs_from(before, tried):
            gap, reach = after.value - before.value, Z * math.hypot(before.error(), after.error())
            self.change = Estimate(gap, gap - reach, gap + reach)

    def values(self) -> list[float]:
        return [figure.value for figure in self.figures if figure]

    def size(self) -> float:
        """The change as a part of the larger figure, or in a share as a part of the whole."""
        before, after = self.values()
        return abs(after - before) / max(before, after, 1.0)

    def row(self) -> list[Cell]:
        signed = signed_percent if self.form is percent else _signed_hundredths
        figures = (Figure(each, self.form, "-") for each in self.figures)
        return [self.name, *figures, Figure(self.change, signed)]

    def sentence(self) -> str:
        finer = int(len({self.form(value, 0) for value in self.values()}) == 1)
        before, after = (self.form(value, finer) for value in self.values())
        return f"{after.join(self.said)}, not {before}."


class SideBySide:
    """`who` is the side or bot whose wins are followed."""

    def __init__(self, arms: Sequence[ArmResult], who: str) -> None:
        self.arms = arms
        shares, gap = self._shares("subject"), arms[1].sums["change"].gap()
        wins = Measure(f"Won by {who}", (f"Wins for {who} come to ", ""), percent, shares)
        wins.change = gap if gap and gap.differs_from(ZERO) else None
        others = [
            Measure("Drawn", ("", " of battles are drawn"), percent, self._shares("drawn")),
            Measure("Turns played", ("A battle lasts ", " turns"), tenths, self._means("turns")),
        ]
        details = [*self._sightings(), *self._actions()]
        for measure in [*others, *details]:
            measure.judge(len(others) + len(details))
        self.main = [wins, *others]
        self.details = [it for it in details if it.figures[0] != it.figures[1]]

    def verdict(self) -> str:
        first, second = self.arms
        old, new = first.arm.label(), second.arm.label()
        changed = [it for it in self.main if it.change]
        changed += sorted((it for it in self.details if it.change), key=Measure.size, reverse=True)
        if changed:
            said = [measure.sentence() for measure in changed[:MOST_TOLD]]
            if changed[MOST_TOLD:]:
                said.append(f"The table has {plural(len(changed[MOST_TOLD:]), 'more change')}.")
            return " ".join([f"With {new}, the game differs from {old}.", *said])
        if all(second.sums[name] == ratio for name, ratio in first.sums.items()):
            return f"Going from {old} to {new} changed nothing: every figure came out the same."
        battles = plural(first.battles, "battle")
        return f"Cannot tell {new} from {old} in {battles} each: no figure moved more than chance."

    def table(self) -> Table:
        """A detail that came out the same under both is left out."""
        title = f"Side by side: {plural(self.arms[0].battles, 'battle')} each"
        heads = ["Measure", *(arm.arm.label() for arm in self.arms), "Change"]
        measures = [*self.main, *self.details]
        marked = [measure.name for measure in measures if measure.change]
        return Table(title, heads, [measure.row() for measure in measures], marked)

    def _sightings(self) -> Iterator[Measure]:
        for stage in STAGES:
            for side in self.arms[0].sides:
                name, are = f"{side} ships {stage}", f"{side}'s ships are {stage}"
                ever, turn = (
                    self._shares(f"{stage}/ever/{side}"),
                    self._means(f"{stage}/turn/{side}"),
                )
                yield Measure(name, ("", f" of {are}"), percent, ever)
                yield Measure(f"{name}: the turn", (f"{are} at turn ", ""), tenths, turn)

    def _actions(self) -> Iterator[Measure]:
        sides = self.arms[0].sides
        for action in sorted({it for arm in self.arms for s in sides for it in arm.actions(s)}):
            for side in sides:
                said = f"{side} uses {action} ", " times a battle"
                uses = [arm.uses(side, action) for arm in self.arms]
                yield Measure(f"{side}'s uses of {action}", said, tenths, uses)

    def _shares(self, measure: str) -> list[Estimate | None]:
        return [arm.share(measure) for arm in self.arms]

    def _means(self, measure: str) -> list[Estimate | None]:
        return [arm.mean(measure) for arm in self.arms]


def _signed_hundredths(number: float, finer: int = 0) -> str:
    return f"{round(number, 2 + finer) + 0.0:+.{2 + finer}f}"
