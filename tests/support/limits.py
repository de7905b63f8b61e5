"""Each limit in docs/limits.md, with a way to make input of any size against it.

The figures are written out, and not imported, so that the code is held to what the page says.
"""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support.campaigns import first_battle, ground
from support.musters import blind_game
from support.mutations import as_toml
from support.ship_files import as_bytes, code_of, heron, managed_heron, packed, zipped
from support.tabletop import TABLE

from bogey.formats.mail.saved import mail_of
from bogey.formats.orders.reader import checked_orders, orders_and_chat
from bogey.formats.roster import read_roster
from bogey.formats.roster_ships import roster_ships
from bogey.formats.scenarios import scenario_from_text
from bogey.formats.ship_files import ShipFile
from bogey.referee import sequence
from bogey.referee.view import view_for
from bogey.rules.refusals import Refusal
from bogey.store.campaign.next_battle import next_game
from bogey.store.game import Game

MB = 2**20
DESIGN = {"mass": 50, "hull": 15, "thrust": 4, "systems": ["beam-1", "firecon"]}

MOST_CLASS = {"beam": 10, "suite": 10, "graser": 4, "phaser": 4, "plasma-cannon": 4}
MOST_CLASS |= {"heavy-graser": 3}


class Limit(NamedTuple):
    """`read(make(most))` is accepted. One more, or `far`, is refused with `words` in the reason."""

    name: str
    most: int
    far: int
    words: str
    make: Callable
    read: Callable

    def refusal(self, given):
        """The reason for which `given` is refused; empty if it is accepted."""
        try:
            self.read(given)
        except Refusal as refusal:
            return str(refusal)
        return ""


def scenario(ships=2, sides=2, ship=(), design=(), more="", **top):
    """`ship` and `design` change every ship and their one design; `more` goes at the end."""
    rest = as_toml({"design": "D", "at": [0, 0], **dict(ship)})
    listed = [f'[[ship]]\nside = "S{n % sides}"\nname = "V{n}"\n{rest}' for n in range(ships)]
    head = as_toml({"sensors": "suites", **top})
    return "".join([head, "[design.D]\n", as_toml(DESIGN | dict(design)), *listed, more])


def _designs(count):
    fields = as_toml(DESIGN)
    return scenario(more="".join(f"[design.D{n}]\n{fields}" for n in range(count - 1)))


def _inline_ships(count):
    ships = [f'{{side="S{n % 2}",name="V{n}",design="D",at=[0,0]}}' for n in range(count)]
    return f"ship = [{','.join(ships)}]\n{scenario(0)}"


def _linked_fleets(size):
    return scenario(fleets=[padded_link(half).decode() for half in (size // 2, size - size // 2)])


def _scattered(count):
    return scenario(table=[900, 900], scatter=count)


def _with_points(points):
    return scenario(more=f"[side.S0]\nzone = [0, 0, 9, 9]\npoints = {points}\n")


def _of_class(kind, level):
    return [f"{kind}-{level} F"]


def _with(table, key, value=lambda n: n):
    return lambda n: scenario(**{table: {key: value(n)}})


def _scenario_limits():
    goal = '[[side.S0.goals]]\nkind = "survive"\n'
    rock = '[[terrain]]\nkind = "body"\nat = [9, 9]\nradius = 1\n'
    lesson = '[[lesson]]\nturn = 1\ntext = "Go"\n'
    mined = "[[side.S0.minefields]]\narea = [0, 0, 9, 9]\nmines = {}\n".format
    systems = partial(_with, "design", "systems")
    rows = [
        ("file", 10 * MB, 100 * MB, "10 MB", lambda n: scenario(more="#").ljust(n)),
        ("ships", 1000, 140_000, "1,000 ships", scenario),
        ("ships, inline", 1000, 200_000, "1,000 ships", _inline_ships),
        ("designs", 1000, 120_000, "1,000 designs", _designs),
        ("turns", 1000, 10**30, "turns", lambda n: scenario(turns=n)),
        ("lessons", 1000, 300_000, "1,000 lessons", lambda n: scenario(more=lesson * n)),
        ("terrain", 1000, 180_000, "1,000 pieces", lambda n: scenario(more=rock * n)),
        ("terrain, scattered", 1000, 10**30, "scatter", _scattered),
        ("sides", 8, 1000, "8 sides", lambda n: scenario(n, n)),
        ("points", 100_000, 10**30, "points", _with_points),
        ("minefields", 100, 190_000, "100 minefields", lambda n: scenario(more=mined(1) * n)),
        ("mines", 1000, 10**30, "mines", lambda n: scenario(more=mined(1) + mined(n - 1))),
        ("goals", 100, 280_000, "100 goals", lambda n: scenario(more=goal * n)),
        ("fleets", 100, 900_000, "100 fleets", lambda n: scenario(fleets=["lantern"] * n)),
        ("fleets' size", 10 * MB, 4000 * MB, "10 MB", _linked_fleets),
        ("systems", 500, 1_400_000, "500 systems", systems(lambda n: ["pds"] * n)),
        ("systems, counted", 500, 10**9 - 1, "500 systems", systems(lambda n: [f"pds x{n}"])),
        *[
            (f"{kind} class", most, 10**9 - 1, "class", systems(partial(_of_class, kind)))
            for kind, most in MOST_CLASS.items()
        ],
        ("layers", 5, 1000, "5 layers", _with("design", "armour", lambda n: [1] * n)),
        *[(key, 100_000, 10**30, key, _with("design", key)) for key in ("mass", "hull", "armour")],
        ("thrust", 100, 10**30, "thrust", _with("design", "thrust")),
        ("speed", 10_000, 10**30, "speed", _with("ship", "speed")),
        ("place", 10**6, 10**400, "1,000,000", _with("ship", "at", lambda n: [n, -n])),
        ("table", 10**6, 10**400, "1,000,000", lambda n: scenario(table=[n, n])),
        ("name", 200, 10 * MB - 999, "name: ", lambda n: scenario(name="n" * n)),
        ("text", 20_000, 10 * MB - 999, "about: ", lambda n: scenario(about="n" * n)),
    ]
    return [Limit(f"scenario: {name}", *rest, scenario_from_text) for name, *rest in rows]


@cache
def _view(movement):
    text = scenario(40, design={"thrust": 100}, movement=movement)
    return view_for(sequence.start(scenario_from_text(text), "limits"), 0)


def _order_limits():
    def clauses(count):
        return "\n".join(
            f"V{2 * (start // 500 % 20)}: {'hold;' * min(500, count - start)}"
            for start in range(0, count, 500)
        )

    def read(text):
        return checked_orders(text, _view("vector"))

    rows = [
        ("characters", 200_000, 100 * MB, "200,000 characters", lambda n: "#" * n),
        ("lines", 5000, 199_999, "5,000 lines", lambda n: "\n".join("#" * n)),
        ("clauses", 10_000, 39_000, "10,000 clauses", clauses),
        ("clauses a unit", 600, 9000, "600 clauses", lambda n: "V0: " + "hold;" * n),
        ("targets", 100, 25_000, "100 targets", lambda n: "V0: fire " + _labels(n)),
        ("steps", 24, 49_000, "24 steps", lambda n: "V0:" + " MD1" * n),
    ]
    return [Limit(f"orders: {name}", *rest, read) for name, *rest in rows]


def _mail_limits():
    def mail(kind, body):
        return f"Content-Type: {kind}\n\n{body}".encode()

    def parts(count):
        pictures = "--a\nContent-Type: image/png\n\n\n" * (count - 1)
        return mail("multipart/mixed; boundary=a", f"--a\n\nV0: hold\n{pictures}--a--\n")

    def read(data):
        return orders_and_chat(mail_of(data), _view("vector"))

    rows = [
        ("parts", 100, 300_000, "100 parts", parts),
        ("tags", 20_000, 10**6, "20,000 HTML", lambda n: mail("text/html", "V0:" + "<wbr>" * n)),
        ("chat", 500, 4999, "500 lines", lambda n: b"V0: hold\n" + b"Good luck!\n" * n),
        ("headers", 200_000, 9 * MB, "200,000 bytes", _headed),
    ]
    return [Limit(f"mail: {name}", *rest, read) for name, *rest in rows]


def _headed(size):
    return "MIME-Version: 1.0\nReceived: ".ljust(size - 1, "x").encode() + b"\n\nV0: hold"


def _labels(count):
    return ",".join(f"C{n + 1}" for n in range(count))


def _roster(ships=2, sides=2, name="V", mass=10, firecons=1, screens=0, speed=0):
    rest = f"Scout,{mass},{firecons},{screens},{speed}"
    rows = [f"S{n % sides},{name}{n},{rest}\n" for n in range(ships)]
    return "".join(["Side,Name,Class,Mass,FireCons,Screens,Speed\n", *rows])


def _roster_limits():
    def read(text):
        for fault in roster_ships(read_roster(text).rows, TABLE)[1]:
            raise Refusal(fault.message)

    rows = [
        (
            "size",
            10**6,
            100 * MB,
            "1 MB",
            lambda n: (_roster() + (" " * 99 + "\n") * (n // 100))[:n],
        ),
        ("ships", 1000, 38_000, "1,000", _roster),
        ("sides", 8, 1000, "8 sides", lambda n: _roster(n, n)),
        ("name", 60, 40_000, "60 printable", lambda n: _roster(name="n" * (n - 1))),
        ("mass", 100_000, 10**30, "Mass", lambda n: _roster(mass=n)),
        ("FireCons", 50, 10**30, "FireCons", lambda n: _roster(firecons=n)),
        ("screens", 6, 10**30, "Screens", lambda n: _roster(screens=n)),
        ("speed", 1000, 10**30, "Speed", lambda n: _roster(speed=n)),
    ]
    return [Limit(f"roster: {name}", *rest, read) for name, *rest in rows]


def padded_link(size):
    """A ship followed by spaces up to `size` characters, in runs that grow by one each time."""
    text = json.dumps(heron())
    fields, slots = [], 3
    for letter in text + " ":
        fields += [(0, slots.bit_length()), (ord(letter), 8)]
        slots += 2 if slots > 3 else 1
    runs, left = {1: slots - 2}, size - len(text) - 1
    while left:
        run = min(left, len(runs) + 1)
        fields.append((runs.setdefault(run, slots), slots.bit_length()))
        slots, left = slots + 1, left - run
    return f"?ship={code_of([*fields, (2, slots.bit_length())])}".encode()


def _ship_file_limits():
    def link(length):
        return f"https://ships.test/?ship={packed(json.dumps(heron()))}#".ljust(
            length, "a"
        ).encode()

    def backup(files, size=0):
        design = as_bytes(managed_heron(systems=[], default_loadout={})).ljust(size)
        return zipped({f"designs/{n}.json": design for n in range(files)})

    def fleet(ships):
        return as_bytes({"ships": [{"mass": 9, "hull": {"points": 2}}] * ships})

    rows = [
        ("size", 10 * MB, 100 * MB, "10 MB", lambda n: as_bytes(heron()).ljust(n)),
        ("ships", 1000, 280_000, "1,000 ships", fleet),
        ("link", 10**6, 10 * MB, "1,000,000 characters", link),
        ("unpacked link", 10 * MB, 4000 * MB, "10 MB", padded_link),
        ("unpacked backup", 10 * MB, 200 * MB, "10 MB", partial(backup, 1)),
        ("files in a backup", 1000, 35_000, "1,000 files", backup),
    ]
    return [
        Limit(f"ship file: {name}", *rest, lambda data: ShipFile(data).fleets())
        for name, *rest in rows
    ]


def _start(seed):
    Game.create(None, scenario_from_text(scenario()), seed).close()


def _muster(text):
    blind_game(points=100_000).orders("Blue", text)


def _repair(weeks):
    with TemporaryDirectory() as folder:
        next_game(first_battle(), ground(Path(folder)), weeks=weeks).close()


LIMITS = [
    *_scenario_limits(),
    *_order_limits(),
    *_mail_limits(),
    *_roster_limits(),
    *_ship_file_limits(),
    Limit("game: seed", 1000, 100 * MB, "1,000 characters", lambda n: "s" * n, _start),
    Limit("muster: ships", 500, 9999, "500 ships", "buy Spark x{}".format, _muster),
    Limit("campaign: weeks", 1000, 10**30, "0 to 1,000", int, _repair),
]
