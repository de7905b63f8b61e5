"""The cookies from which a browser gets its seat tokens back."""

from support.served import ok

TOKENS = ["a" * 32, "b" * 32]


def remember(client, game, tokens, **headers):
    return client.post(
        "api/device/remember", json={"game": game, "tokens": tokens}, headers=headers
    )


def recall(client):
    return ok(client.post("api/device/recall"))["tokens"]


def test_only_the_browser_that_left_them_gets_them_back_until_it_clears_them(server):
    browser, game = server.client(), "Schlacht; um Köln=1"
    ok(remember(browser, game, TOKENS))
    assert (recall(browser), recall(server.client())) == ({game: TOKENS}, {})
    ok(remember(browser, game, []))
    assert recall(browser) == {}


def test_they_are_kept_from_scripts_other_sites_and_other_routes(server, game):
    browser = server.client()
    cookie = remember(browser, game.id, [game.tokens["Blue"]]).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=strict" in cookie
    refused = browser.get(f"api/games/{game.id}/status")
    assert (refused.status_code, refused.request.headers.get("cookie")) == (401, None)
    foreign = browser.post("api/device/recall", headers={"Origin": "http://elsewhere.test"})
    assert foreign.status_code == 403


def test_what_is_not_a_token_is_refused(server):
    assert remember(server.client(), "picket", ["a" * 32 + "; Path=/"]).status_code == 422
