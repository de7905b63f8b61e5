import io
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from support.skirmish import skirmish_text

from bogey.cli.main import COMMANDS, main
from bogey.formats.scenarios import load_scenario
from bogey.referee.rulebook import rulings_from
from bogey.store.disk import file_names
from bogey.store.game import Game
from bogey.store.table.game import TableGame


@pytest.fixture
def bogey(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the game `g.bogey`, and gives what it printed."""

    def run(command, *more, typed=b"", exits=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        with pytest.raises(SystemExit) as ending:
            main([*command.split(), *more])
        out, err = capsys.readouterr()
        assert ending.value.code == exits, err
        assert not (exits == 2 and out)
        return err if exits == 2 else json.loads(out) if "--json" in command else out

    monkeypatch.chdir(tmp_path)
    Path("s.toml").write_text(skirmish_text(turns=2))
    run("new s.toml g.bogey --seed hush")
    return run


def test_a_new_game_s_bot_can_be_chosen(bogey):
    bogey("new s.toml h.bogey --bot red=Charger")
    with Game.open("h.bogey") as game:
        assert [seat.bot for seat in game.seats.all() if seat.side == "Red"] == ["charger"]


def test_two_people_play_a_game_to_its_end(bogey):
    Path("blue.txt").write_text(bogey("orders g.bogey blue --template") + "Vega: +1\n", "utf-8-sig")
    assert "Checked only" in bogey("orders g.bogey Blue blue.txt --check")
    assert bogey("status g.bogey --json")["waiting"] == ["Blue", "Red"]
    assert "Vega: speed up by 1" in bogey("orders g.bogey Blue blue.txt")
    assert "Played" in bogey("orders g.bogey Red -", typed=b"Kestrel: -2")
    assert "blue.txt: these orders answer decision 1" in bogey(
        "orders g.bogey Blue blue.txt", exits=2
    )
    assert "hush" not in bogey("verify g.bogey")
    assert "add --secrets" in bogey("journal g.bogey", exits=2)
    bogey("orders g.bogey Blue")
    assert "The game ended on turn 2." in bogey("force g.bogey")
    assert bogey("report g.bogey Blue --turn 1 --json")["ships"][0]["x"] == 9
    assert "RED'S SHIPS" in bogey("report g.bogey referee")
    assert "Seed: hush" in bogey("verify g.bogey")
    assert "Kestrel: -2" in bogey("journal g.bogey")


def test_new_prints_the_tokens_and_takes_other_sensors(bogey):
    made = bogey("new first-suites other.bogey --bot red --sensors LOCKS --pace step --json")
    assert (list(made), made["id"]) == (["id", "seats", "referee"], "other")
    assert len({*made["seats"].values(), made["referee"]}) == 3
    status = bogey("status other.bogey --json")
    assert (status["sensors"], status["pace"], status["waiting"]) == ("locks", "step", ["Blue"])


@pytest.mark.parametrize(
    ("command", "typed", "told"),
    [
        ("new s.toml g.bogey", b"", "g.bogey: it already exists"),
        ("new s.toml no/such/folder.bogey", b"", "No such file"),
        ("new s.toml h.bogey --bot Rde", b"", "did you mean 'Red'?"),
        ("new s.toml h.bogey --bot Red=strnog", b"", "did you mean 'strong'?"),
        ("new s.toml h.bogey --sensors lokcs", b"", "did you mean 'locks'?"),
        ("reprot g.bogey Blue", b"", "did you mean 'report'?"),
        ("report h.bogey Blue", b"", "h.bogey: there is no such game file"),
        ("report s.toml Blue", b"", "s.toml: this is not a game file"),
        ("report g.bogey Bleu --json", b"", "did you mean 'Blue'?"),
        ("report g.bogey Blue --turn 99999999999999999999", b"", "has not been played"),
        ("orders g.bogey Blue missing.txt", b"", "missing.txt: it cannot be read"),
        ("orders g.bogey Blue", b"\nVega: P9", "standard input: line 2: Vega: P9 turns 9"),
        ("orders g.bogey Blue", b"Vega: \0", "save the file as UTF-8"),
        ("orders g.bogey referee", b"", "there is no side 'referee'"),
        ("rewind g.bogey 7", b"", "no turn 7 to go back to"),
        ("seats g.bogey --add Blue Ann --give Ann Vgea", b"", "did you mean 'Vega'?"),
        ("seats g.bogey --remove Red", b"", "only seat"),
        ("intervene move g.bogey Blue Vega nan 0", b"", "off the table"),
        ("backup g.bogey s.toml", b"", "never overwritten"),
        ("see --class 1 --range inf", b"", "number of inches"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(bogey, command, typed, told):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert told in bogey(command, typed=typed, exits=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_referee_sets_and_repairs_a_ship_and_the_game_still_verifies(bogey):
    bogey("intervene set g.bogey blue vega hull=3 FireCon=lost drive=dead")
    bogey("intervene repair g.bogey blue vega drive")
    vega = bogey("report g.bogey Blue --json")["ships"][0]
    assert (vega["hull"], len(vega["lost"])) == (3, 1)
    assert "as in hull=9" in bogey("intervene set g.bogey blue vega hull 3", exits=2)
    bogey("verify g.bogey")


def test_a_referee_s_commands(bogey):
    bogey("intervene move g.bogey red kestrel 500 -3 --speed 0")
    bogey("intervene add g.bogey Blue Nova lancer 1 1")
    bogey("intervene damage g.bogey Blue nova 3")
    bogey("intervene remove g.bogey Blue Rigel")
    bogey("intervene tell g.bogey --side red", "For your eyes")
    ships = {ship["name"]: ship for ship in bogey("report g.bogey referee --json")["ships"]}
    assert (ships["Kestrel"]["y"], ships["Nova"]["hull"], ships["Rigel"]["state"]) == (
        -3,
        14,
        "left",
    )
    bogey("mail g.bogey --out post")
    blue, red = (
        "".join(f.read_text() for f in Path("post", side).iterdir()) for side in ("Blue", "Red")
    )
    assert [word in blue for word in ("<svg", "decision 1", "For your eyes")] == [True, True, False]
    assert "For your eyes" in red
    bogey("rewind g.bogey 1")
    assert len(bogey("report g.bogey Blue --json")["ships"]) == 3
    bogey("backup . copies")
    bogey("concede g.bogey red")
    assert bogey("status g.bogey --json")["over"]
    assert not bogey("status copies/g.bogey --json")["over"]


def test_mail_leaves_no_dead_sheet_and_keeps_the_last_turn_s_report(bogey):
    bogey("new first-suites step.bogey --pace step --seed hush")
    while len(bogey("status step.bogey --json")["waiting"]) == 2:
        bogey("mail step.bogey --out post")
        bogey("force step.bogey")
    bogey("mail step.bogey --out post")
    status = bogey("status step.bogey --json")
    sheets = Path("post").glob(f"*/turn-{status['turn']}-order-sheet.txt")
    assert [sheet.parent.name for sheet in sheets] == status["waiting"]
    bogey("concede step.bogey Red")
    bogey("mail step.bogey --out post")
    reports = Path("post/Blue").glob("*report.txt")
    assert [file.name for file in reports if "IS OVER" in file.read_text()] == ["final-report.txt"]


def test_each_side_gets_a_folder_of_its_own_inside_the_one_given():
    assert file_names(["..", "a/b", "A:B"]) == ["__-1", "a_b-2", "A_B-3"]


def test_seats_are_shared_out_and_each_player_gives_orders(bogey):
    listed = bogey("seats g.bogey --add Blue Ann --give ann rigel --bot Red --ships --json")[
        "seats"
    ]
    assert [seat["ships"] for seat in listed] == [["Vega", "Ark"], ["Kestrel"], ["Rigel"]]
    assert "Rigel" not in bogey("seats g.bogey")
    assert re.search(r"games/g/#\S{33}", bogey("seats g.bogey --reissue Ann"))
    assert bogey("orders g.bogey Blue --player ann --json", typed=b"all: +1")["text"] == "Rigel: +1"


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ("--class 0 --range 24", 3),
        ("--class 0 --range 24.1", 2),
        ("--class 0 --range 72.1", 0),
        ("--class 0 --range 144 --target-active", 1),
        ("--class 2 --range 144 --target-active", 2),
        ("--class 0 --range 48 --scan", 3),
        ("--class 0 --range 96 --scan", 1),
    ],
)
def test_see(bogey, options, level):
    assert bogey(f"see {options} --json")["level"] == level


def test_the_other_look_ups(bogey):
    assert bogey("suite 3 --arcs 5") == "Class 3 suite, 5 arcs: mass 8, 40 points.\n"
    assert [bogey(f"suite {n} --json")["mass"] for n in range(6)] == [0, 1, 2, 4, 8, 16]
    assert bogey("suite 2 --arcs 4 --json") == {"class": 2, "arcs": 6, "mass": 3, "points": 15}
    assert tomllib.loads(bogey("rules"))["rules"] == rulings_from({}).values
    assert "first-locks" in bogey("scenarios")


def test_every_command_has_help_and_is_in_the_manual(bogey):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text()
    for name in (name for group in COMMANDS.values() for name in group):
        assert f"Usage: bogey {name}" in bogey(f"{name} --help")
        assert f"bogey {name}" in manual


def test_a_table_game_is_verified_and_otherwise_left_to_its_page(bogey):
    with TableGame.start("t.bogey", load_scenario("first-locks")):
        assert bogey("verify t.bogey --json")["sound"]
        assert "played at a table" in bogey("report t.bogey Blue", exits=2)


@pytest.mark.parametrize("command", ["orders g.bogey Blue", "muster g.bogey Blue -", "ship -"])
def test_a_closed_standard_input_is_refused_by_name(bogey, monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit):
        main(command.split())
    assert capsys.readouterr().err.startswith("bogey: standard input: it is closed")


def test_a_level_with_no_seat_for_its_bot_is_refused(bogey):
    assert "add --bot SEAT" in bogey("seats g.bogey --level strong", exits=2)


def test_plain_bogey_is_serve(bogey):
    assert "Usage: bogey serve" in bogey("--no-open --help")
    assert bogey("--version").startswith("bogey ")


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("report g.bogey Blue", "bots referee.sequence formats.model rules.equipment.grapeshot"),
        ("scenarios", "formats.model rules.catalogue"),
        ("odds beams --dice 2", "formats.sections referee.sequence"),
        ("orders g.bogey Blue hold.txt", "formats.bulk referee.table rules.equipment.grapeshot"),
        ("new first-suites other.bogey", "bots.roster formats.orders.reader referee.rehearsal"),
    ],
)
def test_a_quick_command_imports_nothing_that_it_does_not_use(bogey, command, unused):
    Path("hold.txt").write_text("all: hold fire\n")
    heavy = {"pydantic", "rich", "jinja2", "fastapi", "importlib.metadata"}
    heavy |= {f"bogey.{name}" for name in unused.split()}
    code = (
        "import atexit, sys; from bogey.cli.main import main;"
        f"atexit.register(lambda: print({heavy} & set(sys.modules)));"
        f"main({command.split()})"
    )
    run = python(code)
    assert (run.returncode, run.stdout.splitlines()[-1]) == (0, "set()")


def test_a_report_imports_every_class_that_a_stored_battle_can_hold():
    code = """
import bogey.cli.report
from bogey.referee.codec import record_classes
known = set(record_classes())
import bogey.referee.sequence
print(set(record_classes()) - known)
"""
    assert python(code).stdout == "set()\n"


def test_another_package_s_sensor_system_is_found_by_its_entry_point(bogey):
    Path("fog-1.dist-info").mkdir()
    Path("fog-1.dist-info/METADATA").write_text("Name: fog\nVersion: 1\n")
    Path("fog-1.dist-info/entry_points.txt").write_text("[bogey.sensors]\nfog = fog:Fog\n")
    Path("fog.py").write_text(
        "from bogey.sensors.open import Open\nclass Fog(Open): name = 'fog'\n"
    )
    Path("fog.toml").write_text(skirmish_text(sensors="fog"))
    assert python("import bogey; bogey.new_game('fog.toml', 'fog.bogey')").stderr == ""
    opened = python("import bogey; print(bogey.open_game('fog.bogey').report('Red')['sensors'])")
    assert opened.stdout == "fog\n"
    assert "it needs fog.Fog; install" in bogey("report fog.bogey Red", exits=2)
