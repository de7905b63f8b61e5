"""Format 1 kept in words what a game of `suites` had yet to tell, and what it had told."""

import shutil
from pathlib import Path

from support.situation import facts

from bogey.rules.events import Rolled
from bogey.store.game import Game

HELD = Path(__file__).parent / "games/format-1/suites-held-dice.bogey"


def test_dice_that_were_held_between_the_sweeps_are_told_and_only_changes_are_news(tmp_path):
    with Game.open(shutil.copy(HELD, tmp_path)) as game:
        before = len(facts(game.view("Blue"), "contact"))
        game.force()
        view = game.view("Blue")
    assert [(d.verb, d.target, d.given, d.lost, d.rolled) for d in facts(view, "sensor")] == [
        ("protect", "itself", 2, 0, Rolled([2, 6], 2, [3])),
        ("hide", "itself", 1, 0, Rolled([3], 0, [])),
        ("hide", "Far: 2 dice, x", 2, 1, Rolled([2], 0, [])),
        ("disguise", "itself", 1, 0, Rolled([4], 1, [])),
    ]
    changed = [(seen.new, seen.looks.name) for seen in facts(view, "contact")[before:]]
    assert changed == [(False, "Kestrel"), (False, "A, b class")]
