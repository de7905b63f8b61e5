"""A ship's condition as a player would pencil it in: by the names on its sheet, and what is left.

Files, imports, the editor and the referee all change a condition through this one class.
"""

from typing import Final

from bogey.rules.condition import ShipCondition, bays, condition_of, loads
from bogey.rules.design import Design
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.systems import System
from bogey.rules.units import LOST, SPENT, WORKING, WRECKED, Group, Ship

FULL: Final = "full"
"""Sets anything back to how it was built. With `EVERYTHING`, the whole ship."""
EVERYTHING: Final = "all"

_STATUS: Final = {
    "working": WORKING,
    "lost": LOST,
    "wrecked": WRECKED,
    "spent": SPENT,
    "damaged": LOST,
    "dead": LOST,
}
_WORDS: Final = {WORKING: "working", LOST: "lost", WRECKED: "wrecked", SPENT: "spent"}


class DamageSheet:
    """An editable `ShipCondition`.

    `full` and `left` have each figure that runs down: the hull, each layer of armour, each store
    of ammunition, and the fighters of each hangar. `parts` are those that can be out, by label.
    """

    def __init__(self, design: Design, condition: ShipCondition | None = None) -> None:
        start = condition or ShipCondition()
        self.design = design
        self.parts = {part.label: part for part in design.parts if _can_be_out(part)}
        self.stores = loads(design)
        self.hangars = bays(design)
        layers = design.layers() if design.armour else []
        self.layers = [f"armour.{n + 1}" for n in range(len(layers))]
        if len(layers) == 1:
            self.layers = ["armour"]
        self.full = {"hull": design.hull}
        self.left = {"hull": design.hull - start.hull_lost}
        for name, boxes, left in zip(self.layers, layers, start.layers_left(design), strict=False):
            self.full[name], self.left[name] = boxes, left
        for name, load in self.stores.items():
            self.full[name], self.left[name] = load, load - start.salvoes_fired.get(name, 0)
        for name in self.hangars:
            self.full[name] = GROUP_SIZE
            self.left[name] = GROUP_SIZE - start.fighters_lost.get(name, 0)
        self.status = start.status.copy()
        self.drive_hits = start.drive_hits
        if self.drive_hits or "drive" in self.status:
            self.drive_hits = max(1, self.drive_hits)
            self.status.setdefault("drive", LOST)

    def condition(self) -> ShipCondition:
        gone = {name: full - self.left[name] for name, full in self.full.items()}
        layers = tuple([gone[name] for name in self.layers])
        return ShipCondition(
            hull_lost=gone["hull"],
            armour_lost=sum(layers),
            layers_lost=layers if len(layers) > 1 and any(layers) else (),
            drive_hits=self.drive_hits,
            status={label: self.status[label] for label in self.parts if label in self.status},
            salvoes_fired={name: gone[name] for name in self.stores if gone[name]},
            fighters_lost={name: gone[name] for name in self.hangars if gone[name]},
        )

    # Reading it

    def state(self, part: System) -> str:
        """One of the part's `states`."""
        status = self.status.get(part.label, WORKING)
        if part.kind == "drive" and status == LOST:
            return "dead" if self.drive_hits >= self._most_drive_hits() else "damaged"
        return _WORDS[status]

    def states(self, part: System) -> list[str]:
        """What a part can be, from the best to the worst. No party can mend what is `wrecked`."""
        if part.kind == "drive":
            halved = ["damaged"] if self._most_drive_hits() > 1 else []
            return ["working", *halved, "dead", "wrecked"]
        piece = part.equipment()
        spent = ["spent"] if piece.one_shot else []
        return ["working", *spent, *(["lost", "wrecked"] if piece.checked else [])]

    def tapped(self, part: System) -> str:
        """The state that a tap gives it: crossed off, or else working again."""
        state = self.state(part)
        return {"working": self.states(part)[1], "damaged": "dead"}.get(state, "working")

    def changes_from(self, earlier: "DamageSheet") -> list[str]:
        """How it differs from another sheet of its design, in a few words each."""
        figures = [name for name in self.left if self.left[name] != earlier.left[name]]
        parts = [part for part in self.parts.values() if self.state(part) != earlier.state(part)]
        words = [f"{self.title(name)} {self.left[name]} of {self.full[name]}" for name in figures]
        return words + [f"{part.label} {self.state(part)}" for part in parts]

    def damage(self) -> list[str]:
        """How it differs from a new ship."""
        return self.changes_from(DamageSheet(self.design))

    def has_core_damage(self) -> bool:
        return any(
            part.equipment().core for part in self.parts.values() if part.label in self.status
        )

    def title(self, figure: str) -> str:
        """What a figure counts."""
        if figure in self.stores:
            return f"{figure} holds"
        return f"{figure} fighters" if figure in self.hangars else figure

    # Changing it

    def set(self, what: str, to: int | str) -> None:
        """Sets a figure to a number, a part to one of its `states`, or either to `FULL`.

        A name that several parts share means the first of them that this would change.
        """
        name = " ".join(what.lower().replace("armor", "armour").split())
        word = str(to).strip().lower()
        if word == FULL:
            self._make_good(name)
        elif word.removeprefix("-").isdecimal() and len(word) < 10:
            self._count(name, int(word))
        elif name in ("hull", "armour") or name in self.layers:
            raise Illegal(f"{name} cannot be '{word[:40]}'; give the boxes that are left")
        else:
            self._put(name, word)

    def named(self, name: str) -> list[System]:
        """The parts that a name such as `beam`, `beam-2` or `beam-2.1` may mean."""
        if name in self.parts:
            return [self.parts[name]]
        parts = self.design.called(name)
        if not parts:
            advice = remedy(name, [*self.full, *self.parts])
            raise Illegal(f"the {self.design.name} class has no '{name[:60]}'; {advice}")
        if not _can_be_out(parts[0]):
            raise Illegal(f"{parts[0].name} takes no damage; leave it out")
        return parts

    def _put(self, name: str, word: str) -> None:
        parts = self.named(name)
        status = _STATUS.get(word, -1)
        sound = [part for part in parts if (part.label in self.status) == (status == WORKING)]
        part = sound[0] if sound else parts[0]
        states = self.states(part)
        if word not in states and not (part.kind == "drive" and status == LOST):
            raise Illegal(f"{part.label} cannot be '{word[:40]}'; {remedy(word, states)}")
        if part.kind == "drive":
            hits = {"working": 0, "damaged": 1, "dead": self._most_drive_hits()}
            self.drive_hits = hits.get(word, max(1, self.drive_hits))
        if status == WORKING:
            self.status.pop(part.label, None)
        else:
            self.status[part.label] = status

    def _count(self, name: str, left: int) -> None:
        if name == "armour" and len(self.layers) != 1:
            self._check(name, left, self.design.armour)
            for layer in self.layers:
                self.left[layer] = min(left, self.full[layer])
                left -= self.left[layer]
            return
        figures = self.figures(name)
        if not figures:
            part = self.named(name.removesuffix(" er"))[0]
            raise Illegal(f"{name} has no such count; {remedy('', self.states(part))}")
        if len(figures) > 1:
            raise Illegal(f"there is more than one {name}; {remedy('', figures)}")
        self._check(figures[0], left, self.full[figures[0]])
        self.left[figures[0]] = left

    def _check(self, name: str, left: int, full: int) -> None:
        least = 1 if name == "hull" else 0
        if not least <= left <= full:
            raise Illegal(f"{name} cannot be {left}; give what is left, from {least} to {full}")

    def figures(self, name: str) -> list[str]:
        """The figures that a name may mean: for a magazine, its standard salvoes if it has any."""
        if name in self.full:
            return [name]
        labels = [part.label for part in self.design.called(name.removesuffix(" er"))]
        plain = [] if name.endswith(" er") else [label for label in labels if label in self.full]
        return plain or [f"{label} er" for label in labels if f"{label} er" in self.full]

    def _make_good(self, name: str) -> None:
        if name == EVERYTHING:
            figures, self.status, self.drive_hits = list(self.full), {}, 0
        elif name == "armour":
            figures = self.layers
        elif name in self.full and name not in self.parts:
            figures = [name]
        else:
            figures = []
            for part in self.named(name):
                self._put(part.label, "working")
                figures += [each for each in (part.label, f"{part.label} er") if each in self.full]
        for figure in figures:
            self.left[figure] = self.full[figure]

    def _most_drive_hits(self) -> int:
        return min(2, self.design.thrust)


def sheet_of(ship: Ship, groups: list[Group]) -> DamageSheet:
    """The sheet of a ship in a battle, whose own fighters are among `groups`."""
    return DamageSheet(ship.design, condition_of(ship, groups))


def _can_be_out(part: System) -> bool:
    return part.equipment().checked or part.equipment().one_shot


def refitted(condition: ShipCondition | None, old: Design, new: Design) -> ShipCondition | None:
    """The same losses on another design, as far as it has the same parts. None is a new ship."""
    if condition is None:
        return None
    before, after = DamageSheet(old, condition), DamageSheet(new)
    # The only one of its name has no number, and is the first once it has namesakes.
    labels = {label.removesuffix(".1"): label for label in [*after.parts, *after.full]}
    for name, full in before.full.items():
        label, _, load = name.partition(" ")
        figure = f"{labels.get(label.removesuffix('.1'))} {load}".strip()
        if figure in after.full:
            least = 1 if figure == "hull" else 0
            after.left[figure] = max(least, after.full[figure] - full + before.left[name])
    for label, status in before.status.items():
        if label.removesuffix(".1") in labels:
            after.status[labels[label.removesuffix(".1")]] = status
    after.drive_hits = min(before.drive_hits, new.thrust)
    refit = after.condition()
    return None if refit.is_new() else refit
