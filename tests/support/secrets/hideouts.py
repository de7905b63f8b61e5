"""Battles in which Red's Wolf is hidden from Blue's Vega, for the twins that are generated."""

from functools import cache

from support.ships import design
from support.situation import blue, red

from bogey.formats.orders.reader import read_orders
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.catalogue import listed_equipment
from bogey.rules.systems import usual_system

BLUE, RED = 0, 1
SYSTEMS = ("suites", "locks", "classic", "open")
FAR_OFF = (0, 900)
EVERY_ORDER = {"core_systems": True, "ew_acts_on": "both"}
"""The rulings under which every verb is in play."""


@cache
def kitchen_sink():
    """A design with one of everything that can be fitted together, and stealth 2."""
    built = design("stealth, hangar", name="Sink", mass=300, hull=60, armour=4)
    for kind, piece in listed_equipment().items():
        more = built.replace(systems=[*built.systems, usual_system(kind)])
        if piece.played and not more.fault():
            built = more
    return built


def duel(sensors, wolf, at, **scenario):
    ships = [blue("Vega"), red("Wolf", at=at).replace(design=wolf)]
    return start(Scenario("Hideout", sensors, ships, rules=EVERY_ORDER, **scenario), "dice")


def play(battle, red_orders=""):
    """One decision. Blue sits still, and rolls for no lock."""
    view = view_for(battle, BLUE)
    if isinstance(red_orders, str):
        red_orders = read_orders(red_orders, view_for(battle, RED))
    answer(battle, RED, red_orders)
    if view.decision is not None:
        idle = "Vega: lock none" if "lock" in view.book.verbs() else ""
        answer(battle, BLUE, read_orders(idle, view))
    return battle


def cloaked(sensors):
    """Wolf has been in plain sight, and has vanished for good."""
    return play(duel(sensors, kitchen_sink(), (0, 100)), "Wolf: cloak x99; launch none; hold")


def out_of_range():
    return duel("suites", kitchen_sink(), FAR_OFF)
