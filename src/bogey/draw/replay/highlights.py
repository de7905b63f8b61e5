"""The moments of a finished game that are worth pointing out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from math import dist

from bogey.draw.replay.knowledge import KnowledgeLevel, Sighting
from bogey.draw.replay.record import Moment
from bogey.draw.symbols import WRECK_STATES
from bogey.referee.view import View
from bogey.rules.events import Hit
from bogey.rules.geometry import FAR, inches
from bogey.rules.log import Event, joined, plural
from bogey.rules.terrain.events import Evasion
from bogey.rules.units import Ship

_KINDS = (
    "contact", "fooled", "identified", "lost", "ambush", "hazard", "destroyed", "left", "unseen"
)  # fmt: skip
_HAZARDS = {"mine": "a mine", "debris": "debris", "dust": "dust"}
_MOST_NAMES = 4
"""More ships than this are counted and not named, so a huge battle has few highlights a turn."""


@dataclass(frozen=True)
class Highlight:
    """Something that happened to `side`. `kind` is one of `_KINDS`."""

    turn: int
    side: str
    kind: str
    text: str


class Highlights:
    """Gathers them a moment at a time. Without the truth, only those of the viewer's side."""

    def __init__(self) -> None:
        self._stories: dict[str, _Story] = {}
        self._found: list[Highlight] = []

    def add(self, moment: Moment) -> None:
        for view in moment.beliefs:
            if view.side in view.sides:
                self._found += self._stories.setdefault(view.side, _Story(view.side)).turn(moment)

    def ending_at(self, last: Moment) -> list[Highlight]:
        """All of them, in order of turn."""
        found = self._found + [each for s in self._stories.values() for each in s.ending(last)]
        return sorted(found, key=lambda highlight: (highlight.turn, _KINDS.index(highlight.kind)))


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    return joined(names)


def _really(ship: Ship) -> str:
    design = ship.design
    what = "a decoy" if design.decoy else f"a mass-{design.mass} {design.role or design.name}"
    return f"{ship.name}, {what}"


def _cause(event: Event) -> str:
    """What did the damage. In format 1, which keeps no facts, it is taken to be an attack."""
    if event.fact is None and event.kind == "hit" and event.path:
        return "attack"
    return event.fact.cause if isinstance(event.fact, Hit) else ""


def _hit_by(cause: str, log: list[Event]) -> list[str]:
    """The units that have been damaged so, and by no contact."""
    hits = [e for e in log if _cause(e) == cause]
    return list(dict.fromkeys(e.unit for e in hits if e.points and not e.contact))


def _mishaps(view: View, log: list[Event]) -> Iterator[tuple[str, str]]:
    side = view.side
    if struck := [name for name in _hit_by("attack", log) if view.ship(name)]:
        yield "ambush", f"Something that {side} cannot see hits {_listed(struck)}."
    for cause, hazard in _HAZARDS.items():
        if struck := _hit_by(cause, log):
            verb = "is" if len(struck) == 1 else "are"
            yield "hazard", f"{side}'s {_listed(struck)} {verb} hit by {hazard}."
    crashed: dict[str, list[str]] = {}
    for event in log:
        if isinstance(event.fact, Evasion) and not event.fact.succeeds():
            crashed.setdefault(event.fact.body, []).append(event.unit)
    for body, names in crashed.items():
        verb = "crashes" if len(names) == 1 else "crash"
        yield "hazard", f"{side}'s {_listed(names)} {verb} into {body}."


class _Story:
    """One side's game, told a turn at a time. Ships are remembered by their `roller`."""

    def __init__(self, side: str) -> None:
        self.side = side
        self.has_met = False
        self.gone: set[str] = set()
        self.plotted: set[str] = set()
        self.identified: set[str] = set()
        self.fooled: set[str] = set()
        self.closest: dict[str, float] = {}

    def turn(self, moment: Moment) -> list[Highlight]:
        view, truth = moment.views[self.side], moment.truth
        playing = any(ship.name not in self.gone for ship in view.ships)
        log = moment.log(self.side)
        told = [*self._contacts(view, log), *_mishaps(view, log)] if playing else []
        if truth is not None:
            seen = moment.seen[self.side]
            told += self._revelations(seen, moment.turn)
            self._remember(view, truth, seen)
        told += self._losses(view)
        return [Highlight(moment.turn, self.side, kind, text) for kind, text in told]

    def ending(self, last: Moment) -> list[Highlight]:
        if last.truth is None:
            return []
        never_plotted = self.closest.keys() - self.plotted
        missed = [ship for ship in last.truth.ships if ship.roller in never_plotted]
        told = [self._near_miss(ship) for ship in missed]
        if len(missed) > _MOST_NAMES:
            told = [f"{self.side} never plotted {_listed([ship.name for ship in missed])}."]
        strangers = [
            seen.ship.name
            for seen in last.seen[self.side]
            if seen.ship.roller in self.plotted - self.identified
        ]
        if strangers:
            told.append(f"{self.side} never identified {_listed(strangers)}.")
        return [Highlight(last.turn, self.side, "unseen", text) for text in told]

    def _near_miss(self, ship: Ship) -> str:
        gap = self.closest[ship.roller]
        near = f" It came within {inches(gap)}." if gap < FAR else ""
        return f"{self.side} never plotted {_really(ship)}.{near}"

    def _contacts(self, view: View, log: list[Event]) -> Iterator[tuple[str, str]]:
        ships = [contact for contact in view.picture.contacts if contact.is_ship]
        if ships and not self.has_met and not view.book.sensors.public:
            self.has_met = True
            yield "contact", f"First contact: {self.side} plots {plural(len(ships), 'ship')}."
        reported = {event.contact for event in log if event.kind == "contact"}
        lost = [g.contact.label for g in view.picture.ghosts if g.contact.is_ship]
        if lost := [label for label in lost if label in reported]:
            yield "lost", f"{self.side} loses track of {_listed(lost)}."

    def _revelations(self, seen: list[Sighting], turn: int) -> Iterator[tuple[str, str]]:
        fooling, unmasked, known = [], [], []
        for sighting in seen:
            ship, contact = sighting.ship, sighting.contact
            if contact is None:
                continue
            if sighting.lie and ship.roller not in self.fooled:
                self.fooled.add(ship.roller)
                fooling.append((ship, f"{contact.label} for {sighting.lie}"))
            elif sighting.level is KnowledgeLevel.IDENTIFIED and ship.roller not in self.identified:
                if ship.roller in self.fooled:
                    unmasked.append(ship.name)
                elif turn:
                    known.append(ship.name)
        if len(fooling) > _MOST_NAMES:
            names = [ship.name for ship, _ in fooling]
            yield "fooled", f"{self.side} believes the disguises of {_listed(names)}."
        else:
            for ship, mistake in fooling:
                yield "fooled", f"{self.side} takes {mistake}. It is {_really(ship)}."
        if len(unmasked) > 1:
            yield "identified", f"{self.side} sees through the disguises of {_listed(unmasked)}."
        elif unmasked:
            yield "identified", f"{self.side} sees through {unmasked[0]}'s disguise."
        if known:
            yield "identified", f"{self.side} identifies {_listed(known)}."

    def _remember(self, view: View, truth: View, seen: list[Sighting]) -> None:
        own = [(ship.x, ship.y) for ship in view.ships if ship.flying]
        for sighting in seen:
            ship = sighting.ship
            if sighting.contact is not None:
                self.plotted.add(ship.roller)
            elif ship.roller not in self.plotted:
                gap = min(map(dist, own, repeat((ship.x, ship.y))), default=FAR)
                self.closest[ship.roller] = min(gap, self.closest.get(ship.roller, FAR))
            if sighting.level is KnowledgeLevel.IDENTIFIED:
                self.identified.add(ship.roller)
        # A ship may be plotted and then lost or destroyed, all within one turn.
        glimpsed = {point for event in view.log if event.contact for point in event.path}
        named = {(ghost.contact.side, ghost.contact.name) for ghost in view.picture.ghosts}
        for ship in truth.ships:
            if (ship.x, ship.y) in glimpsed:
                self.plotted.add(ship.roller)
            if (truth.sides[ship.side], ship.name) in named:
                self.identified.add(ship.roller)

    def _losses(self, view: View) -> Iterator[tuple[str, str]]:
        for kind, states, fate in [
            ("destroyed", WRECK_STATES, "destroyed"),
            ("left", ("left",), "away from the battle"),
        ]:
            names = [s.name for s in view.ships if s.state in states and s.name not in self.gone]
            self.gone.update(names)
            if names:
                verb = "is" if len(names) == 1 else "are"
                yield kind, f"{self.side}'s {_listed(names)} {verb} {fate}."
