"""One moment of a side's game, now or past: its map, its log and what it knows."""

from itertools import groupby

from pydantic import BaseModel

from bogey.draw.map import draw_map
from bogey.formats.report_text import news
from bogey.referee.codec import copy
from bogey.referee.rulebook import rule_keys
from bogey.referee.view import View
from bogey.store.game import REFEREE, Game
from bogey.web.play.panels import panel
from bogey.web.play.sending import PHASES


class Moment(BaseModel):
    """`panels` are HTML by element id. `truth` is the true map, once the game is over."""

    title: str
    map: str
    truth: str = ""
    panels: dict[str, str]
    past: list[int]


def moment(game: Game, side: str, turn: int | None, seen: int) -> Moment:
    """At the end of `turn`, or now. `seen` is the turn at which the player last looked."""
    view = game.view(side, turn)
    past = game.past_turns()
    panels = {"log": _log(view, turn), "contacts": panel("contacts", view=view)}
    truth = game.view(REFEREE) if view.over and turn is None else None
    if turn is None:
        missed = [game.view(side, each) for each in past if seen <= each < view.turn - 1]
        phase = "Over" if view.over else PHASES.get(view.decision.kind, "") if view.decision else ""
        panels |= {
            "situation": panel("situation", view=view, phase=phase),
            "news": panel("news", view=view, truth=truth, news=_news(view, missed if seen else [])),
            "briefing": _briefing(view),
        }
    return Moment(
        title=view.title,
        map=draw_map(view),
        truth=draw_map(truth) if truth else "",
        panels=panels,
        past=past,
    )


def _news(view: View, missed: list[View]) -> list[str]:
    """The latest, and then what each turn that was played in the player's absence brought."""
    items = news(view)
    for earlier in reversed(missed):
        items += [f"Turn {earlier.turn}: {item}" for item in news(_only_its_turn(earlier))]
    return items


def _only_its_turn(view: View) -> View:
    narrowed = copy(view)
    narrowed.log = [event for event in view.log if event.turn == view.turn]
    return narrowed


def _log(view: View, turn: int | None) -> str:
    events = [event for event in view.log if turn in (None, event.turn)]
    turns = [(number, list(lines)) for number, lines in groupby(events, lambda event: event.turn)]
    return panel("log", turns=turns[::-1])


def _briefing(view: View) -> str:
    keys = rule_keys()
    rulings = [*keys.get(view.book.sensors.name, []), *keys["base"]]
    return panel("briefing", view=view, system=type(view.book.sensors), rulings=rulings)
