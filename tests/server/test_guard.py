"""What the server refuses before any route is reached."""

import logging
import socket
from contextlib import ExitStack

import pytest
from support.served import Served, Stream, eventually, give, ok, status
from support.serving import serving

from bogey.web.api.events import MOST_STREAMS_A_TOKEN
from bogey.web.guard import LONGEST_WAIT, MOST_BODY, RateLimit


@pytest.mark.parametrize("host", ["elsewhere.example", "localhost.elsewhere.example", "[", ""])
def test_a_name_that_is_not_ours_is_refused(game, host):
    assert game.blue.get("report", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("host", ["localhost:80", "LOCALHOST", "192.168.1.20:8640", "[::1]:8640"])
def test_localhost_and_bare_addresses_are_ours(game, host):
    assert game.blue.get("report", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_give_orders(game, origin):
    answer = game.blue.post("orders", json={"turn": 1, "text": ""}, headers={"Origin": origin})
    assert answer.status_code == 403
    assert "access-control-allow-origin" not in answer.headers
    assert not ok(game.blue.get("status"))["ready"]


def test_the_public_address_is_ours_behind_a_proxy(tmp_path):
    with serving(tmp_path, url="https://club.example/bogey") as server:
        client = server.host()
        assert client.get("api/games", headers={"Host": "club.example"}).is_success
        assert client.get("api/games", headers={"Origin": "https://club.example"}).is_success
        assert client.get("api/games", headers={"Origin": "https://club.ex"}).status_code == 403


@pytest.mark.parametrize("path", ["games/any/lobby", "static/api.js", "api/games", "nowhere"])
def test_every_answer_carries_the_policy(server, path):
    headers = server.client().get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["cache-control"] in ("no-store", "no-cache")


def test_scripts_have_their_type_and_are_compressed(server):
    headers = server.client().get("static/api.js").headers
    assert headers["content-type"].startswith("text/javascript")
    assert headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("path", ["docs", "redoc", "static/../site.py", "static/%2e%2e/site.py"])
def test_nothing_else_is_served(server, path):
    assert server.client().get(path).status_code == 404


def test_being_on_loopback_does_not_make_a_host(server, game):
    for client in (server.client(), server.client(game.tokens["referee"])):
        assert client.get("api/games").status_code == 401
        assert client.post("api/games", json={"scenario": "hunt"}).status_code == 401
        assert client.delete(f"api/games/{game.id}").status_code == 401


def test_a_token_in_a_query_opens_nothing(server, game):
    answer = server.client(game=game.id).get("report", params={"token": game.tokens["Blue"]})
    assert answer.status_code == 401


def test_no_token_is_logged(game, caplog):
    with caplog.at_level(logging.DEBUG):
        game.play_turn()
        give(game.blue, "nonsense")
    assert not any(token in caplog.text for token in game.tokens.values())


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(game):
    text = b'{"turn": 1, "text": "' + b" " * MOST_BODY + b'"}'
    json = {"Content-Type": "application/json"}
    assert game.blue.post("orders", content=text, headers=json).status_code == 413
    assert game.blue.post("orders", content=iter([text]), headers=json).status_code == 413


def test_one_request_at_a_time_is_slowed_but_never_refused():
    allowance, now = RateLimit(rate=100, burst=50, patience=LONGEST_WAIT), 0.0
    for _ in range(1050):
        now += allowance.spend("script", now)
    assert now == pytest.approx(10)


def test_a_flood_is_refused_and_costs_others_nothing():
    allowance = RateLimit(rate=100, burst=50, patience=LONGEST_WAIT)
    admitted = [allowance.spend("flood", 0.0) is not None for _ in range(200)]
    assert sum(admitted) in (74, 75)
    assert allowance.spend("neighbour", 0.0) == 0
    assert allowance.spend("flood", 1.0) == 0


def test_wrong_tokens_run_out_of_patience_but_lock_no_player_out(tmp_path, monkeypatch):
    monkeypatch.setattr("bogey.web.guard.WRONG_TOKENS", (0.01, 5))
    with serving(tmp_path) as server:
        game = Served(server)
        answers = [game.client(f"guess-{n}").get("report").status_code for n in range(8)]
        assert answers[0] == 401
        assert answers[-1] == 429
        assert game.blue.get("report").is_success


def test_requests_past_the_rate_get_429(tmp_path, monkeypatch):
    monkeypatch.setattr("bogey.web.guard.REQUESTS", (0.01, 5))
    with serving(tmp_path) as server:
        client = server.client()
        answers = [client.get("health") for _ in range(7)]
        assert answers[0].json() == {"status": "ok"}
        assert (answers[-1].status_code, answers[-1].headers["retry-after"]) == (429, "1")


def test_streams_are_capped_and_a_closed_one_frees_its_place(game):
    with ExitStack() as streams:
        for _ in range(MOST_STREAMS_A_TOKEN):
            streams.enter_context(Stream(game.blue)).next()
        assert game.blue.get("events").status_code == 429
        with Stream(game.red) as other:
            assert other.next()["side"] == "Red"
    eventually(lambda: not game.server.site.games.open(game.id).listeners)


def test_a_request_that_is_abandoned_changes_nothing_and_is_not_logged(own_server, caplog):
    game = Served(own_server)
    ok(give(game.blue))
    head = (
        f"DELETE /api/games/{game.id}/orders HTTP/1.1\r\nHost: localhost\r\nIdempotency-Key: 1\r\n"
        f"Authorization: Bearer {game.tokens['Blue']}\r\nContent-Length: 2\r\n"
        "Expect: 100-continue\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", own_server.port), 20) as tab:
        tab.sendall(head.encode())
        assert b"100 Continue" in tab.recv(100)
    own_server.restart()
    assert status(game.blue)["ready"]
    assert not caplog.records
