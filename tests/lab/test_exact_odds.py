"""Exact odds against icepool, and against the dice that the referee itself rolls."""

import json
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from click.testing import CliRunner

from bogey.cli.odds import odds as command
from bogey.lab import odds
from bogey.referee.rulebook import rulings_from
from bogey.rules.damage import Damage
from bogey.rules.dice import Dice
from bogey.rules.missiles import SalvoAttack
from bogey.rules.scoring import beam_table, throw
from bogey.rules.spreads import per_cent, spread
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, weapons
from bogey.sensors.locks.system import Locks
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.system import Suites

DEPTH = 14
CLOSE = Fraction(1, 10**9)
ROLLS = 6000


def exploding(*faces):
    return icepool.Die([*faces[:5], faces[5] + icepool.Again], again_depth=DEPTH)


PLAIN = exploding(0, 0, 0, 1, 1, 2)
FIRST_DIE = {
    (0, False): [0, 0, 0, 1, 1, 2],
    (1, False): [0, 0, 0, 0, 1, 2],
    (2, False): [0, 0, 0, 0, 1, 1],
    (0, True): [0, 0, 0, 0, 1, 1],
    (1, True): [0, 0, 0, 0, 0, 1],
    (2, True): [0, 0, 0, 0, 0, 1],
}


def assert_matches(found, oracle):
    for total, chance in enumerate(found.chances):
        assert abs(chance - oracle.probability(total)) < CLOSE
    assert abs(found.mean - oracle.mean()) < 100 * CLOSE
    assert sum(found.chances) + found.tail == 1


@pytest.mark.parametrize(("screen", "passive"), FIRST_DIE)
@pytest.mark.parametrize("dice", [0, 1, 2, 9])
def test_beams_equal_icepool(dice, screen, passive):
    *faces, six = FIRST_DIE[screen, passive]
    assert_matches(odds.beam_odds(dice, screen, passive), dice @ icepool.Die([*faces, six + PLAIN]))


@pytest.mark.parametrize("modifier", [-6, -2, 2, 6])
@pytest.mark.parametrize("rerolls", [True, False])
def test_any_table_equals_icepool(modifier, rerolls):
    table = beam_table(1, modifier, rerolls)
    die = icepool.Die([*table.scores[:5], table.scores[5] + (PLAIN if rerolls else 0)])
    assert_matches(spread(3, table), 3 @ die)


@pytest.mark.parametrize(("pds", "beams"), [(0, 0), (2, 0), (0, 2), (3, 1)])
def test_a_salvo_equals_icepool(pds, beams):
    kills = pds @ PLAIN + beams @ exploding(0, 0, 0, 0, 1, 1)
    assert_matches(odds.salvo_odds(pds, beams), (icepool.d6 - kills).clip(0) @ icepool.d6)


@pytest.mark.parametrize(
    ("distance", "passive", "needs"),
    [(6, False, 2), (6.1, False, 3), (30, False, 6), (12, True, 4)],
)
def test_a_torpedo_equals_icepool(distance, passive, needs):
    oracle = (icepool.d6 >= needs).if_else(icepool.d6, 0)
    assert_matches(odds.torpedo_odds(distance, passive), oracle)


def test_a_torpedo_that_cannot_hit_does_nothing():
    assert odds.torpedo_odds(30.1).chances == odds.torpedo_odds(30, True).chances == [1]


@pytest.mark.parametrize("dice", [1, 4, 10])
def test_ew_hits_equal_icepool(dice):
    steps = (dice @ PLAIN).map(lambda hits: "4+" if hits > 3 else "2-3" if hits > 1 else str(hits))
    for name, chance in odds.ew_odds(dice).items():
        assert abs(chance - steps.probability(name)) < CLOSE


@pytest.mark.parametrize(
    ("boost", "ecm", "passive", "active"),
    [
        (0, 5, [4, 2, 0, 0], [3, 2, 1]),
        (1, 1, [2, 2, 1, 1], [1, 2, 3]),
        (3, 0, [0, 2, 1, 3], [0, 1, 5]),
    ],
)
def test_faces_of_a_lock(boost, ecm, passive, active):
    assert [6 * chance for chance in odds.lock_odds(False, boost, ecm).values()] == passive
    assert [6 * chance for chance in odds.lock_odds(True, boost, ecm).values()] == active


def test_odds_follow_the_rulings():
    rulings = rulings_from({"class_roll": 7, "hit_steps": [1, 3, 3]})
    assert odds.lock_odds(False, system=Locks(rulings, False))["lock and class"] == 0
    assert list(odds.ew_odds(1, Suites(rulings, False))) == ["0", "1-2", "3+"]


def test_one_die_of_protection_halves_a_beam_at_the_edge_of_its_range():
    assert odds.beam_under_ew(1, 12, 1)["protect"] == Fraction(2, 5)


def fired(mount, shot):
    def fire(cup):
        damage = Damage()
        weapons()[mount.kind].fire(mount, shot, cup, damage, False)
        return damage.total()

    return fire


def salvo_through_defence(cup):
    mounts = [System("pds"), System("beam", 1), System("beam", 1)]
    kills = sum(throw(cup, 1, m.equipment().defence_table(0)).total() for m in mounts)
    return SalvoAttack(cup, kills).damage.total()


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        (fired(System("beam", 3), Shot(5, 1, -1)), odds.beam_odds(3, 1, True)),
        (fired(System("torpedo"), Shot(13)), odds.torpedo_odds(13)),
        (lambda cup: throw(cup, 2, EW_DIE).total(), spread(2, EW_DIE)),
        (salvo_through_defence, odds.salvo_odds(1, 2)),
    ],
)
def test_the_referees_own_rolls_fall_as_the_odds_say(roll, expected):
    cup = Dice("frequencies").cup("Blue", "test")
    seen = Counter(roll(cup) for _ in range(ROLLS))
    for total, chance in enumerate(expected.chances):
        assert abs(seen[total] - ROLLS * chance) <= 4 * (ROLLS * chance) ** 0.5 + 1


def asked(line):
    result = CliRunner().invoke(command, [*line.split(), "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_command_gives_fractions():
    assert asked("ew --dice 1") == {"0": "1/2", "1": "1/3", "2-3": "5/36", "4+": "1/36"}
    assert asked("ew --dice 2") == {"0": "1/4", "1": "1/3", "2-3": "11/36", "4+": "1/9"}
    assert asked("lock")["active"] == {"nothing": "1/6", "lock": "1/3", "painted": "1/2"}
    means = [
        asked(f"beams --dice 1 --screen {s}{p}")["mean"] for p in ("", " --passive") for s in "012"
    ]
    assert means == ["4/5", "19/30", "7/15", "7/15", "3/10", "3/10"]


@pytest.mark.parametrize("dice", [1, 20, 1000])
def test_the_list_of_damage_stops_as_soon_as_the_tail_is_small(dice):
    answer = asked(f"beams --dice {dice}")
    tail = Fraction(answer["tail"])
    assert 0 < tail < CLOSE <= tail + Fraction(answer["damage"][-1])


@pytest.mark.parametrize(
    "line",
    ["ew --dice -1", "beams --dice 1001", "beams --dice 1 --screen 3", "torpedo --range nan"],
)
def test_impossible_questions_are_refused(line, bogey):
    assert line.split()[-2] in bogey.refusal("odds", *line.split())


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [Fraction(n, 1000) for n in (0, 1, 125, 999, 1000)]
    assert list(map(per_cent, chances)) == ["0%", "under 1%", "13%", "over 99%", "100%"]
