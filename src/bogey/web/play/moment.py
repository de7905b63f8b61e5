"""One moment of a side's game, now or past: its map, its log and what it knows."""

from hashlib import blake2b

from pydantic import BaseModel

from bogey.draw.map import draw_map
from bogey.formats.muster.report import points_lines
from bogey.formats.reports.news import first_turn_of_news, is_headline, just_now, news_items
from bogey.planner.editor import stamp
from bogey.planner.panels import HELPERS
from bogey.planner.sending import PHASES
from bogey.rules.orders import DEPLOY, DOCK, MUSTER, ORDERS
from bogey.rules.rulings import BASE_KEYS
from bogey.sensors.catalogue import keys_in_play
from bogey.store.game import REFEREE, Game
from bogey.web.pages import render

MOST_MISSED = 10
"""The most turns whose news is brought to a player who has been away."""


class DrawnMoment(BaseModel):
    """`panels` are HTML by element id. `truth` is the true map, once the game is over.

    `past` are the turns that can be looked back on, and `since` the one that led to this moment.
    `edition` changes whenever anything else does.
    """

    stamp: str
    map: str
    truth: str = ""
    panels: dict[str, str]
    past: list[int]
    since: int
    edition: str = ""


def moment(game: Game, side: str, turn: int | None, seen: int = 0) -> DrawnMoment:
    """At the end of `turn`, or now. `seen` is the turn at which the player last looked."""
    view, past = game.view(side, turn), game.past_turns()
    kind = view.decision.kind if view.decision else ""
    mid_turn = not view.over and kind not in (DOCK, MUSTER, DEPLOY, ORDERS)
    panels = {"log": _panel("log", view=view), "contacts": _panel("contacts", view=view)}
    truth = game.view(REFEREE) if view.secrets_out and turn is None else None
    if turn is None:
        missed = [each for each in past if 0 < seen <= each < first_turn_of_news(view)]
        earlier = [
            item._replace(text=f"Turn {each}: {item.text}")
            for each in reversed(missed[-MOST_MISSED:])
            for item in news_items(game.view(side, each))
        ]
        phase = PHASES.get(kind, "Over" if view.over else "")
        rulings = [*keys_in_play(type(view.book.sensors)), *BASE_KEYS]
        panels |= {
            "situation": _panel("situation", view=view, phase=phase, stamp=stamp(view)),
            "news": _panel(
                "news",
                view=view,
                truth=truth,
                news=news_items(view),
                earlier=earlier,
                just_now=just_now(view) if mid_turn else None,
                headlines=any(map(is_headline, view.log)),
            ),
            "briefing": _panel("briefing", view=view, rulings=rulings, points=points_lines(view)),
        }
    drawn = DrawnMoment(
        stamp=stamp(view),
        map=draw_map(view),
        truth=draw_map(truth) if truth else "",
        panels=panels,
        past=past,
        since=view.turn - (2 if kind == ORDERS else 1),
    )
    drawn.edition = blake2b(drawn.model_dump_json().encode()).hexdigest()[:16]
    return drawn


def _panel(name: str, /, **context: object) -> str:
    return render(f"play/{name}.html", **HELPERS, **context).strip()
