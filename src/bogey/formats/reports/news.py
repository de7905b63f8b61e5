"""What has changed: the few lines of a side's log that lead its report and its page."""

from collections import Counter
from typing import NamedTuple

from bogey.formats.events import event_text
from bogey.referee.view import REFEREE, View
from bogey.rules.events import Arrived, Attack, Gone, Happened, Hit, Repair
from bogey.rules.log import Event
from bogey.rules.terrain.events import Evasion
from bogey.sensors.events import LockAttempt, ScanRoll

_MOST_NEWS = 14
_JUST_NOW = 3


class NewsItem(NamedTuple):
    """It has an `event` if it tells of just one."""

    text: str
    event: Event | None = None


def log_line(event: Event, view: View) -> str:
    """An event in words. The referee, who reads every side's log, is also told whose it is."""
    mine = view.side != REFEREE or event.side < 0
    return event_text(event) if mine else f"[{view.sides[event.side]}] {event_text(event)}"


def is_headline(event: Event) -> bool:
    """Whether it is a referee's doing, a concession or a missed deadline, or changes a force."""
    if isinstance(event.fact, Evasion):
        return event.fact.needs > 1
    if isinstance(event.fact, Hit):
        return event.fact.cause == "referee"
    return event.kind in ("referee", "destroyed") or isinstance(event.fact, Gone | Arrived)


def _is_lesser_news(event: Event, view: View) -> bool:
    if isinstance(event.fact, Repair):
        return event.fact.die >= event.fact.needs
    if isinstance(event.fact, Happened) and event.fact.what == "painted":
        return True
    found_out = event.kind == "contact" or (
        isinstance(event.fact, LockAttempt | ScanRoll) and event.fact.new
    )
    return event.kind in ("launch", "skipped", "repair") or (found_out and view.side != REFEREE)


def _damage_news(events: list[Event], view: View) -> list[str]:
    taken: Counter[tuple[int, str]] = Counter()
    scored: Counter[str] = Counter()
    for event in events:
        if event.kind == "hit":
            taken[event.side, event.unit] += event.points
        elif event.kind == "shot" and event.contact and view.side != REFEREE:
            scored[event.contact] += event.points
    items = []
    for ship in view.ships:
        if ship.flying and (points := taken[ship.side, ship.name]):
            out = f" Out of action: {', '.join(ship.lost())}." if ship.lost() else ""
            left = f"{ship.hull} of {ship.design.hull} hull"
            if ship.design.armour:
                left += f" and {ship.armour} of {ship.design.armour} armour"
            items.append(f"{ship.name} took {points} damage, and has {left}.{out}")
    if +scored:
        items.append(f"You scored {', '.join(f'{n} on {who}' for who, n in (+scored).items())}.")
    return items


def first_turn_of_news(view: View) -> int:
    """The turn before this one; or once the game is over, the last that was played at all."""
    played = [event.turn for event in view.log if event.kind == "initiative"]
    return played[-1] if view.over and played else view.turn - 1


def news(view: View) -> list[str]:
    return [item.text for item in news_items(view)]


def news_items(view: View) -> list[NewsItem]:
    """What has changed from `first_turn_of_news` on, the weightiest first."""
    first = first_turn_of_news(view)
    events = [event for event in view.log if event.turn >= first]
    attacks = [e.fact for e in events if isinstance(e.fact, Attack) and view.side != REFEREE]
    items = [
        *(NewsItem(log_line(event, view), event) for event in events if is_headline(event)),
        *(NewsItem(f"You destroyed {each.target}.") for each in attacks if each.destroyed),
        *map(NewsItem, _damage_news(events, view)),
        *(
            NewsItem(log_line(event, view), event)
            for event in events
            if _is_lesser_news(event, view)
        ),
    ]
    if len(items) > _MOST_NEWS + 1:
        rest = NewsItem(f"The log has {len(items) - _MOST_NEWS} more such items.")
        return [*items[:_MOST_NEWS], rest]
    return items


def just_now(view: View) -> list[Event]:
    """For the middle of a turn: its last few events, and the last few of the referee's."""
    events = [e for e in view.log if e.turn == view.turn and (e.kind != "move" or is_headline(e))]
    rulings = [event for event in events if event.kind == "referee"][-_JUST_NOW:]
    return [event for event in events if event in rulings or event in events[-_JUST_NOW:]]
