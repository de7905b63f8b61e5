"""Orders, reassignments, undos, stale tabs, lost replies and restarts at a table, in any order.

Whatever happens, an order with a receipt is flown or its player is told why not, and every tab ends
up showing the server's state. Set `BOGEY_WALKS` for more seeds.
"""

import os

import pytest
from support.served import ok, status
from support.serving import serving
from support.state_machine import Machine, Tab, action
from support.tabletop import ServedTable

STEPS = 80
ROSTER = """Side,Name,Class,Mass,FireCons,Screens,X,Y,Course,Speed,Player
Blue,Vega,Cruiser,80,3,1,10,10,3,30,Ann
Blue,Rigel,Frigate,24,1,0,10,20,3,30,Ann
Blue,Deneb,Frigate,24,1,0,10,30,3,30,Bo
Red,Kite,Scout,10,2,0,9000,10,9,30,Cy
"""
SIDES = {"Vega": "Blue", "Rigel": "Blue", "Deneb": "Blue", "Kite": "Red"}
NEXT = {"orders": "move", "scans": "sweep", "fire": "end turn"}


class Page(Tab):
    """A table page, which fetches its parts again whenever its stream brings a new status."""

    def __init__(self, table, token, route):
        super().__init__(table.server, table.id, token)
        self.pages, self.route = table.client(token), route
        self._drawn_at, self.drawn = None, None
        self.check()

    def _fetch(self):
        return {**ok(self.pages.get(self.route)), "pace": ""}

    def check(self):
        super().check()
        if self._drawn_at != self.shown["revision"]:
            self._drawn_at, self.drawn = self.shown["revision"], self._fetch()
        assert self.drawn == self._fetch(), "the page changed, and its stream did not say so"


class TableWalk(Machine):
    """The fleets never meet, so a ship's change of speed shows which order it flew."""

    def __init__(self, server, seed):
        self.table = table = ServedTable(server, roster=ROSTER, width=9900, turns=50)
        super().__init__(server, table.id, seed)
        routes = {"master": "screen", "board": "board"}
        for name in table.links():
            self.tabs.append(Page(table, table.token(name), routes.get(name, "phone")))
        self.tabs.append(Page(table, server.host_key, "screen"))
        self.receipts = []
        """Each order that has not been undone: its turn and ship, its thrust, and who sent it."""

    def look(self, read):
        with self.server.site.games.open(self.game_id).held() as game:
            return read(game)

    def latest(self):
        return {key: (thrust, sender) for key, thrust, sender in self.receipts}

    def speeds(self):
        return self.look(lambda game: {ship.name: ship.speed for ship in game.battle().ships()})

    def was_told(self, ship, thrust, tab):
        """A player who has since lost the ship leaves it to those who now command it."""
        seats = self.look(lambda game: [(s, game.alerts.after(s.id, 0)) for s in game.seats.all()])
        told = [s for s, alerts in seats if f"{ship}: {thrust:+d}" in [a.orders for a in alerts]]
        seat = next((s for s, _ in seats if tab and s.id == tab.shown["seat"]), None)
        return seat in told if seat and ship in seat.ships else bool(told)

    def give(self, tab, route, ship, body):
        thrust = self.chance.choice([-5, -3, -2, -1, 1, 2, 3, 5])
        answer = self.send(tab.pages, "POST", route, {"text": f"{ship}: {thrust:+d}", **body})
        if answer.is_success:
            key = (self.look(lambda game: game.status().turn), ship)
            old, sender = self.latest().get(key, (thrust, None))
            if sender and old != thrust and sender.shown["seat"] != tab.shown["seat"]:
                assert self.was_told(ship, old, sender)
            self.receipts.append((key, thrust, tab if tab.shown["seat"] else None))
        self.counts["receipts" if answer.is_success else "refused"] += 1

    @action(14)
    def send_orders(self):
        tab = self.any_tab(lambda tab: tab.route == "phone")
        if ships := tab.shown["ships"]:
            self.give(tab, "orders", self.chance.choice(ships), {"asked": tab.drawn["question"]})

    @action(3)
    def type_orders_in(self):
        ship = self.chance.choice(list(SIDES))
        self.give(self.master(), "orders-for", ship, {"side": SIDES[ship]})

    def master(self):
        return self.any_tab(lambda tab: tab.route == "screen")

    def take(self, do, **fields):
        return self.send(self.master().pages, "POST", "steps", {"do": do, **fields})

    @action(12)
    def play_on(self):
        turn, phase = self.look(lambda game: (game.status().turn, game.battle().phase))
        before = self.speeds()
        ok(self.take(NEXT[phase]))
        for ship, speed in self.speeds().items() if phase == "orders" else []:
            thrust, sender = self.latest().get((turn, ship), (0, None))
            is_flown = speed - before[ship] == thrust
            assert is_flown or (speed == before[ship] and self.was_told(ship, thrust, sender))
            self.counts["flown" if is_flown else "told why not"] += bool(thrust)

    @action(2)
    def damage_a_drive(self):
        ship = self.chance.choice(list(SIDES))
        mend = self.chance.random() < 0.4
        what = {"part" if mend else "harm": "drive"}
        self.take("repair" if mend else "hurt", ship=f"{SIDES[ship]}\t{ship}", **what)

    @action(3)
    def reassign(self):
        ship = self.chance.choice(["Vega", "Rigel", "Deneb"])
        self.take("reassign", ship=f"Blue\t{ship}", player=self.chance.choice(["Ann", "Bo", ""]))

    @action(4)
    def undo(self):
        wish = {"sure": True}
        steps = self.look(lambda game: [e for e in game.journal() if not e.undone])
        steps = [entry for entry in steps if entry.kind not in ("start", "undo", "orders")]
        if steps and self.chance.random() < 0.5:
            wish |= {"number": self.chance.choice(steps[-5:]).number}
            wish |= {"onward": self.chance.random() < 0.5}
        self.counts["undone"] += self.send(self.master().pages, "POST", "undo", wish).is_success

    @action(2)
    def undo_orders(self):
        """Any earlier line for that ship then stands again."""
        entries = self.look(lambda game: game.journal())
        if numbers := [e.number for e in entries if e.kind == "orders" and not e.undone]:
            ok(
                self.send(
                    self.master().pages, "POST", "undo", {"number": numbers[-1], "sure": True}
                )
            )
            (_, ship), thrust, sender = self.receipts.pop()
            assert self.was_told(ship, thrust, sender)

    def same_answer(self, first, again):
        """The screen that comes with it is today's."""
        return {**first, "screen": None} == {**again, "screen": None}

    def audit(self):
        """Every order for the open turn is on the phone of whoever commands its ship."""
        tab = self.chance.choice([tab for tab in self.tabs if tab.route == "phone"])
        shown, seat = ok(tab.pages.get("phone")), status(tab.client)
        if shown["question"].endswith("orders"):
            due = {s: r for (t, s), r in self.latest().items() if t == seat["turn"]}
            assert shown["orders"] == {s: f"{due[s][0]:+d}" for s in seat["ships"] if s in due}


@pytest.mark.parametrize("seed", range(int(os.environ.get("BOGEY_WALKS", 2))))
def test_a_walk(tmp_path, seed):
    with serving(tmp_path) as server:
        walk = TableWalk(server, seed)
        walk.run(STEPS)
        assert walk.look(lambda game: game.verify()).sound
    assert all(walk.counts[kind] for kind in ("flown", "refused", "undone")), walk.counts
