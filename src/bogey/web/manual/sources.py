"""The manual's files, and the address of each under `manual/`."""

from functools import cache
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_PACKAGED = _HERE / "files"
ROOT = _PACKAGED if _PACKAGED.is_dir() else _HERE.parents[3]
"""A wheel has a copy of the files, which `setup.py` makes. A checkout has the originals."""

CONTENTS = ""
"""The address of the contents page, which is the README's table of the manual."""


@cache
def sources() -> dict[str, Path]:
    """By address. A page's address has no ending, and any other file keeps its own."""
    docs = ROOT / "docs"
    return {
        CONTENTS: ROOT / "README.md",
        "changelog": ROOT / "CHANGELOG.md",
        **{
            path.relative_to(docs).as_posix().removesuffix(".md"): path
            for path in sorted(docs.rglob("*.*"))
        },
        **{f"examples/{path.name}": path for path in ROOT.glob("examples/*.py")},
    }


@cache
def addresses() -> dict[Path, str]:
    return {path: address for address, path in sources().items()}


def page_names() -> list[str]:
    return [address for address, path in sources().items() if path.suffix == ".md"]
