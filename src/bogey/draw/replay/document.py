"""The replay as HTML: for the served page, or as one file that needs nothing else."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bogey.draw.legend import legend
from bogey.draw.replay.frames import Panel, SheetCache, panels
from bogey.draw.replay.highlights import highlights
from bogey.draw.replay.knowledge import KnowledgeLevel
from bogey.draw.replay.record import Moment
from bogey.draw.sides import side_classes
from bogey.draw.standalone import asset, styles
from bogey.draw.templating import environment
from bogey.formats.events import event_text
from bogey.referee.view import REFEREE
from bogey.rules.units import Ship

_STYLES = ("bogey.css", "surfaces.css", "controls.css", "map.css", "replay/replay.css")
_PLAYER = "replay/player.js"
_TEMPLATES = environment()
_IMPORT = re.compile(r'(?<=\bfrom ")\.[^"]+\.js(?=";)')


@dataclass
class _Row:
    """What a side made of one enemy ship on each turn; None while the ship is out of play."""

    ship: Ship
    levels: list[KnowledgeLevel | None]


def replay_body(
    moments: Sequence[Moment], viewer: str = "", sprite: str = "static/icons.svg"
) -> str:
    """The player, with every turn in it, and the map of the side `viewer` first.

    `sprite` is where the page finds the icons.
    """
    sheet_cache, last = SheetCache(), moments[-1]
    frames = [panels(moment, sheet_cache) for moment in moments]
    view = last.beliefs[0]
    sides = [belief.side for belief in last.beliefs]
    first, *others = sorted(sides, key=lambda side: side != viewer)
    return _TEMPLATES.get_template("replay/player.html").render(
        view=view,
        outcome=last.outcome,
        turns=[moment.turn for moment in moments],
        frames=frames,
        sides=sides,
        audiences=[first, REFEREE, *others] if last.truth else sides,
        colours=side_classes(view.sides),
        highlights=highlights(moments),
        knowledge={side: _rows(side, frames) for side in sides} if last.truth else {},
        levels=list(KnowledgeLevel),
        sheets=sheet_cache,
        legend=legend(view),
        sprite=sprite,
        wording=event_text,
    )


def replay_file(moments: Sequence[Moment], viewer: str = "") -> str:
    """One HTML file that opens offline, and whose policy lets it fetch nothing."""
    return _TEMPLATES.get_template("replay/file.html").render(
        title=moments[-1].beliefs[0].title,
        body=Markup(replay_body(moments, viewer, sprite="")),
        icons=Markup(asset("icons.svg")),
        favicon=_data_url("image/svg+xml", asset("favicon.svg")),
        styles=styles(*_STYLES),
        modules=_modules(_PLAYER),
        player=_PLAYER,
    )


def _rows(side: str, frames: Sequence[dict[str, Panel]]) -> list[_Row]:
    rows: dict[str, _Row] = {}
    for index, frame in enumerate(frames):
        for seen in frame[side].seen:
            row = rows.setdefault(seen.ship.roller, _Row(seen.ship, [None] * len(frames)))
            row.levels[index] = seen.level
    return sorted(rows.values(), key=lambda row: (row.ship.side, row.ship.number))


def _modules(address: str) -> dict[str, str]:
    """A script and all that it imports, as an import map: each address with a `data:` URL."""
    found: dict[str, str] = {}

    def absolute(match: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(address), match[0]))
        found.update(_modules(imported))
        return imported

    source = _IMPORT.sub(absolute, asset(address))
    return found | {address: _data_url("text/javascript", source)}


def _data_url(kind: str, content: str) -> str:
    return f"data:{kind};base64,{b64encode(content.encode()).decode()}"
