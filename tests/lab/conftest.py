import json

import pytest
from click.testing import CliRunner

from bogey.cli import main

SKIRMISH = """
name = "Skirmish"
sensors = "suites"
turns = 4
design.Boat = { mass = 20, hull = 3, thrust = 4, systems = ["beam-2 FP F FS x2", "firecon"] }
ship = [
  { side = "Blue", name = "One", design = "Boat", at = [0, 0], course = 3, speed = 4 },
  { side = "Red", name = "One", design = "Boat", at = [36, 0], course = 9, speed = 4 },
]
"""


class Command:
    """`bogey`, run in this process."""

    def run(self, *words):
        return CliRunner().invoke(main.bogey, list(map(str, words)), catch_exceptions=False)

    def text(self, *words):
        result = self.run(*words)
        assert result.exit_code == 0, result.output
        return result.stdout

    def json(self, *words):
        return json.loads(self.text(*words, "--json"))

    def refusal(self, *words):
        result = self.run(*words)
        assert (result.exit_code, result.stdout) == (2, "")
        return result.stderr


@pytest.fixture
def bogey():
    return Command()


@pytest.fixture
def skirmish(tmp_path):
    """The path of a very short battle between two like boats."""
    path = tmp_path / "skirmish.toml"
    path.write_text(SKIRMISH)
    return path
