"""The user's own fleets and scenarios: ordinary TOML files under `library/` in the data folder."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import TypeVar

from bogey.formats.built_ins import built_in_files
from bogey.formats.comments import keeping_comments
from bogey.formats.design_table import DesignTables
from bogey.formats.files import check_size, reading, text_at
from bogey.formats.fleets import Catalog, Fleet, merged, read_fleet
from bogey.formats.keys import TomlTable
from bogey.formats.model import DESIGNS, SCENARIO, SHIPS
from bogey.formats.parsing import toml_at, toml_of
from bogey.formats.saving import fleet_toml, scenario_table, toml_text
from bogey.formats.scenarios import load_scenario, spare_designs
from bogey.formats.sections import folded, shown
from bogey.formats.ship_files import ShipFile, built_in_fleet, catalog_of
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Illegal, Refusal, Unreadable
from bogey.store.disk import draft_in, file_name

T = TypeVar("T")
BUILT_IN = "built-in:"
"""What the key of a built-in fleet or scenario starts with."""


def version_of(content: object) -> str:
    """A short text that changes when `content` does. A save says which version it replaces."""
    return sha256(repr(content).encode()).hexdigest()[:16]


class LibraryFolder:
    """One folder of the library. A file's key is its name without the suffix."""

    def __init__(self, folder: Path, suffix: str = ".toml") -> None:
        self.folder = folder
        self.suffix = suffix

    def files(self) -> dict[str, Path]:
        paths = sorted(self.folder.glob("[!.]*"), key=lambda path: path.stem)
        return {path.stem: path for path in paths if path.suffix.lower() == self.suffix}

    def path(self, key: str) -> Path:
        """A key is looked up, never joined to a path, so it cannot lead out of the folder."""
        files = self.files()
        if key not in files:
            problem = f"{shown(key)} is not among your {self.folder.name}"
            raise Unreadable(f"{problem}; it may have been deleted, so choose another")
        return files[key]

    def text(self, key: str) -> str:
        with reading(path := self.path(key)):
            return text_at(path)

    def put(self, data: bytes, name: str, key: str = "") -> str:
        """Replaces the file `key` whole or not at all; with no key, adds a file beside the rest."""
        with reading(name):
            check_size(len(data))
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft_in(self.folder, data) as draft:
                path = self.path(key) if key else self._claim(name)
                os.replace(draft, path)
        except OSError as error:
            problem = f"it cannot be saved in {self.folder} ({error.strerror})"
            raise Illegal(f"{name}: {problem}; check the folder and the disk") from None
        return path.stem

    def _claim(self, name: str) -> Path:
        """A new, empty file that is called after `name`, and numbered if need be."""
        words = "-".join(re.findall(r"[^\W_]+", name.lower()))
        stem, numbers = file_name(words[:50].strip("-") or "unnamed"), count(2)
        path = self.folder / f"{stem}{self.suffix}"
        while True:
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
            path = self.folder / f"{stem}-{next(numbers)}{self.suffix}"

    def delete(self, key: str) -> None:
        """One that has gone already is no fault: another tab, or a repeat, has deleted it."""
        try:
            if path := self.files().get(key):
                path.unlink()
        except OSError as error:
            problem = f"it cannot be deleted from {self.folder} ({error.strerror})"
            raise Illegal(f"{key}: {problem}; check the folder and the disk") from None


class Library:
    """Fleets, scenarios and Fleet Manager catalogs, each found by its key."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        folder = data_dir / "library"
        self.fleet_files = LibraryFolder(folder / "fleets")
        self.scenario_files = LibraryFolder(folder / "scenarios")
        self.catalog_files = LibraryFolder(folder / "catalogs", ".json")
        self._named: tuple[object, dict[str, str]] = (None, {})

    def fleet(self, key: str) -> Fleet:
        if key in _built_in_keys():
            return built_in_fleet(key.removeprefix(BUILT_IN))
        with reading(path := self.fleet_files.path(key)):
            return read_fleet(toml_at(path), key)

    def fleets(self) -> tuple[dict[str, Fleet], dict[str, str]]:
        """Every fleet by its key, the user's first; and the fault of each that cannot be read."""
        return _read_each(self.fleet, [*self.fleet_files.files(), *_built_in_keys()])

    def fleet_names(self) -> dict[str, str]:
        """The names of the fleets that have a design, by key. Cached until a file changes."""
        files = self.fleet_files.files().values()
        stamps = [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files]
        if stamps != self._named[0]:
            fleets, _ = self.fleets()
            self._named = stamps, {key: each.name for key, each in fleets.items() if each.designs}
        return self._named[1]

    def save_fleet(self, fleet: Fleet, key: str = "", copy_of: str = "") -> str:
        """The comments in the file that it replaces, or is a copy of, are kept."""
        data = self._fleet_file(fleet, key or copy_of)
        if key:
            self._spare_scenarios(key, fleet)
        return self.fleet_files.put(data, fleet.name, key)

    def delete_fleet(self, key: str) -> None:
        if key in self.fleet_files.files():
            self._spare_scenarios(key, Fleet(""))
        self.fleet_files.delete(key)

    def _spare_scenarios(self, key: str, successor: Fleet) -> None:
        """Writes out the designs of each scenario that would miss them once `key` is replaced."""
        for scenario_key, path in self.scenario_files.files().items():
            try:
                file = toml_at(path)
                names = [str(name) for name in SCENARIO.keys["fleets"].read(file)]
                used = {folded(ship.name("design")) for ship in SHIPS.sections(file)}
                used |= {folded(table.name("extends", "")) for table in DESIGNS.read(file).values()}
            except Refusal:
                continue
            paths = filter(os.path.isfile, (path.parent / n.replace("\\", "/") for n in names))
            if not any(named.samefile(self.fleet_files.path(key)) for named in paths):
                continue
            if not successor.designs or used & (_names_in(self.fleet(key)) - _names_in(successor)):
                with reading(f"{path.name} uses this fleet, so mend or delete it first"):
                    self.save_scenario(self.scenario(scenario_key), scenario_key)

    def _fleet_file(self, fleet: Fleet, key: str) -> bytes:
        """It is read back, since a fleet that had grown past a limit could never be opened."""
        text = fleet_toml(fleet)
        with reading(fleet.name):
            read_fleet(toml_of(text), fleet.name)
        return (keeping_comments(self.fleet_files.text(key), text) if key else text).encode()

    def catalog(self) -> Catalog:
        """Where two catalogs have one design, the later import wins."""
        paths = sorted(self.catalog_files.files().values(), key=lambda path: len(path.stem))
        return catalog_of(ShipFile.at(path) for path in paths)

    def take_in(self, files: list[ShipFile], into: str = "") -> dict[str, Fleet]:
        """Keeps every fleet in `files`, or none if one is refused.

        With the key of a fleet to go `into`, they join that one.
        A catalog is also kept as it came, for the fleets that will refer to it.
        """
        catalog = {**self.catalog(), **catalog_of(files)}
        fleets = [fleet for file in files for fleet in file.fleets(catalog) if fleet.designs]
        if into:
            fleets = [merged([self.fleet(into), *fleets])]
        ready = [(fleet, self._fleet_file(fleet, into)) for fleet in fleets]
        for file in files:
            if file.catalog:
                self.catalog_files.put(file.data, "catalog")
        return {self.fleet_files.put(data, fleet.name, into): fleet for fleet, data in ready}

    def scenarios(self) -> dict[str, str]:
        """Each scenario's title by its key. One that cannot be read says why when it is opened."""
        files = self.scenario_files.files()
        titles, _ = _read_each(lambda key: toml_at(files[key]).name("name", key), files)
        return {key: titles.get(key, key) for key in files}

    def scenario(self, key: str) -> Scenario:
        return load_scenario(self.scenario_files.path(key))

    def playable(self) -> tuple[dict[str, Scenario], dict[str, str]]:
        """The scenarios that can be played, by key; and the fault of each that cannot."""
        return _read_each(self.scenario, self.scenario_files.files())

    def save_scenario(self, scenario: Scenario, key: str = "") -> str:
        text = self.rewritten(scenario_table(scenario), key)
        return self.scenario_files.put(text.encode(), scenario.name, key)

    def rewritten(self, table: TomlTable, key: str = "") -> str:
        """A scenario's text, with what only the file `key` holds: comments and spare designs."""
        try:
            old = self.scenario_files.text(key)
            spares = spare_designs(toml_of(old), self.scenario_files.folder)
        except Refusal:
            return toml_text(table)
        designs = DesignTables(spares, written=table.get("design", {})).tables
        return keeping_comments(old, toml_text(SCENARIO.table(table | {"design": designs})))


def _read_each(
    read: Callable[[str], T], keys: Iterable[str]
) -> tuple[dict[str, T], dict[str, str]]:
    found, faults = {}, {}
    for key in keys:
        try:
            found[key] = read(key)
        except Refusal as refusal:
            faults[key] = str(refusal)
    return found, faults


def _built_in_keys() -> list[str]:
    return [BUILT_IN + name for name in built_in_files("fleets")]


def _names_in(fleet: Fleet) -> set[str]:
    """What a scenario may call the designs of a fleet."""
    return {folded(name) for h in fleet.by_heading() for name in (h, f"{fleet.name}/{h}")}
