#!/usr/bin/env python3
"""Play from a checkout: set up `.venv` if need be, and run `bogey` with these arguments."""

import os
import subprocess
import sys

from tools.environment import prepare

if __name__ == "__main__":
    # A game imports little of what is installed, so making all its bytecode would delay the start.
    python = prepare(".venv", ".", "--no-compile")
    command = [str(python), "-m", "bogey", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))

    from tools.core.start import choose_core  # It needs Python 3.11, and POSIX's file locks.

    choose_core(python)
    os.execv(command[0], command)
