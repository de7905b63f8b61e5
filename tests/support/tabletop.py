"""Table games for tests, from a roster in a few lines."""

from bogey.formats.events import event_text
from bogey.formats.roster import read_roster
from bogey.formats.roster_ships import roster_ships
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import Watcher
from bogey.referee.table import sequence
from bogey.referee.table.suite_steps import GiveOrders
from bogey.referee.table.turn import SetUp
from bogey.rules.movement import Table

ROSTER = """Side,Name,Class,Mass,FireCons,Screens,Suite,X,Y,Course,Speed,Player
Blue,Vega,Cruiser,80,3,1,2,10,24,3,6,Ann
Blue,Rigel,Frigate,24,1,0,,10,12,3,6,Bo
Red,Kite,Battleship,120,3,2,,50,24,9,4,
Red,Wren,Scout,10,2,0,,110,40,9,4,
"""
TABLE = Table(120.0, 48.0)
VEGA, RIGEL, KITE, WREN = "Blue\tVega", "Blue\tRigel", "Red\tKite", "Red\tWren"
STEPS = {kind.saved_as: kind for kind in [*sequence.TAPS, SetUp, GiveOrders]}


def rostered(sensors="locks", roster=ROSTER, **rules):
    ships, faults = roster_ships(read_roster(roster).rows, TABLE)
    assert faults == []
    return Scenario("Club night", sensors, ships, table=TABLE, turns=8, rules=rules)


class Tabletop:
    """A game in memory. Steps name ships by their own names."""

    def __init__(self, scenario=None, seed="table", **options):
        self.game = sequence.new_battle(scenario or rostered(), seed, **options)
        self.opening = self("start")

    def ship(self, name):
        return next(ship for ship in self.game.ships() if ship.name == name)

    def step(self, do, ship="", target="", **fields):
        named = {"ship": ship, "target": target}
        return STEPS[do](**{k: self.ship(v).roller for k, v in named.items() if v}, **fields)

    def __call__(self, *words, **fields):
        return sequence.take(self.game, self.step(*words, **fields), event_text, Watcher())

    def piece(self, name):
        return self.game.pieces().get(self.game.called(self.ship(name)))

    def label(self, name):
        return self.ship(name).label
