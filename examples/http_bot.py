"""Play one seat over HTTP, with nothing but the standard library.

    python examples/http_bot.py < seat-link.txt

It reads the seat's link from standard input, so that the token is in no list of processes. Each
ship turns towards the nearest contact, and leaves its guns and sensors to its standing orders.
"""

import json
import math
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


class Seat:
    def __init__(self, link: str) -> None:
        page, token = link.strip().split("#")
        root, _, game = page.rpartition("/games/")
        self.api = f"{root}/api/games/{game}"
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def open(self, route: str, body: Json | None = None) -> Any:
        data = json.dumps(body).encode() if body else None
        return urlopen(Request(self.api + route, data, self.headers))

    def call(self, route: str, body: Json | None = None) -> Any:
        with self.open(route, body) as answer:
            return json.load(answer)

    def changes(self) -> Iterator[Json]:
        """The seat's status: now, and whenever it changes."""
        with self.open("events") as stream:
            for line in stream:
                if line.startswith(b"data: "):
                    yield json.loads(line.removeprefix(b"data: "))


def helm(ship: Json, contacts: list[Json]) -> str:
    """One point of turn towards the nearest contact."""
    here = (ship["x"], ship["y"])
    target = min(contacts, key=lambda contact: math.dist(here, (contact["x"], contact["y"])))
    bearing = math.degrees(math.atan2(target["x"] - ship["x"], target["y"] - ship["y"])) / 30
    off = (bearing - ship["course"] + 6) % 12 - 6
    return f"{ship['name']}: {'+0' if abs(off) < 0.5 else 'S1' if off > 0 else 'P1'}"


def answer(seat: Seat, status: Json) -> None:
    report = seat.call("report")
    sheet = {"turn": status["turn"], "decision": status["decision"]["id"]}

    def accepted(route: str, text: str) -> bool:
        try:
            return bool(seat.call(route, {**sheet, "text": text}))
        except HTTPError as refusal:
            if refusal.code not in (409, 422):  # Too late, or not legal.
                raise
            return False

    lines = []
    if status["decision"]["kind"] == "orders" and report["contacts"]:
        own = [ship for ship in report["ships"] if ship["name"] in status["ships"]]
        lines = [helm(ship, report["contacts"]) for ship in own if ship["hull"]]
    accepted("orders", "\n".join(line for line in lines if accepted("orders/check", line)))


def play(link: str) -> None:
    seat = Seat(link)
    for status in seat.changes():
        if status["over"]:
            print(f"The game ended on turn {status['turn']}.")
            return
        if status["decision"] and not status["ready"]:
            answer(seat, status)


if __name__ == "__main__":
    play(input())
