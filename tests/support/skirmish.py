"""A small scenario of known figures, for tests of order text, reports and the game file."""

import json

from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import Game

DESIGNS = """
[design.Lancer]
mass = 80
hull = 15
armour = 2
thrust = 6
systems = ["beam-2 FP F FS x2", "beam-1", "needle F", "pds x2", "firecon x3", "suite-3 FP F FS",
           "smr FP F FS"]

[design.Fort]
mass = 240
hull = 180
thrust = 4
systems = ["beam-1", "firecon"]

[design.Carrier]
mass = 120
hull = 30
thrust = 2
systems = ["hangar x2", "pds", "firecon"]
"""


def ship(side, name, x, y=24, design="Lancer", speed=8, player=""):
    seat = f"player = {json.dumps(player)}\n" if player else ""
    return (
        f"[[ship]]\nside = {json.dumps(side)}\nname = {json.dumps(name)}\ndesign = '{design}'\n"
        f"at = [{x}, {y}]\ncourse = {3 if side == 'Blue' else 9}\nspeed = {speed}\n{seat}"
    )


BLUE = [
    ship("Blue", "Vega", 0),
    ship("Blue", "Rigel", 0, 30),
    ship("Blue", "Ark", 0, 18, "Carrier"),
]
RED = [ship("Red", "Kestrel", 40, design="Fort")]


def skirmish_text(ships=(*BLUE, *RED), sensors="suites", movement="cinematic", turns=6):
    heading = (
        f"name = 'Skirmish'\nsensors = '{sensors}'\nmovement = '{movement}'\nturns = {turns}\n"
    )
    return heading + DESIGNS + "\n".join(ships)


def skirmish(ships=(*BLUE, *RED), *, path=None, pace="turn", bots=(), seed="seed", **scenario):
    return Game.create(path, scenario_from_text(skirmish_text(ships, **scenario)), seed, pace, bots)
