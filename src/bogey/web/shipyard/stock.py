"""The fleets that the pages offer: the library's by key, and the built-in ones."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from fastapi import Response

from bogey.formats.design_table import unused_name
from bogey.formats.files import built_in_files
from bogey.formats.fleets import Fleet
from bogey.formats.sections import folded
from bogey.formats.ship_files import built_in_fleet
from bogey.rules.design import Design
from bogey.rules.refusals import Refusal, Unreadable, remedy
from bogey.store.library import Library

BUILT_IN = "built-in:"


def fleet_at(library: Library, key: str) -> Fleet:
    name = key.removeprefix(BUILT_IN)
    if key.startswith(BUILT_IN) and name in built_in_files("fleets"):
        return built_in_fleet(name)
    return library.fleet(key)


def all_fleets(library: Library) -> tuple[dict[str, Fleet], dict[str, str]]:
    """Every fleet by its key, the user's first; and the fault of each that cannot be read."""
    fleets, faults = {}, {}
    built_ins = [BUILT_IN + name for name in built_in_files("fleets")]
    for key in [*library.fleet_files.files(), *built_ins]:
        try:
            fleets[key] = fleet_at(library, key)
        except Refusal as refusal:
            faults[key] = str(refusal)
    return fleets, faults


def fleet_names(library: Library) -> dict[str, str]:
    """The names of the fleets that have a design to offer, by key. Asked at every change."""
    files = library.fleet_files.files().values()
    stamps = tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in files)
    return _names(library.data_dir, stamps)


@lru_cache(maxsize=1)
def _names(data_dir: Path, _stamps: object) -> dict[str, str]:
    fleets, _ = all_fleets(Library(data_dir))
    return {key: fleet.name for key, fleet in fleets.items() if fleet.designs}


def design_in(fleet: Fleet, heading: str) -> Design:
    designs = fleet.by_heading()
    if heading not in designs:
        raise Unreadable(f"{fleet.name} has no design '{heading}'; {remedy(heading, designs)}")
    return designs[heading]


def copy_name(name: str, taken: Iterable[str]) -> str:
    """`name` if it is free, or else `name (copy)`, numbered if need be."""
    names = set(map(folded, taken))
    return unused_name(f"{name[:180]} (copy)", names) if folded(name) in names else name


def toml_file(text: str) -> Response:
    return Response(text, media_type="application/toml")
