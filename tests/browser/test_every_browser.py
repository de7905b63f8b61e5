"""A battle on a phone in each browser, and a table game from the start page."""

import pytest
from selenium.webdriver import Keys
from support.served import Served, picket, status


def test_a_battle_against_a_bot_and_its_replay(server, devices):
    game = Served(server, picket(turns=2), bots=["Red"])
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    phone.tap("button", "Faster")
    phone.see("+1", ".fleet")
    phone.tap("button", "Send orders", times=2)
    phone.see("Turn 2", "#situation")
    phone.wait_for_no("[aria-busy=true]")
    assert status(game.blue)["turn"] == 2

    phone.network.cut()
    phone.see("No connection")
    phone.type("#line", "+2; fire nearest")
    phone.network.restore()
    phone.wait_for_no("#offline")
    phone.see("+2", ".fleet")
    phone.tap("button", "Send orders")
    phone.wait_for("#verdict")
    phone.tap("[role=tab]", "Log")
    phone.see("Vega moves +2")

    phone.tap("[role=tab]", "Orders")
    phone.tap("a", "Watch the replay")
    phone.wait(lambda: "CANARY" in phone.html() and phone.has(".replay"), "the truth is replayed")
    phone.back()
    phone.wait_for("#verdict")


@pytest.mark.parametrize("engine", ["webkit"])
def test_a_table_game_from_the_start_page_is_listed_on_its_players_phone(server, devices):
    tablet = devices(server.host_url, phone=False)
    tablet.resize(1024, 768)
    tablet.tap("a", "Run a table game")
    tablet.tap('[data-start="convention-suites"]', times=2)
    tablet.see("The game is set up")
    assert len(list(server.data_dir.glob("*.bogey"))) == 1
    tablet.tap("button", "Tools")
    tablet.tap("button", "Phones and tablets")
    tablet.tap("summary", "Blue 2")
    link = tablet.run("return document.querySelector('#links details[open] a').href")
    tablet.tap("#links button", "Close")
    tablet.tap("#tools button", "Close")

    phone = devices(link)
    phone.type("input[aria-label='Orders for Castor']", "+6; active" + Keys.ENTER)
    phone.see("speed up by 6")
    assert "Goshawk" not in phone.html()
    phone.tap(".brand")
    phone.tap("#saved a", "Open")
    phone.see("Castor")
