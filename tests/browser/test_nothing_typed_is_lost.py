"""Drafts, half-typed words and a player's way in outlast tabs, reloads and a lost connection."""

import pytest
from selenium.webdriver import Keys
from support.served import Served, eventually, ok, said, status

pytestmark = pytest.mark.parametrize("engine", ["webkit"])


@pytest.fixture
def game(server):
    return Served(server)


@pytest.fixture
def phone(game, devices):
    phone = devices(game.server.link(game.id, game.tokens["Blue"]))
    phone.wait_for("#line")
    return phone


def line_becomes(phone, text):
    phone.wait(lambda: phone.value("#line") == text, f"the line is {text!r}")


def test_two_tabs_edit_one_draft(game, phone):
    older = phone.new_tab(phone.url)
    phone.tap("button", "Faster")
    line_becomes(phone, "+1")
    newer = phone.switch_to(older)
    phone.tap(".fleet button", "Rigel")
    phone.see("Rigel", ".unit-head")
    phone.tap("button", "Port")
    line_becomes(phone, "P1")
    phone.switch_to(newer)
    phone.see("P1", ".fleet")
    phone.tap("button", "Send orders")
    assert eventually(lambda: status(game.blue)["orders"]) == "Vega: +1\nRigel: P1"


def test_a_half_typed_order_outlasts_a_reload_and_a_new_name(game, phone):
    phone.tap("button", "Faster")
    phone.tap(".fleet button", "Rigel")
    phone.see("Rigel", ".unit-head")
    phone.type("#line", "+2; fire nea")
    ok(game.host.patch(f"seats/{game.seats('Blue')[0]['id']}", json={"player": "Ann"}))
    phone.reload()
    line_becomes(phone, "+2; fire nea")
    phone.wait_for("#line[aria-invalid=true]")
    phone.tap("#line")
    phone.press(Keys.END + "rest")
    phone.tap("button", "Send orders")
    assert eventually(lambda: status(game.blue)["orders"]) == "Vega: +1\nRigel: +2; fire nearest"


def test_a_line_goes_to_the_ship_that_it_was_typed_for(game, phone):
    phone.type("#line", "+2")
    phone.run("document.querySelector('[data-unit=Rigel]').click()")  # Safari keeps the caret.
    phone.see("Rigel", ".unit-head")
    line_becomes(phone, "")
    phone.tap("button", "Send orders")
    assert eventually(lambda: status(game.blue)["orders"]) == "Vega: +2"


def test_a_note_typed_with_no_connection_outlasts_a_reload(game, phone):
    phone.tap("[role=tab]", "Contacts")
    phone.tap("button.contact", "C1")
    phone.wait_for("#note")
    phone.network.lose("PUT .*/notes")
    phone.type("#note", "the big on")
    phone.reload()
    phone.wait(lambda: phone.value("#note") == "the big on", "the note is back")
    phone.network.restore()
    assert eventually(lambda: ok(game.blue.get("notes"))) == {"C1": "the big on"}


def test_a_player_whose_storage_was_cleared_gets_back_in_by_a_notices_address(game, phone):
    eventually(lambda: phone.network.cookies)
    for address, words in ((phone.url, "Send orders"), (game.server.url, "Turn 1: your move")):
        phone.run("localStorage.clear(); sessionStorage.clear()")
        phone.open("about:blank").open(address)
        phone.see(words)
    assert phone.run("return document.cookie") == ""
    assert status(game.blue)["alerts"] == []


def test_a_player_can_keep_their_link_and_is_told_what_to_do_without_it(game, phone, devices):
    other = devices(phone.url)
    other.see("Open the link that your host first sent you")
    phone.tap("[role=tab]", "Briefing")
    phone.tap("button", "Keep your link")
    other.open("about:blank").open(phone.value("#own-link input"))
    other.see("Send orders")


def test_clear_removes_a_line_that_was_never_taken(game, phone):
    phone.type("#line", "fier")
    phone.see("did you mean")
    phone.tap("button", "Clear")
    line_becomes(phone, "")
    phone.tap("button", "Send orders")
    phone.see("The referee has your orders")


def test_a_seat_and_a_draft_as_the_first_release_kept_them_still_open(game, devices):
    phone = devices(game.server.url)
    seat = status(game.blue)
    with game.services() as services:
        stamp = f"{services.game.view('Blue').commitment[:16]} 1 {seat['decision']['id']}"
    kept = {
        f"bogey:/:seat:{game.id}": [game.tokens["Blue"]],
        f"bogey:draft:{phone.url}:{game.id}:Blue:{seat['player']}": {
            "stamp": stamp,
            "draft": "Vega: +2",
            "focus": {"unit": "Vega"},
        },
    }
    for key, value in kept.items():
        phone.run("localStorage.setItem(arguments[0], JSON.stringify(arguments[1]))", key, value)
    phone.open(f"{game.server.url}games/{game.id}/")
    line_becomes(phone, "+2")


def test_a_draft_that_the_game_overtakes_is_reported_and_one_that_was_sent_is_not(game, phone):
    phone.tap("button", "Faster")
    line_becomes(phone, "+1")
    phone.tap("button", "Send orders")
    phone.wait_for("#unready")
    ok(game.referee.post("referee/force", json={"turn": 1}))
    phone.see("Turn 2", "#situation")
    line_becomes(phone, "")
    assert not phone.has(".toast")

    phone.tap("button", "Port")
    line_becomes(phone, "P1")
    url = phone.url
    phone.open("about:blank")
    ok(game.referee.post("referee/force", json={"turn": 2}))
    phone.open(url).see("moved on before you sent this draft: Vega: P1", ".toasts")


def test_tabs_show_one_message_with_its_audience(game, phone):
    phone.tap("#tab-players")
    older = phone.new_tab(phone.url)
    phone.tap("#tab-players")
    phone.choose("[name=to]", "side")
    phone.type(".chat input", "Go left")
    newer = phone.switch_to(older)
    phone.wait(lambda: phone.value(".chat input") == "Go left", "the words are here too")
    assert phone.value("[name=to]") == "side"
    phone.tap(".chat button", "Send")
    phone.see("Go left", "[role=log]")
    phone.switch_to(newer)
    phone.wait(lambda: phone.value(".chat input") == "", "what was sent has gone")


def open_telling(console):
    console.wait_for("#players .chat input")  # It pushes the rulings down as it arrives.
    console.tap("summary", "Tell a side")


def test_a_referees_message_and_its_side_outlast_a_reload(game, devices):
    console = devices(game.server.link(game.id, game.tokens["referee"], "console"))
    open_telling(console)
    console.choose("[data-send$=tell] select", "Red")
    console.type("textarea", "A spy!")
    console.reload()
    open_telling(console)
    console.tap("button", "Tell")
    console.wait(lambda: console.value("textarea") == "", "what was sent has gone")
    assert (said(game.blue), said(game.red)) == ([], ["The referee tells Red alone: A spy!"])


def test_a_draft_whose_send_failed_is_quoted_when_the_game_moves_on(game, phone):
    phone.tap("button", "Faster")
    line_becomes(phone, "+1")
    phone.network.cut()
    phone.tap("button", "Send orders")
    phone.see("Your draft is safe here")
    ok(game.referee.post("referee/force", json={"turn": 1}))
    phone.network.restore()
    phone.see("may not have reached the referee: Vega: +1", ".toasts")

    phone.tap("button", "Port")
    line_becomes(phone, "P1")
    phone.network.lose("desk/send")
    phone.tap("button", "Send orders")
    url = phone.url
    phone.open("about:blank")  # While it is still trying.
    ok(game.referee.post("referee/force", json={"turn": 2}))
    phone.open(url).see("may not have reached the referee: Vega: P1", ".toasts")


def test_the_lobby_keeps_its_fields_through_a_reload_but_no_notice_url(game, devices):
    lobby = devices(game.server.link(game.id, f"host={game.server.host_key}", "lobby"))
    lobby.type("#another-2", "Half a na")
    lobby.choose("#seconds", "600")
    lobby.tap("#seat-1 summary")
    lobby.type("#name-1", "An")
    lobby.type("#url-1", "json://ann:hunter2@127.0.0.1")
    lobby.reload()
    lobby.tap("#seat-1 summary")
    fields = ("#another-1", "#another-2", "#seconds", "#name-1", "#url-1")
    assert [lobby.value(field) for field in fields] == ["", "Half a na", "600", "An", ""]
    assert "hunter2" not in lobby.run("return JSON.stringify([localStorage, sessionStorage])")

    lobby.tap("#seat-1 button", "Rename")
    lobby.wait_for("h3", "An")
    ok(game.host.patch("seats/1", json={"player": "Bo"}))
    lobby.wait_for("h3", "Bo")
    lobby.reload()
    lobby.tap("#seat-1 summary")
    assert lobby.value("#name-1") == "Bo"


def test_a_half_made_ruling_outlasts_a_reload(game, devices):
    console = devices(game.server.link(game.id, game.tokens["referee"], "console"))
    console.tap("#audience label", "Truth")
    console.tap("summary", "Damage a ship")
    console.choose("[name=side]", "Red")
    console.type("[name=ship]", "CANARY")
    console.type("[name=points]", "3")
    console.reload()
    console.see("Show the truth to")
    assert not console.has("[name=ship]")
    console.tap("#audience label", "Truth")
    console.tap("summary", "Damage a ship")
    assert console.value("[name=ship]") == "CANARY"
    console.tap("button", "Damage")
    console.see("does 3 damage to Red's CANARY")
