"""A player's own notes on contacts."""

from support.bridge import Bridge, see
from support.served import Served, ok, scenario, ship

from bogey.store.services import notes


def test_a_note_that_is_refused_holds_up_no_other(server, visitors, monkeypatch):
    monkeypatch.setattr(notes, "MOST_NOTES", 1)
    visitors.expect_errors("422")
    ships = ship("Blue", "Vega", 0), ship("Red", "A", 20), ship("Red", "B", 20, 20)
    game = Served(server, scenario(*ships, sensors="open"))
    bridge = Bridge(page := visitors.desktop(server.link(game.id, game.tokens["Blue"])))
    first, second = bridge.places("contact")
    ok(game.blue.put("notes", json={"label": first, "text": "old"}))
    page.reload()
    bridge.settle()
    bridge.pick("contact", second)
    page.fill("#note", "one too many")
    see(page.locator(".toast")).to_contain_text("rub one out first")
    bridge.pick("contact", first)
    with page.expect_response(lambda answer: answer.url.endswith("/notes") and answer.ok):
        page.fill("#note", "")
    assert first not in ok(game.blue.get("notes"))
