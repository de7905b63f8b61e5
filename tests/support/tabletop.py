"""Table games for tests, from a roster in a few lines."""

import re
from html import unescape

from support.served import ok

from bogey.formats.events import event_text
from bogey.formats.roster import read_roster
from bogey.formats.roster_ships import roster_ships
from bogey.referee.scenario import Scenario
from bogey.referee.table import sequence
from bogey.referee.table.suite_steps import GiveOrders
from bogey.referee.table.turn import SetUp
from bogey.referee.watcher import Watcher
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


class ServedTable:
    """A table game on a running server. `master` is the host's client for its routes."""

    def __init__(self, server, sensors="suites", roster=ROSTER, **draft):
        host = server.host()
        if "scenario" not in draft and "saved" not in draft:
            rows = ok(host.post("api/tables/roster", json={"text": roster}))["rows"]
            draft = {"sensors": sensors, "rows": rows, "width": TABLE.width, **draft}
        self.id = ok(host.post("api/tables", json={"seed": "table", **draft}))["id"]
        self.server = server
        self.master = self.client(server.host_key)

    def client(self, token):
        client = self.server.client(token)
        client.base_url = client.base_url.join(f"api/tables/{self.id}/")
        return client

    def links(self):
        """Each link, by its player's or side's name, `board` or `master`."""
        found = re.findall(
            r'href="(.*?)".*?data-link="(.*?)"', ok(self.master.post("links", json={}))
        )
        return {unescape(name): link for link, name in found}

    def token(self, name):
        return self.links()[name].partition("#")[2]

    def step(self, do, **fields):
        return ok(self.master.post("steps", json={"do": do, **fields}))

    def steps(self, *kinds):
        return [self.step(do) for do in kinds][-1]

    def undo(self, **wish):
        return ok(self.master.post("undo", json={"sure": True, **wish}))

    def secrets(self, *folds):
        return ok(self.master.post("secrets", json={"folds": list(folds)}))["ships"]
