"""The first seeds of `python -m proofs.parsers`, and what later ones found."""

import pytest
from support.fuzzing import TARGETS, OrderText
from support.limits import scenario

from bogey.bots.doctrine import DOCTRINES
from bogey.bots.roster import bot_named
from bogey.formats.scenarios import scenario_from_text
from bogey.referee import sequence
from bogey.referee.view import view_for

INPUTS = {"orders": 200, "mail": 150, "scenarios": 8, "rosters": 200, "ships": 100, "links": 50}


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_is_refused_or_can_be_used(name, monkeypatch):
    monkeypatch.setattr(OrderText, "variants", 4)
    assert {TARGETS[name](seed).run() for seed in range(INPUTS[name])} == {True, False}


@pytest.mark.parametrize("doctrine", DOCTRINES)
@pytest.mark.parametrize("firecons", range(5))
def test_a_bot_pays_for_its_attempts_where_none_is_free(doctrine, firecons):
    design = {"systems": ["firecon"] * firecons}
    text = scenario(4, design=design, sensors="locks", rules={"free_attempts": 0})
    battle = sequence.start(scenario_from_text(text), "fuzz")
    sequence.answer(battle, 0, bot_named(doctrine).decide(view_for(battle, 0)))
    assert battle.sides[0].decision.answered
