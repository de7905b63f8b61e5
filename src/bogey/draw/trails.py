"""What a turn leaves on the map, drawn from the log: tracks, shots and wrecks.

Each carries `data-event`, by which the page knows what it has yet to play back, and the point
at which it ends.
"""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.sides import side_classes
from bogey.draw.svg import el, line, pin, text
from bogey.referee.view import REFEREE, View
from bogey.rules.events import Hit
from bogey.rules.log import Event

_BURST = el("circle", "burst", r=15)
_DRAWN = ("move", "shot", "hit", "destroyed")
_UNFIRED = ("dust", "debris", "arrival", "jump", "nearby jump")
"""The causes of damage that are nobody's shot. The truth has every other hit as a shot already."""


def latest_events(view: View) -> list[Event]:
    """The events of the last turn in which there was anything to draw."""
    turn = max((e.turn for e in view.log if e.path and e.kind in _DRAWN), default=view.turn)
    return [event for event in view.log if event.turn == turn]


def trails(view: View, events: Sequence[Event]) -> Iterator[Markup]:
    events = [event for event in events if event.path and event.kind in _DRAWN]
    colours = side_classes(view.sides)
    for count, event in enumerate(events):
        side = view.sides[event.side] if event.side >= 0 else ""
        colour, key = colours.get(side, ""), f"{event.turn}.{count}"
        if event.kind == "move":
            name = event.unit or event.contact
            track = _named(event, key) | {"data_of": name, "data_side": side}
            yield line(f"track {colour}", event.path, **track)
        elif event.kind == "shot":
            yield _shot(event, key, colour)
        elif event.kind == "hit" and (view.side != REFEREE or _is_unfired(event)):
            yield _shot(event, key, "incoming")
    if view.side != REFEREE:
        for label, event in _kills(view, events).items():
            debris = pin(*event.path[-1], shapes.WRECK, text("note", 0, 22, label))
            yield el("g", "kill", debris, **_named(event, f"{event.turn}.{label}"), data_of=label)


def _is_unfired(event: Event) -> bool:
    return isinstance(event.fact, Hit) and event.fact.cause in _UNFIRED


def _named(event: Event, key: str) -> dict[str, str | float]:
    x, y = event.path[-1]
    return {"data_event": key, "data_x": x, "data_y": y}


def _kills(view: View, events: Sequence[Event]) -> dict[str, Event]:
    """By label, the contacts that were seen to go, or were hit and left not even a ghost."""
    seen = view.picture
    remaining = {c.label for c in (*seen.contacts, *(ghost.contact for ghost in seen.ghosts))}
    return {
        event.contact: event
        for event in events
        if event.contact and event.contact not in remaining
        if event.kind == "destroyed" or (event.kind == "shot" and event.points)
    }


def _shot(event: Event, key: str, classes: str) -> Markup:
    """A shot from an unplotted ship has no line, only a burst where it lands."""
    beam = line("beam", event.path) if len(event.path) > 1 else ""
    score = text("score", 0, -26, f"\N{MINUS SIGN}{event.points}" if event.points else "miss")
    burst = pin(*event.path[-1], _BURST, score)
    miss = "" if event.points else "miss"
    return el("g", f"shot {classes} {miss}", beam, burst, **_named(event, key))
