"""Another package's sensor system on the game page, which knows nothing of it."""

from support.bridge import Bridge, see
from support.examples import flares_installed, night
from support.served import Served, give, ok
from support.serving import serving


def test_a_flare_is_thrown_by_pointing(tmp_path, visitors):
    with flares_installed(), serving(tmp_path) as server:
        game = Served(server, night(rules="flares_pip = 12"))
        ok(give(game.red))
        bridge = Bridge(page := visitors.desktop(server.link(game.id, game.tokens["Blue"])))
        assert bridge.places("contact") == {}
        bridge.order("flare")
        bridge.point(10, 0)
        assert bridge.line().startswith("flare at 10")
        bridge.send()
        see(page.locator("#log")).to_contain_text("Vega lights (10")
        assert bridge.places("contact") == {"C1": (20, 0)}
