"""The scenarios and fleets that come with Bogey. Their files are known to be sound UTF-8."""

import tomllib
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent.parent / "scenarios"


class BuiltIn(NamedTuple):
    """What a list of the built-in scenarios shows. `name` is what `load_scenario` takes."""

    name: str
    title: str
    about: str
    sensors: str
    sides: list[str]


def built_in_files(folder: str = "") -> dict[str, Path]:
    """The built-in scenarios by name, or with `fleets` the built-in fleets."""
    return {path.stem: path for path in sorted((_FOLDER / folder).glob("*.toml"))}


def built_in_scenarios() -> list[BuiltIn]:
    """Reads only the headings, so it is quick."""
    return [_listed(path) for path in built_in_files().values()]


def _listed(path: Path) -> BuiltIn:
    file = tomllib.loads(path.read_text("utf-8"))
    sides = sorted({*(ship["side"] for ship in file.get("ship", [])), *file.get("side", {})})
    return BuiltIn(path.stem, file["name"], file["about"].strip(), file["sensors"], sides)
