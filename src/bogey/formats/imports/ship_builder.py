"""ftShipBuilder's ships and fleets, in every version of the ftLibShip schema."""

import math
from fractions import Fraction
from functools import cache
from typing import Any

from bogey.formats.fleets import Fleet
from bogey.formats.imports.builder_fighters import hangar_loads
from bogey.formats.imports.builder_prices import compare_prices, screen_cost, their_cost
from bogey.formats.imports.intake import Intake
from bogey.formats.model import MOST_THRUST, STREAMLINING
from bogey.formats.sections import Section
from bogey.formats.system_text import ARC_WORDS, MOST_MASS, MOST_POINTS
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.armour import layered
from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.condition import ShipCondition
from bogey.rules.design import HULL_ROWS, Design
from bogey.rules.equipment.magazine import EXTENDED_SALVO_MASS, STANDARD_SALVO_MASS
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.geometry import ALL_ARCS, arc_span
from bogey.rules.pricing import percent, system_item
from bogey.rules.systems import EMPTY, MOST_CLASS, System

_RENAMED = {
    "spinalnova": "nova-cannon",
    "spinalwave": "wave-gun",
    "reflex": "reflex-field",
    "damagecontrol": "damage-control-party",
    "antimattermissile": "amt",
}
_BAY_RATIOS = {
    "cargo": Fraction(1),
    "passenger": Fraction(1, 4),
    "troop": Fraction(1, 3),
    "boat": Fraction(3, 2),
    "tender": Fraction(3, 2),
}
_TURRET_FIRST_ARCS = ("f", "f", "fp", "fp", "ap", "ap")
"""By the number of its arcs. The builder overrules a turret's `leftArc`."""


def is_ship(entry: Section) -> bool:
    return isinstance(entry.get("hull"), dict)


def read_fleet(entry: Section, name: str) -> Fleet:
    return fleet_of(entry.name("name", name), entry.tables("ships", "ship", MOST_SHIPS))


def fleet_of(name: str, ships: list[Section]) -> Fleet:
    """The file holds a whole design for each ship, and so does the fleet."""
    fleet = Fleet(name)
    for ship in ships:
        reader = _Ship(ship)
        design, notes = reader.read()
        fleet.add_design(design, notes)
        fleet.add_ship(design.name, design, reader.condition(design))
    return fleet


def _name(item: Section) -> str:
    return item.name("name").lower()


def _marks(piece: Equipment) -> list[str]:
    """The `type`, modifier or switch that tells a piece from others of its name in the builder."""
    return piece.builder_name.lower().split()[1:]


@cache
def _pieces_by_name() -> dict[str, list[Equipment]]:
    pieces: dict[str, list[Equipment]] = {}
    for piece in catalogue().values():
        pieces.setdefault(piece.builder_name.lower().partition(" ")[0], []).append(piece)
    return pieces


def _piece(item: Section) -> Equipment | None:
    """What an item is: the namesake whose mark it bears, or else the one that needs no mark."""
    namesakes = _pieces_by_name().get(_name(item), [])
    use = str(item.get("type")).lower()
    words = ("tender" if use == "boat" else use, _modifier(item))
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
        self.by_name: dict[str, list[Section]] = {}
        for item in self.items:
            self.by_name.setdefault(_name(item), []).append(item)
        magazines = self._called("magazine")
        self.magazine_ids = [magazine.get("id") for magazine in magazines]
        self.played_ids = [each.get("id") for each in magazines if _is_played_magazine(each)]
        self.thrust: int | None = None
        self.ftl = False
        self.advanced_drive = False
        self.loads: list[tuple[str, int]] = []
        self.hangars = 0
        self.turrets = self._called("turret")
        self.turret_by_weapon = {
            weapon: turret
            for turret in self.turrets
            for weapon in turret.items("weapons", MOST_SYSTEMS)
            if isinstance(weapon, str)
        }
        self.housed: dict[int, tuple[Section, System]] = {}
        """By its place among the systems: a weapon's turret, and the weapon with its own arcs."""

    def _called(self, name: str) -> list[Section]:
        return self.by_name.get(name, [])

    def read(self) -> tuple[Design, list[str]]:
        ship, hull = self.entry, self.entry.table("hull")
        boxes = hull.whole("points", 1, MOST_MASS)
        advanced = any(drive.switch("advanced") for drive in self._called("drive"))
        self.is_kravak = advanced and bool(self.by_name.keys() & {"kgun", "mkp", "scattergun"})
        self.loads = hangar_loads(self, [bay.get("id") for bay in self._called("hangar")])
        for item in self.items:
            self._item(item)
        layers = self._armour()
        given = Section({"stealth": str(hull.get("stealth") or 0)}, hull.place)
        self.fit(hull, System("stealth"), int(given.word("stealth", ("0", "1", "2"))))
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
            **layered(layers),
            hull_rows=hull.whole("rows", 3, 6, HULL_ROWS),
            advanced_drive=self.advanced_drive,
            ftl=self.ftl,
            role=role,
            merchant=ship.switch("civilian"),
            streamlining=STREAMLINING.index(hull.word("streamlining", STREAMLINING, "none")),
        )
        compare_prices(self, design, self._called("screen"), set(self.housed))
        self._price_turrets(design)
        stated = round(ship.number("points", 0, MOST_POINTS)) if "points" in ship else None
        return self.finish(design, stated)

    def condition(self, design: Design) -> ShipCondition:
        """A short group is the only loss that a file can show."""
        bays = zip(design.fitted("hangar"), self.loads, strict=True)
        short = {bay.label: GROUP_SIZE - count for bay, (kind, count) in bays if kind != EMPTY}
        return ShipCondition(fighters_lost={label: lost for label, lost in short.items() if lost})

    def their_total(self, points: int) -> int:
        return -(-4 * points // 5) if self.entry.switch("flawed") else points

    def _armour(self) -> list[int]:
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
                self.carry("armour-regeneration", (0, 2 * regenerative))
        return self.within_the_limit(layers)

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
        elif name != "turret":
            self.carry(f"{_RENAMED.get(name, name)} {modifier}")

    def _mount(self, item: Section, piece: Equipment, **fields: Any) -> None:
        if piece.builder_variant:
            fields["variant"] = _variant(item, piece)
        system = System(piece.name, _number(item, piece), **fields)
        if piece.arcs:
            system.arcs = self._arcs(item, system)
            self._house(item, system)
        count = item.whole(piece.builder_count, 1, 3, 1) if piece.builder_count else 1
        self.fit(item, system, count)
        if "area" not in _marks(piece) and item.switch("area"):
            self._area(item, piece)

    def _area(self, item: Section, piece: Equipment) -> None:
        extra = None
        if _name(item) == "screen":
            wide, own = (screen_cost(item, self.mass, area) for area in (True, False))
            extra = wide[0] - own[0], max(0, wide[1] - own[1])
        self.carry(f"area-{piece.name}", extra)
        self.note(f"its area {piece.name} covers only the ship itself")

    def _arcs(self, item: Section, system: System) -> int:
        """A count that the builder does not allow falls to the next that it does."""
        piece = system.equipment()
        allowed = piece.builder_arcs(system.level)
        given = item.whole("numArcs", 1, 6, allowed[0])
        count = max([count for count in allowed if count <= given], default=min(allowed))
        if count != given and not self._turret_of(item):
            self.note(f"a {system.name} with {given} arcs in the file has {count}")
        if (system.name, count) == ("beam-2", 2) and not self._turret_of(item):
            self.note(f"a broadside {system.name} keeps only the two arcs that the file names")
        usual = "fp" if count == allowed[0] == 3 else "f"
        first = item.word("arc" if "arc" in item else "leftArc", ARC_WORDS, usual)
        return arc_span(ARC_WORDS.index(first), count)

    def _turret_of(self, item: Section) -> Section | None:
        return self.turret_by_weapon.get(str(item.get("id"))) if "id" in item else None

    def _house(self, item: Section, mount: System) -> None:
        """A weapon in a turret has the turret's arcs, unless it has all six by itself."""
        if turret := self._turret_of(item):
            self.housed[len(self.systems)] = turret, mount.copy()
            count = turret.whole("numArcs", 1, 6, 1)
            first = turret.word("facingArc", ARC_WORDS, _TURRET_FIRST_ARCS[count - 1])
            if mount.arcs != ALL_ARCS:
                self.aim(mount, arc_span(ARC_WORDS.index(first), count))

    def _price_turrets(self, design: Design) -> None:
        """The builder charges for the weapons as they were, and for a turret by their mass."""
        for turret in self.turrets:
            mounts = {place: own for place, (held, own) in self.housed.items() if held is turret}
            costs = [their_cost(own, design) for own in mounts.values()]
            mass = -(-sum(mass for mass, _ in costs) // (8 - turret.whole("numArcs", 1, 6, 1)))
            ours = sum(system_item(design.systems[place], design).points for place in mounts)
            why = "a weapon in a turret has the turret's arcs, and is priced as a mount with them"
            self.note(why)
            self.reprice("turrets", 3 * mass + sum(points for _, points in costs) - ours, why)

    def _drive(self, item: Section, piece: Equipment) -> None:
        if self.thrust is not None:
            self.carry("second-drive")
        else:
            self.thrust = item.whole("thrust", 0, MOST_THRUST)
            self.advanced_drive = item.switch("advanced")

    def _ftl(self, item: Section, piece: Equipment) -> None:
        if self.ftl:
            self.carry("second-ftl")
            return
        self.ftl = True
        if item.switch("advanced"):
            self.carry("advanced-ftl", (0, percent(self.mass, 10)))
            self.note("its advanced ftl is played as a standard one")
        if item.number("transferMass", 0, MOST_MASS, 0):
            self.carry("tug-drive")

    def _hangar(self, item: Section, piece: Equipment) -> None:
        self._mount(item, piece, variant=self.loads[self.hangars][0])
        self.hangars += 1
        small = item.switch("isRack") or "launchtube" in self.by_name
        if small:
            why = "a rack or tube-fed hangar is a full bay: 9 mass, not 6"
            self.reprice("racks and tube-fed hangars", -9, why)
        if item.switch("critRules") and not item.switch("isRack"):
            why = "a hangar costs 3 points a mass: the builder's critRules, at 2, are not played"
            self.reprice("critRules hangars", -6 if small else -9, why)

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
        for_craft = piece.name == "boat-bay"
        if for_craft and ratio != _BAY_RATIOS[use]:
            self.carry(f"{use}-bay", (mass, 3 * mass if use == "tender" else 0))
        elif mass:
            self.fit(item, System(piece.name, capacity if for_craft else mass))
            if use == "boat":
                why = (
                    "a boat bay costs 3 points a mass, as in the Fleet Books; the builder's is free"
                )
                self.reprice("boat bays", -3 * mass, why)


def _modifier(item: Section) -> str:
    modifier = item.name("modifier", "").lower()
    return "" if modifier == "none" else modifier


def _number(item: Section, piece: Equipment) -> int:
    """Its class, or whatever else the N of its name is."""
    if piece.number == "class":
        return item.whole("class", 1, MOST_CLASS, 1)
    return item.whole(piece.builder_number, 0, MOST_MASS, 2) if piece.number else 0


def _variant(item: Section, piece: Equipment) -> str:
    return piece.variant_from(str(item.get(piece.builder_variant) or "").lower())


def _is_played(item: Section, piece: Equipment) -> bool:
    """A class or a modifier that the piece does not come in makes the item another system."""
    if piece.number and not _number(item, piece):
        return False
    if item.whole("class", 1, MOST_CLASS, 1) > (piece.most_class if piece.number else 1):
        return False
    if piece.builder_variant and not _variant(item, piece):
        return False
    known = ("", *_marks(piece), *piece.options)
    return piece.builder_variant == "modifier" or _modifier(item) in known


def _is_played_magazine(item: Section) -> bool:
    return _modifier(item) in ("", "er") and item.get("capacity") != 0
