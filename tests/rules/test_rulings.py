import pytest

from bogey.referee.rulebook import rule_keys, rulings_from
from bogey.rules.refusals import Illegal, remedy

KEYS = [key for keys in rule_keys().values() for key in keys]


def test_no_key_is_declared_twice_and_each_accepts_its_own_default():
    assert len({key.name for key in KEYS}) == len(KEYS)
    assert [key.accept(key.default) for key in KEYS] == [key.default for key in KEYS]


def test_keys_and_words_are_read_in_any_case():
    rulings = rulings_from({"Vector_Rules": "FB1", "salvo_radius": 3, "class_roll": 7.0})
    assert rulings.word("vector_rules") == "fb1"
    assert (rulings.number("salvo_radius"), rulings.whole("class_roll")) == (3, 7)


@pytest.mark.parametrize(
    ("key", "value", "wanted"),
    [
        ("rerolls", 1, "true or false"),
        ("vector_rules", "fb3", '"fb2" or "fb1"'),
        ("salvo_radius", -0.1, "a number from 0 to 1000000"),
        ("salvo_radius", True, "a number from"),
        ("salvo_radius", "6", "a number from"),
        ("salvo_radius", float("nan"), "a number from"),
        ("class_roll", 6.5, "a whole number from"),
        ("suite_masses", [1, 2, 4], "4 whole numbers in rising order, such as [1, 2, 4, 8]"),
        ("suite_masses", [2, 1, 4, 8], "4 whole numbers in rising order"),
        ("suite_masses", [1, 2, "4", 8], "4 whole numbers in rising order"),
        ("suite_masses", 4, "4 whole numbers in rising order"),
    ],
)
def test_a_bad_value_is_refused_with_what_would_do(key, value, wanted):
    with pytest.raises(Illegal) as refusal:
        rulings_from({key: value})
    assert str(refusal.value).startswith(f"rules, {key}: {value!r} will not do; give {wanted}")


def test_an_unknown_key_is_refused_by_name():
    with pytest.raises(Illegal, match="there is no key 'reroll'; did you mean 'rerolls'"):
        rulings_from({"reroll": False})


def test_a_remedy_with_no_near_miss_lists_the_choices():
    assert remedy("x", ["Blue", "Red"]) == "choose from Blue, Red"
    assert remedy("x", []) == "there is none to choose from"
    assert remedy("x", [f"C{number}" for number in range(1, 26)]).endswith("C23, C24, ...")
