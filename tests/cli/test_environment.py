"""`play.py` and `check.py` set up their own environments. A stand-in pip lists what it is asked."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.environment import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows' environments hold no links")

START = """
import venv
from tools.environment import prepare

venv.EnvBuilder._setup_pip = lambda *_: None
print(prepare(".venv", "."))
"""
PIP = """
import os, sys, time
print(*sys.argv[1:], file=open("asked", "a"))
time.sleep(float(os.environ.get("SECONDS_TAKEN", 0)))
sys.exit(os.environ.get("FAULT"))
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "clone"
    (root / "tools").mkdir(parents=True)
    shutil.copy(ROOT / "tools/environment.py", root / "tools")
    for name, text in {"pyproject.toml": "", "constraints.txt": "", "pip.py": PIP}.items():
        (root / name).write_text(text)
    return root


def start(root, **env):
    command = [sys.executable, "-c", START]
    return subprocess.Popen(command, cwd=root, env=env, stdout=subprocess.PIPE, text=True)


def installs(root, **env):
    """What pip has been asked, up to the end of one more start."""
    start(root, **env).communicate()
    return (root / "asked").read_text().splitlines()


def test_two_first_starts_at_once_install_once(checkout):
    starts = [start(checkout, SECONDS_TAKEN="0.5") for _ in range(2)]
    assert {each.communicate()[0] for each in starts} == {f"{checkout}/.venv/bin/python\n"}
    assert len(installs(checkout)) == 1


def test_it_installs_again_after_a_failure_or_a_change_of_pins(checkout):
    assert len(installs(checkout, FAULT="no network")) == 1
    assert len(installs(checkout)) == 2
    (checkout / "constraints.txt").write_text("click==8.2")
    _, _, last = installs(checkout)
    assert "--force-reinstall" not in last


def test_a_moved_checkout_has_its_scripts_written_again(checkout):
    installs(checkout)
    moved = checkout.rename(checkout.with_name("moved"))
    installs(moved, FAULT="no network")
    assert ["--force-reinstall" in line for line in installs(moved)] == [False, True, True]
    assert len(installs(moved)) == 3


@pytest.mark.parametrize("now", ["/no/such/python", "/bin/sh"])
def test_an_environment_whose_python_has_gone_or_changed_is_made_again(checkout, now):
    installs(checkout)
    python = checkout / ".venv/bin/python"
    was = python.resolve()
    python.unlink()
    python.symlink_to(now)
    assert len(installs(checkout)) == 2
    assert python.resolve() == was
