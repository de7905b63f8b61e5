import json

import pytest
from click.testing import CliRunner
from support.ship_files import HERON_POINTS, heron, managed_fleet, managed_heron, packed

from bogey.cli.main import bogey


@pytest.fixture
def bogey_ship(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, value in files.items():
            (tmp_path / name).write_text(value if isinstance(value, str) else json.dumps(value))
        return CliRunner().invoke(bogey, ["ship", *words])

    return run


def test_json_prices_a_share_link(bogey_ship):
    ship = heron(ordnance=[{"name": "ortillery"}], points=None)
    (row,) = json.loads(
        bogey_ship(f"https://x.org/?ship={packed(json.dumps(ship))}", "--json").stdout
    )
    assert row == {
        "name": "Heron",
        "mass": 70,
        "mass_used": 68,
        "points": HERON_POINTS,
        "fighter_points": 30,
        "unsupported": ["ortillery"],
        "fleet": "Heron",
        "role": "Escort Cruiser",
        "notes": ["carried, but inert in play: ortillery"],
    }


def test_the_listing_shows_bills_notes_and_the_total(bogey_ship):
    fleet = {"name": "Waders", "ships": [heron(), heron(points=1)]}
    text = " ".join(bogey_ship("f", "--bill", f=fleet).stdout.split())
    assert f"Heron (Escort Cruiser) 70 68 {HERON_POINTS} 30 basic hull 0 70" in text
    assert "! the file says 1 points" in text
    assert text.endswith("2 ships, 528 points with their fighters")


def test_a_fleet_needs_its_catalog_and_converts_to_toml(bogey_ship):
    files = {
        "fleet": managed_fleet({"design_id": "fb:fb1:h", "name": "Egret"}),
        "book": {"designs": [managed_heron(id="fb:fb1:h")]},
    }
    refused = bogey_ship("fleet", "--json", **files)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "fb_fb1.json" in refused.stderr
    toml = bogey_ship("fleet", "--catalog", "book", "--toml").stdout
    assert json.loads(bogey_ship("ours", "--json", ours=toml).stdout)[0]["points"] == HERON_POINTS


def test_a_scenario_is_priced_under_its_own_rulings(bogey_ship):
    scenario = """sensors = "suites"
        rules.suite_points_per_mass = 10
        design.Eye = { mass = 10, hull = 1, thrust = 0, ftl = false, systems = ["suite-1"] }"""
    assert json.loads(bogey_ship("s", "--json", s=scenario).stdout)[0]["points"] == 10 + 2 + 10
