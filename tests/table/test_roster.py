import pytest
from support.tabletop import TABLE, rostered

from bogey.formats.roster import read_roster
from bogey.formats.roster_ships import roster_rows, roster_ships
from bogey.formats.scenarios import load_scenario
from bogey.rules.refusals import Unreadable

HEAD = "Side,Name,Class,Mass,FireCons,Screens\n"
CLEAN = HEAD + "Blue,Vega,Heavy cruiser,80,2,1\nBlue,Rigel,Frigate,24,1,0\n"


def read(text):
    ships, faults = roster_ships(read_roster(text).rows, TABLE)
    facts = [
        (s.side, s.name, s.design.name, s.design.mass, [part.name for part in s.design.systems])
        for s in ships
    ]
    return facts, [fault.message for fault in faults]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        f"```\n{CLEAN}# two so far\nTotal,,,104,3,1\n```",
        CLEAN.replace("Blue,Rigel", "Blue.,Rigel"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace(",", " , ").replace("\n", "\r"),
        "\ufeffsep=,\nSaturday; table 4, morning\n,,,\n" + CLEAN.replace("\n", "\n\n,,,,,\n"),
        CLEAN.replace(HEAD, "TEAM,ship name,Ship_Class,Mass (t),Fire Cons,screen level\n"),
        CLEAN.replace("Blue,Rigel", HEAD + ",Rigel").replace(",0\n", ",-\n"),
        CLEAN.replace("Blue,Rigel", "blue,Rigel").replace(",80,", ",80.0,"),
        "screens;mass;notes;name;firecons;class;side\n"
        '1;80,00;"slow; tough";Vega;2;Heavy cruiser;Blue\n;24;;Rigel;1;Frigate;Blue',
    ],
)
def test_a_roster_as_people_save_it_reads_like_a_clean_one(text):
    assert read(text) == (
        [
            ("Blue", "Vega", "Heavy cruiser", 80, ["firecon", "firecon", "screen"]),
            ("Blue", "Rigel", "Frigate", 24, ["firecon"]),
        ],
        [],
    )


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Red,Kite,Scout,lots,1,0", "row 4, Mass: 'lots' will not do"),
        ("Red,Kite,Scout,1.200,1,0", "row 4, Mass: '1.200' will not do"),
        ("Red,Kite,Scout,10,,0", "row 4, FireCons: it is blank"),
        ("Red,Kite,Scout,10,1,yes", "row 4, Screens: 'yes' will not do"),
        ("Blue,VEGA,Scout,10,1,0", "row 4, Name: 'VEGA' is in row 2 too"),
        ("Referee,Kite,Scout,10,1,0", "row 4, Side: 'Referee' is kept"),
        ("Red,Kite,Scout,1,200,1,0", "row 4, Name: the row has too many cells"),
    ],
)
def test_a_bad_cell_is_named_and_the_other_rows_are_kept(row, fault):
    ships, faults = read(CLEAN + row)
    assert [ship[1] for ship in ships] == ["Vega", "Rigel"]
    assert faults[0].startswith(fault)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Blue,Vega,Cruiser,80,2,1", "no row of headings"),
        ("Name,Class,Mass\nVega,Cruiser,80", "no column for FireCons, Screens"),
        (HEAD, "no ship under the headings"),
        ("Mass," + CLEAN, "both mean Mass"),
        (HEAD + "Blue,Vega,Cruiser,80,2,1\n" * 1001, "limit of 1,000"),
    ],
)
def test_what_is_no_roster_is_refused_with_the_reason(text, why):
    with pytest.raises(Unreadable, match=why):
        read_roster(text)


def test_a_ship_whose_name_looks_like_a_comment_is_kept():
    ships, _ = read("Name,Side,Class,Mass,FireCons,Screens\n#3,Blue,Scout,9,1,0")
    assert [ship[1] for ship in ships] == ["#3"]


def test_a_suite_without_arcs_has_its_base_arcs_and_ships_line_up_facing_each_other():
    text = HEAD.replace("\n", ",Suite\n") + "Blue,A,X,9,1,0,Class 2\nRed,B,X,9,1,0,3 F FS"
    (one, other), _ = roster_ships(read_roster(text).rows, TABLE)
    assert [ship.design.fitted("suite")[0].arcs for ship in (one, other)] == [0b100011, 0b11]
    assert [(s.x, s.y, s.course) for s in (one, other)] == [(3, 24, 3), (117, 24, 9)]


def test_a_suite_that_covers_every_arc_still_does_after_a_roster():
    scenario = rostered(roster=HEAD.replace("\n", ",Suite\n") + "A,B,C,9,1,0,2 F FS AS A AP FP")
    (ship,), _ = roster_ships(roster_rows(scenario), TABLE, scenario.ships)
    assert ship.design.fitted("suite")[0].arcs == 0b111111


def test_a_scenarios_ships_keep_their_designs_through_the_roster():
    scenario = load_scenario("convention-suites")
    rows = roster_rows(scenario)
    rows[0].cells["firecons"] = "5"
    ships, _ = roster_ships(rows, TABLE, scenario.ships)
    assert [ship.design for ship in ships[1:]] == [ship.design for ship in scenario.ships[1:]]
    assert [len(ships[0].design.fitted(kind)) for kind in ("firecon", "beam")] == [5, 4]
