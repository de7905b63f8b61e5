"""Scripted dice, which fail a test that rolls one too many or leaves one unrolled."""

from contextlib import contextmanager
from fractions import Fraction

from bogey.rules.dice import Cup, Dice


class ScriptedCup(Cup):
    def __init__(self, script, name="the cup"):
        self.script = list(script)
        self.name = name

    def roll(self, faces=6):
        assert self.script, f"{self.name} has no die left to roll"
        value = self.script.pop(0)
        assert 1 <= value <= faces, f"{self.name}: a D{faces} cannot show {value}"
        return value


@contextmanager
def scripted_dice(*script):
    cup = ScriptedCup(script)
    yield cup
    assert not cup.script, f"never rolled: {cup.script}"


class ScriptedDice(Dice):
    """A battle's dice, loaded by roller and purpose, as in `{"Vega fire": [6, 4]}`.

    Unless it is scripted, initiative goes to the sides in alphabetical order.
    """

    def __init__(self, sides):
        super().__init__("scripted")
        self.sides = sides
        self.loaded = {}

    def load(self, scripts):
        for name, script in scripts.items():
            self.loaded.setdefault(name, ScriptedCup([], name)).script.extend(script)

    def cup(self, roller, purpose):
        name = f"{roller.rpartition(chr(9))[2]} {purpose}"
        cup = self.loaded.get(name) or ScriptedCup([], name)
        if purpose == "initiative" and not cup.script:
            return ScriptedCup([6 - self.sides.index(roller)])
        return cup

    def unrolled(self):
        return {name: cup.script for name, cup in self.loaded.items() if cup.script}


def mean_score(table):
    """The exact mean of one die on a `DieTable`, with unlimited re-rolls."""
    plain = Fraction(sum(table.scores), 6)
    if table.reroll is None:
        return plain
    return plain * Fraction(6, 5) if table.reroll is table else plain + mean_score(table.reroll) / 6
