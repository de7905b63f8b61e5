#!/usr/bin/env python3
"""Play from a checkout: set up `.venv` if need be, and run `bogey` with these arguments."""

import os
import subprocess
import sys

from tools.environment import prepare

if __name__ == "__main__":
    # A game imports little of what is installed, so compiling it all would only delay the start.
    command = [str(prepare(".venv", ".", "--no-compile")), "-m", "bogey", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
