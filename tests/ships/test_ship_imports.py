import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.ship_files import (
    HERON_POINTS,
    HERON_SYSTEMS,
    as_bytes,
    code_of,
    fleets_in,
    heron,
    managed_fleet,
    managed_heron,
    packed,
    zipped,
)

from bogey.formats.design_table import design_table
from bogey.formats.fleets import read_fleet
from bogey.formats.imports.share_link import unpack
from bogey.formats.parsing import toml_of
from bogey.formats.saving import fleet_toml
from bogey.formats.ship_files import ShipFile
from bogey.rules.pricing import price
from bogey.rules.refusals import Refusal, Unreadable

CODE = packed(json.dumps(heron()))
BOOK_ID = "fb:fb1:our-heron"


def only(value):
    (fleet,) = fleets_in(value)
    (design,) = fleet.designs
    return design, " / ".join(fleet.notes[design])


def with_item(item, **changes):
    return only(heron(weapons=[*heron()["weapons"], item], **changes))


@pytest.mark.parametrize(
    "file",
    [
        heron(),
        {"name": "Waders", "ships": [heron()]},
        [{"name": "Waders", "ships": [heron()]}],
        heron(armour=[2], extras={}, invaders=[], silhouette="<svg onload=x>", notes=None),
        b"\xef\xbb\xbf" + json.dumps(heron(), indent=2).replace("\n", "\r\n").encode(),
        CODE.encode(),
        f"<https://example.org/ftShipBuilder?x=1&SHIP={CODE.replace('+', ' ')}#top>\r\n".encode(),
        f"example.org/b?ship={CODE[:60]}\n{CODE[60:].replace('+', '%2B')}".encode(),
        {"kind": "FTDesign", "schema_version": 7, "design": managed_heron()},
        managed_fleet({"design_id": "0123456789ab"}, designs=[managed_heron()]),
        {"designs": [managed_heron(id=BOOK_ID, source={"npv_book": HERON_POINTS})]},
        zipped({"Backup/designs/a.JSON": managed_heron(), "designs/._a.json": b"\0"}),
    ],
    ids=lambda _: "",
)
def test_every_format_gives_the_same_design(file):
    design, notes = only(file)
    assert design_table(design) == {
        "name": "Heron",
        "role": "Escort Cruiser",
        "mass": 70,
        "hull": 18,
        "armour": 2,
        "thrust": 4,
        "systems": HERON_SYSTEMS,
    }
    cost = price(design)
    assert (cost.mass_used, cost.points, cost.fighter_points, notes) == (68, HERON_POINTS, 30, "")


@pytest.mark.parametrize(
    ("item", "systems"),
    [
        ({"name": "salvo"}, ["smr FP F FS"]),
        ({"name": "salvo", "modifier": "er", "leftArc": "F"}, ["smr F FS AS er=1"]),
        ({"name": "torpedoPulse", "leftArc": "FP", "numArcs": 5}, ["torpedo FP F FS"]),
        ({"name": "beam", "class": 2, "leftArc": "FS", "numArcs": 5}, ["beam-2 FS AS A"]),
        ({"name": "beam", "class": 4, "leftArc": "FP", "numArcs": 2}, ["beam-4 FP F"]),
        ({"name": "screen", "level": 2}, ["screen x2"]),
        ({"name": "magazine", "capacity": 2, "modifier": "er"}, ["magazine-6 er=2"]),
        ({"name": "bay", "type": "troop", "capacity": 9}, ["cargo-3"]),
        ({"name": "bay", "type": "troop", "capacity": 9, "ratio": 1 / 3}, ["cargo-3"]),
        ({"name": "bay", "type": "tender", "capacity": 4}, ["boat-bay-4"]),
        ({"name": "sensors", "advanced": True}, ["superior-sensors"]),
        ({"name": "decoy", "type": "capital"}, ["weasel-capital"]),
        ({"name": "hangar"}, ["hangar empty"]),
        ({"name": "spinalWave"}, ["inert wave-gun mass=12 points=36"]),
        ({"name": "cloakField"}, ["cloak-field"]),
        ({"name": "mineLayer", "capacity": 3}, ["minelayer-3"]),
        ({"name": "adfc", "advanced": True}, ["advanced-adfc"]),
        ({"name": "torpedoPulse", "modifier": "long"}, ["torpedo F long"]),
        ({"name": "beam", "class": 3, "leftArc": "FP"}, ["beam-3"]),
        ({"name": "beam", "class": 2}, ["beam-2"]),
        ({"name": "kgun", "class": 2, "numArcs": 2, "modifier": "short"}, ["kgun-2 F FS short"]),
        ({"name": "mkp", "arc": "FS"}, ["mkp FS"]),
        ({"name": "pulser", "numArcs": 6, "range": "short"}, ["pulser c"]),
        ({"name": "graser", "heavy": True, "highIntensity": True}, ["heavy-graser-1 F high"]),
        ({"name": "missile", "modifier": "er"}, ["missile er=1"]),
        ({"name": "missile", "modifier": "twostage"}, ["inert missile-twostage"]),
        ({"name": "needle", "class": 2}, ["inert needle"]),
    ],
)
def test_a_builder_item_becomes(item, systems):
    design, _ = with_item(item)
    assert design_table(design)["systems"] == [*HERON_SYSTEMS[:-1], *systems, HERON_SYSTEMS[-1]]


def test_a_launcher_keeps_its_own_magazine_in_both_formats():
    built = heron()
    built["systems"].insert(0, {"name": "magazine", "id": "other"})
    managed = managed_heron()
    managed["systems"].insert(0, {"uid": "s0", "type": "sm_magazine", "capacity": 2})
    assert [only(file)[0].fitted("sml")[0].feed for file in (built, managed)] == [2, 2]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"points": HERON_POINTS - 70}, "leaves out the basic hull"),
        ({"points": 999}, f"says 999 points and Bogey makes it {HERON_POINTS}"),
        ({"orientation": "beta"}, "beta arcs are played as alpha"),
        ({"armour": [[1, 0]] * 6}, "6 layers of armour are played as 5"),
        ({"flawed": True}, "no 20% off"),
        ({"fighters": [{"type": "graser"}]}, "graser fighters is left empty"),
        ({"fighters": [{"type": "attack", "skill": "ace", "number": 8}]}, "a group of 8"),
    ],
)
def test_nothing_changes_in_silence(changes, said):
    assert said in only(heron(**changes))[1]


def test_a_managed_fleet_keeps_names_and_loadouts_and_says_what_it_leaves():
    refit = {"fighters": [], "magazines": [{"magazine": "s4", "salvos": ["er"]}]}
    catalog = ShipFile(as_bytes({"designs": [managed_heron(id=BOOK_ID)]})).catalog
    file = managed_fleet(
        {"design_id": BOOK_ID, "name": "Egret", "damage": {"hull": 3}},
        {"design_id": BOOK_ID, "name": "", "table_id": "CE-2", "loadout": refit},
        {"design_id": BOOK_ID, "name": "Bittern", "status": "destroyed"},
    )
    (fleet,) = fleets_in(file, catalog)
    assert list(fleet.ships) == ["Egret", "CE-2"]
    assert design_table(fleet.ships["CE-2"])["systems"][2:4] == ["hangar empty", "magazine-4 er=1"]
    assert fleet.points() == 2 * HERON_POINTS + 30
    assert fleet.remarks == ["left out: Bittern is marked as destroyed"]
    assert fleet.sheet_of("Egret").damage() == ["hull 15 of 18"]


def test_a_backup_gives_what_it_can_and_names_the_rest():
    designs, fleet = fleets_in(
        zipped(
            {
                "designs/a.json": managed_heron(),
                "designs/b.json": managed_heron(id="b", name="Spore", race="savasku"),
                "fleets/a.json": {"name": "Ours", "ships": [{"design_id": "0123456789ab"}]},
                "fleets/b.json": {"name": "Book", "ships": [{"design_id": BOOK_ID}]},
            }
        )
    )
    assert (fleet.name, list(fleet.ships)) == ("Ours", ["Heron"])
    assert "Spore is a Sa'Vasku design" in designs.remarks[0]
    assert "fb_fb1.json" in designs.remarks[1]


def swelling_code():
    """Each slot is the last one and a letter more: 5,000 of them make 12 million letters."""
    return code_of([(0, 2), (ord("{"), 8), *((n, n.bit_length()) for n in range(4, 5000))])


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"", "it is empty"),
        (b"Dear Admiral,\nthe fleet is late.", "no ship"),
        ({}, "no ship"),
        ([1, 2], "no ship"),
        (b"\x89PNG\r\n\x1a\n\0", "not UTF-8"),
        (as_bytes(heron())[:200], "cut off"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (CODE[:-40].encode(), "link is cut off"),
        (f"https://example.org/?ship={CODE[:30]}…".encode(), "link is damaged"),
        (b"https://example.org/fleet.json", "fetches nothing"),
        (f"https://example.org/?ship={swelling_code()}".encode(), "past the limit of 10 MB"),
        (zipped({"designs/a.json": b" " * 11_000_000}), "past the limit of 10 MB"),
        (zipped({"designs/a.json": managed_heron()})[:90], "cannot be unpacked"),
        (zipped({"letter.txt": b"hello"}), "no Fleet Manager backup"),
        (managed_heron(ruleset="ft2"), "Heron is a second-edition"),
        (managed_heron(race="savasku"), "Heron is a Sa'Vasku design"),
        (managed_fleet({"design_id": BOOK_ID}), "add the Fleet Manager's data/catalog/fb_fb1.json"),
        ({"kind": "FTCampaign"}, "campaign"),
        ({"name": "Waders", "ships": [heron(), heron(mass=None)]}, r"ship 2 \(Heron\), mass"),
        (heron(weapons=[{"name": "pds"}] * 499), "500 systems"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_told_apart(file, said):
    with pytest.raises(Unreadable, match=f"^ships.json: .*{said}"):
        fleets_in(file)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("N4IgtghgzlIFwDYC+Q", '{"mass":6}'),
        ("N4IgdghgtgpiBcIDSA3gNmEAaEUIGd8EA2AXyA", '{"name":"Köln","mass":6}'),
    ],
)
def test_known_share_codes(code, text):
    assert (unpack(code), packed(text)) == (text, code)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("ab{ö艦🚀", max_size=400))
def test_a_share_code_unpacks_to_what_was_packed(text):
    assert unpack(packed(text)) == text


def spoilt(value, junk):
    """`value` with one of its parts, at any depth, replaced by `junk`."""
    if isinstance(value, dict):
        yield from ({**value, key: bad} for key in value for bad in spoilt(value[key], junk))
    elif isinstance(value, list | tuple):
        for at, item in enumerate(value):
            yield from ([*value[:at], bad, *value[at + 1 :]] for bad in spoilt(item, junk))
    yield junk


@pytest.mark.parametrize("junk", [None, -1, 1e400, "\0x", [[]], {"a": 1}], ids=repr)
def test_any_spoilt_value_is_refused_or_gives_a_fleet_that_saves(junk):
    managed = managed_fleet({"design_id": "0123456789ab"}, designs=[managed_heron()])
    for file in [*spoilt(heron(), junk), *spoilt(managed, junk)]:
        try:
            (fleet,) = fleets_in(file)
        except Refusal:
            continue
        assert read_fleet(toml_of(fleet_toml(fleet)), "").points() == fleet.points()


def test_a_damaged_zip_is_not_quoted_back_at_length():
    data = bytearray(zipped({"designs/a.json": managed_heron()}))
    data[26] = 255  # The length of the member's name.
    with pytest.raises(Unreadable, match=r"cannot be unpacked \(.{1,60}\); make the backup again"):
        fleets_in(bytes(data))
