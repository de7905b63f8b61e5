"""`open` plays no decoys. Every way into such a game says that they are left out."""

import pytest
from click.testing import CliRunner
from support.serving import serving

import bogey
from bogey.cli import main
from bogey.formats.events import event_text
from bogey.formats.saving import scenario_toml
from bogey.rules.pricing import price

LEFT_OUT = "Phantom is left out"


def convoy(sensors):
    return bogey.load_scenario("convoy").varied(sensors=sensors)


def owner():
    return next(ship.side for ship in convoy("classic").ships if ship.design.decoy)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server.host()


@pytest.mark.parametrize("sensors", ["suites", "locks", "open", "classic"])
def test_a_file_still_loads_and_warns(sensors):
    warnings = []
    bogey.scenario_from_text(scenario_toml(convoy(sensors)), warnings.append)
    assert any(LEFT_OUT in warning for warning in warnings) == (sensors == "open")


@pytest.mark.parametrize(("written", "played"), [("classic", "open"), ("open", "locks")])
@pytest.mark.parametrize("command", ["new", "playtest"])
def test_a_command_warns_of_the_system_that_is_played(tmp_path, command, written, played):
    path = tmp_path / "convoy.toml"
    path.write_text(scenario_toml(convoy(written)), "utf-8")
    rest = [str(tmp_path / "game.bogey")] if command == "new" else ["--battles", "1"]
    result = CliRunner().invoke(main.bogey, [command, str(path), *rest, "--sensors", played])
    assert (result.exit_code, LEFT_OUT in result.stderr) == (0, played == "open")


def test_its_owner_is_told_in_the_game_and_nobody_else():
    game = bogey.new_game("convoy", sensors="open")
    logs = {side: " ".join(map(event_text, game.view(side).log)) for side in game.sides}
    assert [side for side, log in logs.items() if LEFT_OUT in log] == [owner()]
    assert not any(ship.design.decoy for ship in game.view(owner()).ships)


def test_the_new_game_dialog_says_so_under_each_system_that_leaves_them_out(host):
    page = host.get("api/start").text
    dialog = next(part for part in page.split("<dialog") if 'value="convoy"' in part)
    assert dialog.count("Any decoys are left out") == 1


def test_a_table_roster_has_a_row_for_it(host):
    draft = host.post("api/tables/draft", json={"scenario": "convoy"}).json()
    assert "Phantom" in [row["cells"]["name"] for row in draft["rows"]]


@pytest.mark.parametrize("sensors", ["open", "suites"])
def test_the_editor_neither_draws_nor_charges_it_and_says_why(host, sensors):
    draft = host.get("api/shipyard/scenario", params={"key": "built-in:convoy"}).json()
    draft["sensors"], draft["turns"] = sensors, 0  # Unfinished work is told the truth too.
    draft["looking"]["side"] = [side["name"] for side in draft["sides"]].index(owner())
    answer = host.post("api/shipyard/scenario/draft", json={"draft": draft}).json()
    played = [ship for ship in convoy(sensors).in_play() if ship.side == owner()]
    assert f"{sum(price(ship.design).total for ship in played)} pts" in answer["panels"]["form"]
    left_out = sensors == "open"
    assert ("left out" in answer["panels"]["form"]) == left_out
    assert ("Phantom: left out" in answer["map"]) == left_out
    assert ('data-name="Phantom"' in answer["map"]) != left_out
