import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bogey
from bogey.referee.verbs import BASE_VERBS
from bogey.sensors.catalogue import sensor_system

DOCS = Path(__file__).parents[2] / "docs"
ORDERS = (DOCS / "orders.md").read_text()


def test_the_python_page_s_examples(tmp_path):
    """In a process of its own, since the page defines a sensor system."""
    command = [sys.executable, "-m", "doctest", str(DOCS / "python.md")]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "")


def test_the_package_s_own_example_and_names():
    assert doctest.testmod(bogey) == (0, 4)
    assert all(getattr(bogey, name) for name in bogey.__all__)
    assert not hasattr(bogey, "nonsense")


def test_the_orders_page_s_examples_and_refusals():
    game = bogey.new_game("first-suites")
    examples = re.findall(r"```orders\n(.*?)```", ORDERS, re.DOTALL)
    assert all(game.check("Blue", text).text for text in examples)
    refusals = re.findall(r"\| (Unreadable|Illegal|Stale) \| `(.*)` \| `(.*)` \|", ORDERS)
    assert (len(examples), len(refusals)) == (3, 4)
    for kind, text, message in refusals:
        with pytest.raises(getattr(bogey, kind), match=f"^{re.escape(message)}$"):
            game.check("Blue", text)


def test_every_verb_is_on_the_orders_page():
    systems = [sensor_system(name) for name in ("suites", "locks", "classic")]
    verbs = BASE_VERBS + [verb for system in systems for verb in system.verbs]
    assert [verb.name for verb in verbs if f"`{verb.name}" not in ORDERS] == []
