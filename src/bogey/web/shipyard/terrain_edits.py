"""Terrain in the scenario editor: adding, dragging and sizing it, and its grips on the map."""

from math import hypot
from secrets import token_hex
from typing import Any

from markupsafe import Markup

from bogey.draw.svg import el, join
from bogey.formats.terrain_keys import FEATURE, LEAST_RADIUS
from bogey.rules.geometry import clock
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, KINDS, MOST_TERRAIN, Feature
from bogey.rules.terrain.scatter import scattered
from bogey.web.shipyard.drafts import draft_of
from bogey.web.shipyard.grips import CORNER, grip
from bogey.web.shipyard.rectangles import clamped, to_half_inch
from bogey.web.shipyard.scenario_draft import ScenarioDraft

FeatureDraft = draft_of(FEATURE)

SCATTERED_EACH = 4
"""How many pieces for each side one press scatters."""
_FIRST_RADIUS = {BODY: 3, DUST: 6, DEBRIS: 4}
_SPOTS = [(across, up) for across in (0, -0.18, 0.18) for up in (0, 0.28, -0.28)]
"""Where a new piece may go, from the middle, as shares of the table."""
_MOST_GRIPS = 120
"""With more pieces than this, only the one that is open shows its grips."""


def _feature(piece: Any) -> Feature:
    """A piece as it can be drawn, however half typed it is."""
    x, y = map(clamped, piece.at or (0, 0))
    kind = piece.kind if piece.kind in KINDS else BODY
    drift = {"course": clock(int(clamped(piece.course))), "speed": clamped(piece.speed, 0)}
    return Feature(kind, x, y, clamped(piece.radius, LEAST_RADIUS), name=piece.name, **drift)


def features_of(draft: ScenarioDraft) -> list[Feature]:
    return [_feature(piece) for piece in draft.terrain]


def edit_terrain(
    draft: ScenarioDraft, table: Table, do: str, kind: str, number: int, x: float, y: float
) -> bool:
    """Make one of the changes to terrain, and say whether there was such a change to make."""
    pieces = draft.terrain
    if do == "add-terrain" and kind in KINDS:
        _add(draft, [_in_the_open(draft, table, kind)])
        draft.looking.piece = len(pieces) - 1
    elif do == "scatter-terrain":
        sides = len(draft.sides)
        strewn = scattered(table, SCATTERED_EACH * sides, sides, token_hex(), features_of(draft))
        _add(draft, strewn)
    elif do == "remove-terrain" and number < len(pieces):
        del pieces[number]
        draft.looking.piece = None
    elif do == "drag-terrain" and number < len(pieces):
        place = to_half_inch(x), to_half_inch(y)
        pieces[number].at = list(place if draft.open_space else table.nearest_point(*place))
    elif do == "size-terrain" and number < len(pieces):
        centre = _feature(pieces[number])
        pieces[number].radius = clamped(to_half_inch(hypot(x - centre.x, y - centre.y)), 0.5)
    else:
        return False
    return True


def _add(draft: ScenarioDraft, features: list[Feature]) -> None:
    if len(draft.terrain) + len(features) > MOST_TERRAIN:
        raise Illegal(f"a scenario has at most {MOST_TERRAIN:,} pieces of terrain; take some out")
    for each in features:
        draft.terrain.append(FeatureDraft(kind=each.kind, at=[each.x, each.y], radius=each.radius))


def _in_the_open(draft: ScenarioDraft, table: Table, kind: str) -> Feature:
    """The first spot at which it covers no ship or other piece, or else the roomiest."""
    taken = [(each.x, each.y, each.radius) for each in features_of(draft)]
    ships = [ship for side in draft.sides for ship in side.ships]
    taken += [(clamped(ship.at[0]), clamped(ship.at[1]), 0.0) for ship in ships]
    radius = float(_FIRST_RADIUS[kind])

    def room(spot: tuple[float, float]) -> float:
        return min([radius + 1, *(hypot(x - spot[0], y - spot[1]) - r for x, y, r in taken)])

    spots = [
        (to_half_inch(table.width * (0.5 + across)), to_half_inch(table.height * (0.5 + up)))
        for across, up in _SPOTS
    ]
    return Feature(kind, *max(spots, key=room), radius)


def terrain_grips(draft: ScenarioDraft) -> Markup:
    """One at each piece's centre, to move it, and one on the edge of the open one, to size it."""
    grips = []
    for number, each in enumerate(features_of(draft)):
        is_open = draft.looking.tab == "terrain" and number == draft.looking.piece
        shown = is_open or len(draft.terrain) <= _MOST_GRIPS
        handle = el("circle", "grip", r=7 if is_open else 4) if shown else ""
        grips.append(grip("drag-terrain", number, each.x, each.y, handle))
        if is_open:
            grips.append(grip("size-terrain", number, each.x + each.radius, each.y, CORNER))
    return el("g", "side-white", join(grips))
