import pytest
from support.dice import scripted_dice
from support.ships import part, ship

from bogey.rules import fighters
from bogey.rules.damage import Damage
from bogey.rules.events import Rolled
from bogey.rules.units import FOR_GOOD, Group
from bogey.rules.weapon import Shot


def group(kind="standard", strength=6):
    carrier = ship(f"hangar {kind}")
    made = Group(carrier, "Blue", part(carrier, "hangar"), 1)
    made.strength = strength
    return made


def kills(wing, *dice, screen=0):
    with scripted_dice(*dice) as cup:
        return fighters.dogfight_dice(wing, screen, cup).total()


def strafe(wing, shot, *dice):
    damage = Damage()
    with scripted_dice(*dice) as cup:
        fighters.strafe(wing, shot, cup, damage, False)
    return damage.ordinary, damage.penetrating


def test_five_fighters_against_four_leaves_three_and_one():
    assert 4 - kills(group(strength=5), 2, 2, 6, 4, 1, 3) == 1
    assert 5 - kills(group(strength=4), 3, 1, 5, 5) == 3


@pytest.mark.parametrize(
    ("kind", "rerolls", "killed"),
    [("standard", [1], 4), ("interceptor", [1], 6), ("attack", [], 1), ("torpedo", [], 1)],
)
def test_each_type_in_a_dogfight(kind, rerolls, killed):
    assert kills(group(kind), 1, 2, 3, 4, 5, 6, *rerolls) == killed


def test_dice_against_heavy_fighters_use_the_screen_1_row():
    assert kills(group(strength=2), 4, 5, screen=group("heavy").type().screen) == 1


def test_a_spent_group_kills_one_on_a_six():
    wing = group("interceptor", 2)
    wing.endurance = 0
    assert kills(wing, 5, 6) == 1


def test_a_group_attacks_with_a_beam_die_a_fighter_and_screens_apply():
    assert strafe(group(strength=3), Shot(3.0, 1), 4, 5, 6, 4) == (3, 1)
    assert strafe(group("attack", 3), Shot(3.0), 2, 3, 5) == (3, 0)


def test_l13_the_passive_penalty_falls_on_fighters_dice():
    assert strafe(group(strength=2), Shot(3.0, modifier=-1), 4, 5) == (1, 0)
    assert strafe(group(strength=3), Shot(3.0, fewer_dice=1), 4, 5) == (2, 0)
    assert strafe(group("torpedo", 2), Shot(3.0, modifier=-1), 4, 5) == (3, 2)


def test_torpedo_fighters_have_one_attack_and_then_hit_only_on_sixes():
    wing = group("torpedo", 4)
    assert strafe(wing, Shot(3.0, 2), 3, 4, 5, 6) == (2 + 3 + 3, 2 + 2 + 3)
    assert strafe(wing, Shot(3.0, 2), 3, 4, 5, 6) == (1, 0)
    assert strafe(wing, Shot(3.0, modifier=-1), 3, 4, 5, 6) == (0, 0)


def test_fighters_kill_missiles_on_five_or_six_at_some_risk():
    with scripted_dice(4, 5, 6, 5, 6, 1, 5) as cup:
        thrown, lost = fighters.missile_dice(group(strength=3), cup)
    assert (thrown.total(), lost) == (3, 1)


@pytest.mark.parametrize(("strength", "dice", "attacks"), [(6, [], True), (4, [4], True),
                                                           (4, [5], False)])  # fmt: skip
def test_a_group_with_losses_rolls_for_morale(strength, dice, attacks):
    with scripted_dice(*dice) as cup:
        assert fighters.keeps_nerve(group(strength=strength), cup) == attacks


@pytest.mark.parametrize(("die", "ready"), [(1, FOR_GOOD), (2, 7), (5, 7), (6, 6)])
def test_re_arming(die, ready):
    wing = group("torpedo")
    wing.armed, wing.endurance = False, 0
    fighters.rearm(wing, 5, die)
    assert (wing.ready, wing.armed, wing.endurance) == (ready, True, 6)


def test_fast_and_long_range_fighters():
    types = [group(kind).type() for kind in ("standard", "fast", "long-range")]
    assert [(kind.move, kind.endurance) for kind in types] == [(24, 6), (36, 6), (24, 9)]


def test_an_attack_gives_its_dice():
    wing = group("torpedo", 2)
    with scripted_dice(3, 5, 5, 6) as cup:
        rolls = [fighters.strafe(wing, Shot(3.0), cup, Damage(), True) for _ in range(2)]
        rolls.append(fighters.strafe(wing, Shot(3.0, fewer_dice=3), cup, Damage(), True))
    assert rolls == [Rolled([3, 5], 5), Rolled([5, 6], 1), Rolled([], 0)]


@pytest.mark.parametrize(("most", "end", "speed"), [(24.0, (13, 16), 5), (2.5, (11.5, 18), 3)])
def test_a_group_flies_straight_at_a_point_as_far_as_it_can(most, end, speed):
    wing = group()
    wing.x, wing.y = 10.0, 20.0
    assert fighters.fly_towards(wing, 13.0, 16.0, most) == (most > 5)
    assert ((wing.x, wing.y), wing.speed, round(wing.course * 30)) == (end, speed, 143)


def test_guns_follow_the_re_roll_switch():
    with scripted_dice(6, 4) as cup:
        rolls = fighters.strafe(group(strength=2), Shot(3.0, rerolls=False), cup, Damage(), True)
    assert rolls == Rolled([6, 4], 3)
