"""Each sensor verb is ordered where it pays, and not where it is banned."""

import pytest
from support.house_rules import house_rules_installed
from support.situation import blue, red

from bogey.bots.assessment import Assessment
from bogey.bots.bot import Guest, play
from bogey.bots.doctrine import read_doctrine
from bogey.bots.roster import bot_named
from bogey.bots.sensing.orders import with_sensors
from bogey.formats.scenarios import load_scenario
from bogey.referee.checks import check
from bogey.referee.codec import encode
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from bogey.rules.orders import Clause, UnitOrders

GUNS = "beam-3 x2, beam-2 x4, firecon"
BOTH = {"ew_acts_on": "both"}


def ordered(sensors, *ships, doctrine="default", dark=False, given=(), **rules):
    """Blue's sensor clauses by ship and verb, when all its ships hold their course."""
    view = view_for(start(Scenario("Trial", sensors, list(ships), rules=rules), "seed"), 0)
    lines = [UnitOrders(ship.name, None, list(given)) for ship in view.line]
    orders = with_sensors(
        Assessment(view), read_doctrine(doctrine), view.line, lines, view.line * dark
    )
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
    (
        "suites",
        "blind",
        [
            vega("suite-3 FP F FS"),
            mira("", at=(0, -6), mass=200),
            blue("Io", "", at=(3, -6), mass=200),
            wolf(20, "firecon"),
        ],
        BOTH,
    ),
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


def test_a_stealth_field_is_switched_off_to_fire_further_if_the_ship_may_not_go_active():
    ships = vega(f"stealth-field x2, {GUNS}"), wolf(30)
    assert set(ordered("open", *ships, doctrine="default+no-active")["Vega"]) == {"unstealth"}
    assert not ordered("open", ships[0], wolf(20))["Vega"]


def test_the_cheapest_ship_scouts_and_the_rest_stay_dark():
    fleet = vega(GUNS, mass=90), mira("firecon", mass=12), blue("Io", GUNS, at=(8, 0), mass=40)
    for sensors, inches in (("suites", 200), ("classic", 50)):
        orders = ordered(sensors, *fleet, wolf(inches))
        assert [name for name, clauses in orders.items() if "active" in clauses] == ["Mira"]


def test_a_weasel_and_a_ship_in_ambush_do_not_give_themselves_away():
    assert not ordered("classic", vega("weasel-capital, firecon"), wolf(50))["Vega"]
    for sensors in ("suites", "locks", "classic"):
        assert not ordered(sensors, vega(f"suite-2, {GUNS}, firecon"), wolf(40), dark=True)["Vega"]


def test_a_stealthy_ship_that_is_not_plotted_stays_passive_where_another_would_not():
    enemy = wolf(30, "beam-3 x6, firecon")
    assert "active" in ordered("suites", vega("suite-1, firecon"), enemy)["Vega"]
    assert not ordered("suites", vega("suite-1, firecon, stealth x2"), enemy)["Vega"]


def test_an_outgunned_ship_still_paints_when_nothing_else_lets_it_fire():
    boat = vega("beam-2 x2, firecon x3", mass=20, hull=3)
    assert "paint" in ordered("locks", boat, wolf(20), passive_range=0)["Vega"]


def test_a_firecon_is_kept_for_fire_only_while_there_may_be_some():
    def tied(inches):
        clauses = ordered("locks", vega("beam-2 x4, firecon x2"), wolf(inches))["Vega"]
        return sum(clauses[verb].count for verb in ("ecm", "boost", "reach") if verb in clauses)

    assert (tied(20), tied(50)) == (1, 2)


def test_a_firecon_is_kept_for_an_order_to_fire_however_far_off_the_enemy_is():
    fire = [Clause("fire", ("best",))]
    clauses = ordered("locks", vega("beam-2, firecon x2"), wolf(50), given=fire)["Vega"]
    assert len(clauses) == 2


def test_a_house_rule_is_played_by_its_own_ranges():
    ships = vega(f"{GUNS}, firecon"), wolf(20, "firecon")
    assert "paint" in ordered("locks", *ships)["Vega"]
    assert not ordered("suites", vega("firecon"), wolf(20, ""))["Vega"]
    with house_rules_installed():
        assert set(ordered("short", *ships)["Vega"]) == {"boost"}
        assert "paint" in ordered("short", ships[0], wolf(4, "firecon"))["Vega"]
        assert "active" in ordered("murky", vega("firecon"), wolf(20, ""))["Vega"]


def fought(scenario, name):
    battle = start(scenario, "bans", logged=False)
    play(battle, [Guest(bot_named(name)), bot_named("charger")])
    return battle


@pytest.mark.parametrize(
    ("name", "verb", "gone"),
    [
        ("hunt", "active", {"active", "scan", "protect", "expose"}),
        ("hunt", "scan", {"scan"}),
        ("line-suites", "protect", {"protect"}),
        ("first-locks", "lock", {"lock"}),
        ("first-locks", "paint", {"paint"}),
    ],
)
def test_a_ban_holds_off_standing_orders_too_for_a_whole_battle(name, verb, gone):
    free, bound = [
        set(fought(load_scenario(name), bot).field.fleets[0].actions)
        for bot in ("default", f"default+no-{verb}")
    ]
    assert verb in free
    assert not gone & bound
    assert "fire" in bound


def test_a_ban_on_a_verb_that_is_not_used_changes_nothing():
    scenario = load_scenario("first-suites")
    assert encode(fought(scenario, "default")) == encode(fought(scenario, "default+no-jam"))


def test_the_winner_of_the_initiative_rolls_its_locks_last():
    view = view_for(start(load_scenario("first-locks"), "seed"), 0)
    assert bot_named("default").plot(view).initiative == "last"
