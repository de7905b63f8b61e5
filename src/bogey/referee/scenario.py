"""A battle before it starts."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from bogey.referee.campaign.records import Campaign, Legacy
from bogey.referee.rulebook import Rulebook
from bogey.rules.condition import ShipCondition
from bogey.rules.damage_sheet import refitted
from bogey.rules.design import Design
from bogey.rules.geometry import TOLERANCE
from bogey.rules.movement import Table
from bogey.rules.pricing import price
from bogey.rules.purchases import Offer
from bogey.rules.record import Record, Spec
from bogey.rules.space import EMPTY_SPACE, Space
from bogey.rules.terrain.features import Feature
from bogey.rules.terrain.scatter import scattered
from bogey.rules.terrain.space import space_with

MOST_SHIPS: Final = 1000
MOST_SIDES: Final = 8
MOST_TURNS: Final = 1000
MOST_SYSTEMS: Final = 500
MOST_POINTS: Final = 100_000
MOST_INCHES: Final = 1_000_000
FARTHEST_POINT: Final = 2_000_000_000
"""In an order. No ship can fly so far, at any speed and for any number of turns."""

RESERVED_NAMES: Final = ("self", "all", "none")
"""Words of the order language, which no ship may be called."""
EDGES: Final = ("left", "right", "bottom", "top")


@mypyc_attr(allow_interpreted_subclasses=True)
class Goal(Spec):
    """Something that a side is asked to do, worth `points`. It is secret unless `public`.

    - `exit`: get `count` of its `ships` off the table by `edge` (any edge, or FTL, if empty).
    - `protect`: end with `count` of its `ships` not destroyed.
    - `destroy`: see `count` of the enemy `ships` destroyed; `side` narrows them to one enemy.
    - `identify`: learn the class of `count` enemy ships.
    - `survive`: have a ship in play at the end of turn `count`.

    No `ships` means all of them, and a `count` of 0 means all of those, or the last turn.
    """

    saved_as = "Goal"
    kind: str
    ships: tuple[str, ...] = ()
    count: int = 0
    edge: str = ""
    side: str = ""
    points: int = 1
    public: bool = False

    def __init__(self, kind: str, **fields: Any) -> None:
        self.kind = kind
        self.fill(fields)

    def __str__(self) -> str:
        some = f"{self.count} of " if self.count else ""
        named = ", ".join(self.ships)
        if self.kind == "exit":
            way = f"off the {self.edge} edge" if self.edge else "away"
            return f"Get {some}{named or 'your ships'} {way}"
        if self.kind == "protect":
            return f"Keep {some}{named or 'your ships'} from being destroyed"
        if self.kind == "destroy":
            return f"Destroy {some}{named or 'the ' + (self.side or 'enemy') + ' ships'}"
        if self.kind == "identify":
            return f"Identify {some}the enemy ships"
        turn = f"turn {self.count}" if self.count else "the last turn"
        return f"Have a ship in play at the end of {turn}"


class Zone(Record):
    """A rectangle: that in which a side places its ships, or in which places are drawn by lot."""

    saved_as = "Zone"
    left: float
    bottom: float
    right: float
    top: float

    def __init__(self, left: float, bottom: float, right: float, top: float) -> None:
        self.left = left
        self.bottom = bottom
        self.right = right
        self.top = top

    def holds(self, x: float, y: float) -> bool:
        across = self.left - TOLERANCE <= x <= self.right + TOLERANCE
        return across and self.bottom - TOLERANCE <= y <= self.top + TOLERANCE

    def fault(self, x: float, y: float) -> str:
        """Why a ship cannot be placed at this point; empty if it can."""
        if self.holds(x, y):
            return ""
        corners = f"({self.left:g}, {self.bottom:g}) to ({self.right:g}, {self.top:g})"
        return f"({x:g}, {y:g}) is outside the zone, which runs from {corners}"

    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def shifted(self, dx: float, dy: float) -> "Zone":
        return Zone(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)


class MinedArea(Record):
    """So many of a side's mines, laid by lot within an area before the battle."""

    saved_as = "MinedArea"
    area: Zone
    mines: int

    def __init__(self, area: Zone, mines: int) -> None:
        self.area = area
        self.mines = mines


@mypyc_attr(allow_interpreted_subclasses=True)
class Force(Spec):
    """A side's part in a scenario. Its `briefing` is for its eyes alone.

    With `points` it musters (F1-F3), and the ships that it buys start at `speed`.
    """

    saved_as = "Force"
    name: str
    briefing: str = ""
    goals: tuple[Goal, ...] = ()
    zone: Zone | None = None
    minefields: tuple[MinedArea, ...] = ()
    legacy: Legacy | None = None
    points: int = 0
    public: bool = True
    own_designs: bool = True
    speed: int = 0

    def __init__(self, name: str, **fields: Any) -> None:
        self.name = name
        self.fill(fields)


@mypyc_attr(allow_interpreted_subclasses=True)
class Placement(Spec):
    """One ship of a scenario.

    `facing` matters under vector movement, and 0 means along the course. A ship that `arrives` on
    a later turn does so by FTL. `player` names who commands it where a side has several. With
    no `condition` it starts undamaged.

    With an `area`, whose centre is (x, y), its place is drawn by lot. Ships of a side that have
    the same `shuffle` are dealt each other's places. `lots` does both.
    """

    saved_as = "Placement"
    side: str
    name: str
    design: Design
    x: float
    y: float
    course: int = 12
    speed: int = 0
    facing: int = 0
    arrives: int = 0
    player: str = ""
    condition: ShipCondition | None = None
    area: Zone | None = None
    shuffle: str = ""

    def __init__(
        self, side: str, name: str, design: Design, x: float, y: float, **fields: Any
    ) -> None:
        self.side = side
        self.name = name
        self.design = design
        self.x = x
        self.y = y
        self.fill(fields)

    def is_by_lot(self) -> bool:
        return self.area is not None or self.shuffle != ""

    def in_place_of(self, other: "Placement") -> "Placement":
        """It moves as the other would have, too, or that would tell them apart."""
        motion = {"course": other.course, "speed": other.speed, "facing": other.facing}
        return self.replace(x=other.x, y=other.y, area=other.area, **motion)

    def extent(self) -> Zone:
        """Its area, or else its one place."""
        return self.area or Zone(self.x, self.y, self.x, self.y)

    def refitted(self, design: Design) -> "Placement":
        """The same ship built to another design, with as much of its damage as that can have."""
        return self.replace(design=design, condition=refitted(self.condition, self.design, design))


class Lesson(Record):
    """A tip that a teaching scenario shows to every side on `turn`."""

    saved_as = "Lesson"
    turn: int
    text: str

    def __init__(self, turn: int, text: str) -> None:
        self.turn = turn
        self.text = text


@mypyc_attr(allow_interpreted_subclasses=True)
class Scenario(Spec):
    """Fleets, places, goals and rules. `name`, `about` and `lessons` are public.

    Sides are in alphabetical order, so that the order of a file says nothing. `forces` need list
    only those with a briefing, goals or a zone. `rules` holds only the keys that were given.
    """

    saved_as = "Scenario"
    name: str
    sensors: str
    ships: list[Placement]
    movement: str = "cinematic"
    table: Table | None = None
    turns: int = 12
    rules: dict[str, object]
    about: str = ""
    lessons: tuple[Lesson, ...] = ()
    terrain: tuple[Feature, ...] = ()
    scatter: int = 0
    """How many more pieces of terrain each battle draws from its seed."""
    space: Space = EMPTY_SPACE
    offers: tuple[Offer, ...] = ()
    """What is on sale to every side that musters."""
    public_points: tuple[tuple[str, int | None], ...] = ()
    """Each side that musters, with its points unless they are secret."""
    campaign: Campaign | None = None
    sides: list[str]
    forces: list[Force]
    book: Rulebook
    prices: list[tuple[Design, int]]

    def __init__(self, name: str, sensors: str, ships: list[Placement], **fields: Any) -> None:
        self.name = name
        self.sensors = sensors
        self.ships = ships
        self.rules = fields.pop("rules", None) or {}
        self.forces = fields.pop("forces", None) or []
        self.fill(fields)

    def derive(self) -> None:
        given = {force.name: force for force in self.forces}
        self.sides = sorted({ship.side for ship in self.ships} | set(given))
        self.forces = [given.get(side) or Force(side) for side in self.sides]
        self.public_points = tuple(
            [(f.name, f.points if f.public else None) for f in self.forces if f.points]
        )
        self.book = Rulebook(self.sensors, self.movement, self.table, self.rules)
        self.space = space_with(list(self.terrain))
        designs = {id(ship.design): ship.design for ship in self.ships}
        self.prices = [(d, price(d, self.book.sensors).points) for d in designs.values()]

    def space_for(self, seed: str) -> Space:
        """The terrain at the start of a battle, with whatever its seed scatters."""
        if not self.scatter or self.table is None:
            return self.space
        placed = list(self.terrain)
        return space_with(
            placed + scattered(self.table, self.scatter, len(self.sides), seed, placed)
        )

    def is_by_lot(self) -> bool:
        """Whether its ships or mines start in different places from one game to the next."""
        return any(s.is_by_lot() for s in self.ships) or any(f.minefields for f in self.forces)

    def left_out(self) -> list[Placement]:
        """The ships that take no part in the game: decoys, under sensors that do not play them."""
        if type(self.book.sensors).plays_decoys:
            return []
        return [ship for ship in self.ships if ship.design.decoy]

    def in_play(self) -> list[Placement]:
        left_out = self.left_out()
        return [ship for ship in self.ships if ship not in left_out] if left_out else self.ships

    def points_of(self, design: Design) -> int:
        """What a ship of this design is worth in this game, without its fighters."""
        for priced, points in self.prices:
            if priced is design:
                return points
        return price(design, self.book.sensors).points

    def in_campaign(self) -> "Scenario":
        """A copy that is the first battle of a campaign, so that its fog outlasts it."""
        return self.replace(campaign=Campaign(self.name))

    def varied(
        self, *, sensors: str = "", rules: dict[str, object] | None = None, **changes: Any
    ) -> "Scenario":
        """A copy with more `[rules]` keys, or under other sensors, which drops its lessons."""
        if sensors not in ("", self.sensors):
            changes.update(sensors=sensors, lessons=())
        return self.replace(rules={**self.rules, **(rules or {})}, **changes)
