"""Alien and later-edition systems at a table."""

import pytest
from support.situation import blue, red
from support.tabletop import TABLE, Tabletop, rostered

from bogey.formats.roster_ships import roster_rows, roster_ships
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Refusal

ROSTER = """Side,Name,Class,Mass,FireCons,Screens,Thrust
Blue,Vega,Cruiser,80,1,0,4A
Red,Kite,Battleship,120,3,{},4
"""


def firing(scenario):
    table = Tabletop(scenario)
    table("initiative", side="Blue", rolls="first")
    table("overrule", target="Kite", verdict="painted")
    table("close locks")
    return table


def said(table, weapon, *dice, inches=5.0, count=1):
    volley = {"weapon": weapon, "count": count, "dice": list(dice), "inches": inches}
    return table("fire", "Vega", "Kite", **volley).lines[-1].rpartition(". ")[2]


@pytest.mark.parametrize(
    ("screens", "points"), [("2", 8), ("2A", 4), ("2 advanced", 4), ("Advanced 2", 4), ("1 a", 8)]
)
def test_a_rosters_advanced_screen_meets_a_k_gun(screens, points):
    table = firing(rostered(roster=ROSTER.format(screens)))
    assert table.ship("Vega").design.advanced_drive
    assert said(table, "kgun-4", 2, 3) == f"{points} damage, in piercing hits of {points}."


def test_a_long_gun_is_scored_by_its_own_bands_and_kravak_fighters_pass_screens():
    table = firing(rostered(roster=ROSTER.format("2")))
    assert said(table, "kgun-6 long", 6, 6, inches=45.0).startswith("6 damage")
    assert said(table, "kinetic fighters", 4, 4, count=2) == "2 damage."


def test_a_known_ship_fires_only_what_it_has_and_scatterguns_take_no_firecon():
    ships = [blue("Vega", "scattergun, kgun-2 F"), red("Kite", at=(0, 5))]
    table = firing(Scenario("Club night", "locks", ships, table=TABLE))
    assert said(table, "scattergun", 6) == "2 damage."
    with pytest.raises(Refusal, match="no class 3 K-guns"):
        said(table, "kgun-3", 1)
    with pytest.raises(Refusal, match="no FireCon free"):
        said(table, "kgun-2", 1)


def test_a_scenarios_advanced_systems_come_through_its_roster_unchanged():
    vega = blue("Vega", "advanced-firecon, firecon, advanced-screen", advanced_drive=True)
    scenario = Scenario("Club night", "locks", [vega, red("Kite", at=(9, 5))], table=TABLE)
    ships, faults = roster_ships(roster_rows(scenario), TABLE, scenario.ships)
    assert (faults, ships[0].design) == ([], vega.design)
