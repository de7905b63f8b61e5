"""Teams, links, chat and notes."""

from support.served import Served, Stream, give, ok, said, status


def add_mate(game, ships=("Rigel",)):
    seat = ok(game.host.post("seats", json={"side": "blue", "player": "Second"}))
    ok(game.host.post(f"seats/{seat['id']}/ships", json={"ships": list(ships)}))
    return seat, game.client(seat["token"])


def test_team_mates_command_their_own_ships_and_see_each_others_plots(game):
    _, mate = add_mate(game)
    assert give(mate, "Vega: +1").status_code == 422
    with Stream(game.blue) as stream:
        stream.next()
        enemy_before = status(game.red)
        ok(give(mate, "Rigel: +2"))
        (other,) = stream.next()["team"]
    assert (other["player"], other["ready"], other["ships"]) == ("Second", True, ["Rigel"])
    assert "Rigel: +2" in other["orders"]
    assert status(game.red) == enemy_before
    game.play_turn("Vega: +1")
    assert [ship["speed"] for ship in ok(mate.get("report"))["ships"]] == [1, 2]


def test_a_reissued_seat_ends_the_old_link_and_its_stream(game):
    (seat,) = game.seats("Blue")
    with Stream(game.blue) as stream:
        stream.next()
        fresh = ok(game.host.post(f"seats/{seat['id']}/reissue"))["token"]
        assert stream.ended.wait(10)
    assert stream.heard.count("data:") == 1
    assert game.blue.get("report").status_code == 401
    assert game.client(seat["token"]).get("report").status_code == 401
    assert status(game.client(fresh))["side"] == "Blue"
    assert "Blue has a new link" in said(game.red)[-1]


def test_a_player_hands_the_seat_to_a_substitute_or_a_bot(game):
    substitute = game.client(ok(game.blue.post("substitute"))["link"].partition("#")[2])
    assert game.blue.get("report").status_code == 401
    ok(substitute.put("bot", json={"on": True}))
    ok(give(game.red))
    assert status(game.red)["turn"] == 2
    ok(substitute.put("bot", json={"on": False}))
    assert not status(substitute)["bot"]


def test_a_new_link_is_repeated_to_its_maker_but_never_written_in_the_file(game):
    request = {"headers": {"Idempotency-Key": "lost answer"}}
    token = ok(game.host.post("seats/1/reissue", **request))["token"]
    assert ok(game.host.post("seats/1/reissue", **request))["token"] == token
    assert token.encode() not in game.server.site.games.path_of(game.id).read_bytes()


def test_a_removed_seat_gives_its_ships_back(game):
    seat, mate = add_mate(game)
    ok(game.host.delete(f"seats/{seat['id']}"))
    assert mate.get("status").status_code == 401
    assert sorted(status(game.blue)["ships"]) == ["Rigel", "Vega"]


def test_conceding_ends_the_game(game):
    ok(game.red.post("concede"))
    assert status(game.blue)["over"]
    assert give(game.blue).status_code == 409


def test_chat_reaches_one_side_or_all_and_is_numbered_for_its_reader(game):
    ok(game.red.post("chat", json={"text": "CANARY goes round the back"}))
    ok(game.red.post("chat", json={"text": "Good luck", "to": "all"}))
    assert [(line["number"], line["text"]) for line in ok(game.blue.get("chat"))] == [
        (1, "Good luck")
    ]
    assert said(game.referee) == said(game.host) == ["Good luck"]
    assert [line["number"] for line in ok(game.red.get("chat", params={"after": 1}))] == [2]


def test_names_stay_text_in_the_lobby(game):
    ok(game.host.post("seats", json={"side": "Blue", "player": '<img src=x>"'}))
    lobby = ok(game.host.post("lobby", json={"root": game.server.url}))
    assert "&lt;img src=x&gt;" in lobby
    assert "<img" not in lobby


def test_notes_and_the_last_look_belong_to_one_player(game):
    _, mate = add_mate(game)
    ok(game.blue.put("notes", json={"label": "C1", "text": "a decoy?"}))
    ok(game.blue.put("seen", json={"turn": 1}))
    assert (ok(game.blue.get("notes")), status(game.blue)["seen"]) == ({"C1": "a decoy?"}, 1)
    assert (ok(mate.get("notes")), status(mate)["seen"]) == ({}, 0)
    ok(game.blue.put("notes", json={"label": "C1"}))
    assert ok(game.blue.get("notes")) == {}


def test_the_host_comes_back_to_their_own_seat_unannounced_but_not_to_another(server):
    game = Served(server, plays=["Blue"])
    assert status(game.client(ok(game.host.post("sit", json={"side": "Blue"}))["token"]))["ships"]
    assert said(game.red) == []
    ok(game.host.post("sit", json={"side": "Red"}))
    assert said(game.red) == ["The host, who plays Blue, has opened Red's seat too."]


def test_an_ended_token_can_hear_its_hand_over_again_and_nothing_else(game):
    said_once, handed_once = {"Idempotency-Key": "said"}, {"Idempotency-Key": "handed"}
    ok(game.blue.post("chat", json={"text": "Bye"}, headers=said_once))
    answer = ok(game.blue.post("substitute", headers=handed_once))
    assert ok(game.blue.post("substitute", headers=handed_once)) == answer
    refused = [
        game.blue.post("substitute"),
        game.blue.post("substitute", headers={"Idempotency-Key": "another"}),
        game.blue.post("substitute", headers=said_once),
        game.blue.post("chat", json={"text": "Bye"}, headers=said_once),
        game.blue.get("status", headers=handed_once),
        game.client("x" * 32).post("substitute", headers=handed_once),
        game.server.client(game.tokens["Blue"], "no-game").post("substitute", headers=handed_once),
    ]
    assert {(each.status_code, each.text) for each in refused} == {(401, refused[0].text)}
    token = answer["link"].partition("#")[2]
    assert status(game.client(token))["side"] == "Blue"
    with game.services() as services:
        kept = services.game.file.rows("SELECT answer FROM club_requests")
    assert kept
    assert not any(token.encode() in masked for (masked,) in kept)
