"""The editor's map: the whole layout with grips to drag, or what one side sees at the start."""

from contextlib import suppress

from markupsafe import Markup

from bogey.draw.map import draw_map
from bogey.draw.sides import side_classes
from bogey.draw.svg import el, join, text
from bogey.formats.design_table import read_design
from bogey.formats.model import MOST_SPEED
from bogey.formats.sections import Section
from bogey.referee.battle import Battle, Decision
from bogey.referee.scenario import Force, Placement, Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import View, truth, view_for
from bogey.rules.design import Design
from bogey.rules.geometry import clock
from bogey.rules.orders import DEPLOY, Orders
from bogey.rules.refusals import Refusal
from bogey.sensors.catalogue import sensor_systems
from bogey.sensors.system import SensorSystem
from bogey.web.shipyard.grips import CORNER, grip, handle
from bogey.web.shipyard.lot_edits import lot_grips
from bogey.web.shipyard.rectangles import corners, inches
from bogey.web.shipyard.scenario_draft import ScenarioDraft, SideDraft
from bogey.web.shipyard.scenario_edits import table_of, zone_of
from bogey.web.shipyard.terrain_edits import features_of, terrain_grips

SEED = "preview"


def designs_of(draft: ScenarioDraft) -> dict[str, Design]:
    designs = {}
    for heading, table in draft.design.items():
        with suppress(Refusal):
            designs[heading] = read_design(Section(table), heading)
    return designs


def left_out(draft: ScenarioDraft, designs: dict[str, Design]) -> set[str]:
    """The headings of the designs that the draft's sensors do not play: its decoys, or none."""
    plays_decoys = sensor_systems().get(draft.sensors, SensorSystem).plays_decoys
    return {heading for heading, design in designs.items() if design.decoy and not plays_decoys}


def colours_of(draft: ScenarioDraft) -> dict[str, str]:
    return side_classes(sorted({side.name for side in draft.sides}))


def layout(draft: ScenarioDraft, designs: dict[str, Design], absent: set[str]) -> Markup:
    """Every ship that takes part, late arrivals too, however unfinished the draft is."""
    ships = []
    for side in draft.sides:
        for ship in side.ships:
            if ship.design in designs and ship.design not in absent:
                x, y = inches(ship.at)
                course, speed, facing = inches([ship.course, ship.speed, ship.facing])
                heading, bow = clock(int(course)), clock(int(facing or course))
                allowed = max(0, min(MOST_SPEED, int(speed)))
                placed = Placement(side.name, ship.name, designs[ship.design], x, y)
                ships.append(placed.replace(course=heading, speed=allowed, facing=bow))
    sketch = Scenario(
        draft.name,
        "classic",
        ships,
        movement="vector" if draft.movement == "vector" else "cinematic",
        table=None if draft.open_space else table_of(draft),
        terrain=tuple(features_of(draft)),
        forces=[Force(side.name) for side in draft.sides],
    )
    view = truth(Battle(sketch, SEED, "turn", logged=False))
    view.decision = Decision(0, DEPLOY, by_turns=False)
    colours = colours_of(draft)
    opened = {draft.place: draft.looking.ship} if draft.looking.tab == "forces" else {}
    overlay = join(
        el("g", colours[side.name], lot_grips(side, n, opened.get(n)), _grips(side, n, absent))
        for n, side in enumerate(draft.sides)
    )
    return draw_map(view, overlay=terrain_grips(draft) + overlay)


def _grips(side: SideDraft, place: int, absent: set[str]) -> Markup:
    """Those of a side's zone and of its ships."""
    parts = []
    if zone := zone_of(side):
        width, height = max(0.0, zone.right - zone.left), max(0.0, zone.top - zone.bottom)
        parts.append(el("rect", "own-zone", x=zone.left, y=-zone.top, width=width, height=height))
        for number, (x, y) in enumerate(corners(zone)):
            parts.append(grip("drag-zone", number, x, y, CORNER, place))
        top = handle(f"{side.name} zone")
        parts.append(grip("drag-zone", 4, zone.centre()[0], zone.top, top, place))
    for number, ship in enumerate(side.ships):
        x, y = inches(ship.at)
        note = text("note", 0, 4, f"{ship.name}: left out") if ship.design in absent else ""
        parts.append(grip("drag-ship", number, x, y, note, place))
    return join(parts)


def first_view(scenario: Scenario, side: str) -> View:
    """What the side is shown for its first orders, if standing orders muster and set up."""
    battle = start(scenario, SEED)
    while not battle.field.turn:
        answer(battle, battle.waiting_for()[0], Orders())
    return view_for(battle, battle.side_named(side))
