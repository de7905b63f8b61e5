"""What the print kit holds. That it holds no more is the business of test_table_twins.py."""

import re

import pytest
from support.tabletop import Tabletop, rostered

from bogey.draw.kit.pages import kit_pages
from bogey.formats.scenarios import load_scenario
from bogey.referee.scenario import Zone
from bogey.referee.view import REFEREE
from bogey.rules.condition import ShipCondition
from bogey.store.kit_papers import table_papers


def printed(table, audience):
    return str(kit_pages(table_papers(table.game, audience)))


def test_a_rosters_ships_get_no_page_of_empty_sheets():
    pages = printed(Tabletop(), "Blue")
    assert re.findall("<h1>(.*)</h1>", pages)[1:] == ["Orders: Ann", "Orders: Bo"]


@pytest.mark.parametrize(("turns", "rows"), [(1, 4), (8, 8), (14, 14), (1000, 24)])
def test_there_is_room_for_the_turns_that_are_left(turns, rows):
    scenario = rostered()
    scenario.turns = turns
    table, wanted = Tabletop(scenario), [str(turn + 1) for turn in range(rows)]
    assert re.findall(r"<tr><td>(\d+)</td>", printed(table, "Blue")) == wanted * 2
    assert re.findall(r"<th>Turn (\d+)</th>", printed(table, REFEREE)) == wanted


def test_no_orders_are_printed_that_nobody_wrote():
    assert "Orders in force" not in printed(Tabletop(rostered("suites")), "Blue")


def test_under_suites_the_key_says_which_ship_a_counter_stands_for():
    table = Tabletop(rostered("suites"))
    assert table.piece("Kite").label == "C1"
    assert re.search(r"<b>C1</b></td>\s*<td><b>Kite", printed(table, REFEREE))


def test_the_key_lists_each_sides_bogeys_by_number():
    table = Tabletop(load_scenario("convention-locks"))
    on_board = [ship.label for fleet in table.game.field.fleets for ship in fleet.line]
    assert re.findall(r"<b>(B\d+)</b>", printed(table, REFEREE))[:18] == on_board


def test_a_briefing_gives_the_set_up_zone_until_play_begins():
    scenario = load_scenario("first-locks")
    scenario.forces[0].zone = Zone(0, 0, 30, 48)
    table = Tabletop(scenario)
    assert 'from 0" to 30" from the left edge' in printed(table, "Blue")
    table("initiative", side="Blue")
    assert "Set up anywhere" not in printed(table, "Blue")


def test_a_paper_sheet_has_the_damage_that_its_ship_starts_with():
    scenario = load_scenario("first-locks")
    first = scenario.ships[0]
    first.condition = ShipCondition(hull_lost=3)
    table, left = Tabletop(scenario), f"hull {first.design.hull - 3}/{first.design.hull}"
    assert [left in printed(table, each) for each in ("Blue", REFEREE, "Red")] == [
        True,
        True,
        False,
    ]
