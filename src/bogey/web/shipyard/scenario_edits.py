"""The changes to a draft scenario that take more than setting one value."""

from typing import Literal

from pydantic import Field

from bogey.formats.bodies import Body
from bogey.formats.conditions import condition_keys
from bogey.formats.design_table import DesignTables, unused_name
from bogey.formats.model import goal_keys
from bogey.formats.sections import folded
from bogey.referee.scenario import MOST_INCHES, MOST_SHIPS, MOST_SIDES, RESERVED_NAMES, Zone
from bogey.rules.condition import ShipCondition
from bogey.rules.design import Design
from bogey.rules.geometry import clock, course_of
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.store.library import Library
from bogey.web.shipyard.drafts import Figure
from bogey.web.shipyard.lot_edits import (
    add_minefield,
    centre_ships,
    drag_minefield,
    move_area,
    size_area,
    toggle_area,
)
from bogey.web.shipyard.muster_edits import FIRST_POINTS, sell_fleet, stock_up
from bogey.web.shipyard.rectangles import (
    corners,
    figures,
    inches,
    inside,
    moved,
    rectangle,
    resized,
)
from bogey.web.shipyard.scenario_draft import (
    GoalDraft,
    LessonDraft,
    ScenarioDraft,
    ShipDraft,
    SideDraft,
)
from bogey.web.shipyard.terrain_edits import edit_terrain

SIDE_NAMES = ("Blue", "Red", "Green", "Gold", "Purple", "Orange", "Teal", "White")
GAP = 4.0
"""Inches between ships as they are first put down."""

FIRST_SPEED = 6
_HOMES = (
    *((0.12, 0.5), (0.88, 0.5), (0.5, 0.88), (0.5, 0.12)),
    *((0.2, 0.85), (0.8, 0.15), (0.8, 0.85), (0.2, 0.15)),
)
"""Where each side's ships are first put down, as shares of the table."""


class ScenarioChange(Body):
    """`number` is a place in a list of the open side's, or else that of a grip on the map."""

    do: Literal[
        "muster", "sell-fleet", "unsell-fleet", "unsell-design",
        "add-side", "remove-side", "add-fleet", "add-ship", "remove-ship", "drag-ship",
        "zone", "drag-zone", "add-goal", "remove-goal", "goal-ship", "add-lesson", "remove-lesson",
        "condition", "area", "size-area", "add-minefield", "remove-minefield", "drag-minefield",
        "add-terrain", "scatter-terrain", "remove-terrain", "drag-terrain", "size-terrain",
    ]  # fmt: skip
    name: str = ""
    to: str = ""
    number: int = Field(default=0, ge=0)
    x: float = Field(default=0.0, ge=-MOST_INCHES, le=MOST_INCHES)
    y: float = Field(default=0.0, ge=-MOST_INCHES, le=MOST_INCHES)


def table_of(draft: ScenarioDraft) -> Table:
    width, height = inches(draft.table)
    return Table(max(1.0, width), max(1.0, height))


def zone_of(side: SideDraft) -> Zone | None:
    return rectangle(side.zone) if side.zone else None


def _limits(draft: ScenarioDraft) -> Zone:
    if draft.open_space:
        return Zone(-MOST_INCHES, -MOST_INCHES, MOST_INCHES, MOST_INCHES)
    return Zone(0, 0, table_of(draft).width, table_of(draft).height)


def _bounds(draft: ScenarioDraft, ship: ShipDraft) -> Zone:
    """Where a ship of the open side's may start."""
    return (None if ship.arrives else zone_of(draft.side)) or _limits(draft)


def apply(draft: ScenarioDraft, change: ScenarioChange, library: Library) -> str:
    """Makes the change, and gives any news of what else it changed."""
    place = change.x, change.y
    if change.do in ("remove-ship", "remove-side"):
        _forget_spare_choices(draft)
    if not (
        _edit_ships(draft, change, library)
        or _edit_sides(draft, change)
        or _edit_muster(draft, change, library)
        or _edit_goals_and_lessons(draft, change)
        or edit_terrain(draft, table_of(draft), change.do, change.name, change.number, *place)
    ):
        raise Illegal("the scenario has changed since that was offered; try again")
    centre_ships(draft)
    draft.drop_spare_designs()
    return _drop_idle_goals(draft)


# Each of these says whether the change was one of its own, and could still be made.


def _edit_ships(draft: ScenarioDraft, change: ScenarioChange, library: Library) -> bool:
    ships, number = draft.side.ships, change.number
    match change.do:
        case "add-fleet":
            fleet = library.fleet(change.name)
            for name, design in (fleet.ships or fleet.by_heading()).items():
                _add_ship(draft, name, design, fleet.conditions.get(name))
        case "add-ship":
            design = library.fleet(draft.looking.fleet).design_headed(change.name)
            _add_ship(draft, design.name, design, None)
        case "remove-ship" if number < len(ships):
            del ships[number]
            draft.looking.ship = None
        case "drag-ship" if number < len(ships):
            ship = ships[number]
            ship.at = list(inside(_bounds(draft, ship), change.x, change.y))
            if ship.area:
                move_area(ship, _bounds(draft, ship), change.x, change.y)
        case "area" if number < len(ships):
            toggle_area(ships[number], _bounds(draft, ships[number]))
        case "size-area" if number // 4 < len(ships) and (ship := ships[number // 4]).area:
            size_area(ship, _bounds(draft, ship), number % 4, change.x, change.y)
        case "condition" if number < len(ships) and (sheet := draft.sheet_of(ships[number])):
            sheet.set(change.name, change.to)
            ships[number].condition = condition_keys(sheet.condition(), sheet.design)
        case _:
            return False
    return True


def _edit_sides(draft: ScenarioDraft, change: ScenarioChange) -> bool:
    side, looking = draft.side, draft.looking
    match change.do:
        case "add-side" if len(draft.sides) < MOST_SIDES:
            taken = {folded(each.name) for each in draft.sides}
            name = next(name for name in SIDE_NAMES if folded(name) not in taken)
            looking.side, looking.ship = len(draft.sides), None
            draft.sides.append(SideDraft(name=name))
        case "remove-side" if len(draft.sides) > 2:
            del draft.sides[draft.place]
            looking.side, looking.ship, looking.seen_by = 0, None, None
        case "zone":
            side.zone = None if side.zone else _first_zone(draft)
            side.points = side.points if side.zone else None
        case "drag-zone" if zone := zone_of(side):
            _drag_zone(draft, zone, change)
        case "add-minefield":
            (x, y), table = _home(draft), table_of(draft)
            halfway_to_middle = (x + table.width / 2) / 2, (y + table.height / 2) / 2
            add_minefield(side, _limits(draft), *halfway_to_middle)
        case "remove-minefield" if change.number < len(side.minefields):
            del side.minefields[change.number]
        case "drag-minefield":
            drag_minefield(side, _limits(draft), change.number, change.x, change.y)
        case _:
            return False
    return True


def _edit_muster(draft: ScenarioDraft, change: ScenarioChange, library: Library) -> bool:
    side = draft.side
    match change.do:
        case "muster" if side.points:
            side.points = None
        case "muster":
            stock_up(draft)
            side.points = next((each.points for each in draft.sides if each.points), FIRST_POINTS)
            side.zone, side.speed = side.zone or _first_zone(draft), side.speed or FIRST_SPEED
        case "sell-fleet":
            sell_fleet(draft, change.name, library)
        case "unsell-fleet":
            draft.fleets = [name for name in draft.fleets if name != change.name]
        case "unsell-design":
            draft.for_sale = [name for name in draft.for_sale if name != change.name]
        case _:
            return False
    return True


def _edit_goals_and_lessons(draft: ScenarioDraft, change: ScenarioChange) -> bool:
    side, number = draft.side, change.number
    match change.do:
        case "add-goal":
            side.goals.append(GoalDraft())
        case "remove-goal" if number < len(side.goals):
            del side.goals[number]
        case "goal-ship" if number < len(side.goals):
            goal = side.goals[number]
            namesakes = [s.id for s in draft.ships_for(side, goal) if s.name == change.name]
            others = [each for each in goal.ships if each not in namesakes]
            goal.ships = others + namesakes if others == goal.ships else others
        case "add-lesson":
            draft.lesson.append(LessonDraft(turn=len(draft.lesson) + 1))
        case "remove-lesson" if number < len(draft.lesson):
            del draft.lesson[number]
        case _:
            return False
    return True


def _forget_spare_choices(draft: ScenarioDraft) -> None:
    """Ships that were chosen for another kind of goal must not decide whether it is dropped."""
    for side in draft.sides:
        for goal in side.goals:
            allowed = {ship.id for ship in draft.ships_for(side, goal)}
            goal.ships = [each for each in goal.ships if each in allowed]


def _drop_idle_goals(draft: ScenarioDraft) -> str:
    """A goal whose ships or enemy have all been taken out would otherwise come to mean any."""
    ids = {"", *(side.id for side in draft.sides)}
    ids |= {ship.id for side in draft.sides for ship in side.ships}
    news = []
    for side in draft.sides:
        for goal in list(side.goals):
            ships = [each for each in goal.ships if each in ids]
            lost = {"ships": goal.ships and not ships, "side": goal.side not in ids}
            goal.ships, goal.side = ships, "" if lost["side"] else goal.side
            if any(lost.get(key) for key in goal_keys(goal.kind)):
                side.goals = [other for other in side.goals if other is not goal]
                news.append(f"A goal of {side.name}'s named nothing else, and has gone too.")
    return " ".join(news)


def _home(draft: ScenarioDraft) -> tuple[float, float]:
    if zone := zone_of(draft.side):
        return zone.centre()
    across, up = _HOMES[draft.place]
    return across * table_of(draft).width, up * table_of(draft).height


def _add_ship(
    draft: ScenarioDraft, name: str, design: Design, condition: ShipCondition | None
) -> None:
    """Ships form lines abreast about their side's home, heading for the middle of the table."""
    side, table = draft.side, table_of(draft)
    if sum(len(each.ships) for each in draft.sides) >= MOST_SHIPS:
        raise Illegal(f"a scenario has at most {MOST_SHIPS:,} ships; take some out")
    designs = DesignTables(written=draft.design)
    heading, draft.design = designs.heading(design), designs.tables
    x, y = _home(draft)
    dx, dy = table.width / 2 - x, table.height / 2 - y
    rank, file = divmod(len(side.ships), 9)
    abreast = GAP * ((file + 1) // 2) * (1 if file % 2 else -1)
    if abs(dx) >= abs(dy):
        x, y = x + GAP * rank * (1 if dx > 0 else -1), y + abreast
    else:
        x, y = x + abreast, y + GAP * rank * (1 if dy > 0 else -1)
    taken = {*RESERVED_NAMES, *(folded(ship.name) for ship in side.ships)}
    ship = ShipDraft(
        name=unused_name(name, taken),
        design=heading,
        at=list(inside(zone_of(side) or _limits(draft), x, y)),
        course=clock(round(course_of(dx, dy))),
        speed=FIRST_SPEED,
        condition=condition_keys(condition, design),
    )
    side.ships.append(ship)


def _first_zone(draft: ScenarioDraft) -> list[Figure]:
    places = [inches(ship.at) for ship in draft.side.ships] or [list(_home(draft))]
    for ship in draft.side.ships:
        places += map(list, corners(rectangle(ship.area))) if ship.area else []
    xs, ys = [x for x, _ in places], [y for _, y in places]
    limits = _limits(draft)
    return [
        *inside(limits, min(xs) - GAP, min(ys) - GAP),
        *inside(limits, max(xs) + GAP, max(ys) + GAP),
    ]


def _drag_zone(draft: ScenarioDraft, old: Zone, change: ScenarioChange) -> None:
    """By a corner, or else by the middle of its top edge.

    The side's ships go with a zone that moves, and stay inside one that shrinks.
    """
    if change.number < 4:
        zone, dx, dy = resized(old, _limits(draft), change.number, change.x, change.y), 0.0, 0.0
    else:
        zone = moved(old, _limits(draft), change.x, change.y - (old.top - old.bottom) / 2)
        dx, dy = zone.left - old.left, zone.bottom - old.bottom
    draft.side.zone = figures(zone)
    for ship in [ship for ship in draft.side.ships if not ship.arrives]:
        x, y = inches(ship.at)
        if ship.area:
            move_area(ship, zone, x + dx, y + dy)
        elif dx or dy or not zone.holds(x, y):
            ship.at = list(inside(zone, x + dx, y + dy))
