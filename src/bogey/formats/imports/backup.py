"""A Fleet Manager backup: a zip of designs and fleets, read in memory."""

import zlib
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bogey.formats.bulk import MOST_DESIGNS
from bogey.formats.files import MOST_BYTES, reading, text_of
from bogey.formats.fleets import Catalog, Fleet
from bogey.formats.imports.fleet_manager import read_designs, read_fleet
from bogey.formats.parsing import json_of
from bogey.formats.sections import Section, shown
from bogey.rules.refusals import Unreadable


def _folder(member: ZipInfo) -> str:
    """Zipping a backup's folder again adds a level, and on a Mac hidden files too."""
    path = PurePosixPath(member.filename.lower().replace("\\", "/"))
    wanted = path.suffix == ".json" and not path.name.startswith(".")
    return path.parent.name if wanted else ""


def _unzipped(data: bytes) -> dict[str, list[Section]]:
    found: dict[str, list[Section]] = {"designs": [], "fleets": []}
    with ZipFile(BytesIO(data)) as archive:
        members = [member for member in archive.infolist() if _folder(member) in found]
        if not members:
            problem = "it is a zip with no designs/ or fleets/ in it, so no Fleet Manager backup"
            raise Unreadable(f"{problem}; unpack it and give the ship files")
        if len(members) > MOST_DESIGNS or sum(m.file_size for m in members) > MOST_BYTES:
            limit = f"10 MB or {MOST_DESIGNS:,} files"
            raise Unreadable(f"it unpacks past the limit of {limit}; export one fleet instead")
        for member in members:
            # Only these two are unpacked no further than asked, whatever size a member claims.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("unusual compression")
            with archive.open(member) as file, reading(member.filename):
                values = json_of(text_of(file.read(member.file_size + 1)))
            found[_folder(member)].append(Section(values, member.filename))
    return found


def read_backup(data: bytes, name: str, catalog: Catalog) -> list[Fleet]:
    """Its designs, then its fleets. A fleet that cannot be read is left out, with the reason."""
    try:
        found = _unzipped(data)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        problem = f"the zip cannot be unpacked ({shown(error)})"
        raise Unreadable(f"{problem}; make the backup again") from None
    designs = {design.name("id", design.place): design for design in found["designs"]}
    fleets, failures = [], []
    try:
        fleets.append(read_designs(f"{name} designs", found["designs"]))
    except Unreadable as refusal:
        failures.append(refusal)
    for entry in found["fleets"]:
        try:
            fleets.append(read_fleet(entry, name, {**catalog, **designs}))
        except Unreadable as refusal:
            failures.append(refusal)
    fleets = [fleet for fleet in fleets if fleet.designs]
    if fleets:
        fleets[0].remarks += [f"left out: {refusal}" for refusal in failures]
    elif failures:
        raise failures[0]
    return fleets
