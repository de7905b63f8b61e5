"""Inches, the clock face and the six arcs. Course 12 is +y and course 3 is +x."""

import math
from typing import Final

TOLERANCE: Final = 1e-6
"""The slack in every limit, so that trigonometry cannot push a range of 24 past 24 (G1)."""

FAR: Final = 1e18
POINT: Final = math.pi / 6
COS_30: Final = 0.8660254037844386

F: Final = 1
FS: Final = 2
AS: Final = 4
A: Final = 8
AP: Final = 16
FP: Final = 32
ALL_ARCS: Final = 63
ARC_NAMES: Final = ("F", "FS", "AS", "A", "AP", "FP")
"""Clockwise from the bow. A set of arcs is an int, with bit n for the nth of these."""

_EAST: Final = [0.0, 0.5, COS_30, 1.0, COS_30, 0.5, 0.0, -0.5, -COS_30, -1.0, -COS_30, -0.5]
_ATAN2: Final = math.atan2  # Compiled, a constant is not looked up at each call.


def point_east(point: int) -> float:
    """The exact x part of one inch towards a clock point. The y part is that of 3 points on."""
    return _EAST[point % 12]


def east(course: float) -> float:
    """The x part of one inch on `course`, exact on the twelve clock points."""
    point = int(course)
    return point_east(point) if float(point) == course else math.sin(course * POINT)


def north(course: float) -> float:
    """The y part of one inch on `course`."""
    return east(course + 3.0)


def clock(point: int) -> int:
    """Any whole number of points as a course from 1 to 12."""
    return (point - 1) % 12 + 1


def course_of(dx: float, dy: float) -> float:
    """The direction of a displacement in clock points, above 0 and up to 12."""
    course = _ATAN2(dx, dy) / POINT
    if course < 0.0:
        course += 12.0
    point = int(course + 0.5)
    return float(clock(point)) if abs(course - point) < 1e-9 else course


def nearest_point(course: float) -> int:
    """The clock point nearest a course. Halfway between two, rounding error must not decide."""
    return clock(int(course + 12.5 + TOLERANCE))


def points_between(start: int, end: int) -> int:
    """The shorter turn from one course to another: negative to port, positive to starboard."""
    return (end - start + 5) % 12 - 5


def length(dx: float, dy: float) -> float:
    return math.sqrt(dx * dx + dy * dy)


def within(distance: float, limit: float) -> bool:
    """Whether a distance is inside a limit. Every limit is inclusive (G1)."""
    return distance <= limit + TOLERANCE


def band(distance: float, width: float) -> int:
    """Which range band a distance is in, counted from 1. An edge is in the nearer band."""
    return 1 if distance <= width else int((distance - TOLERANCE) / width) + 1


def inches(distance: float) -> str:
    """A range to a tenth, never shown as a whole inch that it is ruled to exceed (G1)."""
    whole = math.floor(distance)
    if TOLERANCE < distance - whole < 0.05:
        return f'just over {whole}"'
    return f'{distance:.1f}"'


def bow_first(dx: float, dy: float, course: float) -> tuple[float, float]:
    """A key that sorts displacements from front to rear, and then from port to starboard.

    It breaks ties in a way that favours no end of the table, as x and y or labels would.
    """
    sine, cosine = east(course), north(course)
    return _settled(-dx * sine - dy * cosine), _settled(dx * cosine - dy * sine)


def _settled(inches: float) -> float:
    """To the nearest millionth, so that rounding error decides nothing. `round` is far slower."""
    return float(math.floor(inches * 1e6 + 0.5)) / 1e6


def arcs_towards(dx: float, dy: float, facing: int, rolled: bool = False) -> int:
    """The arc in which a displacement lies: two arcs on an arc line, all six at no range."""
    sine, cosine = point_east(facing), point_east(facing + 3)
    ahead = dx * sine + dy * cosine
    abeam = dy * sine - dx * cosine if rolled else dx * cosine - dy * sine
    # Signed distances from the lines through the bearings 30 and 330; `ahead` is that from 90.
    from_30 = ahead * 0.5 - abeam * COS_30
    from_330 = ahead * 0.5 + abeam * COS_30
    arcs = 0
    if from_30 >= -TOLERANCE:
        if from_330 >= -TOLERANCE:
            arcs |= F
        if ahead <= TOLERANCE:
            arcs |= AP
    if from_30 <= TOLERANCE:
        if ahead >= -TOLERANCE:
            arcs |= FS
        if from_330 <= TOLERANCE:
            arcs |= A
    if from_330 >= -TOLERANCE and ahead <= TOLERANCE:
        arcs |= AS
    if from_330 <= TOLERANCE and ahead >= -TOLERANCE:
        arcs |= FP
    return arcs


def arc_count(arcs: int) -> int:
    return sum(arcs >> index & 1 for index in range(6))


def arc_span(first: int, count: int) -> int:
    """`count` arcs going clockwise from the arc with index `first` in `ARC_NAMES`."""
    return sum(1 << (first + step) % 6 for step in range(min(count, 6)))


def first_arc(arcs: int) -> int:
    """The index at which a run of arcs starts, going clockwise."""
    for index in range(6):
        if arcs >> index & 1 and not arcs >> (index + 5) % 6 & 1:
            return index
    return 0


def arcs_adjoin(arcs: int) -> bool:
    return arcs == arc_span(first_arc(arcs), arc_count(arcs))


def arc_names(arcs: int) -> list[str]:
    """The arcs' names, clockwise, as in `FP F FS`."""
    first = first_arc(arcs)
    indices = [(first + step) % 6 for step in range(6)]
    return [ARC_NAMES[index] for index in indices if arcs >> index & 1]
