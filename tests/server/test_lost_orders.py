"""Orders with a receipt stand through a change of seats, or their player is told why not."""

import pytest
from click.testing import CliRunner
from support.mailbox import receiving_mail
from support.served import Served, eventually, give, ok, scenario, ship, status

from bogey.cli.main import bogey

TEAMS = scenario(
    ship("Blue", "Vega", 0, player="Ann"),
    ship("Blue", "Rigel", 0, 3, player="Bo"),
    ship("Blue", "Deneb", 0, 6, player="Bo"),
    ship("Red", "Kestrel", 900),
)
ANN, BO = 1, 2


@pytest.fixture
def game(server):
    game = Served(server, TEAMS)
    game.ann, game.bo = (game.client(seat["token"]) for seat in game.seats("Blue"))
    return game


def speeds(client):
    return {each["name"]: each["speed"] for each in ok(client.get("report"))["ships"]}


def alerts(client):
    return [(each["text"], each["orders"]) for each in status(client)["alerts"]]


def command(game, name, *words, typed=""):
    path = str(game.server.data_dir / f"{game.id}.bogey")
    return CliRunner().invoke(bogey, [name, path, *words], typed)


def test_orders_stand_when_a_team_mates_seat_is_removed(game):
    ok(give(game.ann, "Vega: +2"))
    ok(game.host.delete(f"seats/{BO}"))
    assert status(game.ann)["orders"] == "Vega: +2"
    ((told, _),) = alerts(game.ann)
    assert told.startswith("Ann now commands Rigel and Deneb.")
    ok(give(game.red))
    assert speeds(game.ann) == {"Vega": 2, "Rigel": 0, "Deneb": 0}


def test_a_ship_takes_its_orders_to_a_player_who_is_ready(game):
    ok(give(game.ann, "Vega: +2"))
    ok(give(game.bo, "Rigel: +3\nDeneb: +4"))
    enemy = status(game.red)
    ok(game.host.post(f"seats/{ANN}/ships", json={"ships": ["Rigel"]}))
    assert status(game.ann)["orders"] == "Vega: +2\nRigel: +3"
    assert status(game.bo)["orders"] == "Deneb: +4"
    assert alerts(game.ann) == alerts(game.bo) != []
    assert status(game.red)["waiting"] == enemy["waiting"]
    ok(give(game.red))
    assert speeds(game.ann) == {"Vega": 2, "Rigel": 3, "Deneb": 4}


def test_a_ship_given_to_a_player_who_is_still_writing_loses_its_orders_aloud(game):
    ok(give(game.bo, "Rigel: +3\nDeneb: +4"))
    ok(game.host.post(f"seats/{ANN}/ships", json={"ships": ["Rigel"]}))
    told = "Some of Bo's orders for turn 1 will not be played, because ships were given to Ann."
    assert alerts(game.bo) == [(told, "Rigel: +3")]
    ok(give(game.red))
    ok(give(game.ann, "Rigel: +1"))
    assert speeds(game.ann) == {"Vega": 0, "Rigel": 1, "Deneb": 4}


def test_orders_stand_while_a_bot_has_the_seat_and_after(game):
    ok(give(game.ann, "Vega: +2"))
    for on in (True, False):
        ok(game.ann.put("bot", json={"on": on}))
    assert status(game.ann)["orders"] == "Vega: +2"


LOSSES = {
    "the referee rewound the game": lambda g: g.referee.post("referee/rewind", json={"turn": 1}),
    "the referee took the ship out of play": lambda g: g.referee.post(
        "referee/remove", json={"side": "Blue", "ship": "Vega"}
    ),
    "Blue conceded": lambda g: g.bo.post("concede"),
    "Red conceded": lambda g: g.red.post("concede"),
}


@pytest.mark.parametrize("cause", LOSSES)
def test_lost_orders_are_explained_by_status_report_and_command_to_that_side_alone(game, cause):
    ok(give(game.ann, "Vega: +2"))
    ok(LOSSES[cause](game))
    told = f"Ann's orders for turn 1 will not be played, because {cause}."
    assert f"{told} They were: Vega: +2" in game.ann.get("report").text
    assert alerts(game.ann) == [(told, "Vega: +2")]
    assert not status(game.ann)["orders"]
    assert told in " ".join(command(game, "report", "Blue").output.split())
    assert "Ann's orders" not in game.red.get("report").text + game.red.get("status").text
    assert command(game, "verify").exit_code == 0


def test_a_ruling_that_makes_orders_illegal_says_so_once(game):
    ok(give(game.ann, "Vega: +4"))
    while "can no longer" not in game.ann.get("report").text:
        ok(game.referee.post("referee/damage", json={"side": "Blue", "ship": "Vega", "points": 1}))
    ok(game.referee.post("referee/tell", json={"side": "Blue", "text": "Bad luck"}))
    assert len(alerts(game.ann)) == 1


def test_orders_for_the_whole_side_say_whose_they_replaced(game):
    ok(give(game.ann, "Vega: +2"))
    for text in ("Rigel: +1", "Rigel: +2"):
        assert command(game, "orders", "Blue", typed=text).exit_code == 0
    assert [orders for _, orders in alerts(game.ann)] == ["Vega: +2"]
    assert alerts(game.bo) == []


def test_a_player_for_whom_standing_orders_acted_is_told_why(server):
    game = Served(server, clock=600)
    ok(give(game.blue))
    game.leave_seconds(0)
    eventually(lambda: status(game.red)["turn"] == 2)
    ok(game.referee.post("referee/force", json={"turn": 2, "sides": ["Red"]}))
    assert "because time ran out" in game.red.get("report").text
    assert [text for text, _ in alerts(game.red)] == [
        "Standing orders acted for Red on turn 1, because time ran out.",
        "Standing orders acted for Red on turn 2, because the referee forced the game on.",
    ]
    assert alerts(game.blue) == []


def test_an_alert_is_in_the_next_receipts_and_stands_until_dismissed_or_a_later_turn(game):
    for player, text in ((game.ann, "Vega: +2"), (game.bo, "Rigel: +1")):
        ok(give(player, text))
    ok(game.referee.post("referee/rewind", json={"turn": 1}))
    assert "rewound" in ok(give(game.ann))["alerts"][0]
    assert "rewound" in command(game, "orders", "Blue", "--player", "Bo").output
    ok(game.bo.delete("alerts/1"))
    ok(give(game.red))
    assert (len(alerts(game.ann)), alerts(game.bo)) == (1, [])
    ok(give(game.ann))
    assert alerts(game.ann) == []


def test_lost_orders_are_sent_as_a_notice(game):
    with receiving_mail() as mailbox:
        ok(game.host.put(f"seats/{BO}/notices", json={"url": mailbox.url("bo")}))
        ok(give(game.bo, "Rigel: +3"))
        ok(game.host.post(f"seats/{ANN}/ships", json={"ships": ["Rigel"]}))
        eventually(lambda: len(mailbox.of("bo")) == 2)
        assert "They were: Rigel: +3" in mailbox.of("bo")[1][1]


def test_whoever_takes_over_a_seat_is_told_of_the_orders_that_it_has_in(game):
    ok(give(game.ann, "Vega: +2"))
    substitute = game.client(ok(game.ann.post("substitute"))["link"].partition("#")[2])
    assert status(substitute)["orders"] == "Vega: +2"
    assert "before this link was made" in alerts(substitute)[0][0]


def test_empty_input_does_not_replace_orders_but_is_a_first_answer(game):
    assert command(game, "orders", "Blue", typed="Vega: +2").exit_code == 0
    for nothing in ("", " \n", "# to do"):
        refusal = command(game, "orders", "Blue", typed=nothing)
        assert (refusal.exit_code, "--withdraw" in refusal.output) == (2, True)
    assert command(game, "orders", "Blue", typed="Hi Sam,\n\nCheers, Ann\n").exit_code == 2
    assert command(game, "orders", "Red").exit_code == 0
    assert speeds(game.ann)["Vega"] == 2


def test_standing_orders_do_not_play_over_a_team_mate_who_is_still_writing(game):
    ok(game.ann.put("autoplay", json={"on": True}))
    ok(give(game.red))
    assert (status(game.bo)["turn"], status(game.bo)["autoplay"]) == (1, False)
    ok(give(game.bo, "Rigel: +3"))
    assert (status(game.bo)["turn"], speeds(game.bo)["Rigel"]) == (2, 3)
    assert alerts(game.ann) == []
