"""What is drawn by lot, in the scenario editor: ships' areas and minefields, and their grips."""

from markupsafe import Markup

from bogey.draw.svg import el, join
from bogey.formats.bulk import MOST_MINEFIELDS
from bogey.formats.model import MINEFIELD
from bogey.referee.scenario import Zone
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal
from bogey.web.shipyard.drafts import draft_of
from bogey.web.shipyard.grips import CORNER, grip, handle
from bogey.web.shipyard.rectangles import (
    around,
    clamped,
    corners,
    figures,
    inches,
    moved,
    rectangle,
    resized,
)
from bogey.web.shipyard.scenario_draft import ScenarioDraft, ShipDraft, SideDraft

MinefieldDraft = draft_of(MINEFIELD)

_FIRST_REACH = 6.0
"""How far a new area runs each way from its centre."""
_FIRST_MINES = 6
_THINNEST = 0.1
"""An area may be a line, but SVG draws no rectangle that lacks a width or a height."""
_MIDDLE = 4
"""The grip that moves a minefield. It follows the four corners."""
_GRIPS = _MIDDLE + 1


def toggle_area(ship: ShipDraft, bounds: Zone) -> None:
    x, y = inches(ship.at)
    ship.area = None if ship.area else figures(around(bounds, x, y, _FIRST_REACH))


def move_area(ship: ShipDraft, bounds: Zone, x: float, y: float) -> None:
    """As near to being centred on the point as the bounds allow."""
    ship.area = figures(moved(rectangle(ship.area), bounds, x, y))


def size_area(ship: ShipDraft, bounds: Zone, corner: int, x: float, y: float) -> None:
    ship.area = figures(resized(rectangle(ship.area), bounds, corner, x, y))


def centre_ships(draft: ScenarioDraft) -> None:
    """A ship that has an area is shown in the middle of it."""
    for side in draft.sides:
        for ship in side.ships:
            if ship.area:
                ship.at = list(rectangle(ship.area).centre())


def add_minefield(side: SideDraft, bounds: Zone, x: float, y: float) -> None:
    if len(side.minefields) >= MOST_MINEFIELDS:
        raise Illegal(f"a side has at most {MOST_MINEFIELDS} minefields; take some out")
    area = figures(around(bounds, x, y, _FIRST_REACH))
    side.minefields.append(MinefieldDraft(area=area, mines=_FIRST_MINES))


def drag_minefield(side: SideDraft, bounds: Zone, dragged: int, x: float, y: float) -> None:
    """`dragged` counts through the grips of all the side's minefields."""
    number, corner = divmod(dragged, _GRIPS)
    if number >= len(side.minefields):
        raise Illegal("that minefield has been taken out; add another")
    field = side.minefields[number]
    area = rectangle(field.area)
    field.area = figures(
        moved(area, bounds, x, y) if corner == _MIDDLE else resized(area, bounds, corner, x, y)
    )


def lot_grips(side: SideDraft, place: int, open_ship: int | None) -> Markup:
    """Each area's outline. Every minefield has grips, and so has the area of the open ship."""
    areas = dict.fromkeys(tuple(ship.area) for ship in side.ships if ship.area)
    parts = [_outline(rectangle(list(area))) for area in areas]
    if open_ship is not None and open_ship < len(side.ships) and side.ships[open_ship].area:
        for number, (x, y) in enumerate(corners(rectangle(side.ships[open_ship].area))):
            parts.append(grip("size-area", 4 * open_ship + number, x, y, CORNER, place))
    for number, field in enumerate(side.minefields):
        area, first = rectangle(field.area), _GRIPS * number
        middle = handle(plural(int(clamped(field.mines)), "mine"))
        parts.append(_outline(area))
        parts.append(grip("drag-minefield", first + _MIDDLE, *area.centre(), middle, place))
        for n, (x, y) in enumerate(corners(area)):
            parts.append(grip("drag-minefield", first + n, x, y, CORNER, place))
    return join(parts)


def _outline(area: Zone) -> Markup:
    width, height = max(_THINNEST, area.right - area.left), max(_THINNEST, area.top - area.bottom)
    return el("rect", "own-zone by-lot", x=area.left, y=-area.top, width=width, height=height)
