from collections import Counter
from hashlib import blake2b

from support.dice import scripted_dice

from bogey.rules.dice import Dice, commitment, false_rolls


def rolls(seed="s", turn=1, roller="Blue\tVega", purpose="fire", count=40):
    dice = Dice(seed)
    dice.start_turn(turn)
    return [dice.cup(roller, purpose).roll() for _ in range(count)]


def test_dice_are_keyed_by_seed_turn_roller_and_purpose():
    others = [rolls(seed="t"), rolls(turn=2), rolls(roller="Red\tVega"), rolls(purpose="repair")]
    assert rolls() == rolls()
    assert len({tuple(other) for other in [rolls(), *others]}) == 5


def test_a_seed_keeps_its_dice_from_release_to_release():
    """Worked from the recipe, so that `bogey verify` can still check an old game."""
    key = blake2b(b"s", digest_size=32).hexdigest()
    blocks = [blake2b(f"{key}\n1\nBlue\tVega\nfire\n{n}".encode()).digest() for n in range(9)]
    assert rolls(count=500) == [byte % 6 + 1 for byte in b"".join(blocks) if byte < 252][:500]


def test_every_face_is_as_likely_as_another():
    faces = Counter(rolls(count=12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((seen - 2000) ** 2 / 2000 for seen in faces.values()) < 20.5  # p = 0.001


def test_leak_10_a_hidden_roll_shifts_nobody_elses_dice():
    dice = Dice("s")
    dice.start_turn(1)
    seen = []
    for _ in range(40):
        dice.cup("Red\tWolf", "fire").roll()
        seen.append(dice.cup("Blue\tVega", "fire").roll())
    assert seen == rolls()


def test_leak_10_the_seed_reproduces_every_roll_and_one_altered_die_fails():
    dice = Dice("s", recorded=True)
    for turn in (1, 2):
        dice.start_turn(turn)
        for faces in (6, 12, 6):
            dice.cup("Blue\tVega", "fire").roll(faces)
    assert [(r.turn, r.count, r.faces) for r in dice.rolls[2:5]] == [
        (1, 3, 6),
        (2, 1, 6),
        (2, 2, 12),
    ]
    assert false_rolls("s", dice.rolls) == []
    dice.rolls[3].value = dice.rolls[3].value % 6 + 1
    assert false_rolls("s", dice.rolls) == [dice.rolls[3]]


def test_the_commitment_is_the_sha_256_of_the_seed_alone():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_pick_rejects_the_rolls_that_would_bias_it():
    with scripted_dice(251, 252, 250) as cup:
        assert cup.pick(5) == 4
    with scripted_dice() as cup:
        assert cup.pick(1) == 0
