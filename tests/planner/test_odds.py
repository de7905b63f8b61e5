"""The odds beside a choice."""

import pytest
from support.forecasts import cautions, odds_shown
from support.situation import Situation, blue, red

from bogey.formats.orders.reader import read_orders
from bogey.planner.draft import Draft
from bogey.planner.editor import OrderEditor
from bogey.planner.forecast import MOST_REHEARSED_WHOLE, Forecast
from bogey.planner.selection import Focus
from bogey.rules.movement import Table

NO_GAIN = "will be skipped: none would gain from it; the nearest, C1,"
GUNS = "beam-2, beam-1, firecon x3"


def advice(situation, line):
    """The odds of the line's last clause, for Blue's Vega."""
    view = situation.now()
    shown = odds_shown(view, read_orders(f"Vega: {line}", view))
    return [words for unit, _, words in shown if unit.name == "Vega"][-1]


def facing(sensors, distance, ours=GUNS, theirs="firecon", **more):
    return Situation(sensors, blue("Vega", ours), red("Wolf", theirs, at=(0, distance), **more))


@pytest.mark.parametrize(
    ("distance", "line", "words"),
    [
        (30, "lock B2", "67% to lock, 17% to learn its class (before ECM)"),
        (30, "paint B2", "50% to paint, 83% to lock, and you are revealed (before ECM)"),
        (30, "boost x2; lock nearest", "B2: 100% to lock, 50% to learn its class (before ECM)"),
        (40, "paint B2", 'will be skipped: it has no such target within 36"'),
        (40, "reach; paint B2", "50% to paint, 83% to lock, and you are revealed (before ECM)"),
        (
            30,
            "paint B2; boost x1",
            "a passive attempt on a plain ship: 83% to lock, 33% to learn its class",
        ),
        (30, "ecm x2", "a plain attempt on you locks 33% of the time"),
        (10, "lock B2; fire B2", "1.4 damage if locked, 2.4 if painted"),
        (10, "lock none; fire B2", 'will be skipped: at 10.0", B2 is not locked'),
    ],
)
def test_under_locks(distance, line, words):
    assert advice(facing("locks", distance), line) == words


@pytest.mark.parametrize(
    ("distance", "line", "words"),
    [
        (30, "active; protect self x2", "2 dice: 75% to take effect, 42% for 2+ hits"),
        (
            30,
            "active; expose C1 x2",
            "1 die after losing 1 to range: 50% to take effect, 17% for 2+ hits",
        ),
        (30, "active; expose C1", "too far: no dice left to roll"),
        (-20, "active; expose C1", "will be skipped: there is no such target that it can act on"),
        (30, "active; scan C1", '30.0": identifies it, unless it hides'),
        (20, "active; scan nearest", f"{NO_GAIN} is identified without it"),
        (47, "active; expose nearest", f"{NO_GAIN} is too far off"),
        (20, "fire C1", 'about 0.8 damage at 20.0"'),
        (14, "+4; fire C1", 'about 2.4 damage at 10.0"'),
        (10, "fire C1 with beam-1", 'about 0.8 damage at 10.0"'),
        (-10, "fire C1", 'will be skipped: at 10.0", C1 is not both in range and in arc'),
        (30, "fire C1", 'will be skipped: at 30.0", C1 is not in range'),
        (14, "active; expose C1 x2; fire C1", 'about 2.0 damage at 14.0"'),
    ],
)
def test_under_suites(distance, line, words):
    assert advice(facing("suites", distance, f"{GUNS}, suite-2 FP F FS"), line) == words


def test_a_target_is_taken_to_fly_straight_on():
    assert advice(facing("open", 20, speed=10), "fire B2") == 'about 2.4 damage at 10.0"'


def test_screens_count_only_once_they_are_known():
    def both(distance):
        ships = (facing("suites", distance, "beam-3, firecon", s) for s in ("pds", "screen x2"))
        return {advice(situation, "fire C1") for situation in ships}

    assert both(30) == {'about 0.8 damage at 30.0"'}
    assert both(20) == {'about 1.6 damage at 20.0"', 'about 0.9 damage at 20.0"'}


def great_fleet():
    ships = []
    for number in range(MOST_REHEARSED_WHOLE + 1):
        ships.append(blue(f"Vega {number}", GUNS, at=(3 * number, 0)))
        ships.append(red(f"Wolf {number}", at=(3 * number, 20), speed=10))
    return Situation("open", *ships).now()


def test_a_great_fleet_is_rehearsed_by_neighbourhoods_and_is_told_the_same():
    view = great_fleet()
    draft = Draft(view, [ship.name for ship in view.ships])
    draft.retype("Vega 0: fire Wolf 0\nVega 1: fire Wolf 99")
    forecast, plan = Forecast(draft, Draft(view, [])), draft.plans["Vega 0"]
    assert forecast.odds(plan, plan.given[0]) == 'about 2.4 damage at 10.0"'
    assert forecast.cautions_for(plan.unit) == []
    [warning] = forecast.cautions_for(draft.units["Vega 1"])
    assert warning.startswith("As things stand, Vega 1 will skip")
    assert forecast.whole.lucky.trace.actions == []
    assert cautions(view, draft.orders()) == [warning]


def test_a_great_fleet_is_shown_one_units_cautions_until_the_page_asks_for_all():
    view = great_fleet()
    editor = OrderEditor(view, [ship.name for ship in view.ships])
    editor.draft.retype("Vega 0: fire Wolf 99\nVega 99: fire Wolf 0")
    tapped = editor.update(Focus(unit="Vega 99"))
    assert tapped.cautions is None
    assert "Vega 99 will skip" in tapped.panels["send"]
    checked = editor.update(Focus(unit="Vega 99"), tapped.edition, checking=True)
    assert checked.cautions == cautions(view, editor.draft.orders())
    assert len(checked.cautions) == 2


@pytest.mark.parametrize("orders", ["hold", "launch", "jump"])
def test_the_plotted_move_is_the_one_that_is_flown_at_the_tables_edge(orders):
    ships = blue("Vega", "hangar", at=(50, 85), speed=10), red("Wolf", at=(50, 5))
    table = Situation("open", *ships, table=Table(100.0, 100.0))
    draft = Draft(table.now(), ["Vega"])
    draft.retype(f"Vega: {orders}")
    path = draft.plans["Vega"].path
    ship = table.turn(draft.text())["Vega"]
    assert (ship.x, ship.y) == (path.x, path.y)
