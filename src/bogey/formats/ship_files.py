"""Reading any kind of ship file."""

from pathlib import Path

from bogey.formats.entries import Entry
from bogey.formats.files import built_in_files, file_bytes, reading, text_of, toml_of
from bogey.formats.fleets import Fleet, read_fleet
from bogey.rules.refusals import remedy


def built_in_fleet(name: str) -> Fleet:
    return read_fleet(toml_of(text_of(file_bytes(built_in_files("fleets")[name]))), name)


def named_fleets(file: Entry, folder: Path | None) -> list[Fleet]:
    fleets = []
    for item in file.items("fleets", 100):
        name = file.as_name(item, "fleets")
        if name.lower() not in built_in_files("fleets"):
            raise file.refusal(
                "fleets", f"no fleet {name}; {remedy(name, built_in_files('fleets'))}"
            )
        with reading(name):
            fleets.append(built_in_fleet(name.lower()))
    return fleets
