"""The dice and prices of the Kra'Vak's, the Phalons' and the later editions' systems."""

from fractions import Fraction

import pytest
from support.dice import scripted_dice
from support.ships import design, part, ship, system

from bogey.rules.armour import layered
from bogey.rules.damage import Damage
from bogey.rules.missiles import SalvoAttack, strike_odds
from bogey.rules.pricing import price
from bogey.rules.refusals import Unreadable
from bogey.rules.units import LOST
from bogey.rules.weapon import Shot, weapons


def scored(mounts, shot, *dice):
    damage = Damage()
    with scripted_dice(*dice) as cup:
        for mount in [system(text) for text in mounts.split(", ")]:
            weapons()[mount.kind].fire(mount, shot, cup, damage, True)
    return damage.total()


def advanced(distance, level):
    shot = Shot(float(distance), level)
    shot.advanced_screen = level
    return shot


def test_the_books_kravak_ship_costs_384():
    parts = "kgun-5 F x2, kgun-1, scattergun x4, firecon x2"
    bill = price(design(parts, mass=100, hull=40, advanced_drive=True))
    assert (bill.mass_used, bill.points) == (100, 384)


def test_the_books_phalon_ship_costs_379():
    parts = "pulser F x2, pulser FP F FS, pulser x2, pbl-3 FP F FS, firecon x3, shroud"
    bill = price(design(parts, mass=100, hull=20, **layered([8, 4])))
    assert (bill.mass_used, bill.points) == (100, 379)


PRICES = """
kgun-1: 2 8; kgun-2 F: 3 12; kgun-2 F FS: 4 16; kgun-3 F: 5 20; kgun-6 F: 14 56
kgun-3 F short: 3 12; kgun-3 F long: 10 40; kgun-1 short: 2 6; kgun-1 short x2: 3 12
mkp F: 1 4; scattergun: 1 5; pulser F c: 2 10; pulser FP F FS: 3 15; pulser l: 4 20
graser-1 FP F FS: 1 3; graser-1: 2 6; graser-2 FP F FS: 4 12; graser-2: 6 18
graser-3 F: 8 24; graser-4 F FS: 20 60; plasma-cannon-3 FP F FS: 12 36
heavy-graser-1 F: 2 6; heavy-graser-1: 4 12; heavy-graser-2 F: 9 27; heavy-graser-3 F high: 24 96
phaser-2 FP F FS: 4 14; phaser-2 FP F FS, advanced-firecon: 5 29
gatling F: 2 8; gatling FS AS: 3 10; particle-array FS AS x2: 5 20; meson FS AS: 3 12; meson: 4 16
torpedo F short: 2 6; torpedo FP F FS short: 3 9; torpedo F FS long: 10 30
ads FP F FS: 2 6; ads: 3 9; grapeshot: 1 4; advanced-adfc: 2 10
advanced-screen: 8 32; advanced-screen x2: 15 60
"""


@pytest.mark.parametrize("entry", PRICES.strip().replace("\n", "; ").split("; "))
def test_mass_and_points(entry):
    parts, figures = entry.split(": ")
    bare, fitted = (price(design(each, mass=100)) for each in ("", parts))
    assert f"{fitted.mass_used - bare.mass_used} {fitted.points - bare.points}" == figures


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("kgun-3", "kgun-3 covers one arc; name it: 'kgun-3 F'"),
        ("kgun-2 FP F FS", "kgun-2 covers 1 to 2 arcs"),
        ("mkp F FS", "mkp covers one arc"),
        ("graser-5 F", "past the limit of class 4"),
        ("heavy-graser-4 F", "past the limit of class 3"),
        ("scattergun F", "scattergun has no arcs"),
        ("pulser c l", "'l' means nothing after pulser"),
    ],
)
def test_a_mount_that_has_no_price_is_refused(text, why):
    with pytest.raises(Unreadable, match=why):
        system(text)


def test_screens_are_never_mixed():
    assert "cannot be mixed" in design("screen, advanced-screen").fault()


@pytest.mark.parametrize(
    ("text", "width"),
    [("kgun-3 F", 6), ("kgun-3 F short", 4), ("torpedo F short", 4), ("torpedo F long", 9)],
)
def test_five_bands_need_from_2_to_6(text, width):
    mount = system(text)
    weapon = weapons()[mount.kind]
    assert [weapon.needs(mount, Shot(float(width * n))) for n in range(1, 6)] == [2, 3, 4, 5, 6]
    assert weapon.dice(mount, Shot(5 * width + 0.1)) == 0


@pytest.mark.parametrize(
    ("text", "shot", "doubles"),
    [
        ("kgun-1", Shot(1.0), 1),
        ("kgun-4 F", Shot(1.0, 2), 4),
        ("kgun-6 F", Shot(1.0), 5),
        ("kgun-4 F", advanced(1, 2), 2),
        ("kgun-1", advanced(1, 2), 0),
    ],
)
def test_a_k_gun_doubles_on_its_class_less_any_advanced_screen_and_never_on_a_6(
    text, shot, doubles
):
    level = system(text).level
    points = [scored(text, shot, 2, face) for face in range(1, 7)]
    assert points == [2 * level] * doubles + [level] * (6 - doubles)


def test_a_passive_lock_spoils_a_k_guns_aim_but_not_its_doubling():
    assert scored("kgun-3 F", Shot(1.0, modifier=-1), 2) == 0
    assert scored("kgun-3 F", Shot(1.0, modifier=-1), 3, 3) == 6


@pytest.mark.parametrize(("text", "points"), [("mkp F", [4, 4, 8]), ("scattergun", [1, 1, 2])])
def test_packs_and_scatterguns_pass_every_screen_and_never_re_roll(text, points):
    assert [scored(text, advanced(5, 2), face) for face in range(1, 7)] == [0, 0, 0, *points]


@pytest.mark.parametrize(
    ("text", "dice", "reach"),
    [
        ("pulser c", 6, 12),
        ("pulser", 2, 24),
        ("pulser l", 1, 36),
        ("gatling", 6, 12),
        ("particle-array", 2, 24),
        ("meson", 1, 48),
    ],
)
def test_the_same_beam_dice_at_any_range_in_reach(text, dice, reach):
    mount = system(text)
    weapon = weapons()[mount.kind]
    assert [weapon.dice(mount, Shot(at)) for at in (0.0, float(reach), reach + 0.1)] == [
        dice,
        dice,
        0,
    ]
    assert weapon.expected_damage(mount, Shot(1.0, 1)) == dice * Fraction(19, 30)


def test_the_books_two_heavy_grasers_score_two_hits_for_seven():
    assert scored("heavy-graser-2 F, heavy-graser-2 F", Shot(24.0, 1), 4, 6, 4, 3) == 7


def test_only_a_high_intensity_heavy_graser_re_rolls():
    assert scored("heavy-graser-1 high", Shot(18.0), 6, 4, 1, 2, 3) == 6


def test_each_point_of_a_graser_is_a_d3():
    assert scored("graser-2", Shot(12.0), 5, 6, 1, 2, 3, 6) == 1 + 2 + 3


def test_a_plasma_cannon_does_its_roll_less_two_and_the_screen():
    assert [scored("plasma-cannon-1", Shot(1.0, 1), face) for face in (2, 3, 4, 5)] == [0, 0, 1, 2]
    assert scored("plasma-cannon-1", Shot(1.0, 2), 6, 6, 3) == 2 + 4 + 1


def test_an_advanced_screen_blunts_what_a_standard_one_does_not():
    assert scored("submunition F", Shot(18.0, 1), 4) == 1
    assert scored("submunition F", advanced(18, 1), 4) == 0
    assert [scored("torpedo F", advanced(1, 2), 2, face) for face in (1, 2, 6)] == [0, 0, 4]
    with scripted_dice(3, 1, 2, 6) as cup:
        assert SalvoAttack(cup, 0, 2).damage.total() == 4
    assert strike_odds([], 1).mean == Fraction(7, 2) * Fraction(5, 2)


def test_advanced_systems_are_lost_whole():
    vega = ship("advanced-firecon, firecon, advanced-screen x2")
    assert (vega.firecons, vega.screens, vega.advanced_screens()) == (3, 2, 2)
    vega.set_status(part(vega, "advanced-firecon"), LOST)
    vega.set_status(part(vega, "advanced-screen"), LOST)
    assert (vega.firecons, vega.screens, vega.advanced_screens()) == (1, 1, 1)


@pytest.mark.parametrize("penalty", range(7))
@pytest.mark.parametrize("text", ["beam-2", "graser-1", "plasma-cannon-2", "submunition F"])
def test_the_odds_are_exact_for_every_cloak_penalty(text, penalty):
    mount, shot = system(text), Shot(1.0, modifier=-penalty)
    shot.cloaked, shot.reroll_modifier = True, -penalty
    odds = weapons()[mount.kind].odds(mount, shot)
    listed_mean = sum(total * chance for total, chance in enumerate(odds.chances))
    assert float(listed_mean) == pytest.approx(float(odds.mean), abs=1e-6)
    assert (odds.chances == [1]) == (penalty >= (4 if mount.kind == "plasma-cannon" else 3))
