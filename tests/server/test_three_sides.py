"""Three sides: the twin test for one that sees nothing, and a side that has conceded."""

import pytest
from click.testing import CliRunner
from support.served import Served, give, ok, said, scenario, ship, status

from bogey.cli.main import bogey


def three_sides(hidden, sensors="suites"):
    """Blue is far from everything. Red and Green are in gun range, with this many ships each."""
    fighting = [
        ship(side, f"{side}{number}", x, 2 * number, course)
        for side, x, course in (("Red", 5000, 3), ("Green", 5020, 9))
        for number in range(hidden)
    ]
    return scenario(ship("Blue", "Vega", 0), *fighting, sensors=sensors)


def watched(server, hidden):
    """Each different thing that Blue and the display are told, as Red and Green fire in turn."""
    game = Served(server, three_sides(hidden), pace="step", clock=600, plays=["Blue"])
    players = {"Blue": game.blue, "Red": game.red, "Green": game.client(game.tokens["Green"])}
    display = game.client(ok(game.host.get("seats"))["display"])
    unfired = {side: [f"{side}{n}" for n in range(hidden)] for side in ("Red", "Green")}
    heard, rounds = [], 0
    for client in players.values():
        ok(client.get("status"))
    while (truth := status(game.referee))["turn"] == 1:
        side = truth["waiting"][0]
        if truth["phase"] == "fire" and unfired.get(side):
            ok(give(players[side], f"{unfired[side].pop()}: fire nearest"))
            rounds += 1
        else:
            ok(give(players[side], "pass" if truth["phase"] == "fire" else ""))
        (listed,) = (e for e in ok(server.host().get("api/games")) if e["id"] == game.id)
        statuses = [status(client) for client in (game.blue, display, game.host)]
        news = [
            *(each | {"deadline": bool(each["deadline"])} for each in statuses),
            *(ok(game.blue.get(route)) for route in ("report", "moment", "chat")),
            ok(display.get("display")),
            listed["waiting"],
        ]
        if news not in heard:
            heard.append(news)
    assert rounds == 2 * hidden
    return heard


def test_a_side_that_sees_nothing_cannot_count_the_ships_of_the_other_two(server):
    assert watched(server, 2) == watched(server, 5)


def test_a_host_who_does_not_play_is_told_whose_round_it_is(server):
    game = Served(server, three_sides(1), pace="step")
    while (now := status(game.host))["phase"] != "fire":
        ok(game.host.post("referee/force", json={"turn": 1}))
    assert len(now["waiting"]) == 1


def test_a_receipt_does_not_say_whose_round_it_is_among_the_others(server):
    game = Served(server, three_sides(2), pace="step")
    while (now := status(game.referee))["phase"] != "fire" or now["waiting"] != ["Blue"]:
        side = now["waiting"][0]
        firing = f"{side}0: fire nearest" if now["phase"] == "fire" else ""
        ok(give(game.client(game.tokens[side]), firing))
    path = str(server.data_dir / f"{game.id}.bogey")
    receipt = CliRunner().invoke(bogey, ["orders", path, "Blue"], "pass").output
    assert "Waiting for Green and Red." in receipt


@pytest.mark.parametrize("paused", [True, False])
def test_a_side_that_has_conceded_is_named_and_cannot_stop_or_start_the_clock(server, paused):
    game = Served(server, three_sides(1), clock=600)
    ok(game.blue.post("pause", json={"paused": not paused}))
    ok(game.red.post("concede"))
    assert game.red.post("pause", json={"paused": paused}).status_code == 409
    assert (status(game.blue)["conceded"], status(game.blue)["paused"]) == (["Red"], not paused)
    assert said(game.blue)[-1] == "Red has conceded."
