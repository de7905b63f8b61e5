"""A table game that any release saved opens whole, says what it said then, and plays on."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from support.tabletop import rostered

from bogey.referee.table.firing import Fire
from bogey.referee.table.lock_steps import CloseLocks
from bogey.referee.table.suite_steps import MoveShips, SecondSweep
from bogey.referee.table.turn import EndGame, EndTurn, Initiative
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.services.game_services import GameServices
from bogey.store.table.game import TableGame
from bogey.store.table.report import battle_report
from bogey.web.roles import role_of

GAMES = Path(__file__).parent / "games"
SAID = json.loads(gzip.decompress((GAMES / "format-1/said.json.gz").read_bytes()))["table"]
VEGA, KITE = "Blue\tVega", "Red\tKite"


@pytest.mark.parametrize("name", SAID)
def test_it_keeps_its_record_and_its_links(name, tmp_path):
    said = SAID[name]
    with TableGame.open(shutil.copy(GAMES / f"format-1/{name}.bogey", tmp_path)) as table:
        game = table.battle()
        assert (game.field.turn, game.phase) == (said["turn"], said["phase"])
        assert game.orders_are_in() == said["orders_in"]
        assert battle_report(table) == said["report"]
        assert [
            [entry.kind, bool(entry.undone), c.result.lines, c.result.secrets, c.result.chores]
            for entry, c in reversed(list(table.record()))
        ] == said["record"]
        services = GameServices(table)
        for role, side, player, token in said["links"]:
            found = role_of(services, token)
            assert found.audience == {"master": REFEREE, "board": PUBLIC, "player": side}[role]
            assert (found.seat.player if found.seat else "") == player
        table.undo(sure=True)
        assert table.verify().sound


def test_it_plays_on(tmp_path):
    with TableGame.open(shutil.copy(GAMES / "table-1.bogey", tmp_path)) as table:
        table.take(CloseLocks())
        table.take(Fire(VEGA, KITE, "beam", count=1, dice=[5]))
        kinds = [entry.kind for entry in table.journal()]
        assert kinds[1:] == ["initiative", "attempt", "new rules", "close locks", "fire"]
        assert table.verify().sound


@pytest.mark.parametrize("name", SAID)
def test_every_step_can_be_undone_and_play_goes_on_to_the_end(name, tmp_path):
    with TableGame.open(shutil.copy(GAMES / f"format-1/{name}.bogey", tmp_path)) as table:
        if table.over:
            table.undo(sure=True)
        _play_turns(table, 2)
        verdict = table.verify()
        assert (verdict.sound, verdict.complete) == (True, False)
        assert any(line.startswith("A replay of the orders from turn") for line in verdict.lines)
        while table.battle().initiative or table.battle().field.turn > 1:
            table.undo(sure=True)
        _play_turns(table, 1)
        table.take(EndGame())
        assert table.verify().sound
        assert table.past_turns() == [0, 1, 2]


def _play_turns(table, turns):
    steps = {
        "initiative": Initiative(side=table.sides[0], rolls="first"),
        "locks": CloseLocks(),
        "orders": MoveShips(),
        "scans": SecondSweep(),
        "fire": EndTurn(),
    }
    last = table.status().turn + turns
    while table.status().turn < last:
        table.take(steps[table.battle().phase])


@pytest.mark.parametrize("name", SAID)
def test_its_old_steps_say_the_same_when_played_again(name, tmp_path):
    """So an early step can still be undone alone. The one shot that goes had no tube to fire."""
    with TableGame.open(shutil.copy(GAMES / f"format-1/{name}.bogey", tmp_path)) as table:
        first = next(entry for entry in table.journal()[1:] if not entry.undone)
        with table._begin_step() as transaction:
            step = transaction.journal.command(first).step
            said = transaction.revise([first], step, sure=True)
        assert [line for line in said.lines if "torpedoes" not in line] == []


def test_an_old_file_ends_up_laid_out_as_a_new_one(tmp_path):
    def layout(game):
        with game:
            GameServices(game)
            names = game.file.rows("SELECT name FROM sqlite_master ORDER BY 1")
            return {name: game.file.rows(f"PRAGMA table_info({name})") for (name,) in names}

    new = layout(TableGame.start(None, rostered()))
    assert layout(TableGame.open(shutil.copy(GAMES / "table-1.bogey", tmp_path))) == new
    assert layout(Game.open(shutil.copy(GAMES / "version-1.bogey", tmp_path))) == new
