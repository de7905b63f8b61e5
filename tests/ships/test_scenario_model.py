"""One declaration of a key is enough for the reader, writer, schema, draft, form and copies."""

from dataclasses import dataclass

import pytest

from bogey.formats.keys import Model, Whole
from bogey.formats.model import DESIGN, GOAL, SHIP
from bogey.formats.sections import Section
from bogey.referee.codec import layout_of
from bogey.referee.scenario import Goal
from bogey.rules.refusals import Unreadable
from bogey.web.pages import render
from bogey.web.shipyard.drafts import draft_of


@dataclass
class TimedGoal:
    kind: str
    by: int = 3


TIMED = Model(TimedGoal, GOAL.keys["kind"], Whole("by", "The last turn.", 1, 9, label="By turn"))


def test_a_new_key_is_read_checked_and_written():
    goal = TIMED.read(Section({"kind": "exit", "BY": 5}))
    assert (goal.by, TIMED.write(goal)) == (5, {"kind": "exit", "by": 5})
    assert TIMED.write(TIMED.read(Section({"kind": "exit"}))) == {"kind": "exit"}
    with pytest.raises(Unreadable, match="goal 1, by: 10 will not do; give a whole number from 1"):
        TIMED.read(Section({"kind": "exit", "by": 10}, "goal 1"))


def test_a_new_key_is_in_the_schema_the_draft_and_the_form():
    assert TIMED.schema()["properties"]["by"] == {
        "type": "integer",
        "minimum": 1,
        "maximum": 9,
        "default": 3,
        "description": "The last turn.",
    }
    draft = draft_of(TIMED)(by=7)
    form = render("shipyard/design_form.html", DESIGN=TIMED, draft=dict(draft, rows=[]), kinds={})
    assert "By turn" in form
    assert 'data-set="[&#34;by&#34;]" value="7"' in form


@pytest.mark.parametrize(
    ("model", "others"),
    [(GOAL, ""), (SHIP, "x y condition"), (DESIGN, "outer_layers parts rows crew by_kind")],
)
def test_a_record_has_no_field_that_a_file_would_drop_unnoticed(model, others):
    filled = {key.field for key in model.keys.values()}
    assert set(layout_of(model.record).fields) - filled == set(others.split())


def test_a_copy_keeps_every_other_field_and_refuses_a_misspelt_one():
    goal = Goal("exit", edge="top", public=True)
    copy = goal.replace(points=2)
    assert (copy.edge, copy.public, copy.points, goal.points) == ("top", True, 2, 1)
    with pytest.raises(AttributeError, match="pionts"):
        Goal("exit").replace(pionts=2)
