"""A table game that any release saved opens whole, says what it said then, and plays on."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from bogey.referee.table.step import Step
from bogey.store.table.file import TableFile
from bogey.store.table.links import holder_of
from bogey.store.table.report import battle_report
from bogey.store.table.verify import verify

GAMES = Path(__file__).parent / "games"
SAID = json.loads(gzip.decompress((GAMES / "format-1/said.json.gz").read_bytes()))["table"]
VEGA, KITE = "Blue\tVega", "Red\tKite"


@pytest.mark.parametrize("name", SAID)
def test_it_keeps_its_record_and_its_links(name, tmp_path):
    said = SAID[name]
    with TableFile.open(shutil.copy(GAMES / f"format-1/{name}.bogey", tmp_path)) as table:
        game = table.game()
        assert (game.battle.field.turn, game.phase) == (said["turn"], said["phase"])
        assert game.orders_are_in() == said["orders_in"]
        assert battle_report(table) == said["report"]
        assert [
            [line.kind, line.undone, line.entry.lines, line.entry.secrets, line.entry.chores]
            for line in reversed(table.lines())
        ] == said["record"]
        for *holder, token in said["links"]:
            assert list(holder_of(table, token)) == holder
        table.undo(sure=True)
        assert verify(table.file).sound


def test_it_plays_on(tmp_path):
    with TableFile.open(shutil.copy(GAMES / "table-1.bogey", tmp_path)) as table:
        table.take(Step("close locks"))
        table.take(Step("fire", VEGA, KITE, what="beam", count=1, dice=[5]))
        kinds = [line.kind for line in reversed(table.lines())]
        assert kinds[1:] == ["initiative", "attempt", "close locks", "fire"]
        assert verify(table.file).sound
