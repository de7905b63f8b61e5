"""Terrain on the map, and the shadows that bodies cast. Each kind has its own edge and filling."""

import math

from markupsafe import Markup

from bogey.draw.svg import NOTHING, Point, el, join, line, number, path, pin, shortened, text
from bogey.rules.movement import Table
from bogey.rules.space import Space
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, Feature

_MOST_DETAILED = 120
"""With more pieces than this, each is a plain disc."""
_MOST_LETTERS = 26
_SMALL = 3.0
"""A piece of less radius has its name below it."""
_SHADOW = 500.0
"""How far a shadow is drawn in open space."""
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def _discs(*discs: tuple[float, float, float]) -> str:
    return "".join(
        f"M{x - r:.2f} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0-{2 * r:g} 0"
        for x, y, r in discs
    )


def _shards(count: int) -> str:
    """Strewn evenly, as a sunflower's seeds are."""
    cuts = ("l.09.02-.05.08z", "l.06-.04.04.06-.07.04z", "l.03.06-.07 0z", "l.12.03-.03.07-.07 0z")
    shards = []
    for place in range(count):
        reach, angle = 0.84 * math.sqrt((place + 0.5) / count), place * _GOLDEN_ANGLE
        x, y = reach * math.cos(angle) - 0.03, reach * math.sin(angle) - 0.03
        shards.append(f"M{x:.2f} {y:.2f}{cuts[place % len(cuts)]}")
    return "".join(shards)


# In radii, round the origin.
_FILLINGS = {
    BODY: path("grain", _discs((-0.4, -0.3, 0.2), (0.25, -0.55, 0.11), (0.15, 0.35, 0.15))),
    DUST: join(
        path("grain", _discs(puff))
        for puff in ((-0.3, -0.2, 0.6), (0.35, -0.15, 0.55), (0.0, 0.4, 0.5), (0.0, 0.0, 0.75))
    ),
    DEBRIS: path("grain", _shards(24)),
}
_NIGHT = path("night", "M.707-.707A1 1 0 0 1-.707.707A1.5 1.5 0 0 0 .707-.707z")
_CLASSES = {BODY: "rock", DUST: "dust", DEBRIS: "rubble"}
MEANINGS = {
    BODY: "Body: blocks sight and fire, and a fast ship may crash",
    DUST: "Dust: hinders sensors and fire",
    DEBRIS: "Debris: damages a fast ship",
}


def terrain(space: Space) -> Markup:
    """Every piece, with dust at the bottom and bodies on top; and then their names."""
    features = space.features()
    detailed = len(features) <= _MOST_DETAILED
    pieces = [
        _adrift(feature, _piece(feature, place, detailed))
        for kind in (DUST, DEBRIS, BODY)
        for place, feature in enumerate(features)
        if feature.kind == kind
    ]
    names = [_adrift(feature, _name(feature)) for feature in features if feature.name]
    return el("g", "terrain", *pieces, *names) if pieces else NOTHING


def symbol(kind: str) -> Markup:
    """A piece for the map's key, in pixels."""
    return _piece(Feature(kind, 0.0, 0.0, 14.0), 0, True)


def _adrift(feature: Feature, drawing: Markup) -> Markup:
    """What drifts carries its place, so that a playback can slide it there."""
    if not feature.speed:
        return drawing
    return el("g", "adrift", drawing, data_x=feature.x, data_y=feature.y)


def _piece(feature: Feature, place: int, detailed: bool) -> Markup:
    x, y, radius = feature.x, feature.y, feature.radius
    parts = [el("circle", "rim", cx=x, cy=-y, r=radius)]
    if detailed:
        here = f"translate({number(x)} {number(-y)}) scale({number(radius)})"
        turned = f"{here} rotate({place * 137 % 360})"
        parts.append(el("g", "", _FILLINGS[feature.kind], transform=turned))
        parts += [el("g", "", _NIGHT, transform=here)] if feature.kind == BODY else []
    if feature.speed:
        ahead = feature.after(1)
        parts.append(line("drift", [(x, y), (ahead.x, ahead.y)]))
        parts.append(el("circle", "drift", cx=ahead.x, cy=-ahead.y, r=radius))
    return el("g", _CLASSES[feature.kind], *parts)


def _name(feature: Feature) -> Markup:
    below = feature.radius < _SMALL
    words = text("note place", 0, 12 if below else 19, shortened(feature.name, _MOST_LETTERS))
    return pin(feature.x, feature.y - feature.radius * below, words)


def corners(space: Space) -> list[Point]:
    """Points that a frame must hold to show all the terrain."""
    return [
        (each.x + hand * each.radius, each.y + hand * each.radius)
        for each in space.features()
        for hand in (-1, 1)
    ]


def shadows(space: Space, table: Table | None, x: float, y: float) -> Markup:
    """Wherever a ship at this place has no clear line to (F6)."""
    far = _SHADOW if table is None else table.width + table.height
    bodies = [each for each in space.features() if each.kind == BODY]
    outline = "".join(_shadow(body, x, y, far) for body in bodies)
    if not outline:
        return NOTHING
    shade = el("path", "shadow", d=outline)
    if table is None:
        return shade
    width, height = table.width, table.height
    box = f"0 {number(-height)} {number(width)} {number(height)}"
    return el("svg", "", shade, y=-height, width=width, height=height, viewBox=box)  # It clips.


def _shadow(body: Feature, x: float, y: float, far: float) -> str:
    """Between the two tangents, from where they touch. All wind one way, so that they merge."""
    distance, bearing = math.hypot(body.x - x, body.y - y), math.atan2(body.y - y, body.x - x)
    if distance - body.radius > far:
        return ""
    spread = math.asin(body.radius / max(body.radius, distance))
    touch = distance * math.cos(spread)
    turns = [(-1, touch), *((n / 2, 2 * far + touch) for n in range(-2, 3)), (1, touch)]
    points = [
        (x + run * math.cos(bearing + part * spread), y + run * math.sin(bearing + part * spread))
        for part, run in turns
    ]
    return f"M{'L'.join(f'{across:.2f} {-up:.2f}' for across, up in points)}z"
