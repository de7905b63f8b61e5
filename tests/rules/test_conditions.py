"""A clause does the same whether it is given outright or falls due on a condition."""

import pytest
from support.situation import Situation, blue, red

from bogey.formats.reports.text import report_text


@pytest.mark.parametrize(
    ("sensors", "parts", "clause", "dice"),
    [
        ("open", "needle F, beam-1, firecon", "fire B2 with needle at firecon", {"fire": [5]}),
        ("open", "smr FP F FS, firecon", "salvo at 0, 20", {}),
        ("suites", "suite-2", "disguise size-4 x2", {"ew": [4, 4]}),
    ],
)
def test_a_clause_that_falls_due_keeps_its_mounts_aim_place_number_and_count(
    sensors, parts, clause, dice
):
    def played(condition):
        table = Situation(sensors, blue("Vega", parts), red("Wolf", at=(0, 10)))
        mode = "active; " if sensors == "suites" else ""
        script = {f"Vega {purpose}": faces for purpose, faces in dice.items()}
        table.turn(f"Vega: {mode}{clause} {condition}", dice=script)
        return report_text(table.blue), report_text(table.red), table.blue.ship("Vega").notes

    assert played("when within 10") == played("")


@pytest.mark.parametrize(("distance", "hull"), [(10, 39), (10.1, 40)])
def test_within_is_inclusive(distance, hull):
    table = Situation("open", blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, distance)))
    table.turn("Vega: hold until within 10", dice={"Vega fire": [4] * (40 - hull)})
    assert table["Wolf"].hull == hull
