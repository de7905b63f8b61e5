"""Imports compiled modules from the folder that BOGEY_CORE names, and leaves the rest alone.

`builder` copies this into `.venv`, where each Python loads it as it starts.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location


class CoreFinder:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith("bogey."):
            return None
        file = os.path.join(self.folder, *name.split(".")) + EXTENSION_SUFFIXES[0]
        return spec_from_file_location(name, file) if os.path.exists(file) else None


if folder := os.environ.get("BOGEY_CORE"):
    sys.meta_path.insert(0, CoreFinder(folder))
