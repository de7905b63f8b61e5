"""The page's odds and a receipt's cautions, against what the referee then does."""

import re
from contextlib import suppress
from html import unescape
from importlib.resources import files

from support.served import DESIGN, Served, give, ok, scenario, ship, status

from bogey.cli.main import main

ESCORTS = """
[design.Escort]
mass = 60
hull = 15
thrust = 4
systems = ["suite-2 FP F FS", "pds x5", "beam-1 x2", "firecon"]

[design.Carrier]
mass = 60
hull = 15
thrust = 4
systems = ["hangar", "firecon"]
"""


def built_in_text(name):
    return files("bogey").joinpath("scenarios", f"{name}.toml").read_text()


def page(client, draft="", **focus):
    """The selected unit's panel as plain text, and the cautions."""
    stamp = ok(client.post("desk", json={}))["stamp"]
    shown = ok(client.post("desk", json={"stamp": stamp, "draft": draft, "focus": focus}))
    assert shown["draft"] == draft
    text = " ".join(unescape(re.sub("<[^>]*>", " ", shown["panels"]["unit"])).split())
    return text, shown["cautions"]


def log(client):
    return " ".join(event["text"] for event in ok(client.get("report"))["log"])


def built(name, design):
    return name.replace('"Lancer"', f'"{design}"')


def test_a_salvo_out_of_range_has_no_odds_and_a_caution(server):
    game = Served(server, built_in_text("missile-ambush"))
    ok(give(game.red, turn=0))
    listed, _ = page(game.red, unit="Gannet", verb="salvo")
    assert "damage" not in listed
    _, warnings = page(game.red, "Gannet: salvo B1", unit="Gannet")
    why = "no launcher with a salvo left has that point in arc and range"
    assert warnings == [f"As things stand, Gannet will skip 'salvo B1': {why}."]
    assert ok(give(game.red, "Gannet: salvo B1"))["cautions"] == warnings
    ok(give(game.blue))
    assert f"Gannet skips 'salvo B1': {why}." in log(game.red)


def test_the_command_gives_the_caution_too(tmp_path, capsys):
    def bogey(*words):
        with suppress(SystemExit):
            main([str(word) for word in words])

    game, orders = tmp_path / "g.bogey", tmp_path / "orders.txt"
    bogey("new", "missile-ambush", game)
    for text in ("", "Gannet: salvo B1"):
        orders.write_text(text)
        bogey("orders", game, "Red", orders)
    assert "Gannet will skip 'salvo B1'" in " ".join("".join(capsys.readouterr()).split())


def side_by_side(server, player=""):
    """Rigel starts just abaft Vega's beam, where Vega's suite does not bear."""
    vega = built(ship("Blue", "Vega", 0, player=player and "Ann"), "Escort")
    ships = vega, ship("Blue", "Rigel", -1, 4, player=player), ship("Red", "Kestrel", 300)
    return Served(server, scenario(ESCORTS, *ships))


def test_a_friends_plotted_move_is_flown_before_dice_go_on_it(server):
    game, protect = side_by_side(server), "Vega: active; protect Rigel x1"
    text, warnings = page(game.blue, protect, unit="Vega")
    assert "%" not in text
    assert "no such friend is in the suite's arcs" in warnings[0]
    text, warnings = page(game.blue, f"{protect}\nRigel: +3", unit="Vega")
    assert ("50% to take effect" in text, warnings) == (True, [])
    game.play_turn(f"{protect}\nRigel: +3")
    assert "Vega, protect on Rigel" in log(game.blue)


def test_so_is_the_move_that_a_team_mate_has_sent(server):
    game, protect = side_by_side(server, "Bo"), "Vega: active; protect Rigel x1"
    ann, bo = (game.client(seat["token"]) for seat in game.seats("Blue"))
    assert page(ann, protect, unit="Vega")[1]
    ok(give(bo, "Rigel: +3"))
    assert page(ann, protect, unit="Vega")[1] == []
    assert ok(give(ann, protect))["cautions"] == []


def under_attack(server):
    """At step pace, with the one enemy group beside Vega and far from Rigel."""
    ships = [built(ship("Blue", name, 0, y), "Escort") for name, y in (("Vega", 0), ("Rigel", 15))]
    carrier = built(ship("Red", "Ark", 20, course=9), "Carrier")
    game = Served(server, scenario(ESCORTS, *ships, carrier, sensors="open"), pace="step")
    game.play_turn("", "Ark: launch")
    assert status(game.blue)["decision"]["kind"] == "allocate"
    return game


def test_defence_against_a_group_that_attacks_another_ship(server):
    game = under_attack(server)
    text, warnings = page(game.blue, "Rigel: defend F1 x2", unit="Rigel")
    why = "F1 is not attacking it, or a ship that it covers"
    assert "kills" not in text
    assert warnings == [f"As things stand, Rigel will skip 'defend F1': {why}."]
    game.play_turn("Rigel: defend F1 x2")
    assert f"Rigel skips 'defend F1': {why}." in log(game.blue)


def test_the_odds_of_defence_count_every_mount_that_will_fire(server):
    game = under_attack(server)
    text, _ = page(game.blue, "Vega: defend F1", unit="Vega")
    assert "4.2 kills on average, with 6 more mounts firing at it" in text
    game.play_turn("Vega: defend F1")
    assert log(game.blue).count("Vega turns") == 7


def test_a_ship_with_no_ftl_drive_cannot_arrive_by_it(server):
    late = ship("Red", "Shrike", 20) + "arrives = 2\n"
    text = scenario(ship("Blue", "Vega", 0), ship("Red", "Kestrel", 30), late)
    answer = server.host().post(
        "api/games", json={"text": text.replace(DESIGN, f"{DESIGN}ftl = false\n")}
    )
    assert answer.status_code == 422
    assert "the Lancer class has no FTL drive to arrive by" in answer.text


def test_the_lesson_on_dice_and_the_page_say_that_active_lasts_one_turn(server):
    game = Served(server, built_in_text("first-suites"))
    assert "this turn only" in page(game.blue, "Vega: active", unit="Vega")[0]
    for _ in range(3):
        game.play_turn("Vega: active")
    assert "Protect" not in page(game.blue, unit="Vega")[0]
    news = ok(game.blue.get("moment"))["panels"]["news"]
    assert "Active lasts one turn, so select your cruiser and press Active again" in news


def test_the_lesson_on_hiding_names_only_buttons_that_either_side_has_that_turn(server):
    game = Served(server, built_in_text("first-hiding"))
    asked = {
        2: ("Phantom", "Mirage", "", ["Active"]),
        4: ("Shade", "Owl", "", ["Cloak", "Hiding"]),
        5: ("Vega", "Kestrel", ": active", ["Active", "Scan"]),
    }
    for turn in range(1, 7):
        *ships, given, buttons = asked.get(turn, ("Vega", "Kestrel", "", []))
        news = ok(game.blue.get("moment"))["panels"]["news"]
        named = re.findall(r"(?:press|then|under) ([A-Z]\w+)", news)
        assert [word for word in named if word != "Send"] == buttons
        for client, name in zip((game.blue, game.red), ships, strict=True):
            panel = page(client, given and name + given, unit=name)[0]
            assert all(button in panel for button in buttons)
        game.play_turn()
