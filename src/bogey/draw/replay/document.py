"""The replay as HTML: for the served page, or as one file that needs nothing else."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from bogey.draw.bundle import bundle
from bogey.draw.legend import legend
from bogey.draw.replay.frames import SheetCache, panels
from bogey.draw.replay.highlights import Highlights
from bogey.draw.replay.knowledge import KnowledgeLevel
from bogey.draw.replay.packing import packed
from bogey.draw.replay.record import Moment
from bogey.draw.sides import side_classes
from bogey.draw.standalone import asset, styles
from bogey.draw.templating import environment
from bogey.referee.view import REFEREE

_STYLES = ("bogey.css", "surfaces.css", "controls.css", "map.css", "replay/replay.css")
_TEMPLATES = environment()


class _Row(NamedTuple):
    """An enemy ship, and what a side made of it on each turn that it was in play."""

    side: int
    number: int
    name: str
    role: str
    levels: dict[int, KnowledgeLevel]


class Replay:
    """A battle, drawn once for all who may see it.

    Each moment is drawn, packed and let go of in turn, so only one need be in memory.
    """

    def __init__(self, moments: Iterable[Moment]) -> None:
        self.frames: dict[int, Markup] = {}
        """By turn: each audience's `Panel`, and the logs."""
        self._rows: dict[str, dict[str, _Row]] = {}
        sheets, highlights = SheetCache(), Highlights()
        for moment in moments:
            self.frames[moment.turn] = _frame(moment, sheets)
            self._note_knowledge(moment)
            highlights.add(moment)
        view = moment.beliefs[0]
        self.title, self.about, self.sealed = view.title, view.about, view.sealed
        self.sensors, self.legend = view.book.sensors.title, legend(moment.truth or view)
        self.sides, self.audiences = view.sides, list(moment.views)
        self.outcome, self.highlights = moment.outcome, highlights.ending_at(moment)
        self.sheets = sheets.drawings.packed()

    def body(self, viewer: str = "", sprite: str = "static/icons.svg") -> str:
        """The player, with every turn in it, and the map of the side `viewer` first.

        `sprite` is where the page finds the icons.
        """
        sides = [audience for audience in self.audiences if audience != REFEREE]
        first, *others = sorted(sides, key=lambda side: side != viewer)
        return _TEMPLATES.get_template("replay/player.html").render(
            replay=self,
            turns=list(self.frames),
            audiences=[first, REFEREE, *others] if REFEREE in self.audiences else sides,
            colours=side_classes(self.sides),
            knowledge={side: sorted(rows.values()) for side, rows in self._rows.items()},
            levels=list(KnowledgeLevel),
            sprite=sprite,
        )

    def file(self, viewer: str = "") -> str:
        """One HTML file that opens offline, and whose policy lets it fetch nothing."""
        return _TEMPLATES.get_template("replay/file.html").render(
            title=self.title,
            body=Markup(self.body(viewer, sprite="")),
            icons=Markup(asset("icons.svg")),
            favicon="data:image/svg+xml," + quote(asset("favicon.svg")),
            styles=styles(*_STYLES),
            script=bundle("replay/player.js"),
        )

    def _note_knowledge(self, moment: Moment) -> None:
        for side, seen in moment.seen.items():
            rows = self._rows.setdefault(side, {})
            for sighting in seen:
                ship = sighting.ship
                if ship.roller not in rows:
                    role = ship.design.role or ship.design.name
                    rows[ship.roller] = _Row(ship.side, ship.number, ship.name, role, {})
                rows[ship.roller].levels[moment.turn] = sighting.level


def replay_file(moments: Iterable[Moment], viewer: str = "") -> str:
    """The replay of these moments, as one HTML file that opens offline."""
    return Replay(moments).file(viewer)


def _frame(moment: Moment, sheets: SheetCache) -> Markup:
    logs = _TEMPLATES.get_template("replay/logs.html").render(moment=moment)
    drawn = [(name, panel._asdict()) for name, panel in panels(moment, sheets).items()]
    return packed({"panels": drawn, "logs": logs})
