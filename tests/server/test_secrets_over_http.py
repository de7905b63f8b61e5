"""Seats and spectators (leak 8), exports (leak 9), and the twin test on all that Blue is sent."""

from contextlib import ExitStack

import pytest
from support.mailbox import receiving_mail
from support.replays import unpacked
from support.routes import filled, routes_of
from support.served import SEED, Served, Stream, eventually, give, ok, picket, said, ship, status

OPEN_TO_ALL = {"/api/openapi.json", "/api/device/remember", "/api/device/recall"}
BODIES = ({"side": "Red"}, {"part": "Red"}, {})
NAMING_RED = {"side": "Red", "audience": "Red", "kit": "Red", "name": "Red", "seat_id": 2}


def ask(client, method, path, **options):
    """The answer; of a stream, which never ends, its first event."""
    with client.stream(method, path, **options) as answer:
        if "event-stream" not in answer.headers.get("content-type", ""):
            return answer.status_code, unpacked(answer.read().decode(errors="replace"))
        return 200, next(line for line in answer.iter_lines() if line.startswith("data:"))


def walk(server, token, game_id, but=("/substitute", "/concede")):
    """Try every route, naming Red wherever a side can be named. By default, keep the seat."""
    client, answers = server.client(token), {}
    for method, path in sorted(routes_of(server.app), key=lambda route: route[0] != "GET"):
        address = filled(path, game_id, **NAMING_RED)
        for body in () if path.endswith(but) else [None] if method == "GET" else BODIES:
            answers[method, path] = ask(client, method, address, params={"side": "Red"}, json=body)
            if "There is no field" not in answers[method, path][1]:
                break
    return answers


def assert_no_secrets(game, answers):
    secrets = ["CANARY", SEED, game.tokens["Red"], game.tokens["referee"], game.server.host_key]
    assert len(answers) > 40
    for route, (code, text) in answers.items():
        assert code < 500, route
        assert not any(secret in text for secret in secrets), route


def test_leak_8_every_route_with_no_token_a_revoked_one_and_the_wrong_sides(own_server):
    game, another = Served(own_server), Served(own_server)
    game.play_turn(red="CANARY: +2")
    ok(give(game.red, "CANARY: +1"))
    revoked = game.tokens["Red"]
    game.tokens["Red"] = ok(game.host.post("seats/2/reissue"))["token"]
    red = game.client(game.tokens["Red"])
    display = ok(game.host.get("seats"))["display"]
    before = ok(red.get("report")), status(red)["orders"]

    with Stream(red):
        nowhere = walk(own_server, "wrong", "no-such-game", but=())
        for token in ("", revoked, another.tokens["Red"], another.tokens["referee"]):
            answers = walk(own_server, token, game.id, but=())
            assert_no_secrets(game, answers)
            for (method, path), answer in answers.items():
                if path.startswith("/api/") and path not in OPEN_TO_ALL:
                    assert answer[0] == 401, (method, path)
                    assert answer == nowhere[method, path]
        for token in (game.tokens["Blue"], display):
            assert_no_secrets(game, walk(own_server, token, game.id))
    assert (ok(red.get("report")), status(red)["orders"]) == before


def test_leak_8_the_referees_view_as_blue_is_blues_own(game):
    game.play_turn()
    as_blue = game.referee.post("referee/look", json={"side": "Blue"})
    assert as_blue.content == game.blue.get("report").content
    assert said(game.blue) == ["A referee is watching, and can see every side's secrets."]


@pytest.mark.parametrize(("sensors", "has_map"), [("suites", False), ("locks", True)])
def test_leak_8_the_display_shows_only_what_the_rules_make_public(server, sensors, has_map):
    game = Served(server, picket(sensors=sensors))
    game.play_turn()
    shown = ok(game.client(ok(game.host.get("seats"))["display"]).get("display"))
    assert "Turn 2" in shown
    assert ("<svg" in shown) == has_map
    assert not any(name in shown for name in ("Vega", "Kestrel", "CANARY", "Lancer"))


def test_leak_8_a_side_that_is_out_of_the_game_learns_nothing_new(server):
    game = Served(server, picket(ship("Red", "CANARY", 900), ship("Green", "Moss", -900)))
    ok(game.blue.post("concede"))
    assert not status(game.blue)["over"]
    assert_no_secrets(game, walk(server, game.tokens["Blue"], game.id))


def test_leak_9_nothing_that_blue_can_fetch_holds_a_secret_until_the_end(game):
    game.play_turn()
    assert_no_secrets(game, walk(game.server, game.tokens["Blue"], game.id))
    for path in (f"{game.id}.bogey", f"static/../{game.id}.bogey", "host.key"):
        assert game.server.client(game.tokens["Blue"]).get(path).status_code == 404
    ok(game.red.post("concede"))
    at_the_end = walk(game.server, game.tokens["Blue"], game.id)
    assert any("CANARY" in text for (_, path), (_, text) in at_the_end.items() if "replay" in path)
    assert SEED in game.blue.get("report").text


def heard_by_blue(server, pace, hidden, mailbox, address):
    """Every byte that Blue and the display are sent in two turns, while Red is busy out of sight.

    Each hidden ship adds to what Red orders, says and notes, and to its rounds of fire.
    """
    ships = [ship("Red", name, x, 3 * n) for n, (name, x) in enumerate(hidden.items())]
    heard = []

    def record(answer):
        answer.read()
        headers = [header for header in answer.headers.raw if header[0] != b"date"]
        heard.append((answer.request.url.path, answer.status_code, headers, answer.content))

    with ExitStack() as stack:
        game = Served(server, picket(*ships, turns=3), pace=pace)
        ok(game.host.put("seats/1/notices", json={"url": mailbox.url(address)}))
        display = game.client(ok(game.host.get("seats"))["display"])
        streams = {client: stack.enter_context(Stream(client)) for client in (game.blue, display)}
        blue = server.client(game.tokens["Blue"])
        reads = [
            filled(path, game.id)
            for method, path in routes_of(server.app)
            if method == "GET" and "{game_id}" in path and not path.endswith("/events")
        ]

        def listen():
            for client, stream in streams.items():
                stream.catch_up(status(client)["revision"])

        listen()
        while (now := status(game.blue))["turn"] < 3:
            if "Blue" in now["waiting"]:
                for path in reads if (now["turn"], now["phase"]) == (2, "orders") else []:
                    record(blue.get(path, params={"turn": 1}))
                    record(blue.get(path))
                for answer in use_the_page(game.blue, now["phase"]):
                    record(answer)
                record(give(game.blue, "Vega: fire CANARY"))
                record(give(game.blue))
            else:
                play_red(game.red, now["phase"], hidden)
            listen()
        eventually(lambda: len(mailbox.of(address)) == (5 if pace == "phase" else 3))
    ok(server.host().delete(f"api/games/{game.id}"))  # So that its twin gets the same id.
    attached = [it.get_content() for m in mailbox.messages(address) for it in m.iter_attachments()]
    return heard, [stream.heard for stream in streams.values()], (mailbox.of(address), attached)


def use_the_page(blue, phase):
    """What the game page asks for as Vega is given orders, each answer with its panels drawn."""
    moment = blue.get("moment", params={"seen": 1})
    yield moment
    for focus, line in (
        ({"verb": "fire"}, "P1+2; active; fire C1" if phase == "orders" else "fire C1"),
        ({"enemy": "contact:C1"}, "fire CANARY"),
    ):
        tap = {"stamp": ok(moment)["stamp"], "focus": {"unit": "Vega", **focus}}
        answer = blue.post("desk", json={**tap, "edit": {"action": "line", "text": line}})
        shown = ok(answer)
        assert "Vega" in shown["panels"]["unit"]
        assert bool(shown["panels"]["enemy"]) == ("enemy" in focus)
        if phase == "orders":
            assert shown["draft"].strip() == ("" if "CANARY" in line else f"Vega: {line}")
        yield answer


def play_red(red, phase, hidden):
    for name in hidden:
        ok(red.post("chat", json={"text": f"{name} reports"}))
        ok(red.put("notes", json={"label": name, "text": "ours"}))
        if phase == "fire" and status(red)["waiting"] == ["Red"]:
            ok(give(red, f"{name}: hold"))
    ok(give(red, "\n".join(f"{name}: +1" for name in hidden) if phase == "orders" else ""))


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_twins_send_blue_the_same_bytes_streams_and_notices_included(server, pace):
    twins = {
        "one": {"CANARY": 900},
        "three": {"Wren": -500, "Tern": 700, "Skua": 800},
        "control": {"CANARY": 40},
    }
    with receiving_mail() as mailbox:
        one, three, control = (
            heard_by_blue(server, pace, hidden, mailbox, name) for name, hidden in twins.items()
        )
    assert one == three
    assert all(stream.count("data:") > 3 for stream in one[1])
    for route in ("/moment", "/desk"):
        ours, theirs = ([a for a in twin[0] if a[0].endswith(route)] for twin in (one, control))
        assert ours != theirs
    assert one[2] != control[2]
