"""Orders, seat changes, rewinds, stale tabs, lost replies and restarts, in any order.

Whatever happens, an order with a receipt is flown or its player is told why not, and every tab ends
up showing the server's state. Set `BOGEY_WALKS` for more seeds.
"""

import os
from collections import Counter
from typing import NamedTuple

import pytest
from support.served import Served, ok, scenario, ship, status
from support.state_machine import Machine, action

STEPS = 90
FLEETS = scenario(
    *(
        ship(side, name, x, 10 * row, player=player) + "speed = 40\n"
        for x, side, commands in [
            (0, "Blue", {"Vega": "Ann", "Rigel": "Ann", "Deneb": "Bo", "Altair": "Bo"}),
            (9000, "Red", {"Kite": "Cy", "Shrike": "Di"}),
            (-9000, "Green", {"Newt": ""}),
        ]
        for row, (name, player) in enumerate(commands.items())
    ),
    turns=50,
)


class Order(NamedTuple):
    """One line that has a receipt."""

    seat: int
    side: str
    turn: int
    ship: str
    thrust: int

    def __str__(self):
        return f"{self.ship}: {self.thrust:+d}"


class ScreenGame(Machine):
    """The fleets never meet, so a ship's change of speed shows which order it flew."""

    def __init__(self, server, seed, pace):
        self.game = game = Served(server, FLEETS, pace=pace)
        super().__init__(server, game.id, seed)
        self.receipts = []
        self.seats = {}
        """A client for each seat, through which the audit reads."""
        places = ok(game.host.get("seats"))
        for place in places["seats"]:
            self.seat_player(place)
        self.open_tab(places["seats"][0]["token"])
        self.open_tab(places["display"])
        self.open_tab(places["referee"])

    def seat_player(self, place):
        self.seats[place["id"]] = self.open_tab(place["token"]).client

    def any_seat(self):
        return status(self.seats[self.chance.choice(sorted(self.seats))])

    def forget_receipts(self, seat):
        """The seat's player has replaced or taken back the orders of its ships."""
        self.receipts = [order for order in self.receipts if order.ship not in seat["ships"]]

    # Players

    @action(30)
    def give_orders(self):
        tab = self.any_tab(lambda tab: tab.shown["seat"])
        shown, seat = tab.shown, status(tab.client)
        if not shown["decision"]:
            return
        moving = shown["ships"] if shown["decision"]["kind"] == "orders" else []
        orders = [
            Order(
                seat["seat"], seat["side"], shown["turn"], name, self.chance.choice([-2, -1, 1, 2])
            )
            for name in moving
            if self.chance.random() < 0.8
        ]
        text = "\n".join(map(str, orders))
        sheet = {"turn": shown["turn"], "decision": shown["decision"]["id"], "text": text}
        answer = self.send(tab.client, "POST", "orders", sheet)
        if shown["decision"] != seat["decision"]:
            assert not answer.is_success
            self.counts["stale"] += 1
        elif answer.is_success and seat["phase"] == "orders":
            self.forget_receipts(seat)
            self.receipts += orders

    @action(2)
    def take_back(self):
        seat = self.any_seat()
        answer = self.send(self.seats[seat["seat"]], "DELETE", "orders")
        if answer.is_success and seat["phase"] == "orders":
            self.forget_receipts(seat)

    @action(2)
    def call_in_a_bot(self):
        """Never for Green, so that the bots do not finish the game."""
        seat = self.any_seat()
        if seat["side"] == "Green":
            return
        self.send(self.seats[seat["seat"]], "PUT", "bot", {"on": not seat["bot"]})

    @action(1)
    def concede(self):
        seat = self.any_seat()
        if seat["side"] != "Red" or seat["turn"] < 3:
            return
        self.send(self.seats[seat["seat"]], "POST", "concede")

    @action(1)
    def chat(self):
        message = {"text": "Hello", "to": self.chance.choice(["side", "all"])}
        self.send(self.seats[self.any_seat()["seat"]], "POST", "chat", message)

    # The host and the referee

    @action(6)
    def give_a_ship_away(self):
        seat = self.any_seat()
        others = [name for mate in seat["team"] for name in mate["ships"]]
        if not others:
            return
        ships = {"ships": [self.chance.choice(others)]}
        self.send(self.game.host, "POST", f"seats/{seat['seat']}/ships", ships)

    @action(2)
    def add_a_seat(self):
        wish = {"side": self.chance.choice(["Blue", "Red"]), "player": f"P{len(self.history)}"}
        self.seat_player(ok(self.send(self.game.host, "POST", "seats", wish)))

    @action(3)
    def remove_a_seat(self):
        number = self.any_seat()["seat"]
        if self.send(self.game.host, "DELETE", f"seats/{number}").is_success:
            self.close_tabs(lambda tab: tab.shown["seat"] == number)
            del self.seats[number]

    @action(2)
    def make_a_new_link(self):
        number = self.any_seat()["seat"]
        place = ok(self.send(self.game.host, "POST", f"seats/{number}/reissue"))
        self.close_tabs(lambda tab: tab.shown["seat"] == number)
        self.seat_player(place)

    @action(7)
    def force(self):
        self.send(self.game.referee, "POST", "referee/force", {"turn": self.any_seat()["turn"]})

    @action(2)
    def rewind(self):
        turn = max(1, self.any_seat()["turn"] - self.chance.randrange(2))
        was_moving = self.any_seat()["phase"] != "orders"
        ok(self.send(self.game.referee, "POST", "referee/rewind", {"turn": turn}))
        if was_moving:  # The orders had been taken up, and the rewind itself is the news.
            assert all("rewound" in client.get("report").text for client in self.seats.values())
            self.receipts = []

    @action(1)
    def remove_a_ship(self):
        seat = self.any_seat()
        if seat["side"] != "Blue" or seat["phase"] != "orders" or "Vega" in seat["ships"]:
            return
        for name in seat["ships"][:1]:
            self.send(self.game.referee, "POST", "referee/remove", {"side": "Blue", "ship": name})

    # What must hold

    def audit(self):
        seats = {number: status(client) for number, client in self.seats.items()}
        for side in {seat["side"] for seat in seats.values()}:
            ships = Counter(n for s in seats.values() if s["side"] == side for n in s["ships"])
            assert set(ships.values()) == {1}
        for order in self.receipts.copy():
            fate = self.fate_of(order, seats)
            if fate != "held":
                self.counts[fate] += 1
                self.receipts.remove(order)

    def fate_of(self, order, seats):
        commander = next(seat for seat in seats.values() if order.ship in seat["ships"])
        client = self.seats[commander["seat"]]
        if commander["turn"] > order.turn and self.thrust_used(client, order) == order.thrust:
            return "flown"
        if commander["turn"] == order.turn and order.side not in commander["conceded"]:
            if commander["phase"] != "orders":
                return "held"
            if str(order) in (commander["orders"] or "").splitlines():
                self.receipts[self.receipts.index(order)] = order._replace(seat=commander["seat"])
                return "held"
        if order.seat in seats:
            alerts = seats[order.seat]["alerts"]
            told = any(str(order) in alert["orders"].splitlines() for alert in alerts)
        else:
            told = str(order) in client.get("report").text
        assert told or (order.side in commander["conceded"] and commander["pace"] != "turn"), order
        return "told"

    def thrust_used(self, client, order):
        reports = [ok(client.get("report", params={"turn": order.turn - ago})) for ago in (0, 1)]
        after, before = (
            next(each["speed"] for each in report["ships"] if each["name"] == order.ship)
            for report in reports
        )
        return after - before


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("BOGEY_WALKS", "1"))))
def test_a_game_on_screen_loses_no_order_and_leaves_no_tab_behind(own_server, seed, pace):
    machine = ScreenGame(own_server, f"{pace} {seed}", pace)
    machine.run(STEPS)
    with machine.game.services() as services:
        assert services.game.verify().sound
    if seed == 0:
        for met in ("flown", "told", "stale", "restart", "sent again", "rewind", "remove_a_seat"):
            assert machine.counts[met], machine.counts
