"""Each turn of a replay, drawn."""

from collections.abc import Iterator, Sequence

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
from bogey.rules.log import plural

SheetCache = dict[Markup, int]
"""Every different ship sheet once, with its index: most turns change few of them."""


class Panel:
    """One audience's map of one turn. `sheets` are (kind, side, name, `SheetCache` index)."""

    def __init__(self, view: View, moment: Moment, extent: Extent, cache: SheetCache) -> None:
        truth = None if view is moment.truth else moment.truth
        self.log = [event for event in view.log if event.turn == moment.turn]
        self.seen = sightings(view, truth) if truth else []
        traces = missed(view, self.seen) + missed_mines(view, truth) if truth else ""
        self.map = draw_map(view, overlay=traces, events=self.log, extent=extent)
        self.summary = _tally(self.seen) if truth else _count(view)
        self.sheets = [(*of, cache.setdefault(sheet, len(cache))) for of, sheet in _sheets(view)]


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
    return {name: Panel(view, moment, extent, sheet_cache) for name, view in moment.views.items()}


def missed(view: View, seen: Sequence[Sighting]) -> Markup:
    """The truth, faintly, wherever a side's picture lacks it or has it wrong."""
    traces = []
    for sighting in seen:
        ship, colour = sighting.ship, side_class(view.sides, view.sides[sighting.ship.side])
        if sighting.level is KnowledgeLevel.UNSEEN:
            trace = shapes.hull(ship.design.mass, ship.facing, "outline")
        elif sighting.level is KnowledgeLevel.FOOLED:
            really = "a decoy" if ship.design.decoy else f"mass {ship.design.mass}"
            trace = el("circle", "outline", r=18) + text("note start", 22, 15, f"really {really}")
        else:
            continue
        traces.append(el("g", f"unseen {colour}", pin(ship.x, ship.y, trace)))
    return join(traces)


def missed_mines(view: View, truth: View) -> Markup:
    """The enemy's mines that a side has not plotted, faintly."""
    plotted = {(mine.x, mine.y) for mine in view.picture.mines}
    return join(
        el("g", f"unseen {side_class(view.sides, side)}", pin(m.x, m.y, shapes.mine("outline")))
        for m in truth.mines
        if (side := truth.sides[m.side]) != view.side and (m.x, m.y) not in plotted
    )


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


def _sheets(view: View) -> Iterator[tuple[tuple[str, str, str], Markup]]:
    """Each sheet that the view has, after its unit's kind, side and name."""
    core = view.book.rules.core_systems
    for ship in view.ships:
        sheet = ship_sheet(ship, core=core, groups=view.groups)
        yield ("ship", view.sides[ship.side], ship.name), sheet
    for contact in view.picture.contacts:
        if contact.design is not None:
            yield ("contact", contact.side, contact.label), contact_sheet(contact, core=core)
