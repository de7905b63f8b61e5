"""When a wheel is built, compile the core and add the manual. The rest is in pyproject.toml.

The core is compiled whole or not at all. It stays pure Python in an editable install, so that a
stale extension never hides an edit; where there is no C compiler; and with BOGEY_COMPILE=0.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

CORE = ("rules", "sensors", "referee", "bots")
INTERPRETED = ("__init__.py", "events.py", "interventions.py", "table")
"""These set fields by name, which compiled classes cannot. The lab's battles use none of them."""
BUILDS = {"bdist_wheel", "build", "build_ext"}
MANUAL = ("README.md", "CHANGELOG.md", "docs/**/*.*", "examples/*.py")


class BuildWithManual(build_py):
    """Copies the manual into the package, from which the app serves it."""

    def manual(self) -> list[str]:
        return [path.as_posix() for pattern in MANUAL for path in Path().glob(pattern)]

    def get_source_files(self) -> list[str]:
        return [*super().get_source_files(), *self.manual()]

    def run(self) -> None:
        # pip builds in the checkout, where an earlier version's modules would get into the wheel.
        shutil.rmtree(Path(self.build_lib, "bogey"), ignore_errors=True)
        super().run()
        for source in [] if self.editable_mode else self.manual():
            copy = Path(self.build_lib, "bogey/web/manual/files", source)
            self.mkpath(str(copy.parent))
            self.copy_file(source, str(copy))


def can_compile() -> bool:
    """Whether the smallest extension builds: that takes a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


def extensions() -> list[Extension]:
    if os.environ.get("BOGEY_COMPILE") == "0" or not BUILDS & set(sys.argv) or not can_compile():
        return []
    from mypyc.build import mypycify

    sources = sorted(
        path.as_posix()
        for package in CORE
        for path in Path("src/bogey", package).rglob("*.py")
        if path.name not in INTERPRETED and path.parent.name not in INTERPRETED
    )
    modules: list[Extension] = mypycify(
        ["--follow-imports=silent", *sources],
        group_name="bogey.core",
        opt_level=os.environ.get("BOGEY_OPT_LEVEL", "3"),
        debug_level="0",
    )
    if sys.platform != "win32":
        for module in modules:
            # Fused multiply-adds would make compiled positions differ from interpreted ones.
            # Hidden symbols let the compiler inline the core's small functions.
            # The rest spare a jump on each call into Python, and a check after each square root.
            flags = ["-ffp-contract=off", "-fvisibility=hidden", "-fno-plt", "-fno-math-errno"]
            # In a million lines of generated C, GCC takes minutes to look for this one warning.
            flags.append("-Wno-misleading-indentation")
            module.extra_compile_args = [*module.extra_compile_args, *flags]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_py": BuildWithManual})
