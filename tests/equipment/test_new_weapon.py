"""A new weapon is one new file: with nothing else edited, it passes the conformance tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bogey.rules import weapon

HERE = Path(__file__).parent


@pytest.mark.skipif(not weapon.__file__.endswith(".py"), reason="it must be compiled with the core")
def test_a_weapon_in_one_new_file_conforms():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-p",
        "support.trial_weapon",
        "-k",
        "arc-lance",
        "-v",
    ]
    paths = os.pathsep.join([str(Path(weapon.__file__).parents[2]), str(HERE.parent)])
    run = subprocess.run(
        [*command, str(HERE / "test_conformance.py")],
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "test_a_bot_closes_and_fights_with_it[arc-lance] PASSED" in run.stdout
