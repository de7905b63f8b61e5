"""Each sensor verb is ordered where it pays, and not where it is banned."""

import pytest
from support.situation import blue, red

from bogey.bots.doctrine import read_doctrine
from bogey.bots.sensing.orders import with_sensors
from bogey.referee.checks import check
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from bogey.rules.orders import UnitOrders

GUNS = "beam-3 x2, beam-2 x4, firecon"
BOTH = {"ew_acts_on": "both"}


def ordered(sensors, *ships, doctrine="default", dark=False, **rules):
    """Blue's sensor clauses by ship and verb, when all its ships hold their course."""
    view = view_for(start(Scenario("Trial", sensors, list(ships), rules=rules), "seed"), 0)
    lines = [UnitOrders(ship.name) for ship in view.line]
    orders = with_sensors(view, read_doctrine(doctrine), view.line, lines, view.line * dark)
    check(view, orders)
    return {line.name: {clause.verb: clause for clause in line.clauses} for line in lines}


def wolf(inches, parts=GUNS, **figures):
    return red("Wolf", parts, at=(0, inches), **figures)


def vega(parts, **figures):
    return blue("Vega", parts, **figures)


def mira(parts, at=(4, 0), **figures):
    return blue("Mira", parts, at=at, **figures)


PAYS = [
    # Nothing is plotted, or only a marker.
    ("suites", "active", [vega(GUNS), wolf(200)], {}),
    ("suites", "as", [vega("suite-3 F, firecon"), wolf(200)], {}),
    ("suites", "disguise", [vega("suite-2, firecon"), wolf(200)], {}),
    ("suites", "listen", [vega("suite-2, firecon"), wolf(200)], BOTH),
    # Only the enemy has guns, or only the ship, or only its friend.
    ("suites", "protect", [vega("suite-2, firecon"), wolf(22)], {}),
    ("suites", "expose", [vega(f"suite-2, {GUNS}"), wolf(15, "screen")], {}),
    ("suites", "aim", [vega(f"suite-1, {GUNS}"), wolf(28, "firecon")], BOTH),
    ("suites", "as", [vega("suite-3 F"), mira(GUNS), red("Wolf", "screen x2", at=(14, 4))], {}),
    ("suites", "jam", [vega("suite-2"), mira(""), blue("Io", "", at=(-4, 0)), wolf(20)], BOTH),
    # An unarmed friend can be hidden, and an enemy that is too stealthy to plot can be found.
    ("suites", "hide", [vega("suite-3", at=(0, -15)), mira("", mass=200), wolf(28)], {}),
    ("suites", "reveal", [vega(f"suite-2, {GUNS}"), wolf(18, "stealth")], {"stealth_shift": 60}),
    ("locks", "paint", [vega(GUNS), wolf(20)], {}),
    ("locks", "reach", [vega(f"{GUNS}, firecon", speed=12), wolf(44, speed=12)], {}),
    ("locks", "boost", [vega(f"{GUNS}, firecon"), wolf(20, "firecon")], {}),
    ("locks", "ecm", [vega("firecon x2"), wolf(20)], {}),
    ("locks", "lock", [vega("firecon"), mira(GUNS), wolf(40, "", speed=20)], {"free_attempts": 0}),
    ("classic", "active", [vega(GUNS), wolf(50)], {}),
    ("classic", "ecm", [vega("ecm"), wolf(50)], {}),
    ("open", "active", [vega(f"stealth x2, {GUNS}"), wolf(30)], {}),
]


@pytest.mark.parametrize(("sensors", "verb", "ships", "rules"), PAYS)
def test_a_verb_is_ordered_where_it_pays_unless_it_is_banned(sensors, verb, ships, rules):
    assert verb in ordered(sensors, *ships, **rules)["Vega"]
    assert verb not in ordered(sensors, *ships, doctrine=f"default+no-{verb}", **rules)["Vega"]
