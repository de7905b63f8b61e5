"""The keys that press the game page's buttons."""

from support.bridge import Bridge
from support.served import Served, status


def test_no_key_changes_or_sends_orders_that_are_out_of_sight(server, visitors):
    game = Served(server)
    bridge = Bridge(page := visitors.desktop(server.link(game.id, game.tokens["Blue"])))
    for key in ("w", "4", "a"):
        page.keyboard.press(key)
        bridge.settle()
    page.get_by_label("Message", exact=True).press("Control+Enter")
    bridge.press("#tab-orders")
    assert bridge.line() == "+1"
    assert not status(game.blue)["ready"]
