"""The host's pages: the lobby, the referee's console and the public display."""

import pytest
from support.bridge import Bridge, agree, see
from support.served import Served, eventually, ok, picket, said
from support.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as running:
        yield running


def test_the_host_seats_a_second_player_from_the_lobby(server, visitors, axe):
    visitors.expect_errors("401")
    game = Served(server, plays=["Blue"])
    lobby = visitors.phone(server.link(game.id, f"host={server.host_key}", "lobby"))
    lobby.get_by_label("Another player for Blue").fill("<i>Second</i>")
    lobby.get_by_label("Another player for Blue").press("Enter")
    lobby.get_by_role("button", name="Share out the ships").tap()
    lobby.get_by_label("Rigel").select_option(label="<i>Second</i>")
    see(lobby.get_by_role("group", name="<i>Second</i> commands")).to_contain_text("Rigel")
    assert "#" not in lobby.url
    assert "CANARY" not in lobby.content()
    axe(lobby)
    lobby.get_by_role("button", name="QR code for Red").tap()
    see(lobby.locator("dialog[open] .qr")).to_be_visible()

    link = lobby.get_by_role("textbox", name="Link for <i>Second</i> (Blue)").input_value()
    second = Bridge(visitors.desktop(link))
    assert second.units() == ["Rigel"]
    second.press("#tab-players")
    ok(game.red.post("chat", json={"text": "<b>Good hunting</b>", "to": "all"}))
    see(second.page.get_by_role("log")).to_contain_text("Red <b>Good hunting</b>")
    second.page.get_by_role("textbox", name="Message").fill("And to you")
    second.page.get_by_role("textbox", name="Message").press("Enter")
    eventually(lambda: said(game.red)[-1] == "And to you")
    axe(second.page)

    ok(game.host.post(f"seats/{game.seats('Blue')[1]['id']}/reissue"))
    see(second.page.get_by_text("This link opens no seat")).to_be_visible()


def test_an_open_lobby_follows_a_seat_that_changes_hands_but_keeps_what_is_typed(server, visitors):
    game = Served(server)
    lobby = visitors.desktop(server.link(game.id, f"host={server.host_key}", "lobby"))
    link = lobby.get_by_role("textbox", name="Link for Red")
    ended = link.input_value()
    lobby.get_by_label("Another player for Red").fill("Half a na")
    fresh = ok(game.host.post(f"seats/{game.seats('Red')[0]['id']}/reissue"))["token"]
    see(link).not_to_have_value(ended)
    assert link.input_value().endswith(fresh)

    ok(game.blue.put("bot", json={"on": True}))
    for turn in (1, 2):  # The second is shown only once the first has been dealt with.
        ok(game.referee.post("referee/force", json={"turn": turn}))
        see(lobby.locator("#standing")).to_contain_text(f"Turn {turn + 1}")
    see(lobby.get_by_label("Another player for Red")).to_have_value("Half a na")


def test_a_host_who_plays_must_ask_for_the_truth_and_can_then_rule(server, visitors, axe):
    game = Served(server, picket(sensors="locks"), plays=["Blue"])
    console = visitors.desktop(server.link(game.id, f"host={server.host_key}", "lobby"))
    console.get_by_role("link", name="Open the console").click()
    console.get_by_label("Truth").click()
    console.get_by_role("button", name="Cancel").click()
    see(console.get_by_label("Public")).to_be_checked()
    assert "CANARY" not in console.content()
    assert said(game.red) == []

    console.get_by_label("Truth").click()
    agree(console)
    see(console.locator("[data-name=CANARY]")).to_be_attached()
    see(console.get_by_role("log")).to_contain_text("has looked at the truth")
    console.get_by_text("Damage a ship").click()
    console.locator("[data-name=CANARY] .halo").click(force=True)
    see(console.locator("#sheet svg")).to_be_visible()
    console.get_by_label("Points").fill("3")
    console.get_by_role("button", name="Damage").click()
    see(console.locator("#view")).to_contain_text("does 3 damage to Red's CANARY")
    axe(console)

    console.reload()
    see(console.locator("#showing")).to_have_text("What is public")
    console.goto(server.link(game.id, ok(game.host.get("seats"))["display"], "display"))
    see(console.locator(".headline")).to_contain_text("Turn 1")
    game.play_turn()
    see(console.locator(".headline")).to_contain_text("Turn 2")
    assert "CANARY" not in console.content()
    axe(console)
