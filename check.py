#!/usr/bin/env python3
"""Test a checkout as CI does: set up `.venv-test`, then lint, check types, and run every test.

Meanwhile the core is compiled, and its tests are run against that too; those that play battles in
bulk run only there. The server and the commands are also tested on the lowest versions that
`pyproject.toml` allows. Given any arguments, it runs only pytest, with them.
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
    "terrain",
    "muster",
    "campaign",
    "table",
    "store",
    "planner",
    "examples",
    "manual",
    "cli/test_game_manual.py",
]
BULK_TESTS = [
    "bots",
    "lab",
    "manual/test_manual.py",
    "referee/test_built_ins.py",
    "referee/test_conformance.py",
    "referee/test_resample.py",
    "referee/test_twins.py",
]
"""These play many battles, so they run once, on the wheel."""
LOWEST_TESTS = [
    "--disable-plugin-autoload",  # The newer versions' plugins are still in sight.
    *("-p", "xdist"),
    "tests/cli/test_game_commands.py",
    "tests/lab/test_lab_routes.py",
    "tests/lab/test_workers.py",
    "tests/server/test_hosting.py",
    "tests/server/test_notice_certificates.py",
    "tests/server/test_orders_over_http.py",
    "tests/server/test_post.py",
    "tests/ships/test_shipyard_routes.py",
]
IN_PARALLEL = ["--numprocesses", "auto", "--dist", "worksteal"]
"""A worker that has finished takes half of what another has left, so none is left with a tail."""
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
    left_out = shutil.ignore_patterns("*.egg-info", "__pycache__")
    for name in ("src", "docs", "examples"):
        shutil.copytree(ROOT / name, scratch / "source" / name, ignore=left_out)
    for name in ("pyproject.toml", "setup.py", "README.md", "CHANGELOG.md", "LICENSE"):
        shutil.copy(ROOT / name, scratch / "source")
    command = installing(python, scratch / "wheel", "--no-deps", str(scratch / "source"))
    return subprocess.Popen(command, env={**os.environ, "BOGEY_OPT_LEVEL": "0"})


def passes(title: str, command: list[str], **env: str) -> bool:
    print(f"\n== {title}", flush=True)
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **env}) == 0


def wheel_passes(pytest: list[str], wheel: Path) -> bool:
    """With no C compiler the wheel is pure Python, so only the tests that have not yet run do."""
    is_compiled = any(wheel.glob("bogey/core__mypyc*"))
    areas = [*BULK_TESTS, *COMPILED_TESTS] if is_compiled else BULK_TESTS
    command = [*pytest, *(f"tests/{area}" for area in areas)]
    passed = passes("tests of the wheel", command, PYTHONPATH=str(wheel))
    if not is_compiled:
        print("\nThere is no C compiler here, so the compiled core was not tested.")
    return passed and (is_compiled or not os.environ.get("CI"))


def main() -> int:
    # Without bytecode, each process that a test starts compiles all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    python = prepare(".venv-test", ".[test]")
    pytest = [str(python), "-m", "pytest", "-q"]
    if sys.argv[1:]:
        return subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT)
    pytest += IN_PARALLEL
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
        "tests": [*pytest, *(f"--ignore=tests/{area}" for area in BULK_TESTS)],
    }
    with tempfile.TemporaryDirectory() as folder:
        wheel, lowest = Path(folder, "wheel"), Path(folder, "lowest")
        with (
            start_compiling(python, Path(folder)) as build,
            subprocess.Popen(installing(python, lowest, *lowest_versions())) as install,
        ):
            failed = [
                title
                for title, command in checks.items()
                if not passes(title, command, DENO_NO_UPDATE_CHECK="1")
            ]
        on_lowest = [*pytest, *LOWEST_TESTS]
        if install.returncode or not passes("lowest versions", on_lowest, PYTHONPATH=str(lowest)):
            failed.append("lowest versions")
        if build.returncode or not wheel_passes(pytest, wheel):
            failed.append("wheel")
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nAll checks pass.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
