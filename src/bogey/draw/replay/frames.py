"""Each turn of a replay, drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.ground import Extent, around
from bogey.draw.map import draw_map
from bogey.draw.replay.knowledge import KnowledgeLevel, Sighting, sightings
from bogey.draw.replay.record import Moment
from bogey.draw.sheet import contact_sheet, ship_sheet
from bogey.draw.sides import side_class
from bogey.draw.svg import el, join, pin, text
from bogey.draw.symbols import marks
from bogey.referee.view import View
from bogey.rules.log import EventKind, plural


@dataclass
class Panel:
    """One audience's map of one turn. `sheets` are (kind, side, name, `SheetCache` index)."""

    map: Markup
    summary: str
    log: list[tuple[EventKind, str]]
    sheets: list[tuple[str, str, str, int]]
    sightings: list[Sighting]


class SheetCache:
    """Every different ship sheet, once: most turns change few of them."""

    def __init__(self) -> None:
        self.sheets: dict[Markup, int] = {}

    def place(self, sheet: Markup) -> int:
        return self.sheets.setdefault(sheet, len(self.sheets))


def panels(moment: Moment, sheet_cache: SheetCache) -> dict[str, Panel]:
    """By audience. All share one extent, so that belief and truth can be compared by eye."""
    views = moment.views.values()
    playing = [view for view in views if any(ship.flying for ship in view.ships)] or views
    afloat = [(m.x, m.y) for view in playing for m in marks(view) if not m.is_wreck]
    struck = [
        event.path[-1]
        for view in views
        for event in view.log
        if event.turn == moment.turn and event.kind == "destroyed" and event.path
    ]
    extent = around(afloat + struck)
    return {name: _panel(view, moment, extent, sheet_cache) for name, view in moment.views.items()}


def _panel(view: View, moment: Moment, extent: Extent, sheet_cache: SheetCache) -> Panel:
    truth = moment.truth
    seen = [] if truth is None or view is truth else sightings(view, truth)
    log = [event for event in view.log if event.turn == moment.turn]
    drawn = draw_map(view, overlay=missed(view, seen), events=log, extent=extent)
    summary = _count(view) if truth is None or view is truth else _tally(seen)
    lines = [(event.kind, event.text) for event in log]
    return Panel(drawn, summary, lines, _sheets(view, sheet_cache), seen)


def missed(view: View, seen: Sequence[Sighting]) -> Markup:
    """The truth, faintly, wherever a side's picture lacks it or has it wrong."""
    traces = []
    for sighting in seen:
        ship, colour = sighting.ship, side_class(view.sides, view.sides[sighting.ship.side])
        if sighting.level is KnowledgeLevel.UNSEEN:
            trace = shapes.hull(ship.design.mass, ship.facing, "outline")
        elif sighting.level is KnowledgeLevel.FOOLED:
            really = "a decoy" if ship.design.decoy else f"mass {ship.design.mass}"
            trace = el("circle", "outline", r=18) + text("note really", 22, 15, f"really {really}")
        else:
            continue
        traces.append(el("g", f"unseen {colour}", pin(ship.x, ship.y, trace)))
    return join(traces)


def _count(view: View) -> str:
    contacts = sum(contact.is_ship for contact in view.picture.contacts)
    counts = {"ship": sum(ship.flying for ship in view.ships), "contact": contacts}
    return ", ".join(plural(count, what) for what, count in counts.items() if count)


def _tally(seen: Sequence[Sighting]) -> str:
    if not seen:
        return "no enemy in play"
    levels = [sighting.level for sighting in seen]
    plotted = len(levels) - levels.count(KnowledgeLevel.UNSEEN)
    return f"plots {plotted} of {len(levels)}, identifies {levels.count(KnowledgeLevel.IDENTIFIED)}"


def _sheets(view: View, sheet_cache: SheetCache) -> list[tuple[str, str, str, int]]:
    core = view.book.rules.core_systems
    own = [
        ("ship", view.sides[ship.side], ship.name, ship_sheet(ship, core=core, groups=view.groups))
        for ship in view.ships
    ]
    others = [
        ("contact", contact.side, contact.label, contact_sheet(contact, core=core))
        for contact in view.picture.contacts
        if contact.design is not None
    ]
    return [
        (kind, side, name, sheet_cache.place(sheet)) for kind, side, name, sheet in own + others
    ]
