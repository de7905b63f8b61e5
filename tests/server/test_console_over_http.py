"""The referee's powers, what is said of them, and rewinds (leak 11)."""

import pytest
from support.served import Served, give, ok, said, status


def rule(game, ruling, **body):
    return game.referee.post(f"referee/{ruling}", json=body)


def test_the_referee_moves_damages_adds_and_removes_ships_all_on_record(game):
    ok(rule(game, "move", side="blue", ship="Vega", x=5, y=6.5, course=12))
    ok(rule(game, "damage", side="Blue", ship="vega", points=2))
    ok(rule(game, "add", side="Blue", ship="Deneb", design="lancer", x=1, y=1))
    ok(rule(game, "remove", side="Red", ship="Shrike"))
    report = ok(game.blue.get("report"))
    vega = report["ships"][0]
    assert (vega["x"], vega["y"], vega["course"], vega["hull"]) == (5, 6.5, 12, 13)
    assert "Deneb" in status(game.blue)["ships"]
    assert len(report["contacts"]) == 1
    ok(rule(game, "force", turn=1))
    record = ok(game.referee.post("console", json={"side": "referee"}))["panel"]
    assert "Standing orders acted for Red." in record
    assert all(words in record for words in ("moves Blue", "2 damage", "Deneb", "removes Red"))


def test_one_side_is_told_and_the_other_hears_nothing(game):
    before = status(game.red), ok(game.red.get("report"))
    ok(rule(game, "tell", side="Blue", text="A spy reports a third ship"))
    assert "A spy reports" in game.blue.get("report").text
    assert (status(game.red), ok(game.red.get("report"))) == before


def test_a_host_who_plays_meets_no_secret_by_accident(server):
    game = Served(server, plays=["Blue"])
    ok(game.host.post("seats", json={"side": "Red", "player": "Second"}))
    heard = said(game.red)
    seen = [game.host.get(route) for route in ("status", "chat", "seats", "console", "report")]
    seen += [game.host.post("console", json={}), game.host.post("lobby", json={"root": ""})]
    seen += [game.host.post("console", json={"side": "Blue"}), server.host().get("api/games")]
    assert not any("CANARY" in answer.text for answer in seen)
    assert said(game.red) == heard


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("console", {"side": "referee"}),
        ("referee/look", {"side": "Red"}),
        ("lobby", {"root": "", "ships_of": "Red"}),
        ("referee/remove", {"side": "Red", "ship": "CANNERY"}),
    ],
)
def test_a_host_who_plays_and_looks_is_announced_once_a_turn(server, route, body):
    game = Served(server, plays=["Blue"])
    for _ in range(2):
        assert "CANARY" in game.host.post(route, json=body).text
    (announcement,) = said(game.red)
    assert announcement.startswith("The host, who plays Blue, has looked at")
    assert "has looked at" in game.red.get("report").text
    game.play_turn()
    game.host.post(route, json=body)
    assert said(game.red) == [announcement] * 2


def test_leak_11_a_rewind_is_announced_stays_on_record_and_rolls_the_same_dice(game):
    game.play_turn()
    first = ok(game.blue.get("report"))
    assert any(ship["hull"] < 15 for ship in first["ships"])
    assert game.blue.post("referee/rewind", json={"turn": 1}).status_code == 403
    ok(rule(game, "rewind", turn=1))
    assert [ship["hull"] for ship in ok(game.blue.get("report"))["ships"]] == [15, 15]
    assert all("rewound" in said(side)[-1] for side in (game.blue, game.red))
    game.play_turn()
    again = ok(game.blue.get("report"))
    assert (again["ships"], again["contacts"]) == (first["ships"], first["contacts"])
    with game.services() as services:
        assert "rewind" in [entry.kind for entry in services.game.journal()]


def test_leak_11_a_player_cannot_take_back_what_has_been_rolled(game):
    game.play_turn("Vega: +4")
    played = ok(game.blue.get("report"))
    game.blue.delete("orders")
    assert ok(game.blue.get("report")) == played


def test_leak_11_there_is_no_rewind_once_the_seed_is_shown(game):
    ok(game.red.post("concede"))
    assert rule(game, "rewind", turn=1).status_code in (409, 422)
    assert status(game.blue)["over"]


def test_leak_13_the_referee_forces_the_game_past_an_absent_player_in_every_phase(server):
    game, phases = Served(server, pace="step"), set()
    while (now := status(game.referee))["turn"] == 1:
        if "Blue" in now["waiting"]:
            ok(give(game.blue))
        else:
            phases.add(now["phase"])
            ok(rule(game, "force", turn=1, phase=now["phase"]))
    assert len(phases) == 4
    assert all(ship["speed"] == 0 for ship in ok(game.red.get("report"))["ships"])


def test_forcing_a_turn_that_has_just_been_played_does_not_force_the_next(game):
    game.play_turn()
    assert rule(game, "force", turn=1).status_code == 409
    assert status(game.blue)["turn"] == 2


def test_the_referee_sets_a_ships_condition_and_repairs_it(game):
    vega = {"side": "blue", "ship": "vega"}
    ok(give(game.blue, "Vega: +4"))
    ok(rule(game, "set", **vega, to={"hull": 9, "drive": "damaged", "beam-2.1": "lost"}))
    assert "can no longer be carried out" in str(status(game.blue))
    assert rule(game, "set", **vega, to={"hull": 1, "pds": "gone"}).status_code == 422
    ok(rule(game, "repair", **vega, what=["drive"]))
    ship = ok(game.blue.get("report"))["ships"][0]
    assert (ship["hull"], ship["lost"]) == (9, ["beam-2.1"])
    assert game.blue.post("referee/repair", json=vega).status_code == 403
