"""Scenarios in which sides muster, and fleets for them."""

import bogey

ZONES = {"Blue": [0, 0, 12, 48], "Red": [60, 0, 72, 48]}
GLAIVE = """
[design.Glaive]
mass = 30
hull = 9
thrust = 4
systems = ["beam-2 FP F FS x2", "beam-1", "pds", "firecon"]
"""


def blind_text(sensors="suites", blue="", red="", more="", points=900, top=None, zones=ZONES):
    """`blue` and `red` are further keys of each side's, and `more` further tables."""
    top = 'table = [72, 48]\nfleets = ["lantern", "brackwater"]' if top is None else top
    sides = ""
    for side, keys in (("Blue", blue), ("Red", red)):
        budget = "" if "points" in keys else f"points = {points}\n"
        sides += f"[side.{side}]\nzone = {zones[side]}\n{budget}{keys}\n"
    return f'name = "Blind"\nsensors = "{sensors}"\nturns = 3\n{top}\n{sides}{more}'


def blind_game(*, seed="muster", path=None, bots=(), pace="turn", **keys):
    scenario = bogey.scenario_from_text(blind_text(**keys))
    return bogey.new_game(scenario, path, seed=seed, bots=bots, pace=pace)


def given(side, name, design, player=""):
    commander = f'player = "{player}"\n' if player else ""
    return f'[[ship]]\nside = "{side}"\nname = "{name}"\ndesign = "{design}"\n{commander}'


def fleet_file(*ships, designs=GLAIVE):
    """Each of `ships` is a name and a design."""
    return designs + "".join(f'[[ship]]\nname = "{n}"\ndesign = "{d}"\n' for n, d in ships)


def names(game, side):
    return sorted(ship["name"] for ship in game.report(side)["ships"])
