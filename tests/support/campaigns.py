"""Short battles that end with known damage, for tests of what is carried on."""

from support.skirmish import DESIGNS, ship

from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import Game

GROUND = """name = "Second sortie"
sensors = "{sensors}"
turns = 1

[side.Blue]
zone = [0, 0, 10, 40]

[side.Red]
zone = [14, 0, 24, 40]
"""
WORN = (
    'hull = 4\narmour = 0\nlost = ["beam-2.1", "beam-2.2", "pds.1", "pds.2", "needle"]\n'
    'spent = ["smr"]\n'
)


def first_text(sensors="suites", canary="Fort", canary_state="", more=()):
    """Vega is badly worn, Kestrel is in plain sight, and CANARY is out of anyone's."""
    ships = [
        ship("Blue", "Vega", 0, speed=0) + WORN,
        ship("Blue", "Rigel", 0, 30, speed=0),
        ship("Red", "Kestrel", 15, speed=0) + "hull = 9\n",
        ship("Red", "CANARY", 900, design=canary, speed=0) + canary_state,
        *more,
    ]
    return f"name = 'First sortie'\nsensors = '{sensors}'\nturns = 1\n{DESIGNS}" + "\n".join(ships)


def play_out(game, orders="all: hold"):
    """To the end, with nobody firing."""
    while not game.over:
        side = game.status().waiting[0]
        game.orders(side, orders if game.status().phase == "orders" else "")
    return game


def first_battle(path=None, *, campaign=True, seed="first seed", **scenario):
    read = scenario_from_text(first_text(**scenario))
    return play_out(Game.create(path, read.in_campaign() if campaign else read, seed))


def ground(folder, sensors="suites", more=""):
    path = folder / "ground.toml"
    path.write_text(GROUND.format(sensors=sensors) + more)
    return path


def own(game, side, name):
    return next(each for each in game.report(side)["ships"] if each["name"] == name)
