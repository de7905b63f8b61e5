"""Holofields and stealth."""

import pytest
from support.forecasts import odds_shown
from support.ships import design
from support.situation import Situation, blue, contact, facts, level, red

from bogey.formats.design_table import design_warnings
from bogey.formats.events import event_text
from bogey.formats.orders.reader import read_orders
from bogey.formats.reports.json import report_json
from bogey.referee.gunnery import shot_at
from bogey.rules.cloaks import hiding_notes, remask, stealth_level
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.pricing import price
from bogey.rules.units import SPENT, Ship
from bogey.rules.weapon import ready_guns, volley_worth


def duel(sensors, wolf, y, vega="beam-2, firecon", **rules):
    return Situation(sensors, blue("Vega", vega), red("Wolf", wolf, at=(0, y)), rules=rules)


@pytest.mark.parametrize(
    ("parts", "mass", "points"),
    [
        ("cloak", 9, 90), ("cloak-field", 1, 85), ("cloak-device", 1, 43), ("holofield", 9, 45),
        ("stealth-field x2", 8, 48), ("stealth x2", 0, 4 * 23),
    ],
)  # fmt: skip
def test_prices(parts, mass, points):
    fitted, bare = (price(design(each, mass=85, hull=20, armour=3)) for each in (parts, ""))
    assert (fitted.mass_used - bare.mass_used, fitted.points - bare.points) == (mass, points)


@pytest.mark.parametrize("sensors", ["suites", "classic", "open"])
@pytest.mark.parametrize(("y", "dice", "scored"), [(7, [4, 6, 6, 4], 2), (6, [4, 6, 6, 4], 6)])
def test_f14_beam_dice_score_1_on_5_or_6_against_a_holofield_beyond_6(sensors, y, dice, scored):
    table = duel(sensors, "holofield, screen", y).turn(dice={"Vega fire": dice})
    assert table["Wolf"].hull == 40 - scored


def test_f14_under_locks_a_passive_locks_penalty_comes_off_the_first_dice_too():
    table = duel("locks", "holofield", 10)
    table.turn("Vega: lock B2", dice={"Vega lock": [3], "Vega fire": [5, 6, 5]})
    assert table["Wolf"].hull == 38


def test_f14_a_holofield_adds_12_to_other_fire_which_leaves_needles_useless():
    table = duel("open", "holofield", 7, "torpedo F, needle F, firecon x2")
    (attack,) = facts(table.turn(dice={"Vega fire": [4]}).blue, "shot")
    assert [(mount, rolled.needs) for mount, rolled in attack.dice.rolls] == [("torpedo", 5)]


@pytest.mark.parametrize(
    ("wolf", "hits_from", "misses_from"),
    [("holofield", 5, 5.1), ("stealth", 5, 5.1), ("stealth x2", 4, 4.1)],
)
def test_f14_a_salvo_must_be_nearer(wolf, hits_from, misses_from):
    def found(off, dice):
        table = duel("open", wolf, 20, "smr FP F FS, firecon")
        return table.turn(f"Vega: salvo at 0, {20 - off}", dice=dice)["Wolf"].hull < 40

    assert found(hits_from, {"Vega's salvo from smr fire": [1, 1]})
    assert not found(misses_from, {})


@pytest.mark.parametrize("sensors", ["classic", "open"])
@pytest.mark.parametrize(
    ("wolf", "band"), [("stealth", 10), ("stealth x2", 8), ("stealth, stealth-field x2", 8)]
)
def test_f14_stealth_shortens_range_bands(sensors, wolf, band):
    for y, dice in [(band, 2), (band + 0.1, 1), (2 * band, 1), (2 * band + 0.1, 0)]:
        table = duel(sensors, wolf, y).turn(dice={"Vega fire": [4] * dice} if dice else {})
        assert table["Wolf"].hull == 40 - dice


@pytest.mark.parametrize(("wolf", "mean"), [("stealth", 0.8), ("holofield", 0.8), ("", 1.6)])
def test_the_odds_count_it(wolf, mean):
    view = duel("classic", wolf, 11).now()
    ((_, _, shown),) = odds_shown(view, read_orders("Vega: fire B2", view))
    assert shown.startswith(f"about {mean} damage")
    assert report_json(view)["contacts"][0]["stealth"] == (wolf == "stealth")


@pytest.mark.parametrize(
    ("hull", "levels"), [("stealth", [1, 1, 0, 0]), ("stealth x2", [2, 1, 1, 0])]
)
def test_f14_a_stealth_hull_goes_with_its_rows(hull, levels):
    wolf = duel("open", hull, 90)["Wolf"]
    for left, expected in zip([31, 30, 20, 10], levels, strict=True):
        wolf.hull = left
        assert stealth_level(wolf) == expected


@pytest.mark.parametrize("sensors", ["classic", "open"])
def test_f14_stealth_2_picks_targets_only_within_24_unless_it_goes_active(sensors):
    table = duel(sensors, "stealth x2, beam-3, firecon", 25, "firecon").turn(red="Wolf: fire B1")
    assert 'within the 24" that its own stealth allows' in facts(table.red, "skipped")[0].why
    table.turn(red="Wolf: active", dice={"Wolf fire": [4]})
    assert contact(table.blue).signs == ("stealth 1",)


def test_f14_a_stealth_field_runs_unless_it_is_switched_off():
    table = duel("locks", "stealth-field", 90)
    assert contact(table.blue).reading.stealth == 1
    assert contact(table.turn(red="Wolf: unstealth").blue).reading.stealth == 0
    assert contact(table.turn().blue).reading.stealth == 1


@pytest.mark.parametrize(("wolf", "inches"), [("stealth", 12), ("stealth, stealth-field", 24)])
def test_f14_under_suites_stealth_adds_12_a_level_to_sensing_and_shows_no_sign(wolf, inches):
    assert [level(duel("suites", wolf, 48 - inches + y).blue) for y in (0, 0.1)] == [2, 1]
    table = duel("suites", wolf, 12).turn(dice={"Vega fire": [4, 4]})
    assert contact(table.blue).signs == ()


def test_f14_under_locks_stealth_leaves_fire_alone():
    table = duel("locks", "stealth x2", 12)
    table.turn("Vega: paint B2", dice={"Vega lock": [6], "Vega fire": [4, 4]})


@pytest.mark.parametrize(
    ("wolf", "y", "rules", "mean"),
    [
        ("holofield", 10, {"holofield_near": 10}, "1.6"),
        ("stealth", 11, {"stealth_1_band": 11}, "1.6"),
        ("stealth x2", 7, {"stealth_2_band": 6}, "0.8"),
        ("cloak-device", 10, {"cloak_penalty": 0}, "0.8"),
        ("cloak-device", 10, {"cloak_penalty": 0, "cloak_range_factor": 1}, "1.6"),
    ],
)
def test_f14_its_numbers_are_rulings(wolf, y, rules, mean):
    ships = blue("Vega", "beam-2, firecon"), red("Wolf", wolf, at=(0, y))
    table = Situation("open", *ships, rules=rules)
    view = table.turn("Vega: hold", "Wolf: cloak" * ("cloak" in wolf)).blue
    shot = shot_at(view.line[0], contact(view), view.book.rules)
    assert f"{volley_worth(ready_guns(view.line[0]), ALL_ARCS, shot):.1f}" == mean


@pytest.mark.parametrize("part", ["holofield", "stealth-field"])
def test_the_odds_go_by_what_shows_and_not_by_what_its_class_was_built_with(part):
    def odds(wolf, lost):
        ships = blue("Vega", "beam-2, firecon"), red("Wolf", wolf, at=(0, 10))
        table = Situation("locks", *ships, rules={"stealth_step": 30})
        for fitted in table["Wolf"].working(part) * lost:
            table["Wolf"].set_status(fitted, SPENT)
        table.battle.umpire.changed(table["Wolf"])
        view = table.turn("Vega: lock B2; hold", dice={"Vega lock": [6]}).now()
        shown = odds_shown(view, read_orders("Vega: paint B2; fire B2", view))
        return [words for _, _, words in shown]

    assert odds(part, True) == odds("", False) != odds(part, False)


def test_a_report_from_before_stealth_could_be_lost_says_nothing_of_it():
    ship = Ship(0, "Blue", "Vega", design("stealth"))
    ship.hull = 1
    assert hiding_notes(ship) == []
    remask(ship, duel("open", "", 9).battle.field.rules, False)
    assert hiding_notes(ship) == ["stealth 0"]


def test_f14_needles_stay_useless_however_short_ew_makes_the_range():
    ships = blue("Vega", "needle F, beam-1, firecon"), red("Wolf", "holofield", at=(0, 7))
    view = Situation("open", *ships, rules={"holofield_shift": 0}).now()
    shot = shot_at(view.line[0], contact(view), view.book.rules)
    assert {gun.mount.kind: gun.dice(shot) for gun in ready_guns(view.line[0])} == {
        "beam": 1,
        "needle": 0,
    }


def test_a_design_is_warned_of_what_does_nothing():
    assert "do nothing while its holofield works" in design_warnings(design("holofield, screen"))[0]
    assert "2 levels at most" in design_warnings(design("stealth x3"))[0]


@pytest.mark.parametrize(
    ("sensors", "wolf", "told"),
    [
        ("suites", "holofield", "against its holofield; beam-4 rolled 4: 0"),
        ("classic", "holofield", "against its holofield; beam-4 rolled 4: 0"),
        ("classic", "stealth x2", "against its stealth 2; beam-4 rolled no dice: 0"),
    ],
)
def test_on_a_bogey_only_the_shot_shows_it(sensors, wolf, told):
    def seen(table):
        view, bogey = table.now(), contact(table.now())
        odds = odds_shown(view, read_orders(f"Vega: fire {bogey.label}", view))
        return bogey.class_name, bogey.signs, bogey.masking, [words for _, _, words in odds]

    table, plain = (duel(sensors, parts, 40, "beam-4 F, firecon") for parts in (wolf, ""))
    assert seen(table) == seen(plain)
    table.turn(dice={"Vega fire": [4]} if wolf == "holofield" else {})
    (shot,) = [event for event in table.blue.log if event.kind == "shot"]
    assert told in event_text(shot)
    assert (table["Wolf"].hull, contact(table.blue).masking) == (40, None)


def test_a_holofield_shows_as_soon_as_a_lock_roll_gives_the_class():
    table = duel("locks", "holofield", 10)
    assert "holofield" not in contact(table.now()).signs
    table.turn("Vega: lock B2; hold", dice={"Vega lock": [6]})
    assert "holofield" in contact(table.blue).signs


def fighters_5_5_from_a_holofield(sensors, endurance, dice=None, **rules):
    table = duel(sensors, "holofield", 53.5, "hangar", **rules)
    table.turn("Vega: launch\nVega/1: goto 0, 24")
    table["Vega/1"].endurance = endurance
    return table.turn("Vega/1: attack B2", dice=dice or {})


@pytest.mark.parametrize("sensors", ["classic", "open"], ids=["unknown", "known"])
def test_fighters_that_a_holofield_keeps_just_out_of_reach_close_in(sensors):
    table = fighters_5_5_from_a_holofield(sensors, endurance=6, dice={"Vega/1 fire": [1] * 6})
    assert facts(table.blue, "skipped") == []
    assert (table["Vega/1"].y, table["Vega/1"].endurance) == (pytest.approx(51), 4)


def test_fighters_do_not_close_on_a_holofield_that_leaves_them_no_reach():
    table = fighters_5_5_from_a_holofield("classic", endurance=6, holofield_craft_shift=7)
    assert (table["Vega/1"].y, table["Vega/1"].endurance) == (pytest.approx(48), 6)


@pytest.mark.parametrize("sensors", ["classic", "open"], ids=["unknown", "known"])
def test_fighters_too_tired_to_close_are_told_of_the_holofield(sensors):
    table = fighters_5_5_from_a_holofield(sensors, endurance=1)
    assert [fact.why for fact in facts(table.blue, "skipped")] == [
        'B2 has a holofield, and is not within 5"'
    ]
    assert table["Wolf"].hull == 40
