import json
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.ship_files import HERON_POINTS, heron, managed_fleet, managed_heron

from bogey.formats.built_ins import built_in_files, built_in_scenarios
from bogey.formats.design_table import design_table
from bogey.formats.fleets import Fleet, read_fleet
from bogey.formats.model import scenario_schema
from bogey.formats.parsing import toml_of
from bogey.formats.saving import fleet_toml, scenario_table, scenario_toml
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.formats.sections import folded, is_legible
from bogey.referee.scenario import EDGES, Force, Goal, Lesson, MinedArea, Placement, Scenario, Zone
from bogey.rules.catalogue import listed_equipment
from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, arc_span
from bogey.rules.movement import Table
from bogey.rules.pricing import price
from bogey.rules.purchases import Offer
from bogey.rules.refusals import Refusal
from bogey.rules.systems import System
from bogey.rules.terrain.features import Feature

PICKET = """
name = "Picket line"
sensors = "suites"
table = [72, 48]

[rules]
stacking = "pool"

[design.Lancer]
mass = 50
hull = 15
thrust = 4
systems = ["beam-2 FP F FS x2", "pds x2", "firecon"]

[side.Red]
zone = [60, 0, 72, 48]
goals = [{ kind = "destroy", ships = ["Vega"] }]

[[ship]]
side = "Blue"
name = "Vega"
design = "Lancer"
at = [10, 24]
course = 3
speed = 8

[[ship]]
side = "Red"
name = "Köln"
design = "Lancer"
"""


def more_ships(*names, side="Red", design="Lancer"):
    return "".join(f'[[ship]]\nside="{side}"\nname="{n}"\ndesign="{design}"\n' for n in names)


def test_a_scenario_reads_as_written_with_its_defaults():
    scenario = scenario_from_text(PICKET)
    vega = scenario.ships[0]
    assert (scenario.sides, scenario.turns, scenario.movement) == (["Blue", "Red"], 12, "cinematic")
    assert (vega.x, vega.y, vega.course, vega.speed, vega.design.ftl) == (10, 24, 3, 8, True)
    assert [part.label for part in vega.design.systems][:2] == ["beam-2.1", "beam-2.2"]


def test_ships_with_no_place_are_spread_down_their_zone():
    ships = scenario_from_text(PICKET + more_ships("B", "C")).ships[1:]
    assert [(ship.x, ship.y) for ship in ships] == [(66, 12), (66, 24), (66, 36)]


def test_letter_case_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    text = PICKET
    for word in [
        "sensors",
        "suites",
        "pool",
        "stacking",
        "beam",
        "x2",
        "destroy",
        "[[ship",
        "mass",
    ]:
        text = text.replace(word, word.upper())
    text = text.replace("FP F FS", "fs, fp, f").replace('["Vega"]', '["vega"]')
    path = tmp_path / "picket.TOML"
    path.write_text(text.replace('= "Lancer"', '= "LANCER"'), "utf-8-sig", newline="\r\n")
    assert scenario_table(load_scenario(path)) == scenario_table(scenario_from_text(PICKET))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("speed = 8", "sped = 8", "ship 1 (Vega): there is no key 'sped'; did you mean 'speed'?"),
        *(
            ("speed = 8", f"speed = {value}", "ship 1 (Vega), speed: ")
            for value in ["-1", "nan", "inf", "true", '"8"', "1.5", "9" * 400, "2020-01-01"]
        ),
        ("speed = 8", "speed = 8\nSpeed = 9", "given twice"),
        ("speed = 8", 'speed = "8"', "to 10,000, without quotes"),
        ("speed = 8", "speed =\xa08", "a no-break space"),
        ("speed = 8\n", "speed = 8\r#", "line ends"),
        ("\n[[ship]]", "\n```\n[[ship]]", "take out the ``` lines"),
        ("speed = 8", "speed 8", "not valid TOML"),
        ("speed = 8", "speed = " + "[" * 5000, "nested too deeply"),
        ("course = 3", "course = 13", "from 1 to 12"),
        ("[10, 24]", "[73, 24]", "at: [73, 24] is off the table"),
        ("[10, 24]", "[1e7, 24]", "within 1,000,000"),
        ("at = [10, 24]", "", "at: it is missing"),
        ('"Köln"', '"Köln"\nat = [5, 5]', "outside its side's zone"),
        ("[60, 0, 72, 48]", "[72, 0, 60, 48]", "side Red, zone: it is inside out"),
        ("[72, 48]\n\n", "[0, 48]\n", "table: it is too small"),
        ("[72, 48]\n\n", "[5e-324, 48]\n", "table: it is too small"),
        ('"suites"', '"suits"', "did you mean 'suites'?"),
        ('"suites"', '"suites"\nturns = 1001', "from 1 to 1,000"),
        ('"pool"', '"heap"', "rules, stacking"),
        ('"Blue"', '"red"', 'every ship is red\'s; add a [[ship]] with side = "Blue", its own'),
        ('"Köln"', '"\u200b"', "will not do; give a name"),
        ('"Köln"', "\u201cKöln\u201d", "not curly ones"),
        ('[[ship]]\nside = "Red"', '[ship]\nside = "Red"', "two brackets"),
        ("design.Lancer", "design.Sea Hawk", "a name that has spaces in quotes"),
        ("mass = 50", "ftl = False", "small letters"),
        ("[10, 24]", "(10, 24)", "[square brackets]"),
        ('"pds x2",', '"pds x2"', "put a comma"),
        ("Picket line", "Picket\nline", "close the quotes"),
        ("Picket line", "club\\home", "write / in a path"),
        ("speed = 8", "turns = 8", "ship 1 (Vega), turns: it is out of place; move it above"),
        ('"Blue"', '"Referee"', "referee's own seat"),
        ('"Köln"', '"ALL"', "meaning of its own"),
        ('"Köln"', '"a\\nb"', "printable"),
        ('"Lancer"\nat', '"Lanser"\nat', "did you mean 'Lancer'?"),
        ("[side.Red]", "[side.Redd]", "did you mean 'Red'?"),
        ('["Vega"]', '["Köln"]', "goal 1, ships: Blue has no ship 'Köln'"),
        ('["Vega"]', '["Vega"], count = 2', "from 0 to 1"),
        ("beam-2 FP F FS", "beem-2", "did you mean 'beam-2'?"),
        ("beam-2 FP F FS", "beam-11 F", "limit of class 10"),
        ("FP F FS", "FP FS", "must adjoin"),
        ("pds x2", "pds x499", "500 systems"),
        ("pds x2", "pds x0", "from x1"),
        ("pds x2", "screen-2", "write 'screen x2'"),
        ("pds x2", "hangar hevy", "did you mean 'heavy'?"),
        ("pds x2", "suite-1 x2", "one bought suite"),
        ("mass = 50", "mass = 50\ndecoy = true", "more decoys than real ships"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_refused_by_its_place(old, new, said):
    with pytest.raises(Refusal) as refusal:
        scenario_from_text(PICKET.replace(old, new, 1))
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        (more_ships("KÖLN"), "already has a ship called Köln"),
        (more_ships("Ko\N{COMBINING DIAERESIS}ln"), "already has a ship called Köln"),
        (more_ships("Köln/1"), "kept for what Köln launches"),
        (more_ships(*range(999)), "limit of 1,000 ships"),
        ("".join(more_ships("A", side=side) for side in "1234567"), "limit of 8 sides"),
        ("#" * 11_000_000, "limit of 10 MB"),
    ],
    ids=["namesake", "accents", "group", "ships", "sides", "size"],
)
def test_names_and_limits(extra, said):
    with pytest.raises(Refusal, match=said):
        scenario_from_text(PICKET + extra)


@pytest.mark.parametrize(
    "typed", ["Beam 2 FP F FS x 2", "beam\u20132 (FP F FS) \u00d72", "beam2 FP/F/FS x2"]
)
def test_a_system_as_people_type_it(typed):
    scenario = scenario_from_text(PICKET.replace("beam-2 FP F FS x2", typed))
    assert scenario_table(scenario) == scenario_table(scenario_from_text(PICKET))


def test_the_free_class_0_suite_may_be_listed():
    listed = scenario_from_text(PICKET.replace('"firecon"]', '"firecon", "Suite-0"]'))
    assert scenario_toml(listed) == scenario_toml(scenario_from_text(PICKET))


def test_an_overweight_design_is_reported_and_plays():
    warnings = []
    scenario = scenario_from_text(PICKET.replace("hull = 15", "hull = 30"), warnings.append)
    assert len(scenario.ships) == 2
    assert warnings == ["design Lancer: overweight by 2: its parts weigh 52, and its mass is 50"]


def test_a_file_may_name_ship_files_beside_it_but_text_may_not(tmp_path):
    (tmp_path / "book.json").write_text(json.dumps({"designs": [managed_heron(id="fb:fb1:h")]}))
    (tmp_path / "ours.FTFLEET").write_text(json.dumps(managed_fleet({"design_id": "fb:fb1:h"})))
    ships = more_ships("Egret", design="heron")
    path = tmp_path / "battle.toml"
    path.write_text('fleets = ["ours.FTFLEET", "book.json"]' + PICKET + ships, "utf-8")
    assert price(load_scenario(path).ships[2].design).points == HERON_POINTS
    with pytest.raises(Refusal, match="can name no file"):
        scenario_from_text(f"fleets = ['{tmp_path / 'book.json'}']" + PICKET + ships)


def test_namesakes_in_two_fleets_must_be_told_apart(tmp_path):
    for name, mass in (("old", 70), ("new", 80)):
        (tmp_path / name).write_text(json.dumps({"name": name, "ships": [heron(mass=mass)]}))
    path, opening = tmp_path / "battle.toml", 'fleets = ["old", "new"]' + PICKET
    path.write_text(opening + more_ships("Egret", design="Heron"), "utf-8")
    with pytest.raises(Refusal, match='write "old/Heron" or "new/Heron"'):
        load_scenario(path)
    path.write_text(opening + more_ships("Egret", design="new/Heron"), "utf-8")
    assert load_scenario(path).ships[2].design.mass == 80


def test_a_fleet_s_designs_are_known_by_their_headings_even_after_a_save(tmp_path):
    table = '[design.{}]\nname = "Heron"\nmass = {}\nhull = 9\nthrust = 1\n'
    typed = table.format("Refit", 80) + table.format("Heron", 70)
    path = tmp_path / "battle.toml"
    ships = more_ships("A", design="Heron") + more_ships("B", design="Refit")
    path.write_text('fleets = ["ours.toml"]' + PICKET + ships, "utf-8")
    for text in (typed, fleet_toml(read_fleet(toml_of(typed), "Ours"))):
        (tmp_path / "ours.toml").write_text(text)
        assert [ship.design.mass for ship in load_scenario(path).ships[2:]] == [70, 80]


def test_each_built_in_is_listed_as_it_loads_and_saves_unchanged():
    listed = built_in_scenarios()
    assert [each.name for each in listed] == list(built_in_files())
    for each in listed:
        scenario = load_scenario(each.name.upper())
        assert each[1:] == (scenario.name, scenario.about, scenario.sensors, scenario.sides)
        assert plain(scenario_from_text(scenario_toml(scenario))) == plain(scenario)


def test_the_schema_takes_what_the_reader_takes_and_the_manual_s_copy_is_current():
    published = json.loads((Path(__file__).parents[2] / "docs/scenario.schema.json").read_text())
    schema = scenario_schema()
    for each in (published, schema):  # Other tests install sensor systems of their own.
        assert each["properties"]["rules"]["properties"]["stacking"]["enum"] == ["pool", "best"]
    installed = {key: published["properties"][key] for key in ("sensors", "rules")}
    assert published == schema | {"properties": schema["properties"] | installed}
    is_valid = jsonschema_rs.validator_for(schema).is_valid
    for path in built_in_files().values():
        assert is_valid(tomllib.loads(path.read_text("utf-8")))
        assert is_valid(scenario_table(load_scenario(path)))
    for old, new in [("speed", "sped"), ("course = 3", "course = 13"), ("mass = 50", "")]:
        assert not is_valid(tomllib.loads(PICKET.replace(old, new)))


def plain(value):
    """Every attribute, found without the writer's help."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(
        value,
        Scenario
        | Force
        | Goal
        | Zone
        | MinedArea
        | Placement
        | Lesson
        | Table
        | Design
        | System
        | Feature
        | Offer,
    ):
        names = (
            name
            for name in dir(value)
            if name[0] != "_" and name not in ("book", "by_kind", "prices", "space")
        )
        return {n: plain(getattr(value, n)) for n in names if not callable(getattr(value, n))}
    return value


LETTERS = st.sampled_from("\"'\\#=.[]/ aA") | st.characters(codec="utf-8").filter(is_legible)
NAMES = st.text(LETTERS, min_size=1, max_size=8).map(str.strip).filter(folded)
PROSE = st.text(LETTERS | st.sampled_from("\n\t"), max_size=20).map(str.strip)
SEEDED = settings(derandomize=True, deadline=None, max_examples=40)


@st.composite
def systems(draw):
    kind = draw(st.sampled_from(list(listed_equipment().values())))
    inert = kind.name == "inert"
    variants = ["wave-gun", "x2", "f"] if inert else kind.variants() or [""]
    return System(
        kind.name,
        draw(st.integers(3, 10)) if kind.number else 0,
        arc_span(draw(st.integers(0, 5)), draw(st.integers(1, kind.arcs)))
        if kind.arcs
        else ALL_ARCS,
        variant=draw(st.sampled_from(variants)),
        extended=draw(st.integers(0, kind.name in ("magazine", "smr"))),
        mass=draw(st.integers(0, 20 * inert)),
        points=draw(st.integers(0, 90 * inert)),
    )


DESIGNS = st.builds(
    Design,
    st.sampled_from(["Lancer", "LANCER"]) | NAMES,
    st.integers(1, 300),
    st.integers(1, 90),
    st.integers(0, 8),
    st.lists(systems(), max_size=6),
    armour=st.integers(0, 9),
    ftl=st.booleans(),
    role=st.just("") | NAMES,
    merchant=st.booleans(),
    streamlining=st.integers(0, 2),
    decoy=st.just(False),
).filter(lambda design: not design.fault())


@st.composite
def scenarios(draw):
    sides = draw(st.lists(NAMES, min_size=2, max_size=3, unique_by=folded))
    inches, hours = st.floats(0, 48), st.integers(1, 12)
    ships = [
        Placement(
            *(side, f"{draw(NAMES)}!", design, draw(inches), draw(inches)),
            course=draw(hours),
            speed=draw(st.integers(0, 30)),
            facing=draw(st.integers(0, 12)),
            arrives=draw(st.integers(0, 3 * design.ftl)),
            player=draw(st.just("") | NAMES),
        )
        for side, design in [(side, draw(DESIGNS)) for side in sides]
    ]
    goals = (
        Goal("exit", ships=(ships[0].name,), edge=draw(st.sampled_from(EDGES)), public=True),
        Goal("destroy", side=sides[1], count=1, points=draw(st.integers(0, 3))),
    )
    return Scenario(
        draw(NAMES),
        draw(st.sampled_from(["suites", "locks"])),
        ships,
        movement=draw(st.sampled_from(["cinematic", "vector"])),
        table=Table(draw(st.floats(48, 99)), 48),
        turns=draw(st.integers(3, 1000)),
        rules=draw(st.sampled_from([{}, {"rerolls": False, "passive_bands": [1, 2, 4]}])),
        forces=[Force(sides[0], briefing=draw(PROSE), goals=goals, zone=Zone(0, 0, 48, 48))],
        about=draw(PROSE),
        lessons=(Lesson(draw(hours), draw(PROSE)),),
    )


@SEEDED
@given(DESIGNS)
def test_saving_a_design_and_opening_it_is_the_identity(design):
    (opened,) = read_fleet(toml_of(fleet_toml(Fleet("Ours", [design]))), "").designs
    assert plain(opened) == plain(design), design_table(design)


@SEEDED
@given(scenarios())
def test_saving_a_scenario_and_opening_it_is_the_identity(scenario):
    assert plain(scenario_from_text(scenario_toml(scenario))) == plain(scenario)
