"""What a design is made of, and what a refit leaves alone."""

import pytest
from support.ships import design, ship, system

from bogey.rules.pricing import PRICE_KEYS, PriceList, price
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System

FIGURES = {"name": "Mule", "mass": 100, "hull": 20, "thrust": 2, "armour": 3, "ftl": True}
FIGURES |= {"role": "freighter", "merchant": True, "streamlining": 1, "decoy": False}


def figures(built):
    return {name: getattr(built, name) for name in FIGURES}


@pytest.mark.parametrize(
    "change",
    [{}, {"name": "Mule II"}, {"mass": 120}, {"hull": 30}, {"armour": 0}, {"thrust": 0}],
)
def test_a_refit_changes_the_systems_and_only_the_figures_that_are_given(change):
    mule = design("pds", **FIGURES)
    refit = mule.replace(systems=[system("beam-1")], **change)
    assert figures(refit) == FIGURES | change
    assert [each.label for each in refit.systems] == ["beam-1"]
    assert (figures(mule), [each.label for each in mule.systems]) == (FIGURES, ["pds"])


def test_a_refit_gives_no_ftl_to_a_system_defence_boat_and_a_decoy_stays_one():
    assert design(ftl=False).replace(systems=[]).fitted("ftl") == []
    assert price(design(decoy=True).replace(systems=[])).points == 20


def test_a_station_has_no_drive_to_lose():
    assert design(thrust=0).fitted("drive") == []


def test_a_merchant_has_a_party_for_every_50_mass_and_a_warship_for_every_20():
    assert [ship(mass=100, merchant=merchant).parties() for merchant in (True, False)] == [2, 5]


def bill(parts, **rules):
    items = price(design(parts), PriceList(Rulings(PRICE_KEYS, rules))).items
    return {item.name: (item.mass, item.points) for item in items}


def test_each_system_stands_on_the_bill_under_its_name_on_the_sheet():
    lines = bill("pds x2, torpedo F, smr FP F FS, magazine-4, boat-bay-4, cargo-5, stealth")
    assert list(lines.items())[4:] == [
        ("pds.1", (1, 3)),
        ("pds.2", (1, 3)),
        ("torpedo", (4, 12)),
        ("smr", (4, 12)),
        ("magazine-4", (4, 12)),
        ("boat-bay-4", (6, 18)),
        ("cargo-5", (5, 0)),
        ("stealth", (0, 24)),
    ]


def test_a_system_that_is_not_played_keeps_its_own_name_mass_and_points():
    assert bill("inert wave-gun mass=12 points=36")["wave-gun"] == (12, 36)


def test_s8_s9_a_bill_follows_the_games_own_prices_for_suites():
    assert bill("suite-1", suite_masses=[2, 3, 4, 8], suite_points_per_mass=7)["suite-1"] == (2, 14)


def test_the_total_counts_the_fighters_that_the_printed_price_leaves_out():
    carrier = price(design("hangar heavy, hangar fast"))
    assert carrier.total == carrier.points + 30 + 24


def test_a_needle_with_no_arc_is_shown_one_that_it_could_have():
    assert System("needle").fault() == "needle covers 1 to 2 arcs; name them: 'needle F'"
