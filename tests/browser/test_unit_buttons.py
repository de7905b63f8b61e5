"""The row of a side's units."""

import pytest
from support.served import Served, scenario, ship
from support.serving import serving

CARRIER = """
[design.Carrier]
mass = 120
hull = 30
thrust = 4
systems = ["hangar x3", "firecon"]
"""
CUT = """return [...document.querySelectorAll(".fleet button > b")]
  .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""


@pytest.mark.parametrize("engine", ["chromium"])
@pytest.mark.parametrize("phone", [False, True])
def test_no_name_is_cut_short(devices, tmp_path, phone):
    ark = ship("Blue", "RNS Ark Royal of Albion", 0).replace("Lancer", "Carrier")
    others = [ship("Blue", f"RNS {name}", 0, 4) for name in ("Fury", "Flex", "Indefatigable")]
    with serving(tmp_path) as server:
        game = Served(server, scenario(CARRIER, ark, *others, ship("Red", "Kestrel", 30)))
        device = devices(server.link(game.id, game.tokens["Blue"]), phone=phone)
        device.wait_for(".fleet button", "Albion/3")
        assert device.run(CUT) == []
