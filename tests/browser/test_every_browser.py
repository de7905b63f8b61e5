"""Whole ways of playing, on a phone, in each browser. test_shared_device.py has another."""

import pytest
from support.served import Served, picket, status
from support.serving import serving


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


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
