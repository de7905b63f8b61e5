"""The first seeds of `python -m proofs.parsers`."""

import pytest
from support.fuzzing import TARGETS, OrderText

INPUTS = {"orders": 200, "scenarios": 8, "rosters": 200, "ships": 100, "links": 50}


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_is_refused_or_can_be_used(name, monkeypatch):
    monkeypatch.setattr(OrderText, "variants", 4)
    assert {TARGETS[name](seed).run() for seed in range(INPUTS[name])} == {True, False}
