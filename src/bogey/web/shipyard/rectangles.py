"""Rectangles on the editor's map, as they are dragged: zones, ships' areas and minefields."""

from bogey.referee.scenario import MOST_INCHES, Zone
from bogey.web.shipyard.drafts import Figure


def clamped(figure: Figure, least: float = -MOST_INCHES) -> float:
    """A half-typed figure as something that can be drawn."""
    return float(max(least, min(MOST_INCHES, figure or 0)))


def inches(figures: list[Figure]) -> list[float]:
    return [clamped(figure) for figure in figures]


def to_half_inch(length: float) -> float:
    return round(2 * length) / 2


def rectangle(figures: list[Figure] | None) -> Zone:
    return Zone(*inches(figures or [0, 0, 0, 0]))


def figures(zone: Zone) -> list[Figure]:
    return [zone.left, zone.bottom, zone.right, zone.top]


def inside(zone: Zone, x: float, y: float) -> tuple[float, float]:
    """The nearest place in the zone, to half an inch."""
    x, y = to_half_inch(x), to_half_inch(y)
    return max(zone.left, min(zone.right, x)), max(zone.bottom, min(zone.top, y))


def corners(zone: Zone) -> list[tuple[float, float]]:
    """Anticlockwise, from the bottom left."""
    left, bottom, right, top = zone.left, zone.bottom, zone.right, zone.top
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def around(bounds: Zone, x: float, y: float, reach: float) -> Zone:
    return Zone(*inside(bounds, x - reach, y - reach), *inside(bounds, x + reach, y + reach))


def resized(zone: Zone, bounds: Zone, corner: int, x: float, y: float) -> Zone:
    """With one of its `corners` dragged to a point. It is never turned inside out."""
    x, y = inside(bounds, x, y)
    across = (
        (min(x, zone.right), zone.right) if corner in (0, 3) else (zone.left, max(x, zone.left))
    )
    up = (min(y, zone.top), zone.top) if corner in (0, 1) else (zone.bottom, max(y, zone.bottom))
    return Zone(across[0], up[0], across[1], up[1])


def moved(zone: Zone, bounds: Zone, x: float, y: float) -> Zone:
    """With its centre dragged to a point. It is cut down only if it is too big for the bounds."""
    room = Zone(
        bounds.left - zone.left,
        bounds.bottom - zone.bottom,
        bounds.right - zone.right,
        bounds.top - zone.top,
    )
    from_x, from_y = zone.centre()
    zone = zone.shifted(*inside(room, x - from_x, y - from_y))
    return Zone(
        max(zone.left, bounds.left),
        max(zone.bottom, bounds.bottom),
        min(zone.right, bounds.right),
        min(zone.top, bounds.top),
    )
