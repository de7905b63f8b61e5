"""A library that the first release saved. Its files are never remade.

`read.json.gz` is what that release read in them.
"""

import gzip
import json
import shutil
from pathlib import Path

from bogey.store.library import Library

RELEASED = Path(__file__).with_name("released")
READ = json.loads(gzip.decompress((RELEASED / "read.json.gz").read_bytes()))
FIELDS = {
    "Scenario": "name about sensors movement table turns rules sides forces ships lessons",
    "Table": "width height",
    "Force": "name briefing zone goals",
    "Zone": "left bottom right top",
    "Goal": "kind ships count edge side points public",
    "Placement": "side name design x y course speed facing arrives player",
    "Lesson": "turn text",
    "Design": "name role mass hull armour thrust ftl merchant streamlining decoy systems",
    "System": "kind level arcs variant extended feed mass points label",
}
"""What the first release's records held."""


def facts(value):
    if isinstance(value, list | tuple):
        return [facts(item) for item in value]
    if fields := FIELDS.get(type(value).__name__):
        found = {name: facts(getattr(value, name)) for name in fields.split()}
        if (found.get("kind"), found.get("variant")) == ("torpedo", "standard"):
            found["variant"] = ""  # The release had only the one.
        return found
    return value


def fleet_facts(fleet):
    designs = [(heading, d, fleet.notes.get(d, [])) for heading, d in fleet.by_heading().items()]
    return facts([fleet.name, fleet.about, designs, list(fleet.ships.items())])


def everything_read(folder):
    library = Library(folder)
    return {
        **{key: fleet_facts(library.fleet(key)) for key in library.fleet_files.files()},
        **{key: facts(library.scenario(key)) for key in library.scenario_files.files()},
        "catalog": sorted(library.catalog()),
    }


def test_a_released_library_reads_as_it_did():
    assert everything_read(RELEASED) == READ


def test_saving_a_released_file_unchanged_changes_no_byte(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    library, released = Library(tmp_path), Library(RELEASED)
    for key in released.fleet_files.files():
        library.save_fleet(library.fleet(key), key)
        assert library.fleet_files.text(key) == released.fleet_files.text(key)
    for key in released.scenario_files.files().keys() - {"typed"}:
        library.save_scenario(library.scenario(key), key)
        assert library.scenario_files.text(key) == released.scenario_files.text(key)
