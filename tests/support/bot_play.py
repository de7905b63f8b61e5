"""Whole battles between bots, with the invariants checked at the end of every turn."""

from collections import Counter

from support.invariants import Invariants

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.scenarios import load_scenario
from bogey.lab.trials.variations import fleet_of, need_two_sides, turned, without_goals
from bogey.referee.sequence import start


def winner(scenario, seed, bots):
    invariants = Invariants()
    battle = start(scenario, seed, logged=False, watcher=invariants)
    play(battle, [bot_named(name) for name in bots], invariants)
    return battle.outcome.winner


def winners(scenario, battles):
    """How often each side wins with the default bot on all of them. None counts the draws."""
    bots = ["default"] * len(scenario.sides)
    return Counter(winner(scenario, f"battle {number}", bots) for number in range(battles))


def mirrored(scenario):
    """The first side's fleet, against its double at the other end of the table."""
    need_two_sides(scenario, "a mirror match")
    table, fleet = scenario.table, fleet_of(scenario, 0)
    if table is None:
        x = sum(ship.x for ship in scenario.ships) / len(scenario.ships)
        y = sum(ship.y for ship in scenario.ships) / len(scenario.ships)
    else:
        x, y = table.width / 2, table.height / 2
    doubles = [turned(ship, x, y, table).replace(side=scenario.sides[1]) for ship in fleet]
    return without_goals(scenario).varied(ships=fleet + doubles)


def share_against_charger(sensors, battles):
    """The default bot's share of the decided battles between like fleets, changing sides."""
    fleets = load_scenario("line-locks" if sensors == "locks" else "line-suites")
    scenario = mirrored(fleets.varied(sensors=sensors))
    wins = Counter()
    for number in range(battles):
        bots = ["charger", "default"] if number % 2 else ["default", "charger"]
        side = winner(scenario, f"mirror {number}", bots)
        wins[side and bots[scenario.sides.index(side)]] += 1
    return wins["default"] / (wins["default"] + wins["charger"])
