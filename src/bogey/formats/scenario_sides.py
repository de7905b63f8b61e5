"""The sides of a scenario file: their ships, zones, minefields and goals."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bogey.formats.bulk import past_limit
from bogey.formats.conditions import read_condition, states_condition
from bogey.formats.fleets import DesignIndex
from bogey.formats.model import (
    GOAL,
    GOALS,
    MINEFIELDS,
    SCENARIO,
    SHIP,
    SHIPS,
    SIDE,
    SIDES,
    goal_keys,
)
from bogey.formats.plugins import read_rulings
from bogey.formats.sections import Section, folded, shown
from bogey.referee.scenario import (
    MOST_SHIPS,
    MOST_SIDES,
    RESERVED_NAMES,
    Force,
    Goal,
    Placement,
    Zone,
)
from bogey.referee.ship_names import GROUP_NAME
from bogey.rules.mines import MOST_MINES
from bogey.rules.movement import Table
from bogey.rules.refusals import remedy


def _is_placed(ship: Section) -> bool:
    return "at" in ship or "area" in ship


def _spread(zone: Zone, count: int) -> Iterator[list[float]]:
    """Places for `count` ships, spaced evenly down the length of a zone."""
    width, height = zone.right - zone.left, zone.top - zone.bottom
    for number in range(1, count + 1):
        share = number / (count + 1)
        across, up = (share, 0.5) if width >= height else (0.5, share)
        yield [zone.left + width * across, zone.bottom + height * up]


class Sides:
    """Reads `[[ship]]` and `[side.NAME]` together, since each refers to the other.

    `joining` names, by side, the survivors of an earlier battle. Such a side needs no ship here.
    """

    def __init__(
        self,
        file: Section,
        designs: DesignIndex,
        table: Table | None,
        joining: Mapping[str, list[str]],
    ) -> None:
        self._joining = {folded(side): side for side in joining}
        self._designs = designs
        self._table = table
        self._turns = SCENARIO.value(file, "turns")
        self._sides: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = {}
        sections = SHIPS.sections(file)
        sides = [self._enrol(ship) for ship in sections]
        tables = SIDES.read(file).items()
        self._mustering = {
            self._side(table, "", name)
            for name, table in tables
            if SIDE.value(table, "points") or folded(name) in self._joining
        }
        for side, names in self._names.items():
            names.update({folded(n): n for n in joining.get(side, []) if folded(n) not in names})
        if len(self._sides) < 2:
            raise file.refusal("", self._too_few_sides())
        briefs = {self._known_side(brief, "", name): brief for name, brief in tables}
        self.forces = [self._force(side, section) for side, section in briefs.items()]
        zones = {force.name: force.zone for force in self.forces if force.zone}
        unplaced = [
            side for side, ship in zip(sides, sections, strict=True) if not _is_placed(ship)
        ]
        places = {side: _spread(zone, unplaced.count(side)) for side, zone in zones.items()}
        self.ships: list[Placement] = []
        for side, ship in zip(sides, sections, strict=True):
            in_line = not _is_placed(ship) and side in zones
            x, y = next(places[side]) if in_line else self._place(ship, zones.get(side))
            self.ships.append(self._ship(ship, side, x, y))
        self._check_decoys(file)
        self._check_shuffles(sections)

    def _too_few_sides(self) -> str:
        cause = "a battle needs at least two sides"
        keys = "its own name, a design and at = [x, y]"
        if not self._names:
            return f"{cause}, and there is no ship; add a [[ship]] for each, with a side, {keys}"
        (side,) = self._names
        enemy = "Blue" if folded(side) == "red" else "Red"
        if self._mustering:
            return (
                f"{cause}, and {side} is the only one; add [side.{enemy}], with points and a zone"
            )
        return f'{cause}, and every ship is {side}\'s; add a [[ship]] with side = "{enemy}", {keys}'

    def _side(self, section: Section, key: str, given: str) -> str:
        """Notes a side, and gives its name as that was first spelt."""
        if folded(given) == "referee":
            raise section.refusal(key, "'referee' is the referee's own seat; rename the side")
        side = self._sides.setdefault(folded(given), self._joining.get(folded(given), given))
        if len(self._sides) > MOST_SIDES:
            problem = f"{side} is past the limit of {MOST_SIDES} sides; check its spelling"
            raise section.refusal(key, problem)
        self._names.setdefault(side, {})
        return side

    def _enrol(self, ship: Section) -> str:
        """Notes a ship's name, and gives its side."""
        given, name = ship.name("side"), ship.name("name")
        side = self._side(ship, "side", given)
        names = self._names[side]
        if folded(name) in RESERVED_NAMES:
            raise ship.refusal("name", f"'{name}' has a meaning of its own in orders; rename it")
        if folded(name) in names:
            problem = f"{side} already has a ship called {names[folded(name)]}; rename one"
            raise ship.refusal("name", problem)
        names[folded(name)] = name
        return side

    def _known_side(self, section: Section, key: str, name: str) -> str:
        if folded(name) not in self._sides:
            raise section.refusal(key, f"no ship is on side {name}; {remedy(name, self._names)}")
        return self._sides[folded(name)]

    def _check_on_table(self, section: Section, key: str, x: float, y: float) -> None:
        table = self._table
        if table and not table.holds(x, y):
            size = f"x from 0 to {table.width:g} and y from 0 to {table.height:g}"
            raise section.refusal(key, f"[{x:g}, {y:g}] is off the table; keep {size}")

    def _check_rectangle(self, section: Section, key: str, zone: Zone) -> None:
        if zone.left > zone.right or zone.bottom > zone.top:
            raise section.refusal(key, "it is inside out; give [left, bottom, right, top]")
        self._check_on_table(section, key, zone.left, zone.bottom)
        self._check_on_table(section, key, zone.right, zone.top)

    def _middle_of_area(self, ship: Section, zone: Zone | None) -> list[float]:
        if "at" in ship:
            raise ship.refusal("area", "the ship has `at` too; give one or the other")
        area: Zone = SHIP.value(ship, "area")
        self._check_rectangle(ship, "area", area)
        bounds = zone if zone and ship.whole("arrives", 0, self._turns, 0) == 0 else area
        if not (bounds.holds(area.left, area.bottom) and bounds.holds(area.right, area.top)):
            raise ship.refusal("area", "it runs outside its side's zone; keep it within")
        return list(area.centre())

    def _place(self, ship: Section, zone: Zone | None) -> list[float]:
        if "area" in ship:
            return self._middle_of_area(ship, zone)
        x, y = SHIP.keys["at"].read(ship)
        self._check_on_table(ship, "at", x, y)
        if zone and not zone.holds(x, y) and ship.whole("arrives", 0, self._turns, 0) == 0:
            problem = f"[{x:g}, {y:g}] is outside its side's zone; move it in, or leave `at` out"
            raise ship.refusal("at", problem)
        return [x, y]

    def _ship(self, ship: Section, side: str, x: float, y: float) -> Placement:
        name = ship.name("name")
        group = GROUP_NAME.fullmatch(name)
        if group and folded(group[1]) in self._names[side]:
            raise ship.refusal("name", f"{name} is kept for what {group[1]} launches; rename it")
        arrives = ship.whole("arrives", 0, self._turns, 0)
        design = self._designs.design_of(ship)
        if arrives and not design.ftl:
            problem = f"the {design.name} class has no FTL drive to arrive by"
            raise ship.refusal("arrives", f"{problem}; fit one, or have {name} start on the table")
        condition = read_condition(ship, design)
        if not states_condition(ship):
            condition = self._designs.condition_of(name, design)
        return SHIP.read(
            ship, side=side, design=design, condition=condition, x=x, y=y, arrives=arrives
        )

    def _check_decoys(self, file: Section) -> None:
        most = read_rulings(file.table("rules")).whole("decoys_per_ship")
        for side, names in self._names.items():
            decoys = sum(ship.design.decoy for ship in self.ships if ship.side == side)
            if decoys > most * (len(names) - decoys):
                problem = f"{side} has more decoys than real ships allow; keep to {most} for each"
                raise file.refusal("ship", problem)

    def _check_shuffles(self, sections: list[Section]) -> None:
        sizes = Counter((ship.side, ship.shuffle.casefold()) for ship in self.ships)
        firsts: dict[tuple[str, str], Placement] = {}
        for ship, section in zip(self.ships, sections, strict=True):
            pack = ship.side, ship.shuffle.casefold()
            first = firsts.setdefault(pack, ship)
            if ship.shuffle and sizes[pack] == 1:
                problem = f"no other ship of {ship.side}'s has {shown(ship.shuffle)}"
                raise section.refusal("shuffle", f"{problem}; give it to two or more")
            if ship.shuffle and ship.arrives != first.arrives:
                problem = f"it and {first.name} do not come into play on the same turn"
                raise section.refusal("shuffle", f"{problem}; shuffle only ships that do")

    def _force(self, side: str, section: Section) -> Force:
        goals = tuple(self._goal(side, goal) for goal in GOALS.sections(section))
        force = SIDE.read(section, name=side, goals=goals)
        if force.points and force.zone is None:
            problem = "a side that musters sets up in one; give zone = [left, bottom, right, top]"
            raise section.refusal("zone", f"it is missing, and {problem}")
        if zone := force.zone:
            self._check_rectangle(section, "zone", zone)
        for field, table in zip(force.minefields, MINEFIELDS.sections(section), strict=True):
            self._check_rectangle(table, "area", field.area)
        if (mines := sum(field.mines for field in force.minefields)) > MOST_MINES:
            raise section.refusal("minefields", past_limit(mines, MOST_MINES, "mines a side"))
        return force

    def _goal(self, side: str, goal: Section) -> Goal:
        kind = GOAL.value(goal, "kind")
        goal.only(goal_keys(kind))
        enemy = self._known_side(goal, "side", goal.name("side")) if "side" in goal else ""
        if enemy == side:
            raise goal.refusal("side", f"{side} is its own side; name an enemy")
        if "edge" in goal and self._table is None:
            raise goal.refusal("edge", "open space has no edges; give a table, or leave this out")
        owners = [other for other in self._names if other != side and enemy in ("", other)]
        if kind in ("exit", "protect"):
            owners = [side]
        named = [pair for owner in owners for pair in self._names[owner].items()]
        spelling, known = dict(named), dict.fromkeys(name for _, name in named)
        ships: dict[str, None] = {}
        for given in GOAL.value(goal, "ships"):
            name = goal.as_name(given, "ships")
            if folded(name) not in spelling:
                problem = f"{' or '.join(owners)} has no ship {shown(name)}; {remedy(name, known)}"
                raise goal.refusal("ships", problem)
            ships[name if name in known else spelling[folded(name)]] = None
        meant = {folded(name) for name in ships}
        candidates = sum(not meant or name in meant for name, _ in named)
        if not meant and self._mustering.intersection(owners):
            candidates = MOST_SHIPS
        count = goal.whole("count", 0, self._turns if kind == "survive" else candidates, 0)
        return GOAL.read(goal, ships=tuple(ships), count=count, side=enemy)
