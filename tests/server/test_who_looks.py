"""Who has opened which link and seen which secret, and what the players are told of it."""

from support.served import Served, ok, said, status


def browser(game, token, device, *, is_hosts=False):
    client = game.client(token)
    client.headers["Bogey-Device"] = device
    if is_hosts:
        client.headers["Bogey-Host"] = game.server.host_key
    return client


def lobby(game):
    return ok(game.host.post("lobby", json={"root": game.server.url}))


def resumable(game):
    (entry,) = (e for e in ok(game.server.host().get("api/games")) if e["id"] == game.id)
    return [seat["seat"] for seat in entry["seats"]]


def test_a_referees_look_is_not_put_down_to_the_host(server):
    game = Served(server, plays=["Blue"])
    for side in ("Blue", "referee"):
        ok(game.referee.post("referee/look", json={"side": side}))
        assert said(game.red) == ["A referee is watching, and can see every side's secrets."]
    assert "The host" not in game.red.get("report").text
    ok(browser(game, game.tokens["referee"], "laptop", is_hosts=True).get("report"))
    assert said(game.red)[-1] == "The host, who plays Blue, has looked at the truth."


def test_the_hosts_browser_opens_another_sides_link_only_by_agreeing_to_all_being_told(server):
    game = Served(server, plays=["Blue"])
    ok(browser(game, game.tokens["Blue"], "laptop", is_hosts=True).get("report"))
    peeker = browser(game, game.tokens["Red"], "laptop", is_hosts=True)
    for route in ("report", "status", "chat", "moment"):
        assert peeker.get(route).status_code == 428
    assert not game.seats("Red")[0]["used"]
    ok(peeker.get("report", headers={"Bogey-Agreed": "yes"}))
    ok(peeker.get("report"))
    assert said(game.red) == ["The host, who plays Blue, has opened Red's seat too."]


def test_the_lobby_shows_a_link_until_it_is_used_and_never_pretends_that_it_has_ended(game):
    (seat,) = game.seats("Red")
    ok(game.host.patch(f"seats/{seat['id']}", json={"bot": "default"}))
    assert seat["token"] in lobby(game)
    ok(game.client(seat["token"]).get("status"))
    assert seat["token"] not in lobby(game)
    assert "link still works" in lobby(game)
    assert ok(game.host.post(f"seats/{seat['id']}/reissue"))["token"] in lobby(game)

    referee = ok(game.host.get("seats"))["referee"]
    assert referee in lobby(game)
    ok(game.client(referee).get("status"))
    assert referee not in lobby(game)


def test_a_player_is_told_once_of_each_further_device_and_the_enemy_of_none(game):
    enemy = status(game.blue)
    for device in ("phone", "phone", "tablet", "phone", "tablet"):
        ok(browser(game, game.tokens["Red"], device).get("status"))
    assert said(game.red) == ["Red's seat has been opened on another device."]
    assert len(status(game.red)["alerts"]) == 1
    assert status(game.blue) == enemy


def test_a_seat_stops_being_the_hosts_when_its_new_link_goes_to_a_friend(server):
    game = Served(server, plays=["Blue"])
    token = ok(game.host.post("seats/1/reissue"))["token"]
    assert resumable(game) == [1]
    ok(browser(game, token, "friend's phone").get("status"))
    assert resumable(game) == []


def test_a_host_who_has_handed_over_plays_no_more(server):
    game = Served(server, plays=["Blue"])
    ok(game.blue.post("substitute"))
    assert (status(game.red)["host_plays"], resumable(game)) == ([], [])
