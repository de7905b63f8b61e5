"""`play.py` builds the core in the background. A stand-in checkout makes each build instant."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import venv
from contextlib import suppress
from pathlib import Path

import pytest

from tools.environment import ROOT

builds = pytest.importorskip("tools.core.builds", reason="Windows makes no background build")
pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")

EXTENSION = """
#include <Python.h>
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "dice"};
PyMODINIT_FUNC PyInit_dice(void) {
    PyObject *made = PyModule_Create(&module);
    PyModule_AddStringConstant(made, "CORE", "compiled");
    return made;
}
"""
SETUP = """
import os, shutil, sys, sysconfig, time
from pathlib import Path

CORE = ("rules", "referee")
built = Path(sys.argv[-1], "bogey/rules", "dice" + sysconfig.get_config_var("EXT_SUFFIX"))
built.parent.mkdir(parents=True)
shutil.copy(os.environ["EXTENSION"], built)
print("compiling at", os.nice(0), flush=True)
while os.path.exists(os.environ["HOLD"]):
    time.sleep(0.01)
sys.exit(os.environ.get("FAULT"))
"""
MAIN = """
import subprocess, sys
from bogey.referee.table import steps
from bogey.rules import dice

print(dice.CORE, steps.WORD, flush=True)
if "serve" in sys.argv:
    input()
    subprocess.call([sys.executable, "-P", "-m", "bogey"])
"""
ENVIRONMENT = """
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
prepare = lambda *_: ROOT / ".venv/bin/python"
"""
FILES = {
    "setup.py": SETUP,
    "pyproject.toml": "[build-system]\nrequires = []",
    "README.md": "",
    "LICENSE": "",
    "tools/environment.py": ENVIRONMENT,
    "src/bogey/__init__.py": "",
    "src/bogey/__main__.py": MAIN,
    "src/bogey/rules/dice.py": "CORE = 'pure'",
    "src/bogey/referee/table/steps.py": "WORD = 'old'",
}


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Checkout:
    def __init__(self, root, extension):
        self.root = root
        self.core = root / ".venv/core"
        self.hold = root / "hold"
        self.env = {"PATH": os.environ["PATH"], "EXTENSION": extension, "HOLD": self.hold}
        shutil.copytree(ROOT / "tools/core", root / "tools/core")
        shutil.copy(ROOT / "play.py", root)
        for path, text in FILES.items():
            self.write(path, text)
        # At the real priority a build would wait for all the other tests.
        builder = root / "tools/core/builder.py"
        builder.write_text(builder.read_text().replace("os.nice(19)", "os.nice(1)"))
        self.make_environment()

    def make_environment(self):
        for link in self.root.glob(".venv/bin/python*"):
            link.unlink()
        venv.create(self.root / ".venv", symlinks=True)
        (packages,) = self.root.glob(".venv/lib/*/site-packages")
        (packages / "bogey.pth").write_text(str(self.root / "src"))
        (packages / "pip.py").write_text("import os, sys; sys.exit(os.environ.get('OFFLINE'))")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def let_an_hour_pass(self):
        for path in filter(Path.is_file, self.root.rglob("*")):
            if not path.is_symlink():
                os.utime(path, (path.stat().st_mtime - 3601,) * 2)

    def start(self, *arguments, **env):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, self.root / "play.py", *arguments]
        return subprocess.Popen(command, env=self.env | env, text=True, process_group=0, **pipes)

    def play(self, **env):
        said, news = self.start(**env).communicate(timeout=120)
        return said.strip(), news

    def build(self, **env):
        news = self.play(**env)[1]
        until(self.idle)
        return news

    def idle(self):
        held = builds.lock(self.core / "builder.lock")
        if held is not None:
            os.close(held)
        return held is not None

    def builder(self):
        return int((self.core / "builder.lock").read_text())

    def logs(self):
        return "".join(path.read_text() for path in self.core.glob("*/log.txt"))

    def end_builder(self):
        if self.core.exists() and not self.idle():
            with suppress(ProcessLookupError):
                os.kill(self.builder(), signal.SIGTERM)
            until(self.idle)


@pytest.fixture(scope="module")
def extension(tmp_path_factory):
    built = tmp_path_factory.mktemp("extension") / "dice.so"
    flags = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
    command = ["cc", "-shared", "-fPIC", *flags, "-I", sysconfig.get_path("include"), "-o", built]
    subprocess.run([*command, "-xc", "-"], input=EXTENSION, text=True, check=True)
    return built


@pytest.fixture
def checkout(tmp_path, extension):
    made = Checkout(tmp_path, extension)
    yield made
    made.end_builder()


def test_one_build_outlives_ctrl_c_and_is_used_once_it_is_whole(checkout):
    checkout.hold.touch()
    with checkout.start("serve") as server:
        assert server.stdout.readline() == "pure old\n"
        os.killpg(server.pid, signal.SIGINT)
        assert server.stderr.readline().startswith("Building a faster engine")
    until(lambda: "compiling" in checkout.logs())
    said, news = checkout.play()
    assert said == "pure old"
    assert "not ready yet" in news
    checkout.hold.unlink()
    until(checkout.idle)
    assert checkout.logs().count("compiling") == 1
    assert f"compiling at {min(os.nice(0) + 1, 19)}" in checkout.logs()
    assert checkout.play() == ("compiled old", "")
    assert checkout.play(BOGEY_COMPILE="0") == ("pure old", "")


def test_a_build_hides_no_edit(checkout):
    checkout.build()
    checkout.write("src/bogey/referee/table/steps.py", "WORD = 'newer'")
    assert checkout.play() == ("compiled newer", "")
    stale = str(*checkout.core.glob("*/modules"))
    for path in ("src/bogey/rules/dice.py", "setup.py", ".venv/pyvenv.cfg"):
        before = (checkout.root / path).read_text()
        checkout.write(path, before + "\n")
        assert checkout.play(BOGEY_CORE=stale)[0] == "pure newer"
        checkout.write(path, before)
    assert checkout.play()[0] == "compiled newer"
    checkout.write("src/bogey/rules/added.py", "")
    assert checkout.play()[0] == "pure newer"


def test_a_moved_checkout_keeps_its_build(checkout):
    checkout.build()
    checkout.root = checkout.root.rename(f"{checkout.root}-moved")
    checkout.make_environment()
    assert checkout.play() == ("compiled old", "")


def test_an_edited_core_is_built_only_once_it_is_left_alone(checkout):
    checkout.build()
    checkout.write("src/bogey/rules/dice.py", "CORE = 'edited'")
    said, news = checkout.play()
    assert said == "edited old"
    assert "15 minutes after edits end" in news
    checkout.end_builder()
    assert checkout.logs().count("compiling") == 1
    checkout.let_an_hour_pass()
    assert checkout.build().startswith("Building")
    assert checkout.play()[0] == "compiled old"


def test_old_builds_go_but_a_server_and_its_workers_keep_theirs(checkout):
    checkout.build()
    with checkout.start("serve") as server:
        assert server.stdout.readline() == "compiled old\n"
        for edit in range(3):
            checkout.write("src/bogey/rules/dice.py", f"CORE = {edit}")
            checkout.let_an_hour_pass()
            checkout.build()
        assert len(list(checkout.core.glob("*/modules"))) == 3  # The server's, and the last two.
        assert server.communicate("\n")[0] == "compiled old\n"


def test_a_build_that_is_killed_fails_or_will_not_load_is_unused_and_given_up(checkout):
    checkout.hold.touch()
    checkout.play()
    until(lambda: "compiling" in checkout.logs())
    checkout.end_builder()
    checkout.hold.unlink()
    (log,) = checkout.core.glob("*/log.txt")
    assert str(log) in checkout.build(FAULT="a type error")
    assert "a type error" in log.read_text()
    assert str(log) in checkout.build(EXTENSION=checkout.root / "LICENSE")
    assert "ImportError" in log.read_text()
    said, news = checkout.play()
    assert said == "pure old"
    assert "could not be built" in news
    assert str(log) in news
    assert checkout.idle()


def test_with_no_network_it_keeps_quiet_and_tries_later(checkout):
    checkout.build(OFFLINE="no network")
    assert checkout.build() == ""
    assert "compiling" not in checkout.logs()
    checkout.let_an_hour_pass()
    assert checkout.build() == ""
    assert checkout.play()[0] == "compiled old"


@pytest.mark.parametrize("env", [{"CC": "no-such-compiler"}, {"BOGEY_COMPILE": "0"}])
def test_with_no_compiler_or_no_wish_for_one_nothing_is_begun(checkout, env):
    assert checkout.play(**env) == ("pure old", "")
    assert not checkout.core.exists()


def test_no_input_of_the_real_build_imports_what_is_left_out_of_its_digest():
    inputs = builds.inputs(ROOT)
    assert {"src/bogey/bots/bot.py", "src/bogey/rules/events.py"} <= set(inputs)
    source = "".join((ROOT / path).read_text() for path in inputs if path.startswith("src/"))
    imports = [line for line in source.splitlines() if "from bogey." in line]
    for part in map(Path, builds.INDEPENDENT):
        assert (ROOT / part).exists()
        words = {part.parent.name, part.stem}
        spelt = (line.replace(".", " ").replace(",", " ").split() for line in imports)
        assert not [line for line in spelt if words <= set(line)]
