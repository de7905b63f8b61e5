"""The virtual environment that `play.py` and `check.py` set up for themselves."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(folder: str, requirement: str, *options: str) -> Path:
    """Install the checkout, uncompiled, into `folder` if need be, and return its Python.

    `options` are for `pip install`.
    """
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Bogey needs Python 3.11 or later.")
    home = ROOT / folder
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    wanted = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    stamp = home / "installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Setting up {folder}; this happens once.", file=sys.stderr, flush=True)
        python.unlink(missing_ok=True)  # It cannot be written over while a build or server runs.
        venv.create(home, with_pip=True)
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        install = [*pip, *options, "--constraint", "constraints.txt", "--editable", requirement]
        if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The install failed; pip's message above says why.")
        stamp.write_text(wanted)
    return python
