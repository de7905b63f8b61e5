from fractions import Fraction

import pytest
from support.dice import mean_score, scripted_dice
from support.ships import part, ship, system

from bogey.rules.damage import Damage, take
from bogey.rules.missiles import SalvoAttack, can_throw, launchers, salvo_reach, spend_salvo
from bogey.rules.scoring import beam_table, throw
from bogey.rules.units import LOST
from bogey.rules.weapon import Shot, weapons


def fire(mounts, shot, *dice):
    damage = Damage()
    with scripted_dice(*dice) as cup:
        for mount in [system(text) for text in mounts.split(", ")]:
            weapons()[mount.kind].fire(mount, shot, cup, damage, True)
    return damage


def scored(mounts, shot, *dice):
    damage = fire(mounts, shot, *dice)
    return damage.ordinary, damage.penetrating


@pytest.mark.parametrize(
    ("text", "bands", "dice"),
    [
        ("beam-1", [12], [1]),
        ("beam-3", [12, 24, 36], [3, 2, 1]),
        ("submunition F", [6, 12, 18], [3, 2, 1]),
        ("torpedo F", [6, 12, 18, 24, 30], [1, 1, 1, 1, 1]),
        ("needle F", [12], [1]),
    ],
)
def test_the_dice_at_each_band_edge_and_a_tenth_beyond(text, bands, dice):
    mount = system(text)
    weapon = weapons()[mount.kind]
    assert (weapon.bands(mount), weapon.reach(mount)) == (bands, bands[-1])
    assert [weapon.dice(mount, Shot(float(edge))) for edge in bands] == dice
    assert [weapon.dice(mount, Shot(edge + 0.1)) for edge in bands] == [*dice[1:], 0]
    assert weapon.dice(mount, Shot(0.0, fewer_dice=1)) == dice[0] - 1


@pytest.mark.parametrize(
    ("screen", "row"), [(0, [0, 0, 0, 1, 1, 2]), (1, [0, 0, 0, 0, 1, 2]), (2, [0, 0, 0, 0, 1, 1])]
)
def test_a_beam_die_is_read_against_the_screen(screen, row):
    shot = Shot(5.0, screen, rerolls=False)
    assert [fire("beam-1", shot, die).total() for die in range(1, 7)] == row


def test_a_six_scores_two_and_rolls_again():
    assert scored("beam-3, beam-2", Shot(18.0), 1, 5, 6, 4) == (3, 1)


def test_re_rolls_pass_screens_and_armour_without_limit():
    damage = fire("beam-6", Shot(5.0, 2), 2, 3, 3, 4, 6, 6, 4, 6, 3)
    assert (damage.ordinary, damage.penetrating) == (2, 3)
    wound = take(ship(armour=5), damage)
    assert (wound.armour, wound.hull) == (2, 3)


@pytest.mark.parametrize(
    ("modifier", "means"), [(0, ["4/5", "19/30", "7/15"]), (-1, ["7/15", "3/10", "3/10"])]
)
def test_l13_the_mean_of_a_beam_die_against_each_screen(modifier, means):
    found = [mean_score(beam_table(screen, modifier)) for screen in range(3)]
    assert found == [Fraction(mean) for mean in means]


def test_l13_a_natural_six_still_re_rolls_and_the_re_roll_is_unmodified():
    assert scored("beam-2", Shot(5.0, modifier=-1), 4, 6, 4) == (1, 1)


def test_only_a_natural_six_re_rolls():
    assert scored("beam-1", Shot(5.0, modifier=1), 5) == (2, 0)


@pytest.mark.parametrize(("edge", "needs"), [(6, 2), (12, 3), (18, 4), (24, 5), (30, 6)])
def test_a_torpedo_needs_one_more_for_every_six_inches(edge, needs):
    for distance in (edge - 5.9, float(edge)):
        assert fire("torpedo F", Shot(distance), needs - 1).total() == 0
        assert fire("torpedo F", Shot(distance, 2), needs, 6).total() == 6


def test_a_torpedos_damage_is_split_against_armour():
    wound = take(ship(armour=4), fire("torpedo F", Shot(14.0), 4, 5))
    assert (wound.armour, wound.hull) == (3, 2)


def test_l13_the_penalty_falls_on_a_torpedos_hit_die_and_not_on_its_damage():
    assert fire("torpedo F", Shot(14.0, modifier=-1), 4).total() == 0
    assert fire("torpedo F", Shot(14.0, modifier=-1), 5, 1).total() == 1


@pytest.mark.parametrize(
    ("die", "modifier", "hull", "lost"),
    [(4, 0, 0, []), (5, 0, 1, []), (6, 0, 1, ["firecon"]), (6, -1, 1, []), (5, -1, 0, [])],
)
def test_a_needle_passes_screens_and_armour_and_a_six_takes_the_system(die, modifier, hull, lost):
    vega = ship("firecon, screen x2", armour=4)
    wound = take(vega, fire("needle F", Shot(12.0, 2, modifier, aim="firecon"), die))
    assert (wound.armour, wound.hull, vega.lost()) == (0, hull, lost)


@pytest.mark.parametrize("aim", ["bridge", "power-core", "cargo", "torpedo"])
def test_a_needle_takes_no_core_system_and_nothing_that_is_not_there(aim):
    vega = ship("cargo-5")
    take(vega, fire("needle F", Shot(3.0, aim=aim), 6))
    assert vega.lost() == []


def test_submunitions_ignore_screens_and_re_roll_sixes():
    assert scored("submunition F", Shot(6.0, 2), 4, 6, 3, 5) == (3, 1)


@pytest.mark.parametrize("text", ["beam-3 F", "submunition F", "torpedo F"])
@pytest.mark.parametrize(("screen", "modifier"), [(0, 0), (1, 0), (2, 0), (0, -1), (1, -1)])
def test_a_weapons_worth_in_choosing_targets_is_its_mean_damage(text, screen, modifier):
    mount = system(text)
    means = {
        "beam": 3 * mean_score(beam_table(screen, modifier)),
        "submunition": 2 * mean_score(beam_table(0, modifier)),
        "torpedo": (4 + modifier) / 6 * 3.5,
    }
    worth = weapons()[mount.kind].worth(mount, Shot(10.0, screen, modifier))
    assert worth == pytest.approx(float(means[mount.kind]))


@pytest.mark.parametrize(
    ("text", "dice", "words"),
    [
        ("torpedo F", [2], "rolled 2, needing 3: miss"),
        ("torpedo F", [3, 5], "rolled 3, needing 3: hit for 5"),
        ("needle F", [4], "aimed at drive, rolled 4: miss"),
        ("needle F", [5], "aimed at drive, rolled 5: 1"),
        ("needle F", [6], "aimed at drive, rolled 6: 1, and on the mark"),
        ("submunition F", [6, 1, 4], "rolled 6, 1 (re-rolls 4): 3"),
    ],
)
def test_a_weapon_gives_its_dice_in_words(text, dice, words):
    mount = system(text)
    with scripted_dice(*dice) as cup:
        assert str(weapons()[mount.kind].fire(mount, Shot(10.0), cup, Damage(), True)) == words


def kills(text, *dice, screen=0):
    with scripted_dice(*dice) as cup:
        return throw(cup, 1, system(text).equipment().defence_table(screen)).total()


def test_what_point_defence_kills():
    assert [kills("pds", *dice) for dice in ([3], [4], [5], [6, 1], [6, 6, 4])] == [0, 1, 1, 2, 5]
    assert [kills("beam-1", *dice) for dice in ([4], [5], [6, 4], [6, 6, 5])] == [0, 1, 1, 3]
    assert [kills("pds", die, screen=1) for die in (4, 5)] == [0, 1]


def test_two_salvoes_against_a_ship_with_four_armour():
    with scripted_dice(2) as cup:
        assert SalvoAttack(cup, kills("pds", 6, 1)).damage.total() == 0
    with scripted_dice(5, 3, 1, 3, 6) as cup:
        strike = SalvoAttack(cup, kills("beam-1", 4) + kills("beam-1", 6, 2))
    wound = take(ship(hull=20, armour=4), strike.damage)
    assert (strike.damage.total(), wound.armour, wound.hull) == (13, 4, 9)


@pytest.mark.parametrize(
    ("parts", "reach"),
    [("sml FP F FS, magazine-2", 24), ("smr FP F FS", 24), ("smr FP F FS er", 36)],
)
def test_a_salvo_is_placed_in_arc_and_in_reach(parts, reach):
    vega = ship(parts)
    (mount,) = launchers(vega)
    assert can_throw(vega, mount, 0.0, float(reach))
    assert can_throw(vega, mount, 10.0, 0.0)
    assert not can_throw(vega, mount, 0.0, reach + 0.1)
    assert not can_throw(vega, mount, 10.0, -0.1)
    spend_salvo(vega, mount, 10.0)
    assert not can_throw(vega, mount, 0.0, 0.0)
    assert launchers(vega) == ([mount] if mount.kind == "sml" else [])


def test_no_salvo_goes_through_the_aft_arc():
    vega = ship("smr AS A AP")
    assert not can_throw(vega, part(vega, "smr"), 0.0, -10.0)


def test_extended_range_salvoes_are_kept_for_long_shots():
    vega = ship("sml FP F FS, magazine-7 er")
    launcher, magazine = part(vega, "sml"), part(vega, "magazine")
    left = []
    for distance in (24.0, 24.1, 24.0):
        spend_salvo(vega, launcher, distance)
        left.append((vega.salvoes_left(magazine, False), salvo_reach(vega, launcher)))
    assert left == [(1, 36), (1, 24), (0, 0)]


def test_a_lost_magazine_takes_its_salvoes_with_it():
    vega = ship("sml FP F FS, magazine-6")
    vega.set_status(part(vega, "magazine"), LOST)
    assert salvo_reach(vega, part(vega, "sml")) == 0


def test_each_launcher_draws_on_its_own_magazine():
    vega = ship("sml FP F FS, sml FP F FS feed=2, magazine-2, magazine-3 er")
    assert [salvo_reach(vega, mount) for mount in launchers(vega)] == [24, 36]


def test_a_launcher_with_no_magazine_throws_nothing():
    vega = ship("sml FP F FS")
    assert not can_throw(vega, part(vega, "sml"), 0.0, 0.5)


def test_an_extended_range_salvo_goes_at_close_range_when_no_other_is_left():
    vega = ship("sml FP F FS, magazine-3 er")
    spend_salvo(vega, part(vega, "sml"), 10.0)
    assert salvo_reach(vega, part(vega, "sml")) == 0


def test_a_rack_holds_one_salvo_of_either_kind():
    vega = ship("smr FP F FS, smr FP F FS er")
    held = [[vega.salvoes_left(rack, er) for er in (False, True)] for rack in launchers(vega)]
    assert held == [[1, 0], [0, 1]]


def test_rolling_swaps_a_launchers_arcs():
    vega = ship("smr F FS AS")
    vega.rolled = True
    assert [can_throw(vega, part(vega, "smr"), x, 1.0) for x in (-10.0, 10.0)] == [True, False]


def test_each_needle_that_hits_takes_a_hull_box():
    assert scored("needle F, needle F", Shot(3.0), 5, 5) == (0, 2)


def test_l13_submunitions_take_the_penalty_and_follow_the_re_roll_switch():
    assert scored("submunition F", Shot(6.0, modifier=-1, rerolls=False), 4, 5, 6) == (2, 0)


@pytest.mark.parametrize(
    ("text", "distance", "modifier", "worth_it"),
    [
        ("needle F", 12.0, 0, True),
        ("needle F", 12.0, -1, True),
        ("needle F", 12.0, -2, False),
        ("torpedo F", 30.0, 0, True),
        ("torpedo F", 30.0, -1, False),
    ],
)
def test_a_shot_that_no_face_can_hit_with_is_worth_nothing(text, distance, modifier, worth_it):
    mount = system(text)
    worth = weapons()[mount.kind].worth(mount, Shot(distance, modifier=modifier))
    assert worth > 0 if worth_it else worth == 0
