import pytest
from support.drawings import drawn, having, words
from support.ships import design, part, ship
from support.situation import Situation, blue, contact, red

from bogey.draw.counters import bogey_counter, chit
from bogey.draw.sheet import contact_sheet, design_sheet, ship_sheet
from bogey.rules.design import Design
from bogey.rules.systems import System
from bogey.rules.units import LOST, SPENT


def tiles(sheet):
    return {tile.get("data-part"): tile for tile in having(drawn(sheet), "part")}


def test_boxes_and_crew_marks_are_those_of_the_ship():
    vega = ship(mass=60, hull=18, armour=3)
    vega.hull, vega.armour = 11, 1
    sheet = drawn(ship_sheet(vega))
    kinds = [("hull",), ("hull", "gone"), ("armour",), ("armour", "gone"), ("crew",)]
    assert [len(having(sheet, *kind)) for kind in kinds] == [18, 7, 3, 2, vega.parties()]


@pytest.mark.parametrize(
    ("hull", "rows", "notes"),
    [(12, 4, "6 5+ 4+"), (12, 3, "6 5+"), (12, 6, "6 5+ 4+ 3+ 2+"), (2, 4, "6")],
)
def test_each_hull_row_but_the_last_ends_with_its_threshold(hull, rows, notes):
    sheet = drawn(design_sheet(design(hull=hull, hull_rows=rows, armour=3)))
    track = [words(row) for row in sheet.iter() if row.get("data-track") == "hull"]
    assert track == [*notes.split(), ""]


def test_mounts_are_named_as_in_orders_and_show_their_state():
    vega = ship("beam-2 FP F FS x2, submunition FP F FS, firecon")
    vega.set_status(part(vega, "beam-2.2"), LOST)
    vega.set_status(part(vega, "submunition"), SPENT)
    vega.set_status(part(vega, "drive"), LOST)
    assert {label: words(tile) for label, tile in tiles(ship_sheet(vega)).items()} == {
        "beam-2.1": "2 beam-2.1 FP F FS",
        "beam-2.2": "2 beam-2.2 lost",
        "submunition": "submunition spent",
        "firecon": "firecon",
        "drive": "2 drive damaged",
        "ftl": "ftl",
    }


def test_a_magazine_shows_what_is_left():
    vega = ship("sml FP F FS, magazine-7 er=1")
    vega.salvoes_fired["magazine-7"] = 1
    assert words(tiles(ship_sheet(vega))["magazine-7"]).endswith("1 + 1 ER")


def test_core_systems_appear_only_where_they_are_played():
    assert "bridge" not in tiles(design_sheet(design()))
    assert "bridge" in tiles(design_sheet(design(), core=True))


def test_the_largest_design_makes_a_sheet_that_fits_a_page():
    systems = [System("beam", 1 + index % 3) for index in range(500)]
    sheet = drawn(design_sheet(Design("Ark", 100_000, 30_000, 2, systems)))
    _, _, width, height = map(float, sheet.get("viewBox").split())
    assert height < 1.3 * width
    assert "beam-1 \N{MULTIPLICATION SIGN}167" in words(sheet)


def test_a_sheet_known_by_class_alone_shows_no_damage():
    game = Situation("locks", blue("Vega"), red("Wolf", at=(0, 30)))
    game["Wolf"].hull -= 5
    game.turn("Vega: lock nearest", dice={"Vega lock": [6]})
    sheet = drawn(contact_sheet(contact(game.blue)))
    assert (len(having(sheet, "hull")), having(sheet, "gone")) == (40, [])
    assert "not known" in words(sheet)


@pytest.mark.parametrize("name", ["<b>&amp;</b>", '"/><a href="'])
def test_names_stay_text(name):
    odd = Design(name, 10, 3, 2, [System("inert", variant=name)], role=name)
    for picture in (design_sheet(odd), bogey_counter(name, name, [name])):
        assert name in words(drawn(picture))
    assert words(drawn(chit("ecm", "<2>"))) == "ECM <2>"
