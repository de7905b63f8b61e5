"""What one battle hands on to the next, and what stays secret."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.campaigns import first_battle, first_text, ground, own, play_out
from support.replays import unpacked
from support.skirmish import DESIGNS, ship

from bogey import Illegal, Stale, close_campaign, next_game, scenario_from_text, verify_campaign
from bogey.cli.main import bogey
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import moments_for
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.reports.campaign import met_again, page_json
from bogey.formats.scenarios import load_scenario
from bogey.referee.campaign.grounds import bare
from bogey.referee.interventions import DamageShip
from bogey.referee.table.turn import EndGame
from bogey.rules.events import Docked
from bogey.rules.refusals import Refusal, Unreadable
from bogey.store.campaign.chain import card_of, fingerprint, successors
from bogey.store.campaign.page import campaign_body, campaign_file
from bogey.store.game import PUBLIC, Game
from bogey.store.opening import open_copy
from bogey.store.services.notes import Notes
from bogey.store.table.game import TableGame
from bogey.store.table.report import battle_report

RELEASED = Path(__file__).parents[1] / "store/games"


def run(*words):
    return CliRunner().invoke(bogey, [str(word) for word in words])


def weeks_of(game, side, name):
    return [e.fact for e in game.view(side).log if isinstance(e.fact, Docked) and e.unit == name]


def test_survivors_join_as_they_ended_and_the_lost_are_listed(tmp_path):
    doomed = ship("Red", "Moth", 2, speed=0) + "hull = 1\narmour = 0\n"
    first = Game.create(None, scenario_from_text(first_text("open", more=[doomed])), "seed")
    label = next(c["label"] for c in first.report("Blue")["contacts"] if c["name"] == "Moth")
    first.orders("Blue", f"Vega: fire {label}\nRigel: fire {label}; salvo none")
    first.orders("Red", "all: hold")
    assert own(first, "Red", "Moth")["state"] == "destroyed"
    warnings = []
    second = next_game(first, ground(tmp_path), warn=warnings.append)
    assert "secrets are already out" in warnings[0]
    for side, name in (("Blue", "Vega"), ("Blue", "Rigel"), ("Red", "Kestrel")):
        keys = ("hull", "armour", "lost", "systems")
        assert [own(second, side, name)[k] for k in keys] == [
            own(first, side, name)[k] for k in keys
        ]
    assert [each["name"] for each in second.report("Red")["ships"]] == ["Kestrel", "CANARY"]
    assert [each["name"] for each in second.report("Red")["campaign"]["losses"]] == ["Moth"]
    known = {each["name"]: each["destroyed"] for each in second.report("Blue")["intelligence"]}
    assert known == {"Moth": True, "Kestrel": False, "CANARY": False}


def without_red(path=None, more=()):
    """A battle in which Red loses its only ship, a Fort."""
    moth = ship("Red", "Moth", 2, design="Fort", speed=0) + "hull = 1\narmour = 0\n"
    ships = [ship("Blue", "Vega", 0, speed=0), ship("Blue", "Rigel", 0, 21, speed=0), moth, *more]
    text = f"sensors = 'open'\nturns = 1\n{DESIGNS}" + "\n".join(ships)
    game = Game.create(path, scenario_from_text(text).in_campaign(), "seed")
    game.orders("Blue", "all: fire nearest")
    play_out(game)
    assert own(game, "Red", "Moth")["state"] == "destroyed"
    return game


def test_a_side_may_buy_a_class_that_it_has_lost_but_needs_the_points_for_a_ship(tmp_path):
    first, field = without_red(), ground(tmp_path, more="own_designs = false\n")
    with pytest.raises(Illegal, match="Red would have no ship"):
        next_game(first, field)
    with pytest.raises(Unreadable, match="1 will buy no ship"):
        next_game(first, field, points={"Red": 1})
    second = next_game(first, field, points={"Red": 1000})
    second.force()
    assert {each["design"] for each in second.report("Red")["ships"]} == {"Fort"}


def test_a_third_side_with_no_ship_watches_and_can_come_back():
    first, said = without_red(more=[ship("Green", "Frog", 300, speed=0)]), []
    field = bare(first.stored_battle().scenario)
    second = play_out(next_game(first, field, warn=said.append), orders="")
    assert "Red has no ship left" in said[0]
    assert second.verify().sound
    third = next_game(second, field, points={"Red": 500})
    third.force()
    assert third.report("Red")["ships"]
    assert len(third.report("Red")["intelligence"]) == 3


def test_links_lead_on_only_to_a_battle_that_they_open(tmp_path):
    first = without_red(one := tmp_path / "1.bogey", [ship("Green", "Frog", 300, speed=0)])
    field = ground(tmp_path)
    field.write_text(field.read_text().replace("Red", "Green"))
    (tmp_path / "elsewhere").mkdir()
    assert "will not lead on" in run("next", one, field, tmp_path / "elsewhere/2.bogey").stderr
    assert run("next", one, field, two := tmp_path / "2.bogey").stderr == ""
    ways = {seat.side: successors(one, seat.id) for seat in first.seats.all()}
    assert ways == {"Blue": [two], "Green": [two], "Red": []}


def test_on_the_same_ground_survivors_start_as_fast_as_the_slowest_did():
    scenario = load_scenario("line-suites")
    first = Game.create(None, scenario)
    first.concede("Red")
    slowest = min(each.speed for each in scenario.ships if each.side == "Blue")
    ships = next_game(first, bare(scenario)).report("Blue")["ships"]
    assert {each["speed"] for each in ships} == {slowest} != {0}


def test_a_ship_that_withdrew_is_carried_on(tmp_path):
    text = first_text().replace("turns = 1", "turns = 2")
    first = Game.create(None, scenario_from_text(text), "seed")
    first.orders("Red", "Kestrel: hold\nCANARY: jump")
    play_out(first)
    assert own(first, "Red", "CANARY")["state"] == "left"
    assert own(next_game(first, ground(tmp_path)), "Red", "CANARY")["state"] == "flying"


def test_a_week_gives_a_die_of_hull_three_rolls_and_new_stores(tmp_path):
    second = next_game(first_battle(), ground(tmp_path), weeks=1, seed="dock")
    (week,), vega = weeks_of(second, "Blue", "Vega"), own(second, "Blue", "Vega")
    assert (vega["hull"], vega["armour"], len(week.rolls)) == (4 + week.die, 0, 3)
    assert len(vega["lost"]) == 5 - sum(roll >= 3 for roll in week.rolls)
    assert "spent" not in [system["status"] for system in vega["systems"]]
    assert not weeks_of(second, "Blue", "Rigel")
    whole = own(next_game(first_battle(), ground(tmp_path), weeks=1000), "Blue", "Vega")
    assert (whole["hull"], whole["armour"], whole["lost"]) == (15, 2, [])


def test_a_side_may_spend_its_own_rolls_and_the_enemy_cannot_tell(tmp_path):
    seen = []
    for orders in ("Vega: mend pds; plate", ""):
        game = next_game(first_battle(), ground(tmp_path), weeks=1, seed="dock", ask_repairs=True)
        assert game.report("Blue")["decision"]["kind"] == "repairs"
        assert "hull 4 of 15" in order_sheet(game.view("Blue"))
        with pytest.raises(Illegal, match="no firecon that is out"):
            game.orders("Blue", "Vega: mend firecon")
        game.orders("Blue", orders)
        game.orders("Red", "")
        (week,) = weeks_of(game, "Blue", "Vega")
        assert (list(week.systems[:2]) == ["pds.1", "pds.2"]) == bool(orders)
        assert week.armour == (min(2, week.die) if orders else 0)
        assert game.verify().sound
        seen.append(game.report_text("Red"))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("orders", "loser"), [("Vega: mend pds; plate", "Red"), ("", "Blue")])
def test_a_concession_in_dock_forfeits_no_repair(tmp_path, orders, loser):
    played, conceded = (
        next_game(first_battle(), ground(tmp_path), weeks=1, seed="dock", ask_repairs=True)
        for _ in range(2)
    )
    played.orders("Blue", orders)
    played.orders("Red", "")
    if orders:
        conceded.orders("Blue", orders)
    conceded.concede(loser)
    assert conceded.verify().sound
    after = own(next_game(conceded, ground(tmp_path)), "Blue", "Vega")
    assert after["hull"] + after["armour"] > 4
    for key in ("hull", "armour", "lost"):
        assert after[key] == own(played, "Blue", "Vega")[key]


def test_verify_says_that_a_ruling_waits_for_the_end_of_the_campaign(tmp_path):
    game = next_game(first_battle(), ground(tmp_path))
    game.force()
    game.intervene(DamageShip("Blue", "Vega", 1))
    assert game.verify().lines[-1].endswith("how is shown once the campaign is closed.")


def test_players_keep_seats_tokens_and_notes_and_muster_reinforcements(tmp_path):
    first = first_battle()
    label = first.report("Blue")["contacts"][0]["label"]
    Notes(first.file).write(1, label, "the flagship")
    second = next_game(first, ground(tmp_path), points={"blue": 300}, seed="s")
    assert second.seats.holder(first.tokens["seats"]["Red"]).side == "Red"
    assert second.seats.is_referee(first.tokens["referee"])
    assert second.report("Blue")["decision"]["kind"] == "muster"
    second.force()
    assert len(second.seats.get(1).ships) > 2
    (known,) = second.report("Blue")["intelligence"]
    assert (known["name"], known["hull"], known["battle"]) == ("Kestrel", 9, 1)
    assert Notes(second.file).of(1) == {known["sightings"][0]: "the flagship"}
    second.force()
    assert "You have met it before: Red Lancer Kestrel" in second.report_text("Blue")


def test_sister_ships_that_were_never_named_are_not_told_apart(tmp_path):
    text = first_text("locks")
    first = Game.create(None, scenario_from_text(text), "seed")
    first.orders("Red", "all: hold\nKestrel: active; hold")
    play_out(first)
    second = next_game(first, ground(tmp_path, "locks"))
    (known,) = second.report("Blue")["intelligence"]
    assert (known["design"], known["name"], known["hull"]) == ("Lancer", None, None)
    second.force()
    second.orders("Red", "all: hold\nKestrel: active; hold")
    play_out(second)
    assert "You may have met it" in second.report_text("Blue")
    third = next_game(second, ground(tmp_path, "locks")).report("Blue")["intelligence"]
    assert [len(each["sightings"]) for each in third if each["design"] == "Lancer"] == [2]


def test_sisters_that_may_be_each_other_share_one_line_of_the_report(tmp_path):
    sisters = [ship("Red", f"Sister {n}", 15, n, speed=0) for n in (26, 28)]
    second = next_game(first_battle(sensors="open", more=sisters), ground(tmp_path, "classic"))
    second.force()
    view = second.view("Blue")
    for contact in view.picture.contacts:
        contact.class_name, contact.name = "Lancer", None
    (line,) = met_again(view)
    assert line.startswith(f"{', '.join(c.label for c in view.picture.contacts)}: You may have met")
    assert line.count("Last seen") == 3


def all_that_blue_gets(game):
    replay = replay_file(moments_for("Blue", game.view, game.past_turns()), "Blue")
    page = campaign_file(game.view(PUBLIC), [game.view("Blue")])
    reports = [game.report_text("Blue"), str(game.report("Blue")), game.report_text(PUBLIC)]
    return "\n".join([*reports, unpacked(replay), page, *verify_campaign(game).lines])


def test_twins_that_differ_in_a_hidden_ship_agree_across_battles_until_the_close(tmp_path):
    told, truths = [], []
    for twin, secret in enumerate([{}, {"canary": "Lancer", "canary_state": "hull = 2\n"}]):
        folder = tmp_path / str(twin)
        folder.mkdir()
        far = ground(folder)
        far.write_text(far.read_text().replace("[14, 0, 24, 40]", "[900, 0, 910, 40]"))
        games = [first_battle(folder / "1.bogey", **secret)]
        for number in (2, 3):
            game = next_game(games[-1], far, folder / f"{number}.bogey", weeks=1, seed=f"s{number}")
            games.append(play_out(game))
        told.append([all_that_blue_gets(game) for game in games])
        assert not any(word in "".join(told[-1]) for word in ("CANARY", "first seed"))
        assert len(close_campaign(folder / "2.bogey")) == 3
        truths.append(all_that_blue_gets(games[0]))
        assert all(word in truths[-1] for word in ("CANARY", "first seed"))
        assert verify_campaign(games[-1]).sound
    assert told[0] == told[1]


def test_the_commands_keep_the_fog_and_verify_the_whole_campaign(tmp_path):
    one, two = tmp_path / "one.bogey", tmp_path / "two.bogey"
    first_battle(one).close()
    before = one.read_bytes()
    made = run("next", one, ground(tmp_path), two, "--weeks", 2, "--seed", "second seed")
    assert (made.exit_code, made.stderr, one.read_bytes()) == (0, "", before)
    assert run("journal", one).exit_code == 2
    assert "not closed" in run("replay", one, "--out", tmp_path / "r.html").stderr
    assert "two.bogey is on" in run("campaign", one, "--close").stderr
    assert "Kestrel" not in run("campaign", two).stdout
    assert "BLUE'S ROSTER" in run("campaign", two, "Blue").stdout
    assert "never overwritten" in run("next", one, ground(tmp_path), two).stderr
    assert "not over" in run("next", two, ground(tmp_path), tmp_path / "3.bogey").stderr
    one.rename(one := tmp_path / "renamed.bogey")
    checked = run("verify", two)
    assert (checked.exit_code, checked.stdout.count("gives the same game")) == (0, 2)
    run("concede", two, "Red")
    assert "CANARY" in run("campaign", two, "--close").stdout
    assert run("journal", one).exit_code == 0
    with Game.open(one) as game:
        game.file.rows("UPDATE journal SET rolls = replace(rolls, ',1,6,', ',1,2,')")
    assert run("verify", two).exit_code == 1
    one.unlink()
    assert "not all of the game could be checked" in run("verify", two).stdout


def test_verify_catches_a_ship_that_was_mended_on_the_way(tmp_path, monkeypatch):
    first = first_battle(tmp_path / "1.bogey")
    with monkeypatch.context() as cheat:
        cheat.setattr(first, "copy", lambda: mended(open_copy(first.path)))
        second = next_game(first, ground(tmp_path), tmp_path / "2.bogey")
    verdict = verify_campaign(second)
    assert not verdict.sound
    assert "  FAULT: it does not start as the last battle ended." in verdict.lines


def mended(game):
    game.stored_battle().field.fleets[0].ships[0].hull = 15
    return game


def test_a_scenario_that_cannot_take_the_survivors_is_refused_by_name(tmp_path):
    first = first_battle()
    with pytest.raises(Illegal, match="gives Blue no zone"):
        next_game(first, "first-suites")
    with pytest.raises(Stale, match="not over"):
        next_game(Game.create(None, scenario_from_text(first_text())), ground(tmp_path))
    said = []
    clash = DESIGNS + ship("Blue", "vega", 5)
    second = next_game(first, ground(tmp_path, more=clash), warn=said.append)
    assert [each["name"] for each in second.report("Blue")["ships"]] == [
        "Vega",
        "Rigel",
        "vega (2)",
    ]
    assert said == ["Blue's vega has survived, so the scenario's own is called vega (2)"]


def test_a_game_of_the_release_is_carried_on_and_left_untouched(tmp_path):
    for source in sorted(RELEASED.glob("format-1/*.bogey")):
        if "flares" in source.name:
            continue
        with open_copy(old := Path(shutil.copy(source, tmp_path))) as last:
            if last.over and last.mode == "battle":
                field = bare(last.stored_battle().scenario)
                points = dict.fromkeys(last.sides, 200)
                new = next_game(last, field, tmp_path / "new.bogey", weeks=1, points=points)
                assert old.read_bytes() == source.read_bytes()
                Game.open(old).close()
                lines = verify_campaign(new).lines
                assert any("as the last battle left them" in line for line in lines)
                return
    pytest.fail("no finished game of the release is stored")


def test_two_games_of_the_release_on_one_scenario_do_not_share_a_sequel(tmp_path):
    paths = [tmp_path / "ours.bogey", tmp_path / "theirs.bogey"]
    for path, turn in zip(paths, (2, 3), strict=True):
        with Game.open(shutil.copy(RELEASED / "version-1.bogey", path)) as game:
            while game.status().turn < turn:
                game.force()
            game.concede("Red")
    with open_copy(paths[0]) as last:
        field, points = bare(last.stored_battle().scenario), dict.fromkeys(last.sides, 200)
        next_game(last, field, tmp_path / "new.bogey", points=points).close()
    assert [successors(path) for path in paths] == [[tmp_path / "new.bogey"], []]


def test_a_table_game_of_the_release_is_found_though_it_has_never_been_upgraded(tmp_path):
    path = Path(shutil.copy(RELEASED / "format-1/table-suites-over.bogey", tmp_path))
    with open_copy(path) as game:
        assert card_of(path).fingerprint == fingerprint(game.file)


KILLER = """
import os, sys
from bogey.cli.main import main
calls = [int(sys.argv[1])]
def count(event, arguments):
    if event in ("open", "os.link", "os.remove", "sqlite3.connect") and ".part" in str(arguments):
        calls[0] -= 1
        if calls[0] < 0:
            os._exit(9)
sys.addaudithook(count)
main(sys.argv[2:])
"""


@pytest.mark.parametrize(("moment", "is_made"), [(1, False), (2, False), (3, True)])
def test_a_kill_leaves_no_new_game_or_a_whole_one(tmp_path, moment, is_made):
    one, two = tmp_path / "one.bogey", tmp_path / "two.bogey"
    first_battle(one).close()
    before = one.read_bytes()
    command = [sys.executable, "-c", KILLER, str(moment), "next", one, ground(tmp_path), two]
    assert subprocess.run(command, env=os.environ, check=False).returncode == 9
    assert (one.read_bytes(), two.exists()) == (before, is_made)
    assert list(tmp_path.glob(".*.part"))
    assert (run("next", one, ground(tmp_path), two).exit_code == 0) != is_made
    assert (list(tmp_path.glob(".*")), run("verify", two).exit_code) == ([], 0)


def test_a_sides_record_has_what_a_battle_taught_as_soon_as_it_is_over(tmp_path):
    first = first_battle()
    public, blue = first.view(""), first.view("Blue")
    known = page_json(public, [blue])["sides"]["Blue"]["intelligence"]
    carried = next_game(first, ground(tmp_path)).report("Blue")["intelligence"]
    assert [each["name"] for each in known] == [each["name"] for each in carried] == ["Kestrel"]
    page = campaign_body(public, [blue], {"C1": "their flagship"})
    assert "hull 9 of 15" in page
    assert "their flagship" in page
    assert "Your other notes" not in page


@pytest.mark.parametrize("sensors", ["locks", "suites"])
def test_at_a_table_the_game_master_gives_each_sides_repair_orders(tmp_path, sensors):
    scenario = scenario_from_text(first_text(sensors)).in_campaign()
    first = TableGame.start(tmp_path / "1.bogey", scenario, "first seed", keeps_hulls=True)
    first.take(EndGame())
    field = ground(tmp_path, sensors)
    assert next_game(first, field, weeks=1, seed="s").view("Blue").ship("Vega").armour == 0
    orders = ["--weeks", "1", "--seed", "s", "--repairs", "blue", "Vega: plate"]
    assert run("next", first.path, field, tmp_path / "2.bogey", *orders).exit_code == 0
    with TableGame.open(tmp_path / "2.bogey") as second:
        assert second.view("Blue").ship("Vega").armour > 0
        assert verify_campaign(second).sound
    for wish, fault in [
        ({"weeks": 1, "repairs": {"Blue": "Vgea: plate"}}, "Blue's repair orders: line 1"),
        ({"weeks": 1, "repairs": {"Blue": "Vega: P1"}}, "Blue's repair orders: line 1"),
        ({"repairs": {"Blue": "Vega: plate"}}, "no weeks"),
    ]:
        with pytest.raises(Refusal, match=fault):
            next_game(first, field, **wish)
    with pytest.raises(Illegal, match="only at a table"):
        next_game(first_battle(), field, weeks=1, repairs={"Blue": "Vega: plate"})


@pytest.mark.parametrize("sensors", ["locks", "suites"])
def test_a_table_game_in_which_bogey_keeps_the_hulls_carries_on(tmp_path, sensors):
    scenario = scenario_from_text(first_text(sensors)).in_campaign()
    first = TableGame.start(tmp_path / "1.bogey", scenario, "first seed", keeps_hulls=True)
    first.take(EndGame(winner="Red"))
    assert "CANARY" not in battle_report(first)
    assert first.verify().lines[-1].endswith("listed once the campaign is closed.")
    assert first.battle().board().outcome.seed == ""
    second = next_game(first, ground(tmp_path, sensors), tmp_path / "2.bogey", weeks=1)
    assert second.view("Blue").ship("Vega").hull in range(5, 11)
    second.take(EndGame())
    close_campaign(tmp_path / "2.bogey")
    assert "CANARY" in battle_report(first)
    assert verify_campaign(second).sound
    on_paper = TableGame.start(None, scenario)
    on_paper.take(EndGame())
    with pytest.raises(Illegal, match="on paper"):
        next_game(on_paper, ground(tmp_path, sensors))
