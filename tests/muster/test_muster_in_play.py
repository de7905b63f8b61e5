"""A muster with everything else that a game has: teams, the referee, commands, the lab, a table."""

import json

import pytest
from click.testing import CliRunner
from support.musters import GLAIVE, blind_game, blind_text, fleet_file, given, names

import bogey
from bogey.cli.main import bogey as command
from bogey.draw.symbols import mark_of
from bogey.lab.prices.questions import suite
from bogey.lab.prices.study import PriceStudy
from bogey.sensors.identity import identity
from bogey.store.kit_papers import papers_of
from bogey.store.table.game import TableGame


def run(*arguments, code=0, stdin=None):
    result = CliRunner().invoke(command, list(map(str, arguments)), input=stdin)
    assert result.exit_code == code, result.output
    return result.output


def test_the_command_takes_a_file_and_a_later_one_until_the_last_sides_is_in(tmp_path):
    game, fleet = tmp_path / "game.bogey", tmp_path / "fleet.toml"
    assert "bogey muster" in run("new", "blind-battle", game, "--seed", "s")
    assert "Brazier" in run("report", game, "Blue")
    fleet.write_text(fleet_file(("Vega", "Glaive"), ("Rigel", "Torch")) + "hull = 4\ncount = 2\n")
    assert "nothing was given" in run("muster", game, "blue", fleet, "--check")
    assert "Waiting for Red" in run("muster", game, "Blue", "-", stdin="buy Spark")
    assert "3 ships for" in run("muster", game, "Blue", fleet)
    assert "lantern: the fleet costs" in run("muster", game, "Blue", "lantern", code=2)
    assert "holds no ship" in run("muster", game, "Blue", "-", stdin="", code=2)
    assert "those that are in were kept" in run("orders", game, "Blue", stdin="", code=2)
    fleet.write_text(GLAIVE)
    assert "place your ships" in run("muster", game, "Red", fleet)
    report = json.loads(run("report", game, "Blue", "--json"))
    assert {s["name"]: s["hull"] for s in report["ships"]} == {
        "Vega": 9,
        "Rigel 1": 4,
        "Rigel 2": 4,
    }
    assert "too late for Red to muster" in run("muster", game, "Red", fleet, code=2)
    assert "gives the same game" in run("verify", game)


def test_mail_and_the_kit_tell_a_side_nothing_of_the_enemys_fleet(tmp_path):
    game = tmp_path / "game.bogey"
    run("new", "blind-battle", game)
    run("muster", game, "Red", "-", stdin=fleet_file(("CANARY", "Glaive")))
    for stage in ("mustering", "placing"):
        out = tmp_path / stage
        run("mail", game, "--out", out)
        run("print", game, "--out", out)
        told = [*(out / "Blue").iterdir(), out / "side-Blue.html", out / "public.html"]
        seen = run("status", game).encode() + b"".join(path.read_bytes() for path in told)
        assert b"CANARY" not in seen
        assert b"Glaive" not in seen
        assert "CANARY" in (out / "side-Red.html").read_text()
        run("force", game)


def test_a_forced_side_is_given_a_fleet_and_told():
    game = blind_game()
    game.orders("Blue", "buy Torch as Vega")
    game.force()
    assert names(game, "Blue") == ["Vega"]
    assert game.report("Red")["spent"]["Red"] >= 0.85 * 900
    (red,) = game.seats.all("Red")
    assert sorted(red.ships) == names(game, "Red")
    assert "Standing orders acted for Red at set-up" in game.alerts.standing(red.id)[0].text


def test_a_rewind_to_set_up_musters_again_and_the_bot_buys_as_before():
    game = blind_game(bots=["Red"])
    game.orders("Blue", "buy Torch as Vega")
    before = names(game, "Red")
    game.orders("Blue")
    game.orders("Blue", "Vega: +2")
    game.rewind(0)
    assert (game.decision("Blue")[1], game.seats.all("Blue")[0].ships) == ("muster", ())
    game.orders("Blue", "buy Taper as Rigel")
    assert (game.seats.all("Blue")[0].ships, names(game, "Red")) == (("Rigel",), before)
    assert game.verify().sound


def test_a_fleet_that_a_rewind_drops_is_not_dropped_in_silence():
    game = blind_game()
    game.orders("Blue", "buy Torch as Vega")
    game.rewind(0)
    assert game.alerts.standing(game.seats.all("Blue")[0].id)[0].orders == "buy Torch as Vega"


def test_team_mates_share_the_points_and_each_commands_what_they_bought():
    game = blind_game(more=given("Blue", "Flag", "Torch", "Ann"), bots=["Red"])
    ann, bob = game.seats.all("Blue")[0], game.add_seat("Blue", "Bob")
    game.orders(ann, "buy Pharos\nbuy Spark")
    with pytest.raises(bogey.Illegal, match="with your team-mates' ships, the fleet costs"):
        game.orders(bob, "buy Pharos x2")
    game.move_ships(["Flag"], bob.id)
    assert game.orders(bob, "buy Spark").played
    commands = [set(seat.ships) for seat in game.seats.all("Blue")]
    assert commands == [{"Pharos 1", "Spark 1"}, {"Flag", "Spark 2"}]
    assert not game.alerts.standing(ann.id)
    assert game.verify().sound


def test_a_fleet_for_a_whole_team_is_bought_once():
    game = blind_game(bots=["Red"])
    game.add_seat("Blue", "Bob")
    game.orders("Blue", "buy Torch")
    assert [seat.ships for seat in game.seats.all("Blue")] == [("Torch 1",), ()]


def test_a_side_may_concede_before_it_has_a_ship(tmp_path):
    third = "[side.Gold]\npoints = 300\nzone = [30, 0, 40, 9]\n"
    with blind_game(more=third, path=tmp_path / "three.bogey") as game:
        game.orders("Blue", "buy Torch")
        game.orders("Red", "buy Perch")
        game.concede("Gold")
        assert (game.seats.all("Blue")[0].ships, names(game, "Gold")) == (("Torch 1",), [])
    with blind_game(path=tmp_path / "two.bogey") as game:
        game.concede("Red")
        assert game.report("Blue")["result"]["winner"] == "Blue"
        assert game.verify().sound
    run("replay", tmp_path / "two.bogey", "--out", tmp_path / "replay.html")


def test_a_users_bot_may_choose_its_fleet_within_the_terms():
    class Thrifty(bogey.Bot):
        def muster(self, view):
            offer = min(view.terms.offers, key=lambda o: -o.design.thrust)
            return bogey.Orders(fleet=[bogey.Purchase("Mine", offer.design)])

        def plot(self, view):
            return bogey.Orders()

    assert names(blind_game(bots={"Red": Thrifty(), "Blue": Thrifty()}), "Red") == ["Mine"]


def test_a_playtest_musters_afresh_for_each_battle():
    result = json.loads(run("playtest", "blind-battle", "--battles", 4, "--workers", 1, "--json"))
    assert sum(result["wins"].values()) + result["draws"] == 4


@pytest.mark.parametrize("sensors", ["locks", "suites"])
def test_at_a_table_the_fleets_wait_for_the_game_master(sensors):
    game = TableGame.start(None, bogey.scenario_from_text(blind_text(sensors)), "table")
    (blue,) = game.seats.all("Blue")
    assert game.status().phase == "muster"
    assert papers_of(game, "referee").view.ships == []
    game.orders(blue, "buy Spark")
    game.orders(blue, "buy Torch as Vega at 5, 6 course 2")
    assert game.status().turn == 0
    assert game.close_muster().chores
    vega = game.view("Blue").ship("Vega")
    assert (vega.x, vega.y, game.seats.get(blue.id).ships) == (5, 6, ("Vega",))
    assert game.status().turn == 1
    assert not game.alerts.standing(blue.id)
    assert [len(fleet.ships) for fleet in game.turn_ends()[0].field.fleets] == [
        1,
        len(names(game, "Red")),
    ]
    with pytest.raises(bogey.Stale):
        game.close_muster()
    assert game.verify().sound


def test_a_new_game_takes_its_points_and_terrain_from_the_command(tmp_path):
    game = tmp_path / "game.bogey"
    assert "no side of" in run("new", "hunt", game, "--points", 400, code=2)
    run("new", "blind-battle", game, "--points", 400, "--scatter", 4)
    report = json.loads(run("report", game, "Blue", "--json"))
    assert (report["points"], len(report["terrain"])) == ({"Blue": 400, "Red": 400}, 4)
    assert "waiting for Blue and Red to buy a fleet" in run("status", game)


def test_a_price_study_is_fought_by_fleets_that_its_seed_buys():
    scenario = bogey.scenario_from_text(blind_text(more=given("Blue", "Own", "Torch"), points=400))
    studies = [PriceStudy(scenario, [suite(1)], 4, seed) for seed in "aab"]
    one, again, other = (
        [(ship.side, ship.name) for ship in study.plain[0].question.scenario.ships]
        for study in studies
    )
    assert one == again != other
    assert one.count(("Blue", "Own")) == 1
    assert bogey.price_study(scenario, [1], 8, "a").json()["battles"] > 0


def test_a_class_is_not_repeated_beside_a_name_that_is_made_from_it():
    game = bogey.new_game("blind-battle", sensors="open")
    for orders in ("buy Torch\nbuy Torch as Vega", ""):
        for side in game.sides:
            game.orders(side, orders)
    view = game.view("Blue")
    contacts = view.picture.contacts
    assert sorted(identity(contact) for contact in contacts) == [
        "Red Torch 1, mass 34",
        "Red Torch Vega, mass 34",
    ]
    for unit in (*view.ships, *contacts):
        assert ("Torch" in mark_of(view, unit).detail) == (unit.name == "Vega")
