"""Games on a running server, as their host and their players reach them."""

import json
import queue
import socket
import threading
import time
from contextlib import contextmanager, suppress

SEED = "the-seed-is-a-secret"
PATIENCE = 20

DESIGN = """
[design.Lancer]
mass = 50
hull = 15
thrust = 4
systems = ["beam-2 FP F FS x2", "beam-1", "pds", "firecon x2"]
"""


def ship(side, name, x, y=0, course=3, player=""):
    commander = f'player = "{player}"\n' if player else ""
    return (
        f'[[ship]]\nside = "{side}"\nname = "{name}"\ndesign = "Lancer"\n'
        f"at = [{x}, {y}]\ncourse = {course}\n{commander}"
    )


def scenario(*ships, sensors="suites", turns=4, name="Picket"):
    return f'name = "{name}"\nsensors = "{sensors}"\nturns = {turns}\n{DESIGN}' + "".join(ships)


def picket(*more, **options):
    """Two ships a side within gun range, and Red's CANARY far out of anyone's sight."""
    return scenario(
        ship("Blue", "Vega", 0),
        ship("Blue", "Rigel", 0, 3),
        ship("Red", "Kestrel", 20, course=9),
        ship("Red", "Shrike", 20, 3, course=9),
        *(more or [ship("Red", "CANARY", 900)]),
        **options,
    )


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if "json" in response.headers.get("content-type", "") else response.text


def eventually(check):
    """Wait for the server's own thread to bring something about."""
    give_up = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


class Served:
    """A new game, with a client for the host, the referee and each side's first seat."""

    def __init__(self, server, text=None, **wishes):
        wishes = {"text": text or picket(), "seed": SEED, **wishes}
        made = ok(server.host().post("api/games", json=wishes))
        self.server = server
        self.id = made["id"]
        self.tokens = made["seats"] | {"referee": made["referee"]}
        self.host = server.host(self.id)
        self.referee = self.client(made["referee"])
        self.blue, self.red = (self.client(made["seats"][side]) for side in ("Blue", "Red"))

    def client(self, token):
        return self.server.client(token, self.id)

    def seats(self, side):
        return [seat for seat in ok(self.host.get("seats"))["seats"] if seat["side"] == side]

    def play_turn(self, blue="", red=""):
        ok(give(self.blue, blue))
        ok(give(self.red, red))

    @contextmanager
    def services(self):
        open_game = self.server.site.games.open(self.id)
        with open_game.held():
            yield open_game.services

    def leave_seconds(self, seconds):
        """Bring the deadline forward, in place of waiting for it."""
        with self.services() as services:
            services.clock.due.set(time.time() + seconds)


def status(client):
    return ok(client.get("status"))


def said(client):
    return [line["text"] for line in ok(client.get("chat"))]


def give(client, text="", **sheet):
    turn = sheet.pop("turn", None) or status(client)["turn"]
    return client.post("orders", json={"turn": turn, "text": text, **sheet})


class Stream:
    """An open stream of events. `heard` is every byte of it so far, but for the pings.

    `latest` is the last status to have come, if any has.
    """

    def __init__(self, client, **headers):
        request = client.build_request("GET", "events", headers=headers, timeout=None)
        self.response = client.send(request, stream=True)
        self.heard = ""
        self.latest = None
        self.ended = threading.Event()
        self._events = queue.Queue()
        self._revision = None
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(Exception):
            for line in self.response.iter_lines():
                if line.strip(": "):
                    self.heard += line + "\n"
                if line.startswith("data: "):
                    self.latest = json.loads(line.removeprefix("data: "))
                    self._events.put(self.latest)
        self.ended.set()

    def next(self):
        event = self._events.get(timeout=PATIENCE)
        self._revision = event["revision"]
        return event

    def catch_up(self, revision):
        while self._revision != revision:
            self.next()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        with suppress(OSError):
            connection = self.response.extensions["network_stream"].get_extra_info("socket")
            connection.shutdown(socket.SHUT_RDWR)
        self.ended.wait(PATIENCE)
        self.response.close()
