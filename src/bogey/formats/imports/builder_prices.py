"""Where ftShipBuilder, which follows Project Continuum, prices a thing unlike the Fleet Books."""

from bogey.formats.imports.intake import Intake
from bogey.formats.sections import Section
from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.pricing import percent, system_item
from bogey.rules.systems import System


def _compare(ship: Intake, what: str, ours: tuple[int, int], theirs: tuple[int, int]) -> None:
    """Each is a mass and its points."""
    words = f"Bogey has {ours[0]} mass and {ours[1]} points for {what}"
    ship.reprice(what, theirs[1] - ours[1], f"{words}, and the builder {theirs[0]} and {theirs[1]}")


def _cost(design: Design, *parts: System) -> tuple[int, int]:
    items = [system_item(part, design) for part in parts]
    return sum(item.mass for item in items), sum(item.points for item in items)


def their_cost(part: System, design: Design) -> tuple[int, int]:
    """The mass and points of one mount or system in the builder."""
    piece, arcs = part.equipment(), arc_count(part.arcs)
    if piece.builder_price:
        return piece.builder_price[0], piece.builder_price[1]
    if (part.name, arcs) == ("beam-2", 2):
        return 1, 3
    if part.kind == "pbl":
        return part.level * (2 + arcs), 3 * part.level * (2 + arcs)
    if part.name == "reflex-field":
        return percent(design.mass, 10), 6 * percent(design.mass, 10)
    return _cost(design, part)


def screen_cost(screen: Section, mass: int, area: bool) -> tuple[int, int]:
    """The builder rounds each level by itself."""
    advanced = screen.switch("advanced")
    thousandths = (300 if advanced else 200) if area else 75 if advanced else 50
    total = max(3, (mass * thousandths + 500) // 1000) * screen.whole("level", 1, 3, 1)
    return total, (7 * total + 1) // 2 if area else (4 if advanced else 3) * total


def compare_prices(ship: Intake, design: Design, screens: list[Section], housed: set[int]) -> None:
    """Notes each difference. `housed` are the places of the systems that are in turrets."""
    for part in design.systems:
        if part.index not in housed:
            what = f"a {part.name}" if part.equipment().arcs else part.name
            _compare(ship, what, _cost(design, part), their_cost(part, design))
    generators = design.fitted("screen") + design.fitted("advanced-screen")
    costs = [screen_cost(screen, design.mass, False) for screen in screens]
    theirs = sum(mass for mass, _ in costs), sum(points for _, points in costs)
    _compare(ship, "level-2 screens", _cost(design, *generators), theirs)
    if design.streamlining:
        mass = percent(design.mass, 10 * design.streamlining)
        theirs = percent(design.mass, 5 * design.streamlining), 0
        _compare(ship, "streamlining", (mass, 2 * mass), theirs)
