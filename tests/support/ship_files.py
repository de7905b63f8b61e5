"""Ships of our own, written as the other tools write them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bogey.formats.imports.share_link import ALPHABET
from bogey.formats.ship_files import ShipFile

HERON_POINTS = 234
"""70 for the hull, 2 x (18 boxes + 2 armour + 14 drive + 7 FTL), 4 FireCon, and 3 x 26 the rest."""

HERON_SYSTEMS = [
    "firecon",
    "screen",
    "hangar heavy",
    "magazine-4",
    "beam-2 AP FP F",
    "beam-1",
    "pds x3",
    "sml FP F FS",
]


def heron(**changes):
    """A mass 70 cruiser with 2 mass to spare, from ftShipBuilder."""
    return {
        "name": "Heron",
        "class": "Escort Cruiser",
        "mass": 70,
        "points": HERON_POINTS,
        "orientation": "alpha",
        "hull": {"points": 18, "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [[2, 0]],
        "systems": [
            {"name": "drive", "thrust": 4, "advanced": False, "id": "a-1_x"},
            {"name": "ftl"},
            {"name": "fireControl"},
            {"name": "screen", "area": False},
            {"name": "hangar", "id": "bay"},
            {"name": "magazine", "capacity": 2, "id": "mag"},
        ],
        "weapons": [
            {"name": "beam", "class": 2, "leftArc": "AP", "numArcs": 3},
            {"name": "beam", "class": 1, "leftArc": "F", "numArcs": 6},
            *[{"name": "pds"}] * 3,
        ],
        "ordnance": [{"name": "salvoLauncher", "leftArc": "FP", "numArcs": 3, "magazine": "mag"}],
        "fighters": [{"name": "fighters", "type": "standard", "mods": ["heavy"], "hangar": "bay"}],
        **changes,
    }


def managed_heron(**changes):
    """The same ship from the Fleet Manager."""
    systems = [
        {"type": "fire_control"},
        {"type": "screen", "level": 1},
        {"type": "hangar", "bays": 1},
        {"type": "sm_magazine", "capacity": 4, "feeds": ["s10"]},
        {"type": "beam", "class": 2, "arcs": ["F", "AP", "FP"]},
        {"type": "beam", "class": 1, "arcs": ["F", "FS", "AS", "A", "AP", "FP"]},
        *[{"type": "pds"}] * 3,
        {"type": "sm_launcher", "arcs": ["F", "FS", "FP"]},
    ]
    return {
        "id": "0123456789ab",
        "ruleset": "fb",
        "race": "human",
        "faction": None,
        "name": "Heron",
        "type_label": "Escort Cruiser",
        "tmf": 70,
        "hull_boxes": 18,
        "armour": 2,
        "thrust": 4,
        "ftl": True,
        "systems": [{"uid": f"s{n}", **system} for n, system in enumerate(systems, 1)],
        "default_loadout": {
            "fighters": [{"hangar": "s3", "type": "heavy"}],
            "magazines": [{"magazine": "s4", "salvos": ["std", "std"]}],
        },
        **changes,
    }


def managed_fleet(*ships, designs=()):
    return {"kind": "FTFleet", "fleet": {"name": "Waders", "ships": ships}, "designs": designs}


def as_bytes(value):
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def fleets_in(value, catalog=None):
    return ShipFile(as_bytes(value), "ships.json").fleets(catalog)


def zipped(members):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, value in members.items():
            archive.writestr(name, as_bytes(value))
    return buffer.getvalue()


def code_of(fields):
    """A share code from (value, width) pairs."""
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields)
    bits += "0" * (6 - len(bits) % 6)
    return "".join(ALPHABET[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))


def packed(text):
    """The share code for `text`, with the width of each slot counted as the encoder counts it."""
    raw = text.encode("utf-16-le")
    units = [int.from_bytes(raw[at : at + 2], "little") for at in range(0, len(raw), 2)]
    slots, unsent, fields, run = {}, set(), [], ()
    width, room = 2, 2

    def spend():
        nonlocal width, room
        room -= 1
        if not room:
            room, width = 2**width, width + 1

    def send():
        if run in unsent:
            unsent.remove(run)
            wide = run[0] > 255
            fields.extend([(int(wide), width), (run[0], 16 if wide else 8)])
            spend()
        else:
            fields.append((slots[run], width))
        spend()

    for unit in units:
        if (unit,) not in slots:
            slots[unit,] = len(slots) + 3
            unsent.add((unit,))
        if (*run, unit) in slots:
            run = (*run, unit)
        else:
            send()
            slots[*run, unit] = len(slots) + 3
            run = (unit,)
    if run:
        send()
    return code_of([*fields, (2, width)])
