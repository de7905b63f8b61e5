"""A game of each format version and mode must always open, and play on.

Make the present version's with `PYTHONPATH=tests python tests/store/test_old_games.py`. Once a
version has been released, its files are never made again.
"""

import shutil
from pathlib import Path

import pytest
from support.skirmish import skirmish
from support.tabletop import rostered

from bogey.referee.interventions import Tell
from bogey.referee.table.step import Step
from bogey.store.game import REFEREE, Game
from bogey.store.migrations import FORMAT_VERSION
from bogey.store.services.game_services import GameServices
from bogey.store.table.file import TableFile
from bogey.store.table.verify import verify

GAMES = Path(__file__).parent / "games"
VERSIONS = range(1, FORMAT_VERSION)
VEGA, KITE = "Blue\tVega", "Red\tKite"


def make(path):
    with skirmish(pace="step", bots=["Red"], turns=3) as game:
        game.orders("Blue", "Vega: +2; always active\nArk: launch 1")
        while game.status().turn == 1:
            game.orders("Blue", "")
        game.intervene(Tell("Blue", "Well flown."))
        game.orders(game.add_seat("Blue", "Bo", ["Rigel"]), "Rigel: -3")
        services = GameServices(game)
        services.chat.say("Blue", "Bo", "Follow me.", to_all=False)
        services.notes.write(1, "C1", "A decoy?")
        services.clock.allow(3600, 0)
        game.backup(path)


def make_table(path):
    with TableFile.create(path, rostered(), "seed") as table:
        table.take(Step("initiative", side="Blue", what="first"))
        table.take(Step("attempt", VEGA, KITE, what="lock", dice=[3]))


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_game_opens_and_plays_to_its_end(version, tmp_path):
    with Game.open(shutil.copy(GAMES / f"version-{version}.bogey", tmp_path)) as game:
        vega = game.report("Blue", 1)["ships"][0]
        assert (vega["name"], vega["x"], vega["speed"]) == ("Vega", 10, 10)
        assert "Well flown." in game.report_text("Blue")
        services = GameServices(game)
        assert [line.text for line in services.chat.lines("Blue")] == ["Follow me."]
        assert (services.notes.of(1), services.clock.deadline()) == ({"C1": "A decoy?"}, 3600)
        while not game.over:
            game.force()
        assert game.report(REFEREE, 2)["ships"][1]["speed"] == 5
        assert game.verify().sound


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_table_game_opens_and_plays_on(version, tmp_path):
    with TableFile.open(shutil.copy(GAMES / f"table-{version}.bogey", tmp_path)) as table:
        table.take(Step("close locks"))
        table.take(Step("fire", VEGA, KITE, what="beam", count=1, dice=[5]))
        kinds = [line.kind for line in reversed(table.lines())]
        assert kinds[1:] == ["initiative", "attempt", "close locks", "fire"]
        assert verify(table.file).sound


if __name__ == "__main__":
    for name, maker in {"version": make, "table": make_table}.items():
        fixture = GAMES / f"{name}-{FORMAT_VERSION}.bogey"
        fixture.unlink(missing_ok=True)
        maker(fixture)
