"""A doctrine written as a bot's name."""

import pickle
import random
import shlex
from pathlib import Path

import pytest

from bogey.bots.bans import BANNABLE, sensor_options
from bogey.bots.doctrine import DOCTRINES, PARAMETERS, Doctrine, parameters_for, read_doctrine
from bogey.bots.roster import bot_named
from bogey.referee.rulebook import Rulebook
from bogey.rules.refusals import Refusal


def test_any_doctrine_comes_back_from_its_name_which_needs_no_quoting():
    chance = random.Random(1)
    for _ in range(50):
        values = {p.name: chance.uniform(p.low, p.high) for p in PARAMETERS}
        doctrine = Doctrine(values, chance.sample(BANNABLE, 2))
        name = str(doctrine)
        assert read_doctrine(name) == doctrine == pickle.loads(pickle.dumps(doctrine))
        assert shlex.quote(name) == name == name.lower()
        assert not set(name) & set("=,:")
        assert all(getattr(doctrine, key) == round(values[key], 3) for key in values)


def test_changes_are_made_to_the_doctrine_that_is_named_first():
    doctrine = bot_named("Guarded + guard@.75+no-ecm").doctrine
    assert (doctrine.guard, doctrine.escort) == (0.75, DOCTRINES["guarded"].escort)
    assert doctrine.banned == {"paint", "ecm"}
    assert str(read_doctrine("adaptive+guard@0.5")) == "default"


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("default+gaurd@1", "no parameter 'gaurd'; did you mean 'guard'"),
        ("default+guard@2", "guard cannot be 2; give a number from 0 to 1"),
        ("default+guard@nan", "cannot be changed by 'guard@nan'"),
        ("default+guard", "cannot be changed by 'guard'; .* as in caution@0.8"),
        ("default+", "cannot be changed by ''"),
        ("default+guard@1+guard@0", "given guard twice"),
        ("default+no-pant", "cannot ban 'pant'; did you mean 'paint'"),
        ("default+no-fire", "cannot ban 'fire'"),
        ("charger+no-paint", "no doctrine 'charger'"),
    ],
)
def test_a_bad_name_is_refused_with_its_fault(name, why):
    with pytest.raises(Refusal, match=why):
        bot_named(name)


@pytest.mark.parametrize(
    ("sensors", "rules", "options"),
    [
        ("suites", {}, "active as scan protect hide disguise expose reveal"),
        (
            "suites",
            {"ew_acts_on": "both"},
            "active as scan protect hide disguise expose reveal aim listen jam blind",
        ),
        ("locks", {}, "lock paint ecm boost reach"),
        ("classic", {}, "active scan ecm"),
        ("open", {}, ""),
    ],
)
def test_the_options_of_a_system(sensors, rules, options):
    assert sensor_options(Rulebook(sensors, rules=rules).sensors) == options.split()


def test_a_parameter_is_offered_only_where_it_matters():
    def offered(sensors):
        return {parameter.name for parameter in parameters_for(Rulebook(sensors).sensors)}

    assert offered("locks") - offered("suites") == {"spread"}
    assert "emission" in offered("classic") - offered("open")
    assert "caution" in offered("open")


def test_the_manual_gives_each_parameter_as_it_is_declared():
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    for p in PARAMETERS:
        assert f"| `{p.name}` | {p.low:g} to {p.high:g} | {p.default:g} |" in manual
