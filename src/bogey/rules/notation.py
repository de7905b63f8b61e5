"""How players write a course and a system, in text and in drawings alike."""

from collections.abc import Iterable
from itertools import groupby

from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, arc_names
from bogey.rules.systems import System


def course_text(course: float) -> str:
    """A clock point, with a tenth where vector movement makes one."""
    return f"{round(course, 1) or 12:g}"


def thrust_text(thrust: int, design: Design) -> str:
    """An advanced drive's is written as in `4A`."""
    return f"{thrust}A" if design.advanced_drive else str(thrust)


def armour_text(layers: list[int], design: Design) -> str:
    """The boxes left of each layer, from the innermost: `8/8+1/4`."""
    return "+".join(f"{left}/{whole}" for left, whole in zip(layers, design.layers(), strict=True))


def system_text(system: System, count: int = 1) -> str:
    piece = system.equipment()
    words = [system.name] if piece.played else [system.kind, system.name]
    if system.arcs != ALL_ARCS:
        words += arc_names(system.arcs)
    if system.variant in piece.variants()[1:]:
        words.append(system.variant)
    options = {"er": system.extended, "mass": system.mass, "points": system.points}
    words += [f"{option}={value}" for option, value in options.items() if value]
    if system.feed != 1:
        words.append(f"feed={system.feed}")
    if count > 1:
        words.append(f"x{count}")
    return " ".join(words)


def system_runs(systems: Iterable[System]) -> list[tuple[System, int]]:
    """Each run of like systems, and its length. Order is kept, since mounts are numbered by it."""
    runs = [list(run) for _, run in groupby(systems, system_text)]
    return [(run[0], len(run)) for run in runs]


def systems_text(design: Design) -> list[str]:
    """A design's systems as its file lists them."""
    return [system_text(system, count) for system, count in system_runs(design.systems)]
