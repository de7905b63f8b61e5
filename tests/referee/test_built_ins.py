"""The built-in fleets and scenarios."""

from collections import Counter

import pytest
from support.bot_play import winners
from support.fleet_battles import fight, weapons_of

from bogey.formats.built_ins import built_in_files, built_in_scenarios
from bogey.formats.design_table import design_warnings
from bogey.formats.scenarios import load_scenario
from bogey.formats.ship_files import built_in_fleet
from bogey.rules.pricing import price

NAMES = [built_in.name for built_in in built_in_scenarios()]


@pytest.mark.parametrize("fleet", built_in_files("fleets"))
def test_every_design_is_legal_and_uses_exactly_its_mass(fleet):
    designs = [design for design in built_in_fleet(fleet).designs if not design.decoy]
    assert {"scout", "battleship", "electronic warfare ship"} <= {each.role for each in designs}
    for design in designs:
        assert (design.fault(), price(design).mass_used) == ("", design.mass), design.name
        assert design_warnings(design) == []


@pytest.mark.parametrize("name", NAMES)
def test_what_is_public_names_no_ship_or_class(name):
    warnings = []
    scenario = load_scenario(name, warnings.append)
    public = " ".join([scenario.name, scenario.about, *(tip.text for tip in scenario.lessons)])
    secrets = {word for ship in scenario.ships for word in (ship.name, ship.design.name)}
    assert [secret for secret in secrets if secret in public] == warnings == []


@pytest.mark.parametrize("name", NAMES)
def test_bots_finish_it_with_no_invariant_broken_and_each_side_can_win(name):
    """`proofs.bot_battles` holds the shares to between 25% and 75%."""
    scenario = load_scenario(name)
    assert set(winners(scenario, 24)) >= set(scenario.sides)


def test_every_weapon_of_the_alien_fleets_is_seen_to_hit():
    """`proofs.fleet_battles` does the same at length, for the fleets of any file."""
    fleets, hits = [built_in_fleet("flint"), built_in_fleet("thicket")], Counter()
    for number in range(32):
        hits += fight(fleets, ["suites", "locks", "classic", "open"][number // 8], number).hits
    assert weapons_of(fleets) - set(hits) == set()
