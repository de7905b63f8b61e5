"""ftShipBuilder's ships and fleets, in every version of the ftLibShip schema."""

import math
from fractions import Fraction

from bogey.formats.fleets import Fleet
from bogey.formats.imports.builder_fighters import hangar_loads
from bogey.formats.imports.intake import Intake
from bogey.formats.model import MOST_THRUST, STREAMLINING
from bogey.formats.sections import Section
from bogey.formats.system_text import ARC_WORDS, MOST_MASS, MOST_POINTS
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.design import HULL_ROWS, Design
from bogey.rules.geometry import ALL_ARCS, arc_count, arc_span
from bogey.rules.pricing import percent
from bogey.rules.systems import (
    EXTENDED_SALVO_MASS,
    KINDS,
    MOST_CLASS,
    STANDARD_SALVO_MASS,
    System,
)

_RENAMED = {
    "missile": "heavy-missile",
    "spinalnova": "nova-cannon",
    "spinalwave": "wave-gun",
    "cloakfield": "cloak",
    "reflex": "reflex-field",
    "damagecontrol": "damage-control-party",
    "antimattermissile": "amt",
}
_RACES = {"Kra'Vak": {"kgun", "mkp", "scattergun"}, "Phalon": {"pulser", "pbl", "shroud"}}
_BAY_RATIOS = {
    "cargo": Fraction(1),
    "passenger": Fraction(1, 4),
    "troop": Fraction(1, 3),
    "boat": Fraction(3, 2),
    "tender": Fraction(3, 2),
}
_HULL_BOX_POINTS = {3: 3, 4: 2, 5: 1.5, 6: 1}


def is_ship(entry: Section) -> bool:
    return isinstance(entry.get("hull"), dict)


def read_fleet(entry: Section, name: str) -> Fleet:
    return fleet_of(entry.name("name", name), entry.tables("ships", "ship", MOST_SHIPS))


def fleet_of(name: str, ships: list[Section]) -> Fleet:
    """The file holds a whole design for each ship, and so does the fleet."""
    fleet = Fleet(name)
    for ship in ships:
        design, notes = _Ship(ship).read()
        fleet.add_design(design, notes)
        fleet.add_ship(design.name, design)
    return fleet


def _name(item: Section) -> str:
    return item.name("name").lower()


class _Ship(Intake):
    def __init__(self, ship: Section) -> None:
        super().__init__(ship, ship.whole("mass", 1, MOST_MASS))
        self.items = [
            item
            for key in ("systems", "weapons", "ordnance")
            for item in ship.tables(key, f"{key} item", MOST_SYSTEMS)
        ]
        self.names = {_name(item) for item in self.items}
        magazines = self._called("magazine")
        self.magazine_ids = [magazine.get("id") for magazine in magazines]
        self.played_ids = [each.get("id") for each in magazines if _is_played_magazine(each)]
        self.thrust: int | None = None
        self.ftl = False
        self.loads: list[str] = []

    def _called(self, name: str) -> list[Section]:
        return [item for item in self.items if _name(item) == name]

    def read(self) -> tuple[Design, list[str]]:
        ship, hull = self.entry, self.entry.table("hull")
        boxes = hull.whole("points", 1, MOST_MASS)
        for race, equipment in _RACES.items():
            if self.names & equipment:
                self.note(f"this is a {race} design, and Bogey plays only human equipment")
        self.loads = hangar_loads(self, [bay.get("id") for bay in self._called("hangar")])
        for item in self.items:
            self._item(item)
        armour = self._armour()
        self._hull(hull, boxes, armour)
        for _ in ship.items("gunboatSquadrons", MOST_SYSTEMS):
            self.carry("gunboats")
        if ship.word("orientation", ("alpha", "beta"), "alpha") == "beta":
            self.note("its beta arcs are played as alpha, 30 degrees further to port")
        if ship.switch("flawed"):
            self.carry("flawed-design", (0, 0))
            self.note("it is played and priced as sound: a flawed design gets no 20% off")
        role = ship.name("class", "")
        design = Design(
            ship.name("name", role or "Unnamed"),
            self.mass,
            boxes,
            self.thrust or 0,
            self.systems,
            armour=armour,
            ftl=self.ftl,
            role=role,
            merchant=ship.switch("civilian"),
            streamlining=STREAMLINING.index(hull.word("streamlining", STREAMLINING, "none")),
        )
        stated = round(ship.number("points", 0, MOST_POINTS)) if "points" in ship else None
        return self.finish(design, stated)

    def _hull(self, hull: Section, boxes: int, armour: int) -> None:
        rows = hull.whole("rows", 3, 6, HULL_ROWS)
        if rows != HULL_ROWS:
            dearer = math.ceil(boxes * _HULL_BOX_POINTS[rows]) - 2 * boxes
            self.carry(f"{rows}-row-hull", (0, 0))
            self.reprice(f"its {rows} hull rows are played and priced as {HULL_ROWS}", dearer)
        given = Section({"stealth": str(hull.get("stealth") or 0)}, hull.place)
        stealth = given.word("stealth", ("0", "1", "2"))
        if stealth != "0":
            self.fit(hull, System("stealth"))
            self.note("its stealth hull follows Bogey's lock rules, and shortens no range band")
        if stealth == "2":
            self.carry("stealth-level-2", (0, 2 * (boxes + armour)))

    def _armour(self) -> int:
        """Layers are `[standard, regenerative]`, or in early files one number each."""
        layers = []
        for number, layer in enumerate(self.entry.items("armour", 20, "layers"), 1):
            parts = layer if isinstance(layer, list) else [layer]
            values = dict(zip(("standard", "regenerative"), parts, strict=False))
            entry = Section(values, self.entry.at(f"armour layer {number}"))
            standard, regenerative = (
                entry.whole(key, 0, MOST_MASS // 40, 0) for key in ("standard", "regenerative")
            )
            layers.append(standard + regenerative)
            if regenerative:
                self.carry("armour-regeneration")
        if any(layers[1:]):
            self.carry("armour-layers")
            self.note(f"its layers of armour are played as one, of {sum(layers)} boxes")
        return sum(layers)

    def _arcs(self, item: Section, name: str, usual: int, allowed: list[int]) -> int:
        """A count that the builder does not allow falls to the next that it does."""
        given = item.whole("numArcs", 1, 6, usual)
        count = max([count for count in allowed if count <= given] or allowed[:1])
        if count != given:
            self.note(f"a {name} with {given} arcs in the file has {count}")
        first = item.word("leftArc", ARC_WORDS, "fp" if count > 1 else "f")
        return arc_span(ARC_WORDS.index(first), count)

    def _mount(
        self, item: Section, kind: str, usual: int, feed: int = 1, extended: int = 0
    ) -> None:
        arcs = self._arcs(item, kind, usual, list(range(1, KINDS[kind].arcs + 1)))
        self.fit(item, System(kind, arcs=arcs, feed=feed, extended=extended))

    def _upgrade(self, item: Section, name: str, surcharge: int | None) -> None:
        if item.switch("advanced"):
            self.carry(f"advanced-{name}", None if surcharge is None else (0, surcharge))
            self.note(f"its advanced {name} is played as a standard one")

    def _item(self, item: Section) -> None:
        name = _name(item)
        modifier = _modifier(item)
        match name:
            case "drive" if self.thrust is None:
                self.thrust = item.whole("thrust", 0, MOST_THRUST)
                self._upgrade(item, "drive", percent(self.mass, 5 * self.thrust))
            case "ftl" if not self.ftl:
                self.ftl = True
                self._upgrade(item, "ftl", percent(self.mass, 10))
                if item.number("transferMass", 0, MOST_MASS, 0):
                    self.carry("tug-drive")
            case "drive" | "ftl":
                self.carry(f"second-{name}")
            case "firecontrol" | "adfc":
                kind = "adfc" if name == "adfc" else "firecon"
                self.fit(item, System(kind))
                self._upgrade(item, kind, 2 if kind == "adfc" else 1)
            case "pds":
                self.fit(item, System("pds"))
            case "screen":
                self.fit(item, System("screen"), item.whole("level", 1, 3, 1))
                self._upgrade(item, "screen", None)
                if item.switch("area"):
                    self.carry("area-screen")
                    self.note("its area screen covers only the ship itself")
            case "beam":
                self._beam(item)
            case "torpedopulse" if not modifier:
                self._mount(item, "torpedo", 1)
            case "needle" if item.whole("class", 1, MOST_CLASS, 1) == 1:
                self._mount(item, "needle", 2)
            case "submunition":
                self._mount(item, "submunition", 3)
            case "magazine":
                self._magazine(item, modifier)
            case "salvolauncher":
                self._launcher(item)
            case "salvo" if modifier in ("", "er"):
                self._mount(item, "smr", 3, extended=int(modifier == "er"))
            case "hangar":
                self.fit(item, System("hangar", variant=self.loads.pop(0)))
                if item.switch("isRack") or "launchtube" in self.names:
                    self.reprice("a rack or tube-fed hangar is a full bay: 9 mass, not 6", -9)
            case "bay":
                self._bay(item)
            case "sensors":
                grade = "superior" if item.switch("advanced") else "enhanced"
                self.fit(item, System(f"{grade}-sensors"))
            case "ecm" if item.switch("area"):
                self.fit(item, System("area-ecm"))
                self.reprice("area ECM is 6 mass and 24 points here, not 2 and 6", -18)
            case "ecm":
                self.fit(item, System("ecm"))
                self.reprice("ECM is 4 mass and 16 points here, not 1 and 3", -13)
            case "decoy":
                guise = item.word("type", ("cruiser", "capital"), "cruiser")
                self.fit(item, System(f"weasel-{guise}"))
            case "minelayer":
                self.carry_minelayer(item.whole("capacity", 0, MOST_MASS, 2))
            case _:
                self.carry(f"{_RENAMED.get(name, name)} {modifier}")

    def _beam(self, item: Section) -> None:
        level = item.whole("class", 1, MOST_CLASS, 1)
        allowed = {1: [6], 2: [2, 3, 6]}.get(level, [1, 2, 3, 4, 5, 6])
        arcs = self._arcs(item, f"beam-{level}", {1: 6, 2: 3}.get(level, 1), allowed)
        if level == 2 and arc_count(arcs) == 2:
            self.note("a broadside beam-2 keeps only the two arcs that the file names")
        self.fit(item, System("beam", level, ALL_ARCS if level == 1 else arcs))

    def _magazine(self, item: Section, modifier: str) -> None:
        """`capacity` counts salvoes here."""
        salvoes = item.whole("capacity", 0, MOST_MASS, 2)
        if not _is_played_magazine(item):
            self.carry(f"magazine {modifier or 'empty'}", (4 * salvoes, 12 * salvoes))
        elif modifier:
            self.fit(item, System("magazine", salvoes * EXTENDED_SALVO_MASS, extended=salvoes))
        else:
            self.fit(item, System("magazine", salvoes * STANDARD_SALVO_MASS))

    def _launcher(self, item: Section) -> None:
        played, source = self.played_ids, item.get("magazine")
        if source is not None and source in played:
            self._mount(item, "sml", 3, feed=played.index(source) + 1)
        elif source is not None and source in self.magazine_ids:
            self.carry("unfed-launcher", (3, 9))
        else:
            self._mount(item, "sml", 3)
            if played:
                self.note("a launcher that names none of its magazines draws on the first")

    def _bay(self, item: Section) -> None:
        use = item.word("type", _BAY_RATIOS, "cargo")
        capacity = item.whole("capacity", 0, MOST_MASS, 1)
        ratio = _BAY_RATIOS[use]
        if "ratio" in item:
            ratio = Fraction(item.number("ratio", 0, 100)).limit_denominator(1000)
        if ratio != 1 and "orientation" not in self.entry:
            self.note("if this file is from before April 2023, its bays may weigh their capacity")
        mass = math.ceil(capacity * ratio)
        if use == "tender" and ratio != _BAY_RATIOS[use]:
            self.carry("tender-bay", (mass, 3 * mass))
        elif mass:
            self.fit(
                item, System("boat-bay", capacity) if use == "tender" else System("cargo", mass)
            )


def _modifier(item: Section) -> str:
    modifier = item.name("modifier", "").lower()
    return "" if modifier == "none" else modifier


def _is_played_magazine(item: Section) -> bool:
    return _modifier(item) in ("", "er") and item.get("capacity") != 0
