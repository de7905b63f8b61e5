"""Sound inputs for the fuzzer to spoil, and scenarios that are legal but extreme."""

import copy
import tomllib
from functools import cache

from support.ship_files import heron, managed_fleet, managed_heron

from bogey.formats.built_ins import built_in_files
from bogey.formats.model import MOST_SPEED, MOST_THRUST
from bogey.formats.system_text import MOST_MASS
from bogey.referee.rulebook import MOVEMENTS, rule_keys
from bogey.referee.scenario import MOST_INCHES

MAILS = [
    "{}",
    "Hi Ann,\n{}\n-- \nBo\n+44 1234 567890\n",
    "```\n{}```\nSent from my phone",
    "{}\nOn Monday, Ann\nwrote:\n> Your move.\n",
]
ORDER_PHRASES = [
    *("all: ", "always ", "; forget", " until identified", " when within 12", " when damaged"),
    *("\ndecision 1\n", "\nturn 1\n", "\nauto\n", "\npass\n", "\nlast\n", "; roll", "; TP3 MD6"),
    *("; 8P2+4: 12", "; port 2", " with beam", " with beam-2.1", " at firecon", " at 10, 20"),
    *(" x2", " none", " marker Red", ", nearest", " class-2", " size-1", "; hold fire", " 1"),
]
BUILDER_ITEMS = [
    {"name": "torpedoPulse", "modifier": "short", "leftArc": "F", "numArcs": 1},
    {"name": "needle", "class": 1},
    {"name": "submunition"},
    {"name": "salvo", "modifier": "er"},
    {"name": "bay", "type": "tender", "capacity": 4, "ratio": 1.5},
    {"name": "hangar", "isRack": True},
    {"name": "sensors", "advanced": True},
    {"name": "ecm", "area": True},
    {"name": "screen", "level": 2},
    {"name": "decoy", "type": "capital"},
    {"name": "mineLayer", "capacity": 3},
    {"name": "ftl", "transferMass": 20},
    {"name": "cloakField"},
    {"name": "kgun"},
]
MANAGER_ITEMS = [
    {"type": "pulse_torpedo", "arcs": ["F"]},
    {"type": "sm_rack", "load": "er", "arcs": ["F"]},
    {"type": "tender_bay", "capacity": 6},
    {"type": "hold", "mass": 10},
    {"type": "minelayer", "mines": 3},
    {"type": "mt_missile"},
]
EXTREME_SYSTEMS = [
    *("beam-10 x40", "beam-1 x200", "firecon x200", "pds x200", "screen x200", "adfc x50"),
    *("hangar x40", "hangar torpedo x9", "sml F x60", "smr F er x60", "needle F x90"),
    *("torpedo F x90", "submunition F x90", "magazine-100000", "magazine-99999 er=33333"),
    *("stealth x99", "ecm x50", "area-ecm x50", "transponder-100000", "transponder-1"),
    *("cargo-100000", "boat-bay-100000", "inert x mass=9999999 points=9999999", "suite-10"),
]


def builder_ships():
    group = {"type": "attack", "skill": "ace", "number": 4, "mods": ["fast"]}
    odd = heron(weapons=BUILDER_ITEMS, armour=[[2, 1], 3], flawed=True, fighters=[group])
    return [heron(), {**odd, "civilian": True, "gunboatSquadrons": [{}]}]


def manager_files():
    """Two designs, and a fleet of them."""
    odd = managed_heron(id="fb:fb1:egret", systems=MANAGER_ITEMS, source={"npv_book": 200})
    ships = [
        {"design_id": odd["id"], "table_id": "E1", "status": "ready", "damage": {"hull": 2}},
        {"design_id": "0123456789ab", "name": "Grey", "loadout": odd["default_loadout"]},
    ]
    return [managed_heron(), odd], managed_fleet(*ships)["fleet"] | {"ships": ships}


def json_ship_files():
    designs, fleet = manager_files()
    squadron = {"name": "Waders", "ships": builder_ships()}
    return [
        *builder_ships(),
        *(squadron, builder_ships(), [squadron]),
        *designs,
        {"kind": "FTDesign", "design": designs[0]},
        {"kind": "FTFleet", "fleet": fleet, "designs": designs},
        {"designs": designs},
    ]


@cache
def toml_files(folder=""):
    return [tomllib.loads(path.read_text("utf-8")) for path in built_in_files(folder).values()]


@cache
def scenarios():
    """The built-ins, with the designs that they use written out so that those can be spoilt."""
    designs = {name: d for fleet in toml_files("fleets") for name, d in fleet["design"].items()}
    tables = copy.deepcopy(toml_files())
    for table in tables:
        ships = table.setdefault("ship", [])
        used = {ship["design"]: designs.get(ship["design"]) for ship in ships} or {
            name: designs[name] for name in ("Torch", "Wels")
        }
        table["design"] = used | table.get("design", {})
        table.pop("fleets", None)
    return tables


def extreme_rule(rng, key):
    if isinstance(key.default, bool):
        return rng.random() < 0.5
    if key.choices:
        return rng.choice(key.choices)
    numbers = [n for n in (key.least, 1, 2, 7, 1000, key.most) if key.least <= n <= key.most]
    if isinstance(key.default, list):
        return sorted(int(rng.choice(numbers)) for _ in key.default)
    tiny = [key.least + 5e-324, key.least + 1e-9] if isinstance(key.default, float) else []
    return rng.choice(numbers + tiny)


def extreme_scenario(rng):
    """A small built-in, with its fleets in range and a few numbers at the ends of their ranges."""
    table = copy.deepcopy(rng.choice([each for each in scenarios() if len(each["ship"]) < 12]))
    table["sensors"] = rng.choice(["suites", "suites", "locks", "locks", "classic", "open"])
    table["movement"] = rng.choice(sorted(MOVEMENTS))
    table["turns"] = rng.choice([1, 2, 1000])
    keys = [key for group in ("base", "prices", table["sensors"]) for key in _keys(group)]
    chosen = rng.sample(keys, rng.choice([0, 2, 6, len(keys)]))
    table["rules"] = {key.name: extreme_rule(rng, key) for key in chosen}
    table.pop("side", None)
    table.pop("table", None)
    size = rng.choice([1e-6, 1, 1, 20, 20, 20, 60, MOST_INCHES])
    if rng.random() < 0.5:
        table["table"] = [size, rng.choice([size, MOST_INCHES])]
    for ship in table["ship"]:
        ship["at"] = [rng.choice([0, size, rng.uniform(0, size)]) for _ in "xy"]
        ship["speed"] = rng.choice([0] * 9 + [2, 100, MOST_SPEED])
        ship["arrives"] = rng.choice([0] * 9 + [1])
    for _ in range(rng.randint(0, 4)):
        design = rng.choice(list(table["design"].values()))
        design[rng.choice(["mass", "hull", "armour"])] = rng.choice([1, 2, MOST_MASS])
        design["thrust"] = rng.choice([0, 1, 4, MOST_THRUST])
        kept = design.get("systems", []) if rng.random() < 0.8 else []
        design["systems"] = kept + rng.sample(EXTREME_SYSTEMS, rng.randint(0, 2))
    return table


def _keys(group):
    return rule_keys().get(group, [])
