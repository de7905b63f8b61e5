"""Telling ship files apart, by what is in them and never by their names.

An importer is loaded only when a file needs it, since every scenario is read through this module.
"""

import re
from collections.abc import Iterable
from os.path import isfile
from pathlib import Path

from bogey.formats.built_ins import built_in_files
from bogey.formats.bulk import MOST_FLEETS
from bogey.formats.files import MOST_BYTES, check_size, file_bytes, file_title, reading, text_of
from bogey.formats.fleets import FLEET, Catalog, DesignIndex, Fleet, read_fleet
from bogey.formats.imports.share_link import is_link, shared_text
from bogey.formats.model import SCENARIO
from bogey.formats.parsing import json_of, toml_of, unfenced
from bogey.formats.plugins import find_sensor_system, read_rulings
from bogey.formats.sections import Section, shown
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.refusals import Unreadable, remedy

_JSON = re.compile(r'\s*(\{|\[\s*(\{|\]|"[^"]*"\s*,|[0-9]+\s*,))')
_TOML = re.compile(r"^[ \t[]*(design|ship|name|sensors|fleets)[ \t]*[].=]", re.I | re.M)
_NO_SHIP = (
    "it is no ship, fleet or scenario that Bogey knows; give a file or share link from "
    "ftShipBuilder, an export from the Full Thrust Fleet Manager, or Bogey's own TOML"
)


class ShipFile:
    """A file or link, parsed. If it is a Fleet Manager catalog, `catalog` holds its designs.

    A scenario's own ship files are looked for from `folder`, and refused without one.
    """

    def __init__(self, given: bytes | str, source: str = "", folder: Path | None = None) -> None:
        data = given.encode(errors="replace") if isinstance(given, str) else given
        self.source = source
        self._name = file_title(source)
        self.folder = folder
        self.data = data
        self.size = len(data)
        """For a link, what it unpacks to."""
        self._json: Section | None = None
        self.toml: Section | None = None
        self.catalog: Catalog = {}
        self.names_files = False
        with reading(source):
            check_size(len(data))
            if not data.startswith(b"PK"):
                self._parse(unfenced(data.decode() if isinstance(given, str) else text_of(data)))

    @classmethod
    def at(cls, path: Path, source: str = "") -> "ShipFile":
        with reading(source or path):
            data = file_bytes(path)
        return cls(data, source or str(path), path.parent)

    def _parse(self, text: str) -> None:
        if is_link(text):
            text = shared_text(text)
            self.size = len(text)
        if _JSON.match(text):
            values = json_of(text)
            self._json = Section({"presets": values} if isinstance(values, list) else values)
            if "designs" in self._json and "kind" not in self._json:
                from bogey.formats.imports import fleet_manager

                self.catalog = fleet_manager.designs_by_id(self._json)
        elif _TOML.search(text):
            self.toml = toml_of(text)
            self.names_files = "fleets" in self.toml
        else:
            raise Unreadable(_NO_SHIP if text.strip() else "it is empty; save or copy it again")

    def fleets(self, catalog: Catalog | None = None) -> list[Fleet]:
        """`catalog` supplies the book designs that a Fleet Manager fleet only refers to."""
        with reading(self.source):
            if self._json:
                fleets = self._from_json(self._json, catalog or {})
            elif self.toml:
                fleets = [self._from_toml(self.toml)]
            else:
                from bogey.formats.imports.backup import read_backup

                fleets = read_backup(self.data, self._name, catalog or {})
            if not any(fleet.designs for fleet in fleets):
                raise Unreadable("it holds no designs; add a ship and save it again")
            return fleets

    def _from_json(self, file: Section, catalog: Catalog) -> list[Fleet]:
        from bogey.formats.imports import fleet_manager, ship_builder

        kind = str(file.get("kind")).lower()
        if ship_builder.is_ship(file):
            return [ship_builder.fleet_of(file.name("name", self._name), [file])]
        if kind == "ftdesign" or "tmf" in file:
            design = file if "tmf" in file else file.table("design")
            return [fleet_manager.read_designs(design.name("name", self._name), [design])]
        if kind == "ftfleet":
            designs = {**catalog, **fleet_manager.designs_by_id(file)}
            return [fleet_manager.read_fleet(file.table("fleet"), self._name, designs)]
        if kind == "ftcampaign":
            raise Unreadable("it is a Fleet Manager campaign; export each of its fleets instead")
        if self.catalog:
            return [fleet_manager.read_designs(self._name, list(self.catalog.values()))]
        if "ships" in file:
            return [ship_builder.read_fleet(file, self._name)]
        listed = [item for item in file.items("presets", MOST_SHIPS) if isinstance(item, dict)]
        if listed and ship_builder.is_ship(Section(listed[0])):
            return [ship_builder.fleet_of(self._name, file.tables("presets", "ship", MOST_SHIPS))]
        if listed and "ships" in Section(listed[0]):
            presets = file.tables("presets", "fleet", MOST_FLEETS)
            return [ship_builder.read_fleet(fleet, self._name) for fleet in presets]
        raise Unreadable(_NO_SHIP)

    def _from_toml(self, file: Section) -> Fleet:
        """Of a scenario, its own designs and those that its ships take from elsewhere."""
        if not any(key in file for key in SCENARIO.keys if key not in FLEET.keys):
            return read_fleet(file, self._name)
        index = DesignIndex(file.only(SCENARIO.keys), named_fleets(file, self.folder))
        own = index.own
        used = [index.design_of(ship) for ship in file.tables("ship", "ship", MOST_SHIPS)]
        designs = dict.fromkeys([*own.values(), *used])
        fleet = Fleet(file.name("name", self._name), designs)
        fleet.headings = {design: heading for heading, design in own.items()}
        fleet.notes = {d: n for d, n in index.notes.items() if d in designs}
        system = find_sensor_system(str(file.get("sensors") or "open").lower())
        fleet.prices = system(read_rulings(file.table("rules"), system), False)
        return fleet


def catalog_of(files: Iterable[ShipFile]) -> Catalog:
    return {key: design for file in files for key, design in file.catalog.items()}


def built_in_fleet(name: str) -> Fleet:
    return _built_in_file(name).fleets()[0]


def _built_in_file(name: str) -> ShipFile:
    return ShipFile(built_in_files("fleets")[name.lower()].read_text("utf-8"), name)


def read_source(source: str) -> tuple[bytes, str, Path | None]:
    """What a path, a link or a built-in's name holds, what to call it, and its folder if any."""
    path = Path(source)
    if not isfile(source):
        if is_link(source):
            return source.encode(errors="replace"), "share link", None
        path = {**built_in_files(), **built_in_files("fleets")}.get(source.lower(), path)
    with reading(source):
        return file_bytes(path), source, path.parent


def _named_file(file: Section, name: object, folder: Path | None) -> ShipFile:
    if isinstance(name, str) and is_link(name):
        return ShipFile(name, "share link")
    name = file.as_name(name, "fleets")
    built_ins = built_in_files("fleets")
    if name.lower() in built_ins:
        return _built_in_file(name)
    if folder is None:
        problem = f"{shown(name)} is no built-in fleet, and a scenario sent here can name no file"
        raise file.refusal("fleets", f"{problem}; import the ships, or {remedy(name, built_ins)}")
    path = folder / name.replace("\\", "/")
    if not isfile(path):
        advice = "give its path from the scenario's folder" if path.suffix else ""
        problem = f"there is no file or built-in fleet {shown(name)}"
        raise file.refusal("fleets", f"{problem}; {advice or remedy(name, built_ins)}")
    found = ShipFile.at(path, name)
    if found.names_files:
        raise file.refusal("fleets", f"{name} names fleets of its own; name those here instead")
    return found


def named_fleets(file: Section, folder: Path | None) -> list[Fleet]:
    """What a scenario's `fleets` names: built-in fleets, share links and files under `folder`."""
    files = []
    for name in SCENARIO.keys["fleets"].read(file):
        files.append(_named_file(file, name, folder))
        if sum(found.size for found in files) > MOST_BYTES:
            raise file.refusal("fleets", "together they are past the limit of 10 MB; name fewer")
    catalog = catalog_of(files)
    return [fleet for found in files for fleet in found.fleets(catalog)]
