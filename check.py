#!/usr/bin/env python3
"""Test a checkout as CI does: set up `.venv-test`, then lint, check types, and run every test.

Meanwhile the core is compiled, and its tests are run against that too. The server and the commands
are also tested on the lowest versions that `pyproject.toml` allows. Given any arguments, it runs
only pytest, with them.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tools.environment import ROOT, prepare

COMPILED_TESTS = [
    "rules",
    "sensors",
    "referee",
    "bots",
    "terrain",
    "muster",
    "campaign",
    "table",
    "store",
    "lab",
    "planner",
    "examples",
    "manual",
    "cli/test_game_manual.py",
]
LOWEST_TESTS = [
    "--disable-plugin-autoload",  # The newer versions' plugins are still in sight.
    "tests/cli/test_game_commands.py",
    "tests/lab/test_lab_routes.py",
    "tests/lab/test_workers.py",
    "tests/server/test_hosting.py",
    "tests/server/test_notice_certificates.py",
    "tests/server/test_orders_over_http.py",
    "tests/server/test_post.py",
    "tests/ships/test_shipyard_routes.py",
]
SOURCES = ["src", "benchmarks", "proofs", "tools", "examples", "play.py", "check.py"]


def installing(python: Path, folder: Path, *what: str) -> list[str]:
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    return [*pip, "--no-compile", "--no-warn-conflicts", "--target", str(folder), *what]


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    bounds = [*project["dependencies"], *extras["notices"], *extras["cluster"]]
    return [bound.replace(">=", "==") for bound in bounds]


def start_compiling(python: Path, scratch: Path) -> subprocess.Popen[bytes]:
    """Install a wheel built from a copy of the source, to keep build files out of the checkout."""
    shutil.copytree(
        ROOT / "src", scratch / "source/src", ignore=shutil.ignore_patterns("*.egg-info")
    )
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, scratch / "source")
    command = installing(python, scratch / "wheel", "--no-deps", str(scratch / "source"))
    return subprocess.Popen(command, env={**os.environ, "BOGEY_OPT_LEVEL": "0"})


def passes(title: str, command: list[str], **env: str) -> bool:
    print(f"\n== {title}", flush=True)
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **env}) == 0


def main() -> int:
    python = prepare(".venv-test", ".[test]")
    pytest = [str(python), "-m", "pytest", "-q"]
    if sys.argv[1:]:
        return subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT)
    ruff, mypy, layers, deno = (
        str(python.with_name(name)) for name in ("ruff", "mypy", "lint-imports", "deno")
    )
    scripts = [str(path.relative_to(ROOT)) for path in sorted((ROOT / "src").rglob("*.js"))]
    checks = {
        "ruff": [ruff, "check"],
        "ruff format": [ruff, "format", "--check"],
        "mypy": [mypy, *SOURCES],
        "import-linter": [layers],
        "script types": [deno, "check", "--quiet", *scripts],
        "script lint": [deno, "lint", "--quiet", *scripts],
        "script format": [deno, "fmt", "--quiet", "--check", *scripts],
        "tests": [*pytest, "--numprocesses", "auto"],
    }
    with tempfile.TemporaryDirectory() as folder:
        wheel = Path(folder, "wheel")
        with start_compiling(python, Path(folder)) as build:
            failed = [
                title
                for title, command in checks.items()
                if not passes(title, command, DENO_NO_UPDATE_CHECK="1")
            ]
        lowest = Path(folder, "lowest")
        if not (
            passes("lowest versions", installing(python, lowest, *lowest_versions()))
            and passes("tests on them", [*pytest, *LOWEST_TESTS], PYTHONPATH=str(lowest))
        ):
            failed.append("lowest versions")
        compiled = [*checks["tests"], *(f"tests/{area}" for area in COMPILED_TESTS)]
        if build.returncode:
            failed.append("wheel")
        elif not any(wheel.glob("bogey/core__mypyc*")):
            print("\nThere is no C compiler here, so the compiled core was not tested.")
            failed += ["compiled core"] if os.environ.get("CI") else []
        elif not passes("tests of the compiled core", compiled, PYTHONPATH=str(wheel)):
            failed.append("compiled core")
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nAll checks pass.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
