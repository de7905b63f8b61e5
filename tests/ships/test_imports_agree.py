"""An import plays and prices what its source means, or gives the true reason why not."""

import json

import pytest
from support.ship_files import (
    HERON_POINTS,
    as_bytes,
    fleets_in,
    heron,
    managed_fleet,
    managed_heron,
)

from bogey.formats.conditions import condition_keys
from bogey.formats.design_table import design_table, design_warnings
from bogey.formats.saving import fleet_toml
from bogey.formats.ship_files import ShipFile
from bogey.rules.pricing import price
from bogey.rules.refusals import Unreadable

OWN_ID = managed_heron()["id"]


def read(value):
    (fleet,) = fleets_in(value)
    (design,) = fleet.designs
    return design_table(design), " / ".join(fleet.notes.get(design, []))


def built(*systems, weapons=(), **changes):
    """A bare hull of mass 70, which the builder prices at 110 before its systems."""
    bare = {"ordnance": [], "fighters": [], "points": None}
    return heron(systems=list(systems), weapons=list(weapons), **bare | changes)


def managed(*systems, **changes):
    listed = [{"uid": f"s{n}", **system} for n, system in enumerate(systems, 1)]
    return managed_heron(systems=listed, **{"default_loadout": {}} | changes)


@pytest.mark.parametrize(
    ("turret", "systems"),
    [
        ({"numArcs": 6}, ["beam-3", "torpedo FP F FS"]),
        ({"numArcs": 4, "leftArc": "F"}, ["beam-3 FP F FS AS", "torpedo FP F FS"]),
        ({"numArcs": 2, "facingArc": "AP"}, ["beam-3 AP FP", "torpedo AP FP"]),
    ],
)
def test_a_weapon_in_a_turret_has_its_arcs(turret, systems):
    beam = {"name": "beam", "class": 3, "leftArc": "F", "numArcs": 1, "id": "b"}
    weapons = [beam, {"name": "torpedoPulse", "id": "t"}]
    table, notes = read(built({"name": "turret", "weapons": ["b", "t"], **turret}, weapons=weapons))
    assert table["systems"] == systems
    assert "has the turret's arcs" in notes


HANGAR = {"name": "hangar", "id": "h"}
HEAVY = [{"type": "standard", "mods": ["heavy"]}]
TURRETED = [{"name": "beam", "class": 3, "numArcs": 1, "id": "b"}]


@pytest.mark.parametrize(
    ("ship", "reason"),
    [
        (built(hull={"points": 18, "streamlining": "full"}, points=110), "prices streamlining"),
        (built({"name": "reflex"}, points=110 + 42), "prices reflex-field"),
        (built(HANGAR | {"critRules": True}, points=110 + 18), "prices critRules hangars"),
        (built({"name": "screen", "level": 2}, points=110 + 24), "prices level-2 screens"),
        (built(HANGAR, fighters=HEAVY, points=137 + 36), "groups (at 36, where Bogey charges 30"),
        (built({"name": "bay", "type": "boat", "capacity": 4}, points=110), "prices boat bays"),
        (built(weapons=[{"name": "pbl", "class": 2, "numArcs": 1}], points=128), "prices a pbl-2"),
        (built(flawed=True, points=88), "takes off 20% for a flawed design"),
        (
            built({"name": "turret", "numArcs": 6, "weapons": ["b"]}, weapons=TURRETED, points=128),
            "prices turrets",
        ),
    ],
)
def test_a_price_that_differs_is_given_its_true_reason(ship, reason):
    last = read(ship)[1].split(" / ")[-1]
    assert reason in last
    assert "out of date" not in last


def test_a_carrier_whose_points_and_fighters_add_up_has_no_note():
    carrier = heron(fighters=[{"type": "attack"}], points=HERON_POINTS + 24)
    assert read(carrier)[1] == ""


def test_a_kinetic_ship_is_the_same_from_both_tools_and_flies_its_own_fighters():
    drive = {"name": "drive", "thrust": 4, "advanced": True}
    ours = built(drive, {"name": "ftl"}, HANGAR, weapons=[{"name": "kgun"}], fighters=HEAVY)
    loadout = {"fighters": [{"hangar": "s1", "type": "heavy"}]}
    gun = {"type": "kgun", "class": 1}
    table, notes = read(managed({"type": "hangar"}, gun, race="kravak", default_loadout=loadout))
    assert (table["systems"], table["advanced_drive"]) == (["hangar vasan", "kgun-1"], True)
    assert (table, notes) == read(ours)


def test_shells_rows_stealth_and_pulser_settings_are_the_same_from_both_tools():
    hull = {"points": 18, "rows": 5, "stealth": "2"}
    drives = {"name": "drive", "thrust": 4}, {"name": "ftl"}
    pulser = {"name": "pulser", "numArcs": 1, "range": "long"}
    ours = built(*drives, weapons=[pulser], hull=hull, armour=[[6, 0], [2, 0]])
    figures = {"armour": 8, "armour_layers": [6, 2], "hull_rows": 5, "stealth_hull": 2}
    figures["default_loadout"] = {"pulsers": [{"pulser": "s1", "mode": "L"}]}
    table, notes = read(managed({"type": "pulser", "arcs": ["F"]}, race="phalon", **figures))
    assert (table["armour"], table["hull_rows"]) == ([6, 2], 5)
    assert table["systems"] == ["pulser F l", "stealth x2"]
    assert (table, notes) == read(ours)


@pytest.mark.parametrize(
    ("item", "system", "note"),
    [
        ({"type": "beam", "class": 3, "arcs": ["FP", "FS"]}, "beam-3 FS FP", ""),
        ({"type": "beam", "class": 2, "arcs": ["F", "FS", "A"]}, "beam-2 F FS", "keeps F FS"),
        ({"type": "submunition"}, "submunition F", "with no arcs in the file has F"),
        ({"type": "sm_rack", "arcs": ["AP", "FP", "F", "FS", "AS"]}, "smr FP F FS", "cannot cover"),
        ({"type": "enhanced_sensors"}, "enhanced-sensors", ""),
        ({"type": "superior_sensors"}, "superior-sensors", ""),
        ({"type": "lrpt", "arcs": ["F"]}, "torpedo F long", ""),
        ({"type": "graser", "class": 1, "arcs": ["F"]}, "heavy-graser-1 F high", ""),
        ({"type": "mt_missile"}, "missile", ""),
        ({"type": "minelayer", "mines": 4}, "minelayer-4", ""),
    ],
)
def test_a_fleet_manager_item_becomes_a_system_that_saves(item, system, note):
    (fleet,) = fleets_in(managed(item))
    table, notes = read(fleet_toml(fleet).encode())
    assert table["systems"] == [system]
    assert note in notes if note else not notes


def test_a_continuum_design_is_read_under_its_own_names():
    items = {"type": "graser", "class": 1, "arcs": ["F"]}, {"type": "heavy_missile", "load": "er"}
    table, notes = read(managed(*items, ruleset="ftpc", hull_advanced=True, drive_advanced=True))
    assert table["systems"] == ["graser-1 F", "missile er=1"]
    assert (table["hull_rows"], table["advanced_drive"], "Continuum" in notes) == (3, True, True)


def test_a_ship_that_cannot_be_read_is_left_out_and_the_rest_are_kept():
    ships = {"Egret": OWN_ID, "Gone": "feedfacefeed", "Odd": "odd"}
    listed = [{"name": name, "design_id": design} for name, design in ships.items()]
    listed.append({"name": "Wreck", "design_id": OWN_ID, "damage": {"hull": 18}})
    designs = [managed_heron(), managed_heron(id="odd", hull_boxes=0)]
    (fleet,) = fleets_in(managed_fleet(*listed, designs=designs))
    assert list(fleet.ships) == ["Egret"]
    gone, odd, wreck = fleet.remarks
    assert gone == "left out: Gone: its design, feedfacefeed, has been deleted or was not exported"
    assert ("hull_boxes" in odd, wreck) == (True, "left out: Wreck: it has no hull left")


@pytest.mark.parametrize(
    ("design_id", "file"),
    [("fb:sr:x-a", "fb_starranger"), ("fb:fb2:kv-a", "fb_fb2_kravak"), ("ftpc:fb1:a", "fb_fb1")],
)
def test_a_missing_catalog_is_asked_for_by_its_real_name(design_id, file):
    with pytest.raises(Unreadable, match=f"data/catalog/{file}.json"):
        fleets_in(managed_fleet({"design_id": design_id}))


@pytest.mark.parametrize(("total", "layers"), [(None, [6, 2]), (7, [6, 1]), (9, [7, 2])])
def test_no_layer_of_a_shell_is_cut_without_a_note(total, layers):
    table, notes = read(managed(armour=total, armour_layers=[6, 2]))
    assert table["armour"] == layers
    assert ("its layers have 8 boxes, and are cut to its armour of 7" in notes) == (total == 7)


def test_a_campaigns_damage_comes_with_its_ship():
    items = [{"type": "screen", "level": 2}, {"type": "hangar", "bays": 2}, {"type": "sm_rack"}]
    loadout = {
        "fighters": [{"hangar": "s2", "type": "standard"}] * 2,
        "magazines": [{"magazine": "s4", "salvos": ["er", "std", "std"]}],
    }
    magazine = {"type": "sm_magazine", "capacity": 7}
    design = managed(*items, magazine, armour=5, armour_layers=[3, 2], default_loadout=loadout)
    damage = {"hull": 4, "armour": 3, "drive_hits": 1, "systems_out": ["s1", "s9"]}
    damage |= {"one_shot_used": ["s3"], "fighters_lost": {"s2": 8}, "salvos_spent": {"s4": 2}}
    ship = {"name": "Egret", "design_id": OWN_ID, "status": "damaged", "damage": damage}
    (fleet,) = fleets_in(managed_fleet(ship, designs=[design]))
    assert condition_keys(fleet.conditions["Egret"], fleet.ships["Egret"]) == {
        "hull": 14,
        "armour": [2, 0],
        "lost": ["screen.1", "screen.2", "drive"],
        "spent": ["smr"],
        "ammunition": {"magazine-7": 1, "magazine-7 er": 0},
        "fighters": {"hangar.1": 0, "hangar.2": 4},
    }
    assert fleet.remarks == ["Egret: its damage to 's9' is left off: Bogey plays no such system"]


def test_a_short_group_from_the_builder_starts_short():
    (fleet,) = fleets_in(heron(fighters=[{"type": "standard", "number": 4}]))
    assert fleet.sheet_of("Heron").damage() == ["hangar fighters 4 of 6"]


@pytest.mark.parametrize(
    "message",
    [
        "```\n{}\n```",
        "Here she is:\r\n```json\r\n{}\r\n```\r\nGood luck!",
        "```{}```",
        "```toml\n{}",
        "~~~json\n{}\n~~~\n",
        "`{}`",
    ],
)
def test_a_ship_in_a_chats_code_fence_is_read(message):
    noted = heron(notes="```\nMarkdown\n```")
    for text in json.dumps(heron(), indent=1), fleet_toml(fleets_in(heron())[0]):
        assert price(fleets_in(message.format(text).encode())[0].designs[0]).points == HERON_POINTS
    assert read(noted) == read(f"```\n{json.dumps(noted)}\n```".encode())


def test_two_fences_are_named_as_the_cause():
    with pytest.raises(Unreadable, match="several blocks, each in a chat's"):
        ShipFile(b"```\n%b\n```\nand\n```\n%b\n```" % (as_bytes(heron()), as_bytes(heron())))


@pytest.mark.parametrize(
    ("ship", "warnings"),
    [
        (built(hull={"points": 7}, weapons=[{"name": "pds"}, {"name": "scatterGun"}]), []),
        (
            built(hull={"points": 6}),
            ["its hull is under a tenth of its mass: 6 boxes, of 7 needed"],
        ),
        (built(weapons=[{"name": "beam"}]), ["it has weapons and no FireCon to fire them"]),
        (built(ordnance=[{"name": "salvo"}]), ["it has weapons and no FireCon to fire them"]),
        (built({"name": "fireControl", "advanced": True}, weapons=[{"name": "beam"}]), []),
    ],
)
def test_the_shipyard_warns_of_a_frail_hull_and_of_weapons_with_no_firecon(ship, warnings):
    assert design_warnings(fleets_in(ship)[0].designs[0]) == warnings
