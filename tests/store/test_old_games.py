"""A game of each format version must always open, and play on.

Make the present version's with `PYTHONPATH=tests python tests/store/test_old_games.py`. Once a
version has been released, its file is never made again.
"""

import shutil
from pathlib import Path

import pytest
from support.skirmish import skirmish

from bogey.referee.interventions import Tell
from bogey.store.file import FORMAT_VERSION
from bogey.store.game import REFEREE, Game

GAMES = Path(__file__).parent / "games"


def make(path):
    with skirmish(pace="step", bots=["Red"], turns=3) as game:
        game.orders("Blue", "Vega: +2; always active\nArk: launch 1")
        while game.status().turn == 1:
            game.orders("Blue", "")
        game.intervene(Tell("Blue", "Well flown."))
        game.orders(game.add_seat("Blue", "Bo", ["Rigel"]), "Rigel: -3")
        game.backup(path)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_old_game_opens_and_plays_to_its_end(version, tmp_path):
    with Game.open(shutil.copy(GAMES / f"version-{version}.bogey", tmp_path)) as game:
        vega = game.report("Blue", 1)["ships"][0]
        assert (vega["name"], vega["x"], vega["speed"]) == ("Vega", 10, 10)
        assert "Well flown." in game.report_text("Blue")
        while not game.over:
            game.force()
        assert game.report(REFEREE, 2)["ships"][1]["speed"] == 5
        assert game.verify().sound


if __name__ == "__main__":
    fixture = GAMES / f"version-{FORMAT_VERSION}.bogey"
    GAMES.mkdir(exist_ok=True)
    fixture.unlink(missing_ok=True)
    make(fixture)
