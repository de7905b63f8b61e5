"""The manual and the tests keep up with the rules."""

import json
import re
from pathlib import Path

import pytest

from bogey.referee.rulebook import rule_keys

ROOT = Path(__file__).parents[2]
PAGES = {"base": "base-game", "prices": "suites", "suites": "suites", "locks": "locks"}
PAGES |= {"classic": "classic"}
RULES = [("G", 7, "base-game"), ("S", 24, "suites"), ("L", 18, "locks")]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("group", "name"), PAGES.items())
def test_every_rules_key_is_in_the_manual_with_its_default(group, name):
    rows = dict(re.findall(r"^\| `(\w+)` \| `([^`]+)` \|", page(name), re.MULTILINE))
    keys = rule_keys()[group]
    assert [json.loads(rows.get(key.name, "null")) for key in keys] == [k.default for k in keys]


@pytest.mark.parametrize(("letter", "last", "name"), RULES)
def test_every_rule_is_in_the_manual_and_in_the_name_of_a_test(letter, last, name):
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "tests").glob("*/test_*.py")]
    names = " ".join(re.findall(r"def test(\w+)", "".join(sources)))
    rules = [f"{letter}{number}" for number in range(1, last + 1)]
    assert [rule for rule in rules if f"_{rule.lower()}_" not in names] == []
    assert [rule for rule in rules if not re.search(rf"(\*\*|\| ){rule}\b", page(name))] == []
