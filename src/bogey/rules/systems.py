"""One system as it is fitted to a design: a kind of equipment, with its class and arcs."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from bogey.rules.catalogue import Equipment, equipment_named
from bogey.rules.geometry import ALL_ARCS, arc_count, arc_span, arcs_adjoin
from bogey.rules.record import Spec

MOST_CLASS: Final = 10
EMPTY: Final = "empty"
"""The variant of a hangar that carries no group."""


@mypyc_attr(allow_interpreted_subclasses=True)
class System(Spec):
    """One system of a design.

    `level` is the N of its name. `variant` is a hangar's fighter type (or `EMPTY`), or an inert
    system's name. `extended` counts the extended-range salvoes loaded in a magazine or rack, and
    `feed` is the magazine, counted from 1, that a launcher draws on. Only an inert system carries
    its own `mass` and `points`. The design that it is fitted to sets `index` and `label`.
    """

    saved_as = "System"
    kind: str
    level: int
    arcs: int
    variant: str = ""
    extended: int = 0
    feed: int = 1
    mass: int = 0
    points: int = 0
    name: str
    label: str
    index: int = 0
    _equipment: Equipment | None = None

    def __init__(self, kind: str, level: int = 0, arcs: int = ALL_ARCS, **fields: Any) -> None:
        self.kind = kind
        self.level = level
        self.arcs = arcs
        self.fill(fields)

    def derive(self) -> None:
        self._equipment = None
        kind, level, piece = self.kind, self.level, self.equipment()
        self.variant = self.variant or next(iter(piece.variants()), "")
        self.name = self.variant if not piece.played else f"{kind}-{level}" if level else kind
        self.label = self.name

    def equipment(self) -> Equipment:
        """What kind of thing it is."""
        piece = self._equipment
        if piece is None:
            piece = self._equipment = equipment_named(self.kind)
        return piece

    def is_called(self, word: str) -> bool:
        """Whether an order's `beam`, `beam-2` or `beam-2.1` means this system."""
        names = self.label, self.name, self.kind, self.equipment().stands_for or self.kind
        return word in names or word == f"{self.label}.1"

    def is_among(self, words: tuple[str, ...]) -> bool:
        """Whether a clause's `with` allows this system, as one that names none does."""
        return not words or any(self.is_called(word) for word in words)

    def standard_salvoes(self) -> int:
        """How many standard salvoes a magazine or rack starts with, beside its extended ones."""
        return self.equipment().standard_salvoes(self)

    def may_split_arcs(self) -> bool:
        return 0 < self.equipment().splits_arcs_from <= self.level

    def fault(self) -> str:
        """Why no such system can be built; empty if it can."""
        kind = self.equipment()
        if kind.number and self.level < 1:
            return f"{self.kind} needs its {kind.number}, from 1 up, as in {self.kind}-2"
        if kind.number == "class" and self.level > kind.most_class:
            return f"{self.name} is past the limit of class {kind.most_class}"
        if self.standard_salvoes() < 0:
            return f"{self.name} has no room for {self.extended} extended-range salvoes"
        if not kind.arcs:
            return "" if self.arcs == ALL_ARCS else f"{self.name} has no arcs; leave them out"
        most = kind.most_arcs(self.level)
        if most == 1 and arc_count(self.arcs) != 1:
            return f"{self.name} covers one arc; name it: '{self.name} F'"
        if not 1 <= arc_count(self.arcs) <= most:
            example = "F" if most < 3 else "FP F FS"
            return f"{self.name} covers 1 to {most} arcs; name them: '{self.name} {example}'"
        if not arcs_adjoin(self.arcs) and not self.may_split_arcs():
            return f"the arcs of {self.name} must adjoin; they run F FS AS A AP FP"
        return ""


def usual_system(kind: str) -> System:
    """One of this kind as it most often comes, facing forward."""
    piece = equipment_named(kind)
    count = min(piece.usual_arcs, piece.most_arcs(piece.usual_number))
    arcs = arc_span(-(count // 2), count) if count else ALL_ARCS
    return System(kind, piece.usual_number if piece.number else 0, arcs)
