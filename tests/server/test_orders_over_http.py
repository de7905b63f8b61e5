"""Orders that are lost, doubled or stale (leak 12), and restarts (leak 14)."""

import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.served import Served, Stream, give, ok, scenario, ship, status

EXAMPLE = Path(__file__).parents[2] / "examples" / "http_bot.py"


def test_orders_are_read_back_and_may_be_replaced_or_withdrawn(game):
    receipt = ok(give(game.blue, "vega: +1"))
    assert (receipt["turn"], receipt["decision"]) == (1, 1)
    assert "Vega" in receipt["read_back"][0]
    ok(game.blue.delete("orders"))
    assert status(game.red)["waiting"] == ["Blue", "Red"]
    ok(give(game.blue, "Vega: +2"))
    game.play_turn(blue="Vega: +4")
    assert ok(game.blue.get("report"))["ships"][0]["speed"] == 4


def test_refused_and_checked_orders_change_nothing(game):
    before = status(game.blue)
    refusal = give(game.blue, "Vgea: +1")
    assert refusal.status_code == 422
    assert "did you mean 'Vega'" in refusal.json()["detail"]
    assert ok(game.blue.post("orders/check", json={"turn": 1, "text": "Vega: +1"}))["read_back"]
    assert status(game.blue) == before


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b'{"turn": true, "text": ""}', b'{"turn": 1, "text": "\\ud800"}']
)
def test_a_malformed_body_is_refused_in_one_sentence(game, body):
    answer = game.blue.post("orders", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == 422
    assert isinstance(answer.json()["detail"], str)


def test_leak_12_eight_players_send_at_once_and_all_are_kept(server):
    ships = [
        ship(side, f"{side}{n}", x, 3 * n, player=f"Player {n}")
        for side, x in (("Blue", 0), ("Red", 60))
        for n in range(4)
    ]
    game = Served(server, scenario(*ships))
    players = [game.client(seat["token"]) for seat in game.seats("Blue") + game.seats("Red")]

    def accelerate(player):
        return give(player, f"{status(player)['ships'][0]}: +3", turn=1).status_code

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(accelerate, players)) == [200] * 8
    assert [ship["speed"] for ship in ok(game.referee.get("report"))["ships"]] == [3] * 8


def test_leak_12_a_resent_request_acts_once_even_after_a_restart(own_server):
    game = Served(own_server, pace="step", bots=["Red"])
    request = {"json": {"turn": 1, "text": ""}, "headers": {"Idempotency-Key": "lost receipt"}}
    receipt = ok(game.blue.post("orders", **request))
    asked = status(game.blue)
    own_server.restart()
    assert ok(game.blue.post("orders", **request)) == receipt
    assert status(game.blue) == asked
    request["json"]["text"] = "auto"
    assert game.blue.post("orders", **request).status_code == 409


def test_leak_12_orders_for_a_closed_turn_or_decision_get_409(game):
    game.play_turn()
    assert give(game.blue, "Vega: +1", turn=1).status_code == 409
    assert give(game.blue, "Vega: +1", turn=2, decision=1).status_code == 409
    assert give(game.blue, "Vega: +1", turn=10**30).status_code == 409
    assert not status(game.blue)["ready"]


def test_leak_12_a_phone_that_slept_wakes_to_what_the_others_heard(game):
    with Stream(game.blue) as awake:
        asleep_at = awake.next()["revision"]
        game.play_turn()
        game.play_turn()
        now = status(game.blue)
        awake.catch_up(now["revision"])
    with Stream(game.blue, **{"Last-Event-ID": str(asleep_at)}) as woken:
        assert woken.next() == now
    assert awake.heard.endswith(woken.heard)


def test_a_stream_that_missed_nothing_resumes_in_silence(game):
    with Stream(game.blue, **{"Last-Event-ID": str(status(game.blue)["revision"])}) as stream:
        ok(give(game.red))
        assert stream.next()["waiting"] == ["Blue"]


def test_leak_14_a_game_restarted_after_every_order_matches_an_unbroken_one(own_server):
    broken, unbroken = Served(own_server), Served(own_server)
    for _ in range(2):
        unbroken.play_turn("Vega: +2", "Kestrel: active")
    for _ in range(2):
        ok(give(broken.blue, "Vega: +2"))
        own_server.restart()
        ok(give(broken.red, "Kestrel: active"))
    for route in ("report", "status"):
        assert broken.blue.get(route).content == unbroken.blue.get(route).content


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_the_example_bot_plays_a_seat_to_the_end(server, pace, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    ships = ship("Blue", "Vega", 0, course=12), ship("Red", "Kestrel", 40, course=9)
    game = Served(server, scenario(*ships, turns=3), pace=pace, bots=["Red"])
    runpy.run_path(str(EXAMPLE))["play"](server.link(game.id, game.tokens["Blue"]))
    assert capsys.readouterr().out == "The game ended on turn 3.\n"
    assert ok(game.blue.get("report"))["ships"][0]["course"] == 3
