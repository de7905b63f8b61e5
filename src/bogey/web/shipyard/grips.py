"""Grips: the points on the editor's map that can be dragged. `grips.js` does the dragging."""

from markupsafe import Markup

from bogey.draw.svg import el, pin, text

CORNER = el("rect", "grip", x=-5, y=-5, width=10, height=10)
"""The shape of a grip that resizes something."""


def handle(words: str) -> Markup:
    """The shape of a grip that moves something, with its name."""
    return el("circle", "grip", r=7) + text("note", 0, 20, words)


def grip(do: str, number: int, x: float, y: float, shape: str = "", side: int = 0) -> Markup:
    """Dragging it sends the `ScenarioChange` with this `do` and `number`."""
    inner = pin(x, y, shape) if shape else ""
    return el("g", "", inner, data_grip=do, data_side=side, data_number=number, data_x=x, data_y=y)
