"""ftShipBuilder's ships and fleets, in every version of the ftLibShip schema."""

import math
from fractions import Fraction
from typing import Any

from bogey.formats.fleets import Fleet
from bogey.formats.imports.builder_fighters import hangar_loads
from bogey.formats.imports.intake import Intake
from bogey.formats.model import MOST_THRUST, STREAMLINING
from bogey.formats.sections import Section
from bogey.formats.system_text import ARC_WORDS, MOST_MASS, MOST_POINTS
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.design import HULL_ROWS, Design
from bogey.rules.equipment.magazine import EXTENDED_SALVO_MASS, STANDARD_SALVO_MASS
from bogey.rules.geometry import arc_span
from bogey.rules.pricing import percent
from bogey.rules.systems import MOST_CLASS, System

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


def _marks(piece: Equipment) -> list[str]:
    """The `type`, modifier or switch that tells a piece from others of its name in the builder."""
    return piece.builder_name.lower().split()[1:]


def _piece(item: Section) -> Equipment | None:
    """What an item is: the namesake whose mark it bears, or else the one that needs no mark."""
    name = _name(item)
    namesakes = [p for p in catalogue().values() if p.builder_name.lower().split()[:1] == [name]]
    words = (str(item.get("type")).lower(), _modifier(item))
    fitting = [p for p in namesakes if all(m in words or item.switch(m) for m in _marks(p))]
    return max(fitting, key=lambda piece: len(_marks(piece)), default=None)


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

    def _item(self, item: Section) -> None:
        """Most items are read by what their equipment declares. A few bear on other items."""
        name, modifier, piece = _name(item), _modifier(item), _piece(item)
        linked = {
            "drive": self._drive,
            "ftl": self._ftl,
            "magazine": self._magazine,
            "salvolauncher": self._launcher,
            "hangar": self._hangar,
            "bay": self._bay,
        }
        if piece is not None and name in linked:
            linked[name](item, piece)
        elif piece is not None and _is_played(item, piece):
            self._mount(item, piece, extended=int(modifier == "er"))
        elif name == "minelayer":
            self.carry_minelayer(item.whole("capacity", 0, MOST_MASS, 2))
        else:
            self.carry(f"{_RENAMED.get(name, name)} {modifier}")

    def _mount(self, item: Section, piece: Equipment, **fields: Any) -> None:
        level = item.whole("class", 1, MOST_CLASS, 1) if piece.number else 0
        system = System(piece.name, level, **fields)
        if piece.arcs:
            system.arcs = self._arcs(item, system)
        count = item.whole(piece.builder_count, 1, 3, 1) if piece.builder_count else 1
        self.fit(item, system, count)
        if piece.builder_price:
            mass, points = piece.builder_price
            ours = piece.mass * piece.points_per_mass
            words = f"{piece.title} is {piece.mass} mass and {ours} points here"
            self.reprice(f"{words}, not {mass} and {points}", points - ours)
        if "advanced" not in _marks(piece):
            self._upgrade(item, piece.name, piece.builder_advanced or None)
        if "area" not in _marks(piece) and item.switch("area"):
            self.carry(f"area-{piece.name}")
            self.note(f"its area {piece.name} covers only the ship itself")

    def _arcs(self, item: Section, system: System) -> int:
        """A count that the builder does not allow falls to the next that it does."""
        allowed = system.equipment().builder_arcs(system.level)
        given = item.whole("numArcs", 1, 6, allowed[0])
        count = max([count for count in allowed if count <= given], default=min(allowed))
        if count != given:
            self.note(f"a {system.name} with {given} arcs in the file has {count}")
        if system.level == count == 2:
            self.note(f"a broadside {system.name} keeps only the two arcs that the file names")
        first = item.word("leftArc", ARC_WORDS, "fp" if count > 1 else "f")
        return arc_span(ARC_WORDS.index(first), count)

    def _upgrade(self, item: Section, name: str, surcharge: int | None) -> None:
        if item.switch("advanced"):
            self.carry(f"advanced-{name}", None if surcharge is None else (0, surcharge))
            self.note(f"its advanced {name} is played as a standard one")

    def _drive(self, item: Section, piece: Equipment) -> None:
        if self.thrust is not None:
            self.carry("second-drive")
        else:
            self.thrust = item.whole("thrust", 0, MOST_THRUST)
            self._upgrade(item, piece.name, percent(self.mass, 5 * self.thrust))

    def _ftl(self, item: Section, piece: Equipment) -> None:
        if self.ftl:
            self.carry("second-ftl")
            return
        self.ftl = True
        self._upgrade(item, piece.name, percent(self.mass, 10))
        if item.number("transferMass", 0, MOST_MASS, 0):
            self.carry("tug-drive")

    def _hangar(self, item: Section, piece: Equipment) -> None:
        self._mount(item, piece, variant=self.loads.pop(0))
        if item.switch("isRack") or "launchtube" in self.names:
            self.reprice("a rack or tube-fed hangar is a full bay: 9 mass, not 6", -9)

    def _magazine(self, item: Section, piece: Equipment) -> None:
        """`capacity` counts salvoes here."""
        salvoes, modifier = item.whole("capacity", 0, MOST_MASS, 2), _modifier(item)
        if not _is_played_magazine(item):
            self.carry(f"magazine {modifier or 'empty'}", (4 * salvoes, 12 * salvoes))
        elif modifier:
            self.fit(item, System(piece.name, salvoes * EXTENDED_SALVO_MASS, extended=salvoes))
        else:
            self.fit(item, System(piece.name, salvoes * STANDARD_SALVO_MASS))

    def _launcher(self, item: Section, piece: Equipment) -> None:
        played, source = self.played_ids, item.get("magazine")
        if source is not None and source in played:
            self._mount(item, piece, feed=played.index(source) + 1)
        elif source is not None and source in self.magazine_ids:
            self.carry("unfed-launcher", (3, 9))
        else:
            self._mount(item, piece)
            if played:
                self.note("a launcher that names none of its magazines draws on the first")

    def _bay(self, item: Section, piece: Equipment) -> None:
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
            self.fit(item, System(piece.name, capacity if use == "tender" else mass))


def _modifier(item: Section) -> str:
    modifier = item.name("modifier", "").lower()
    return "" if modifier == "none" else modifier


def _is_played(item: Section, piece: Equipment) -> bool:
    """A class or a modifier that the piece does not come in makes the item another system."""
    plain_class = piece.number or item.whole("class", 1, MOST_CLASS, 1) == 1
    return bool(plain_class) and _modifier(item) in ("", *_marks(piece), *piece.options)


def _is_played_magazine(item: Section) -> bool:
    return _modifier(item) in ("", "er") and item.get("capacity") != 0
