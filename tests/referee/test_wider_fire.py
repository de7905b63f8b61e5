"""Alien and later-edition systems in a battle: fire, point defence, and the odds of both."""

import pytest
from support.forecasts import odds_shown
from support.situation import Situation, blue, facts, red, skips, told

from bogey.formats.events import event_text
from bogey.formats.orders.reader import read_orders
from bogey.rules.armour import layered
from bogey.rules.events import FiredOnCraft
from bogey.rules.units import SPENT

SALVO = "Vega's salvo from smr fire"


def duel(vega, wolf="", gap=5, sensors="open", **figures):
    return Situation(sensors, blue("Vega", vega), red("Wolf", wolf, at=(0, gap), **figures))


def ambush(*reds, vega="smr FP F FS, firecon"):
    """The first of `reds` should be at (0, 20), facing Vega."""
    return Situation("open", blue("Vega", vega), *reds)


def defence(table):
    """Each mount that Red turned on small craft, with its dice."""
    fired = [fact for fact in facts(table.red, "shot") if isinstance(fact, FiredOnCraft)]
    return [(fact.mount, list(fact.rolled.dice)) for fact in fired]


def odds(table, text, side="Blue"):
    view = table.now(side)
    return [words for _, _, words in odds_shown(view, read_orders(text, view))]


def test_k_guns_and_packs_share_one_firecon_and_pierce_a_shell():
    table = duel("kgun-3 F, mkp F, beam-1, firecon", **layered([4, 4]))
    table.turn(dice={"Vega fire": [4, 2, 6, 6]})
    assert (table["Wolf"].layers(), table["Wolf"].hull) == ([1, 0], 35)
    assert table.blue.picture.contacts[0].sheet.layers() == [1, 0]


def test_a_scattergun_needs_no_firecon_and_is_spent():
    table = duel("scattergun, beam-1").turn("Vega: fire nearest", dice={"Vega fire": [6]})
    assert (table["Wolf"].hull, table["Vega"].status[0]) == (38, SPENT)


def test_a_clause_for_scatterguns_alone_takes_no_firecon():
    ships = blue("Vega", "beam-2, scattergun, firecon"), red("Wolf", at=(0, 5))
    table = Situation("open", *ships, red("Fox", at=(0, 20)))
    far, near = sorted(table.now().picture.contacts, key=lambda each: -each.y)
    assert "take 2 FireCons" in table.refusal(f"Vega: fire {far.label}; fire {near.label}")
    orders = f"Vega: fire {far.label}; fire {near.label} with scattergun"
    table.turn(orders, dice={"Vega fire": [4, 6]})
    assert (table["Fox"].hull, table["Wolf"].hull) == (39, 38)


@pytest.mark.parametrize(
    ("wolf", "hull", "dice"), [("", 40, [4]), ("hangar empty", 40, []), ("hangar empty", 20, [4])]
)
def test_standing_orders_keep_scatterguns_while_small_craft_may_come(wolf, hull, dice):
    table = duel("scattergun", wolf)
    table["Vega"].hull = hull
    assert told(table.turn(dice={"Vega fire": dice}).blue, "skipped") == []


@pytest.mark.parametrize(("kind", "left"), [("standard", 1), ("heavy", 3), ("vasan", 3)])
def test_a_scattergun_kills_a_die_of_fighters_or_half_as_many_heavy_ones(kind, left):
    table = duel(f"hangar {kind}", "scattergun", 20)
    table.turn("Vega: launch", dice={"Wolf defence": [5], "Vega/1 fire": [1] * left})
    assert (table["Vega/1"].strength, table["Wolf"].status[0]) == (left, SPENT)


def test_standing_orders_spend_no_more_scatterguns_than_a_salvo_calls_for():
    table = ambush(red("Wolf", "scattergun x5", at=(0, 20)))
    table.turn(dice={"Wolf defence": [1, 2], SALVO: [4, 5]})
    assert (table["Wolf"].hull, table["Wolf"].count("scattergun")) == (35, 3)


@pytest.mark.parametrize(("die", "hull"), [(1, 39), (2, 40)])
def test_a_scattergun_covers_a_friend_with_no_adfc_but_a_1_hits_the_friend(die, hull):
    table = ambush(red("Wolf", at=(0, 20), mass=90), red("Fox", "scattergun", at=(6, 20)))
    table.turn(dice={"Fox defence": [die], SALVO: [1]})
    assert table["Wolf"].hull == hull
    stray = "Wolf is hit by a stray scattergun shot from Fox: 1 hull, leaving 39 of 40"
    assert any(stray in event_text(event) for event in table.red.log) == (die == 1)


def test_a_friends_own_scatterguns_go_first_and_cover_can_be_declined():
    ships = red("Fox", "scattergun x2", at=(6, 20)), red("Wolf", "scattergun x2", at=(0, 20))
    ambush(*ships).turn("Vega: salvo at 0, 19", dice={"Wolf defence": [1, 1], SALVO: [1]})
    alone = ambush(ships[0], red("Wolf", at=(0, 20)))
    alone.turn("Vega: salvo at 0, 19", "Fox: cover none", dice={SALVO: [1, 1]})


def test_a_k_1_kills_one_on_a_5_or_6_for_its_own_ship_only():
    table = ambush(red("Wolf", "kgun-1", at=(0, 20)), red("Fox", "kgun-1, adfc", at=(5, 20)))
    table.turn("Vega: salvo at 0, 19", dice={"Wolf defence": [6], SALVO: [2, 3]})
    assert table["Wolf"].hull == 37


@pytest.mark.parametrize(
    ("mount", "y", "dice"),
    [("pulser F", 17, [4]), ("pulser F", 23, []), ("pulser A", 23, [4]), ("ads A", 17, [])],
)
def test_a_pulser_or_an_ads_defends_only_within_its_arcs_aft_included(mount, y, dice):
    table = ambush(red("Wolf", mount, at=(0, 20)))
    salvo = [1] if dice else [1, 1]
    table.turn(f"Vega: salvo at 0, {y}", dice={"Wolf defence": dice, SALVO: salvo})


def test_standing_orders_weigh_a_pulsers_shot_against_what_it_would_stop():
    table = ambush(red("Wolf", "pulser c, pulser l, firecon", at=(0, 10)))
    table.turn(dice={"Wolf defence": [4], SALVO: [1], "Wolf fire": [1] * 6})
    assert defence(table) == [("pulser.2", [4])]


def test_a_plain_order_to_defend_draws_on_pulsers_which_then_cannot_fire():
    table = ambush(red("Wolf", "pulser c, pds, firecon", at=(0, 10)))
    assert "take 3 PDS; it has 2" in table.refusal("Wolf: defend nearest x3", "Red")
    table.turn(red="Wolf: defend nearest x2", dice={"Wolf defence": [1, 4], SALVO: [1]})
    assert defence(table) == [("pds", [1]), ("pulser", [4])]


def test_nearest_is_the_nearest_attacker_on_which_the_mount_bears():
    table = ambush(red("Wolf", "pulser A", at=(0, 20)), vega="smr FP F FS x2, firecon")
    dice = {"Vega's salvo from smr.1 fire": [1, 1], "Vega's salvo from smr.2 fire": [1]}
    orders = "Vega: salvo at 0, 19; salvo at 0, 23", "Wolf: defend nearest"
    table.turn(*orders, dice={**dice, "Wolf defence": [4]})
    assert [why for why in facts(table.red, "skipped") if why.order == "clause"] == []


def test_an_ads_divides_its_two_dice():
    table = ambush(red("Wolf", "ads", at=(0, 20)), vega="smr FP F FS x2, firecon")
    dice = {f"Vega's salvo from smr.{number} fire": [1] for number in (1, 2)}
    table.turn("Vega: salvo at 0, 18; salvo at 0, 19", dice={**dice, "Wolf defence": [4, 5]})
    assert table["Wolf"].hull == 40


@pytest.mark.parametrize(
    ("parts", "gap", "mounts"),
    [
        ("ads, pds, adfc", 5, ["ads", "ads", "pds"]),
        ("ads, pds, adfc", 12, ["ads"]),
        ("ads, adfc", 12.1, []),
        ("ads", 5, []),
        ("pulser, grapeshot, adfc", 6, ["pulser", "grapeshot"]),
    ],
)
def test_what_an_adfc_lends_at_each_range(parts, gap, mounts):
    table = ambush(red("Wolf", at=(0, 20)), red("Fox", parts, at=(gap, 20)))
    misses = [1] * (len(mounts) + 3 * ("grapeshot" in mounts))
    table.turn("Vega: salvo at 0, 19", dice={"Fox defence": misses, SALVO: [1, 1]})
    assert [mount for mount, _ in defence(table)] == mounts


def test_an_advanced_adfc_covers_every_friend_in_reach():
    ships = red("Lynx", at=(-5, 20)), red("Fox", "advanced-adfc, pds x2", at=(0, 20))
    table = ambush(*ships, red("Wolf", at=(5, 20)), vega="smr FP F FS x2, firecon")
    dice = {f"Vega's salvo from smr.{number} fire": [1] for number in (1, 2)}
    orders = "Vega: salvo at -5, 20; salvo at 5, 20", "Fox: cover Lynx; cover Wolf"
    table.turn(*orders, dice={**dice, "Fox defence": [4, 4]})
    assert (table["Lynx"].hull, table["Wolf"].hull) == (40, 40)


def test_grapeshot_rolls_four_dice_once():
    table = ambush(red("Wolf", "grapeshot x2", at=(0, 20)))
    table.turn(dice={"Wolf defence": [4, 1, 6, 1, 5] + [1] * 4, SALVO: [4]})
    assert defence(table)[0] == ("grapeshot.1", [4, 1, 6, 1])
    assert (table["Wolf"].hull, table["Wolf"].count("grapeshot")) == (40, 0)


@pytest.mark.parametrize(("firecon", "lost"), [("advanced-firecon", ["ftl"]), ("firecon", [])])
def test_an_aimed_phaser_is_a_needle_beam_only_with_an_advanced_firecon(firecon, lost):
    table = duel(f"phaser-2, {firecon}", gap=20)
    dice = [6] if lost else [6, 1, 1, 1]
    assert table.turn("Vega: fire nearest at ftl", dice={"Vega fire": dice})["Wolf"].lost() == lost


@pytest.mark.parametrize(
    ("firecon", "order", "dice", "fire"),
    [
        ("advanced-firecon", "x2", [1, 1], []),
        ("advanced-firecon", "", [1], [1]),
        ("firecon", "x2", [1], [1]),
    ],
)
def test_a_phaser_is_an_ads_only_by_order_and_that_ties_up_the_firecon(firecon, order, dice, fire):
    table = ambush(red("Wolf", f"phaser-1, beam-2, {firecon}", at=(0, 20)))
    orders = f"Wolf: defend nearest with phaser-1 {order}"
    table.turn(red=orders, dice={"Wolf defence": dice, SALVO: [1, 1], "Wolf fire": fire})


@pytest.mark.parametrize(("kind", "hull"), [("standard", 40), ("rasan", 34)])
def test_kravak_fighters_ignore_screens(kind, hull):
    table = duel(f"hangar {kind}", "advanced-screen", 20)
    assert table.turn("Vega: launch", dice={"Vega/1 fire": [4] * 6})["Wolf"].hull == hull


def test_an_advanced_screen_blunts_salvoes_and_torpedo_bombers():
    table = duel("smr FP F FS, hangar torpedo, firecon", "advanced-screen x2", 20, hull=100)
    table.turn("Vega: launch", dice={SALVO: [2, 1, 5], "Vega/1 fire": [3, 4, 6, 1, 1, 1]})
    assert table["Wolf"].hull == 100 - 3 - 6


def test_a_mount_that_cannot_bear_is_skipped_with_its_reason():
    table = ambush(red("Wolf", "gatling A", at=(0, 20)))
    table.turn("Vega: salvo at 0, 17", "Wolf: defend nearest", dice={SALVO: [1, 1]})
    why = "no such mount is free to fire on it"
    assert told(table.red, "skipped") == [skips("Wolf", "defend nearest", why)]


@pytest.mark.parametrize(
    ("wolf", "words"),
    [
        ("scattergun", "3.4 damage through 1 mount of point defence"),
        ("advanced-screen", "8.8 damage"),
        ("pds x2", "7.6 damage through 2 mounts of point defence"),
        ("ads", "7.6 damage through 1 mount of point defence"),
    ],
)
def test_a_salvos_odds_count_the_new_defences(wolf, words):
    assert odds(duel("smr FP F FS, firecon", wolf, 20), "Vega: salvo B2") == [words]


def test_the_odds_of_a_scattergun_are_against_the_whole_group():
    table = duel("hangar", "scattergun", 46).turn("Vega: launch")
    [words] = odds(table, "Wolf: defend nearest", "Red")
    assert "3.5 kills on average" in words


def test_a_k_guns_odds_count_an_advanced_screen():
    assert odds(duel("kgun-4 F, firecon", "advanced-screen x2"), "Vega: fire B2") == [
        'about 4.4 damage at 5.0"'
    ]
