"""A system may be typed by its name, or as a sheet or a player spells it."""

import pytest

from bogey.formats.system_text import read_system
from bogey.rules.catalogue import listed_equipment
from bogey.rules.notation import system_text
from bogey.rules.refusals import Unreadable
from bogey.rules.systems import usual_system


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("K-Gun 3 F x2", "kgun-3 F x2"),
        ("k-gun-2 FP F short", "kgun-2 FP F short"),
        ("pulser-c FP F FS", "pulser FP F FS c"),
        ("hangar-long-range", "hangar long-range"),
        ("Heavy Graser 2 (F) high", "heavy-graser-2 F high"),
        ("plasma bolt launcher 3 FP F FS", "pbl-3 FP F FS"),
        ("advanced screen x 2", "advanced-screen x2"),
        ("heavy missile needle", "missile needle"),
        ("Scatter gun x4", "scattergun x4"),
        ("stealth field", "stealth-field"),
    ],
)
def test_other_spellings(typed, meant):
    assert system_text(*read_system(typed)) == meant


def test_no_title_is_taken_for_another_system():
    for name, piece in listed_equipment().items():
        if piece.played:
            text = system_text(usual_system(name))
            assert system_text(*read_system(text)) == text
            if "," not in piece.title:
                assert system_text(*read_system(text.replace(name, piece.title, 1))) == text


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("advanced screen 2", "'2' means nothing after advanced-screen; did you mean 'x2'"),
        ("pulser-x", "there is no system 'pulser-x'; did you mean 'pulser'"),
    ],
)
def test_a_number_is_never_guessed_to_be_a_count(typed, said):
    with pytest.raises(Unreadable, match=said):
        read_system(typed)
