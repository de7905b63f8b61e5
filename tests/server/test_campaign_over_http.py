"""The fog outlasts a campaign's battle on every route, and a token leads on to the next."""

import pytest
from support.replays import unpacked
from support.routes import filled, routes_of
from support.served import SEED, Served, ok, said, status
from support.tabletop import ServedTable


def all_that_is_shown(game, client):
    paths = [path for method, path in routes_of(game.server.app) if method == "GET"]
    paths = [path for path in paths if path.startswith("/api/games/{") and "events" not in path]
    answers = [client.get(game.server.url + filled(path, game.id)) for path in paths]
    answers += [client.post(path, json={}) for path in ("campaign/page", "kit", "desk")]
    assert max(answer.status_code for answer in answers) < 500
    return "".join(unpacked(answer.text) for answer in answers)


def test_no_route_tells_a_secret_until_the_campaign_is_closed(own_server):
    game = Served(own_server, campaign=True, plays=["Blue"])
    game.play_turn()
    ok(game.red.post("concede", json={}))
    display = game.client(ok(game.host.get("seats"))["display"])
    for client in (game.blue, display, game.host):
        shown = all_that_is_shown(game, client)
        assert "CANARY" not in shown
        assert SEED not in shown
    assert game.blue.post("campaign/page", json={"side": "Red"}).status_code == 403
    assert game.blue.post("campaign/close").status_code == 403
    assert game.blue.post("next", json={}).status_code == 401
    ok(game.host.post("campaign/page", json={"side": "Red"}))
    assert said(game.red)[-1] == "The host, who plays Blue, has looked at what Red sees."

    made = ok(game.host.post("next", json={"weeks": 1}))["id"]
    assert game.host.post("next", json={}).status_code == 409
    assert ok(game.blue.get("next")) == {"id": made}
    blue, red = (own_server.client(game.tokens[side], made) for side in ("Blue", "Red"))
    assert (status(blue)["side"], status(blue)["host_plays"]) == ("Blue", ["Blue"])
    assert "CANARY" not in unpacked(ok(blue.get("replay?battle=1")))
    assert game.host.post("campaign/close").status_code == 409
    ok(red.post("concede", json={}))
    ok(game.host.post("campaign/close"))
    assert SEED in all_that_is_shown(game, game.blue)
    assert "CANARY" in unpacked(ok(blue.get("replay?battle=1")))
    assert ok(blue.get("campaign"))["wins"] == {"Blue": 2, "Red": 0}


def test_a_phone_at_a_table_says_what_was_known_and_links_to_the_campaign(server):
    roster = (
        "Side,Name,Class,Mass,FireCons,Screens,Suite,X,Y,Course\n"
        "Blue,Vega,Cruiser,80,3,0,3,10,24,3\nRed,Kite,Battleship,120,3,0,3,18,24,9\n"
    )
    table = ServedTable(server, roster=roster, keeps_hulls=True, campaign=True)
    assert "Its secrets are kept" in table.secrets()
    token = table.token("Blue")
    table.step("end game")
    table.id = ok(server.host(table.id).post("next", json={}))["id"]
    own = ok(table.client(token).get("phone"))["parts"]["own"]
    assert "You have met it before: Red Battleship Kite" in own
    assert f"{table.id}/campaign" in own
    page = ok(server.client(token, table.id).post("campaign/page", json={}))
    assert "its damage was not seen" in own
    assert "hull as on its own sheet" in page
    with pytest.raises(AssertionError, match="kept on paper"):
        ServedTable(server, roster=roster, campaign=True)
