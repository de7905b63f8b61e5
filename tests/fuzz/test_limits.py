"""`python -m proofs.limits` without the clock, and at smaller sizes."""

import tomllib

import pytest
from support.growth import cost_of
from support.limits import LIMITS, MB, padded_link, scenario
from support.served_limits import served_limits

from bogey.formats.scenarios import scenario_from_text
from bogey.rules.refusals import Illegal, Unreadable

BY_NAME = {limit.name: limit for limit in LIMITS}


def check(limit):
    assert limit.refusal(limit.make(limit.most)) == "", limit.name
    assert limit.words in limit.refusal(limit.make(limit.most + 1)), limit.name


@pytest.mark.parametrize("name", BY_NAME)
def test_a_limit_is_where_the_manual_says(name):
    check(BY_NAME[name])


def test_the_servers_limits_are_where_the_manual_says():
    with served_limits() as limits:
        for limit in limits:
            check(limit)


@pytest.mark.parametrize(
    "name", ["ships", "ships, inline", "designs", "lessons", "goals", "fleets", "systems"]
)
def test_a_file_far_past_a_limit_is_refused_by_name_without_being_parsed(name, monkeypatch):
    limit = BY_NAME[f"scenario: {name}"]
    monkeypatch.delattr(tomllib, "loads")
    refusal = limit.refusal(limit.make(55_000))
    assert f"55,000 is past the limit of {limit.words}" in refusal


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a." * 50_000 + "b = 1", "20 dots"),
        ("[[a]]\n" * 50_000, "50,000 keys or tables"),
        ("sensors = 0x" + "f" * 5000, "sensors: a number or word runs past 1,000 characters"),
        (scenario(about="a" * 2_000_000), "about: 2,000,002 characters are past any limit"),
    ],
    ids=["dots", "tables", "digits", "text"],
)
def test_bulk_of_no_known_kind_is_refused_too(text, words):
    with pytest.raises(Unreadable, match=words):
        scenario_from_text(text)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_prose_and_comments_are_not_counted_as_bulk(quotes):
    prose = "[={,." * 3000 + "." * 30
    lesson = f"[[lesson]] # it's {prose}\nturn = 1\ntext = {quotes}{prose}{quotes}\n"
    assert len(scenario_from_text(scenario(more=lesson * 20)).lessons) == 20


def test_a_rules_value_is_not_quoted_back_at_length():
    with pytest.raises(Illegal, match=r"stacking: 'a{59} will not do"):
        scenario_from_text(scenario(rules={"stacking": "a" * 10_000}))


def test_a_scenarios_links_cannot_unpack_past_the_limit_between_them():
    with pytest.raises(Unreadable, match="fleets: together they are past the limit of 10 MB"):
        scenario_from_text(scenario(fleets=[padded_link(6 * MB).decode()] * 100))


def test_memory_and_file_grow_in_step_with_ships_and_turns():
    cost_of("suites", 2, 1)
    base = cost_of("suites", 4, 3)
    wider, longer = cost_of("suites", 12, 3).over(base), cost_of("suites", 4, 9).over(base)
    assert max(wider.memory, wider.file, longer.file) < 3.5
    assert longer.memory < 1.5
