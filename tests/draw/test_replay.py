import re
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from support.replays import packed_data, unpacked
from support.served import SEED, Served, ok, picket, scenario, ship
from support.serving import serving
from support.situation import Situation, blue, red
from support.terrain import body, debris

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.cli.replay import replay
from bogey.draw.replay.document import Replay, replay_file
from bogey.draw.replay.frames import SheetCache, panels
from bogey.draw.replay.record import Recorder, moments_for
from bogey.draw.sheet import ship_sheet
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.referee.sequence import start
from bogey.rules.refusals import Refusal
from bogey.store.game import Game
from bogey.web.replay import cache


def recorded(sensors, *ships, **options):
    game = Situation(sensors, *ships, **options)
    game.ends = Recorder()
    game.ends.turn_ended(game.battle)
    game.ends.moments[0].turn = 0
    return game


def story(game, *kinds):
    found = Replay(game.ends.moments).highlights
    return [(each.turn, each.text) for each in found if each.kind in kinds]


def after_a_turn(text, path=None):
    game = Game.create(path, scenario_from_text(text), SEED)
    for side in game.sides:
        game.orders(side, "")
    return game


def saved(game, audience):
    return unpacked(replay_file(moments_for(audience, game.view, game.past_turns())))


def test_a_believed_disguise_is_pointed_out_once():
    wolf = red("Wolf", "suite-1", at=(0, 60), mass=100, role="battleship")
    game = recorded("suites", blue("Vega"), wolf)
    for _ in range(2):
        game.turn(red="Wolf: active; disguise size-2", dice={"Wolf ew": [4]})
    assert story(game, "fooled") == [
        (1, "Blue takes C1 for size 2. It is Wolf, a mass-100 battleship.")
    ]
    assert "really mass 100" in unpacked(Replay(game.ends.moments).body())


def test_first_contact_and_a_ship_never_seen_are_pointed_out():
    game = recorded(
        "suites", blue("Vega"), red("Wolf", at=(0, 55), speed=10), red("Owl", at=(0, -80))
    )
    assert story(game.turn(), "contact", "unseen") == [
        (1, "First contact: Blue plots 1 ship."),
        (1, "First contact: Red plots 1 ship."),
        (1, 'Blue never plotted Owl, a mass-40 Lancer. It came within 80.0".'),
        (1, "Blue never identified Wolf."),
        (1, "Red never identified Vega."),
    ]


def test_many_ships_share_one_highlight():
    wolves = [red(f"Wolf {n}", "suite-1", at=(n, 60), mass=100) for n in range(5)]
    owls = [red(f"Owl {n}", at=(n, -400)) for n in range(6)]
    game = recorded("suites", blue("Vega"), *wolves, *owls)
    dice = {f"Wolf {n} ew": [4] for n in range(5)}
    game.turn(red="\n".join(f"Wolf {n}: active; disguise size-2" for n in range(5)), dice=dice)
    assert [text for _, text in story(game, "fooled", "unseen")][:2] == [
        "Blue believes the disguises of Wolf 0, Wolf 1, Wolf 2 and 2 more.",
        "Blue never plotted Owl 0, Owl 1, Owl 2 and 3 more.",
    ]


def test_terrain_is_no_ambush_and_its_damage_shows_in_the_truth():
    ships = blue("Vega", speed=6), blue("Rigel", at=(20, 0), speed=20), red("Wolf", at=(0, 200))
    game = recorded("suites", *ships, terrain=(debris(0, 3, 1), body(20, 9, 2)))
    game.turn("Vega: +0\nRigel: +0", dice={"Vega debris": [5]})
    assert story(game, "ambush", "hazard") == [
        (1, "Blue's Vega is hit by debris."),
        (1, "Blue's Rigel crashes into Ceres."),
    ]
    assert "\N{MINUS SIGN}5" in panels(game.ends.moments[-1], SheetCache())["referee"].map


def test_a_mine_is_traced_until_it_is_plotted_and_named_when_it_goes_off():
    layer = blue("Vega", "minelayer-1", course=9, speed=99)
    game = recorded("classic", layer, red("Wolf", at=(0, 30), speed=10))
    game.turn("Vega: mine at 0, 0").turn()
    game.turn(dice={"Vega's mine 1 mine": [4, 1, 1, 1]})
    for side, traced in (("Red", [False, True, False, False]), ("Blue", [False] * 4)):
        assert ["unseen" in panels(m, SheetCache())[side].map for m in game.ends.moments] == traced
    assert story(game, "ambush", "hazard") == [(3, "Red's Wolf is hit by a mine.")]


def test_ships_on_one_spot_are_not_mistaken_for_disguises():
    small, large = red("Wolf", at=(0, 40), mass=100), red("Cub", at=(0, 40), mass=10)
    for ships in ((small, large), (large, small)):
        assert story(recorded("suites", blue("Vega"), *ships).turn(), "fooled") == []


def test_a_replay_in_mid_game_is_the_same_whatever_is_hidden():
    def blues(*hidden):
        with after_a_turn(picket(*hidden)) as game:
            return saved(game, "Blue")

    alone = blues(ship("Red", "CANARY", 900))
    assert alone == blues(ship("Red", "Owl", -500), ship("Red", "Lark", 0, 300))
    assert alone != blues(ship("Red", "CANARY", 10))
    assert "CANARY" not in alone
    assert SEED not in alone


def test_a_conceded_game_replays_to_its_end_with_the_truth():
    with after_a_turn(picket()) as game:
        game.concede("Red")
        page = saved(game, "Blue")
    assert page.count("<template data-frame") == 3
    assert all(secret in page for secret in ("CANARY", SEED, "Blue wins"))


def test_names_stay_text_and_the_file_asks_for_nothing_outside_itself():
    title = "</title><script>x</script>"
    with after_a_turn(picket(ship("Red", "<img src=x>", 9), name=title)) as game:
        game.concede("Blue")
        page = saved(game, "Blue")
    names_as_data = {"<img src=x>"}
    assert {line for line in page.splitlines() if "<img" in line} == names_as_data
    assert page.count("<script") == 1
    assert "importmap" not in page  # Safari 15 has none.
    addresses = re.findall(r'(?:src|href)="(#|data:|manual/rules/|[^"]*)', page)
    assert set(addresses) == {"#", "data:", "manual/rules/"}
    assert ".rule-link { display: none; }" in page


@pytest.mark.parametrize("name", ["carrier-strike", "convoy", "recon", "three-sided"])
def test_a_bots_battle_opens_in_the_replay(name):
    recorder, setting = Recorder(), load_scenario(name)
    battle = start(setting, "replay", watcher=recorder)
    play(battle, [bot_named("default") for _ in setting.sides], recorder)
    page = unpacked(Replay(recorder.finish(battle)).body())
    assert page.count('<svg class="map"') == (battle.field.turn + 1) * (len(setting.sides) + 1)
    assert battle.outcome.seed in page


def test_the_server_keeps_the_truth_from_everyone_until_the_end(tmp_path):
    with serving(tmp_path) as server:
        game = Served(server)
        game.play_turn()
        for route in ("replay", "replay/file"):
            assert "Vega" in unpacked(ok(game.blue.get(route)))
            for client in (game.blue, game.host, game.referee):
                assert "CANARY" not in unpacked(ok(client.get(route)))
            assert game.client("").get(route).status_code == 401
        ok(game.red.post("concede", json={}))
        assert all("CANARY" in ok(client.get("replay")) for client in (game.blue, game.host))


def test_the_command_saves_one_sides_past_or_the_whole_of_a_finished_game(tmp_path):
    path, out = tmp_path / "duel.bogey", tmp_path / "duel.html"

    def run(*words):
        CliRunner().invoke(replay, [str(path), "--out", *map(str, words)], catch_exceptions=False)
        return unpacked(out.read_text("utf-8"))

    with after_a_turn(scenario(ship("Blue", "Vega", 0), ship("Red", "CANARY", 900)), path) as game:
        for words, refusal in [
            ([out], "--side Blue or --side Red"),
            ([out, "--side", "referee"], "no side 'referee'"),
            ([path, "--side", "Blue"], r"end its name in \.html"),
            ([tmp_path / "nowhere" / "duel.html", "--side", "Blue"], "choose another place"),
        ]:
            with pytest.raises(Refusal, match=refusal):
                run(*words)
        assert "CANARY" not in run(out, "--side", "blue")
        game.concede("Blue")
    assert "CANARY" in run(out)


def test_each_turns_sheet_is_as_it_stood_and_an_unchanged_one_is_kept_once():
    game = recorded("open", blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, 5)))
    game.turn("Vega: hold").turn(dice={"Vega fire": [4]})
    *frames, sheets = packed_data(Replay(game.ends.moments).body())
    places = [
        place
        for frame in frames
        for *_, name, place in dict(frame["panels"])["referee"]["sheets"]
        if name == "Wolf"
    ]
    assert places[0] == places[1] != places[2]
    for place, view in zip(places, (each.truth for each in game.ends.moments), strict=True):
        drawn = sheets["separator"].join(sheets["pieces"][n] for n in sheets["drawings"][place])
        assert drawn == ship_sheet(view.ships[1], core=view.book.rules.core_systems)


def test_a_turn_adds_less_to_the_replay_than_to_the_game_and_is_let_go_of(tmp_path):
    fleets = [ship(s, f"{s} {n}", x, n) for s, x in (("Blue", 0), ("Red", 99)) for n in range(12)]
    with after_a_turn(scenario(*fleets, turns=9), tmp_path / "game.bogey") as game:
        size = game.path.stat().st_size
        for side in game.sides * 4:
            game.orders(side, "")
        game.concede("Red")
        read = []

        def noting(moment):
            assert sum(each() is not None for each in read) <= 1
            read.append(weakref.ref(moment))
            return moment

        frames = Replay(map(noting, moments_for("Blue", game.view, game.past_turns()))).frames
        assert sum(len(frames[turn]) for turn in range(2, 6)) < game.path.stat().st_size - size


def test_the_server_draws_a_replay_once_for_all_who_may_see_the_same(tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(cache, "Replay", lambda moments: drawn.append(1) or Replay(moments))
    with serving(tmp_path) as server, ThreadPoolExecutor(3) as pool:
        game = Served(server, picket(name="Drawn once"))
        for turns in (1, 2):
            game.play_turn()
            for route in ("replay", "replay/file"):
                assert ok(game.blue.get(route)).count("<template data-frame") == turns + 1
            assert len(drawn) == turns
        assert "CANARY" in unpacked(ok(game.red.get("replay")))
        assert "CANARY" not in unpacked(ok(game.blue.get("replay")))
        ok(game.red.post("concede"))
        viewers = game.blue, game.red, game.host
        assert all("Blue wins" in page for page in pool.map(lambda v: ok(v.get("replay")), viewers))
        assert len(drawn) == 4
