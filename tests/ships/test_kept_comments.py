"""Saving over a hand-written file loses nothing that the user typed."""

import re
import tomllib
from itertools import product

import pytest

from bogey.formats.comments import keeping_comments
from bogey.formats.saving import scenario_toml
from bogey.formats.scenarios import load_scenario
from bogey.store.library import Library

TYPED = '''#:schema scenario.schema.json
name = "Picket # 1"  # working title
sensors = "suites"
fleets = ["lantern"]  # for Spark

# Our cruiser.
[design.Lancer]
mass = 50
hull = 15  # was 12
thrust = 4
ftl = true  # or not?
systems = [
  "beam-2 FP F FS x2",  # main guns
  # "screen",
  "firecon",
]

[design.Spare]  # for next week
mass = 10
hull = 2
thrust = 1

[side.Red]
briefing = """
# Not a comment [
"""
# Hard to do.
goals = [{ kind = "destroy" }]

# The flagship.
[[ship]]
side = "Blue"
name = "Vega"
design = "Lancer"
at = [10, 24]  # by the edge

# The bait.
[[ship]]
side = "Red"
name = "Minnow"
design = "Spark"
at = [60, 24]
speed = 0  # at anchor

# The hook.
[[ship]]
Side = "Red"
Name = "Barb"
design = "Lancer"
at = [60, 30]
# The end.
'''


@pytest.fixture
def saved(tmp_path):
    """The file's text after a change to its scenario, which must read back as it was saved."""
    library = Library(tmp_path)
    key = library.scenario_files.put(TYPED.replace("\n", "\r\n").encode("utf-8-sig"), "picket")

    def save(change):
        scenario = library.scenario(key)
        change(scenario)
        library.save_scenario(scenario, key)
        assert scenario_toml(library.scenario(key)) == scenario_toml(scenario)
        return library.scenario_files.text(key)

    return save


def test_each_comment_stays_with_what_it_is_about(saved):
    text = saved(lambda scenario: None)
    assert text.startswith("#:schema scenario.schema.json\n")
    for part in (
        'name = "Picket # 1"  # working title\n',
        '# fleets = ["lantern"]  # for Spark\n',
        "# Our cruiser.\n# ftl = true  # or not?\n[design.Lancer]\n",
        TYPED[TYPED.index("systems") : TYPED.index("\n[design.Spare]")],
        "[design.Spare]  # for next week\nmass = 10\n",
        "# Hard to do.\n[[side.Red.goals]]\n",
        '# The flagship.\n[[ship]]\nside = "Blue"\n',
    ):
        assert part in text
    assert text.endswith("\n# The end.\n")
    assert saved(lambda scenario: None) == text


def test_a_comment_follows_a_change_and_a_new_name(saved):
    def change(scenario):
        vega = scenario.ships[0]
        vega.name, vega.x = "Altair", 12
        vega.design = scenario.ships[2].design = vega.design.replace(
            systems=vega.design.systems[:2]
        )

    text = saved(change)
    assert '# The flagship.\n[[ship]]\nside = "Blue"\nname = "Altair"\n' in text
    assert "at = [12, 24]  # by the edge\n" in text
    assert '# "beam-2 FP F FS x2",  # main guns\n# "screen",\nsystems = [' in text


def test_the_comments_on_a_ship_that_is_taken_out_go_to_the_end(saved):
    text = saved(lambda scenario: scenario.ships.pop(1))
    assert '# The hook.\n[[ship]]\nside = "Red"\nname = "Barb"\n' in text
    assert text.endswith("\n# The bait.\n# speed = 0  # at anchor\n# The end.\n")


def test_a_dotted_key_or_an_inline_table_cannot_change_what_is_saved():
    old = "design.Tub.mass = 9  # Light.\nrules = { rerolls = false }  # Ours.\n"
    new = "[rules]\nrerolls = false\n\n[design.Tub]\nmass = 9\n"
    assert keeping_comments(old, new) == (
        "[rules]\nrerolls = false  # Ours.\n\n[design.Tub]\nmass = 9  # Light.\n"
    )


@pytest.mark.parametrize(("old", "new"), list(product(["convoy", "recon"], repeat=2)))
def test_no_comment_is_lost_and_no_value_changes_whatever_replaces_a_file(old, new):
    plain, written = (scenario_toml(load_scenario(name)) for name in (old, new))
    line = re.compile(r'^(\[.*\]|\w+ = (?!""").*| +".*,)$', re.MULTILINE)
    typed = line.sub(
        lambda at: f"# above {at.start()};\n{at[0]} # beside {at.end()}; \"'[{{", plain
    )
    kept = keeping_comments(typed, written)
    assert tomllib.loads(kept) == tomllib.loads(written)
    notes = re.compile(r"# \w+ \d+;")
    assert sorted(notes.findall(kept)) == sorted(notes.findall(typed)) != []
