"""No clause is skipped without a line in its owner's log."""

import pytest
from support.situation import Situation, blue, red

from bogey.rules.events import Skipped

PARTS = "suite-1, pds, adfc, hangar, beam-1, firecon"


def reasons(view):
    skips = [event.fact for event in view.log if isinstance(event.fact, Skipped)]
    return {skip.clause: skip.why for skip in skips if skip.order == "clause"}


def far_apart(sensors, **options):
    ships = blue("Vega", PARTS), blue("Rigel", at=(3, 0)), blue("Mira", at=(9, 0))
    return Situation(sensors, *ships, red("Wolf", at=(0, 200)), **options)


@pytest.mark.parametrize(
    ("sensors", "orders", "clause", "why"),
    [
        ("open", "defend nearest", "defend nearest", "nothing is attacking it"),
        ("open", "cover Rigel", "cover Rigel", 'no such friend within 6" is under attack'),
        ("open", "cover Mira", "cover Mira", 'no such friend is within 6"'),
        ("open", "dump", "dump", "its power core is sound"),
        ("open", "+0\nVega/1: screen Rigel", "screen Rigel", "it has not been launched"),
        ("suites", "active when damaged; scan nearest", "scan nearest", "it is passive"),
        ("suites", "active when damaged; protect Rigel", "protect Rigel", "it is passive"),
        ("classic", "active when damaged; scan nearest", "scan nearest", "it is passive"),
    ],
)
def test_a_clause_with_nothing_to_do(sensors, orders, clause, why):
    table = far_apart(sensors, rules={"core_systems": True}).turn(f"Vega: {orders}")
    assert reasons(table.blue)[clause].startswith(why)


def test_a_side_that_passes_is_told_what_it_gave_up():
    table = far_apart("open", pace="step").turn("Vega: fire nearest").turn()
    while table.battle.field.turn == 1:
        table.give(table.sides[table.battle.waiting_for()[0]], "pass")
    assert reasons(table.blue) == {"fire nearest": "its side has passed"}
