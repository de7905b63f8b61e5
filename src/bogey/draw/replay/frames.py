"""Each turn of a replay, drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.ground import around
from bogey.draw.map import draw_map
from bogey.draw.replay.knowledge import KnowledgeLevel, Sighting
from bogey.draw.replay.packing import Drawings
from bogey.draw.replay.record import Moment
from bogey.draw.sheet import Sheet, draw_sheet
from bogey.draw.sides import side_class, side_classes
from bogey.draw.svg import el, join, pin, text
from bogey.draw.symbols import marks
from bogey.referee.view import View
from bogey.rules.log import plural
from bogey.rules.units import Group, Ship


class SheetCache:
    """Every different ship sheet once: most turns change few of them."""

    def __init__(self) -> None:
        self.drawings = Drawings()
        self._places: dict[Sheet, int] = {}

    def place(self, sheet: Sheet, core: bool) -> int:
        """Its index among the `drawings`."""
        place = self._places.get(sheet)
        if place is None:
            place = self._places[sheet] = self.drawings.add(draw_sheet(sheet, core))
        return place


class Panel(NamedTuple):
    """One audience's map of one turn. `sheets` are (kind, side, name, `SheetCache` index)."""

    map: Markup
    summary: str
    sheets: list[tuple[str, str, str, int]]


def panels(moment: Moment, cache: SheetCache) -> dict[str, Panel]:
    """By audience. All share one extent, so that belief and truth can be compared by eye."""
    views, truth = moment.views, moment.truth
    shown = {name: marks(view) for name, view in views.items()}
    playing = [name for name in views if any(ship.flying for ship in views[name].ships)] or views
    afloat = [(m.x, m.y) for name in playing for m in shown[name] if not m.is_wreck]
    struck = [
        event.path[-1]
        for name in views
        for event in moment.log(name)
        if event.kind == "destroyed" and event.path
    ]
    extent, drawn = around(afloat + struck), {}
    for name, view in views.items():
        traces, summary = Markup(), _count(view)
        if truth and view is not truth:
            seen = moment.seen[name]
            traces, summary = missed(view, seen) + missed_mines(view, truth), _tally(seen)
        chart = draw_map(
            view, overlay=traces, events=moment.log(name), extent=extent, shown=shown[name]
        )
        drawn[name] = Panel(chart, summary, list(_sheets(view, cache)))
    return drawn


def missed(view: View, seen: Sequence[Sighting]) -> Markup:
    """The truth, faintly, wherever a side's picture lacks it or has it wrong."""
    traces, colours = [], side_classes(view.sides)
    for sighting in seen:
        ship, colour = sighting.ship, colours[view.sides[sighting.ship.side]]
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


def _sheets(view: View, cache: SheetCache) -> Iterator[tuple[str, str, str, int]]:
    core = view.book.rules.core_systems
    groups: defaultdict[Ship, list[Group]] = defaultdict(list)
    for group in view.groups:
        groups[group.carrier].append(group)
    for ship in view.ships:
        place = cache.place(Sheet.of_ship(ship, groups[ship]), core)
        yield "ship", view.sides[ship.side], ship.name, place
    for contact in view.picture.contacts:
        if sheet := Sheet.of_contact(contact):
            yield "contact", contact.side, contact.label, cache.place(sheet, core)
