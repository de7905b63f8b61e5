"""The lab's charts, as SVG that needs no style sheet. Series differ by shape as well as colour."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import chain, pairwise
from textwrap import wrap
from typing import Final

from bogey.lab.trials.stats import Estimate

WIDTH: Final = 480
PLOT_HEIGHT: Final = 230
LEFT: Final = 52
RIGHT: Final = 14
LINE: Final = 19
LETTER: Final = 7.2
"""About how wide a letter is, for laying out words without a font to hand."""
ROOM_FOR_A_FIGURE: Final = 54
"""Points that are closer than this have no figure beside them."""
MOST_SLANTED: Final = 14
"""The letters of a place's name that is set at a slant."""

INK: Final = "#1c2430"
FAINT: Final = "#dde2e8"
RULED: Final = "#b3261e"
HALO: Final = 'stroke="#fff" stroke-width="4" paint-order="stroke"'
COLOURS: Final = ("#0b62a4", "#c46a00", "#00795c", "#8a4a9e", "#55606e", "#9c8400")
SHAPES: Final = (
    "m-5,0a5,5 0 1 0 10,0a5,5 0 1 0 -10,0",
    "m-4.5,-4.5h9v9h-9z",
    "m0,-6l6,10h-12z",
    "m0,-6l6,6l-6,6l-6,-6z",
    "m0,6l6,-10h-12z",
)


@dataclass(frozen=True)
class Chart:
    """Estimates with their intervals: for each of the named `series`, one at each of `places`.

    `rule` is a value to draw across, and its label. `lines` joins each series' points. `span` is
    a range that the scale always takes in. None is drawn as a question mark. Text stands for
    something that was never tried, and is left out.
    """

    title: str
    places: Sequence[str]
    series: Mapping[str, Sequence[Estimate | str | None]]
    form: Callable[[float], str]
    axis: str = ""
    rule: tuple[float, str] | None = None
    lines: bool = False
    span: tuple[float, float] = (0.0, 0.0)

    def svg(self) -> str:
        return _Drawing(self).svg()


class _Drawing:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.parts: list[str] = []
        self._text(10, 22, chart.title, 'font-size="15" font-weight="bold"')
        self.top = self._legend() + 16
        self.bottom = self.top + PLOT_HEIGHT
        self.ticks = _ticks(*self._extent())
        self.step = (WIDTH - LEFT - RIGHT) / max(1, len(chart.places))

    def svg(self) -> str:
        chart = self.chart
        for tick in self.ticks:
            y = self._y(tick)
            self.parts.append(f'<path d="M{LEFT},{y:.1f}H{WIDTH - RIGHT}" stroke="{FAINT}"/>')
            self._text(LEFT - 8, y + 4, chart.form(tick), 'text-anchor="end"')
        if chart.rule is not None:
            self.parts.append(_rule(LEFT, self._y(chart.rule[0]), WIDTH - RIGHT))
        for number, name in enumerate(chart.series):
            self._series(number, name)
        height = self._places() + 12
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:.0f}" '
            f'width="{WIDTH * 1.25:.0f}" '
            f'role="img" aria-label="{escape(chart.title)}" font-family="sans-serif" '
            f'font-size="13" fill="{INK}"><rect width="100%" height="100%" fill="#fff"/>'
            f"{''.join(self.parts)}</svg>"
        )

    def _text(self, x: float, y: float, words: str, more: str = "") -> None:
        self.parts.append(f'<text x="{x:.1f}" y="{y:.1f}" {more}>{escape(words)}</text>')

    def _legend(self) -> float:
        chart = self.chart
        names = list(chart.series) if len(chart.series) > 1 else []
        x, y = 10.0, 44.0
        for number, name in enumerate([*names, *chart.rule[1:]] if chart.rule else names):
            width = 44 + len(name) * LETTER
            if x + width > WIDTH and x > 10:
                x, y = 10.0, y + LINE
            is_rule = number == len(names)
            self.parts.append(_rule(x, y - 4, x + 22) if is_rule else _mark(number, x + 14, y - 4))
            self._text(x + 28, y, name)
            x += width
        return y

    def _extent(self) -> tuple[float, float]:
        """Every value and interval, but for an interval so long that it would squash the rest."""
        chart = self.chart
        found = [each for each in chain(*chart.series.values()) if isinstance(each, Estimate)]
        values = [*chart.span, *(chart.rule[:1] if chart.rule else ()), *(e.value for e in found)]
        least, most = min(values), max(values)
        room = most - least or 1.0
        ends = [*values, *chain(*found)]
        return max(min(ends), least - room), min(max(ends), most + room)

    def _y(self, value: float) -> float:
        least, most = self.ticks[0], self.ticks[-1]
        return self.bottom - (max(least, min(most, value)) - least) / (most - least) * PLOT_HEIGHT

    def _series(self, number: int, name: str) -> None:
        chart, colour = self.chart, COLOURS[number % len(COLOURS)]
        apart = 0 if chart.lines else min(24.0, self.step * 0.7 / len(chart.series))
        shift = (number - (len(chart.series) - 1) / 2) * apart
        points = []
        for place, found in enumerate(chart.series[name]):
            if isinstance(found, str):
                continue
            x = LEFT + self.step * (place + 0.5) + shift
            if found is None:
                self._text(x, self.bottom - 8, "?", f'text-anchor="middle" fill="{colour}"')
                continue
            y = self._y(found.value)
            points.append(f"{x:.1f},{y:.1f}")
            bar = f"M{x:.1f},{self._y(found.low):.1f}V{self._y(found.high):.1f}"
            for end in (found.low, found.high):
                if self.ticks[0] <= end <= self.ticks[-1]:
                    bar += f"M{x - 4:.1f},{self._y(end):.1f}h8"
            self.parts.append(f'<path d="{bar}" stroke="{colour}" stroke-width="1.6"/>')
            self.parts.append(_mark(number, x, y))
            if len(chart.series) == 1 and not chart.lines and self.step >= ROOM_FOR_A_FIGURE:
                self._text(x + 10, y + 4, chart.form(found.value), HALO)
        if chart.lines:
            legs = "".join(f"M{start}L{end}" for start, end in pairwise(points))
            self.parts.append(f'<path d="{legs}" stroke="{colour}" stroke-width="1.6"/>')

    def _places(self) -> float:
        lowest = self.bottom + LINE
        every, letters = math.ceil(24 / self.step), max(4, int(self.step / LETTER))
        places = self.chart.places
        slanted = any(len(it) > letters for it in places) and all(
            len(it) <= MOST_SLANTED and " " not in it for it in places
        )
        for place, name in list(enumerate(places))[::every]:
            x = LEFT + self.step * (place + 0.5)
            if slanted:
                y = self.bottom + 14
                turned = f'transform="rotate(-45 {x + 4:.1f} {y:.1f})"'
                self._text(x + 4, y, name, f'text-anchor="end" {turned}')
                lowest = max(lowest, y + len(name) * LETTER * math.sqrt(0.5))
                continue
            for row, words in enumerate(wrap(name, letters)[:5], 1):
                y = self.bottom + 4 + row * 15
                self._text(x, y, words, 'text-anchor="middle"')
                lowest = max(lowest, y)
        if self.chart.axis:
            lowest += LINE
            middle = (LEFT + WIDTH - RIGHT) / 2
            self._text(middle, lowest, self.chart.axis, 'text-anchor="middle"')
        return lowest


def _ticks(least: float, most: float) -> list[float]:
    """About six round numbers that take in a range."""
    rough = (most - least or 1.0) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(least / step + 1e-9)
    last = max(first + 1, math.ceil(most / step - 1e-9))
    return [number * step for number in range(first, last + 1)]


def _mark(number: int, x: float, y: float) -> str:
    shape, colour = SHAPES[number % len(SHAPES)], COLOURS[number % len(COLOURS)]
    return f'<path d="M{x:.1f},{y:.1f}{shape}" fill="{colour}"/>'


def _rule(start: float, y: float, end: float) -> str:
    style = f'stroke="{RULED}" stroke-width="2" stroke-dasharray="7 4"'
    return f'<path d="M{start:.1f},{y:.1f}H{end:.1f}" {style}/>'
