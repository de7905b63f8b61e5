"""Whatever happens to one file in a served folder, the other games go on."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest
from support.served import Served, Stream, eventually, give, ok, picket, status

from bogey.formats.scenarios import scenario_from_text
from bogey.store.disk import Unwritable
from bogey.store.game import Game
from bogey.store.restore import restore
from bogey.store.services.game_services import GameServices

DAMAGE = {
    "setting": "UPDATE club_settings SET value = '{'",
    "deadline": "UPDATE club_settings SET value = '[]' WHERE name = 'due'",
    "status": "UPDATE meta SET value = '[1]' WHERE key = 'status'",
    "mode": "UPDATE meta SET value = 'chess' WHERE key = 'mode'",
    "table": "DROP TABLE seats",
}


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    for name in ("scheduler.TICK", "scheduler.SURVEY", "scheduler.PATIENCE", "catalogue.PATIENCE"):
        monkeypatch.setattr(f"bogey.web.{name}_SECONDS", 0.03)


def path_of(game):
    return game.server.data_dir / f"{game.id}.bogey"


def faults(server):
    return {entry["id"]: entry["fault"] for entry in ok(server.host().get("api/games"))}


def test_damaged_files_are_listed_as_such_and_stop_no_other_clock(own_server):
    own_server.stop()
    with Game.create(None, scenario_from_text(picket())) as game:
        GameServices(game).clock.allow(60, time.time())
        for name, damage in DAMAGE.items():
            game.backup(path := own_server.data_dir / f"{name}.bogey")
            with closing(sqlite3.connect(path)) as db, db:
                db.execute(damage)
        GameServices(game).clock.allowance.set(0.1)
        game.backup(sound := own_server.data_dir / "zulu.bogey")
    own_server.start()
    for name in DAMAGE:  # As if each had been damaged after its alarm was set.
        own_server.site.games.alarms.set(name, 0)
    listed = faults(own_server)
    assert {name for name in listed if listed[name]} == set(DAMAGE) - {"deadline"}
    with Game.open(sound) as game:
        eventually(lambda: game.status().turn > 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_unicode_is_listed_with_the_cure(own_server):
    game = Served(own_server)
    shutil.copy(path_of(game), own_server.data_dir / os.fsdecode(b"caf\xe9.bogey"))
    listed = faults(own_server)
    assert listed[game.id] is None
    assert listed["caf?"].endswith("its name is not valid Unicode; rename it")


def test_a_file_that_another_program_holds_stops_no_other_clock_nor_the_list(own_server):
    held, other = Served(own_server), Served(own_server, clock=600)
    with closing(sqlite3.connect(path_of(held))) as db, Game.open(path_of(other)) as file:
        db.execute("BEGIN EXCLUSIVE")
        other.leave_seconds(0.2)
        eventually(lambda: file.status().turn == 2)
        assert "another program is holding the file" in faults(own_server)[held.id]
    ok(give(held.blue))
    assert faults(own_server)[held.id] is None


def test_streams_end_when_a_file_is_replaced_and_its_links_open_the_new_one(own_server, tmp_path):
    game = Served(own_server)
    with Game.open(path_of(game)) as file:
        file.backup(backup := tmp_path / "backup.bogey")
    game.play_turn()
    with Stream(game.blue) as stream:
        assert stream.next()["turn"] == 2
        restore(backup, path_of(game))
        eventually(stream.ended.is_set)
    assert status(game.blue)["turn"] == 1


def test_a_stream_that_fails_to_start_holds_no_place(own_server, monkeypatch):
    def fail(*_):
        raise Unwritable("another program is holding the file")

    game = Served(own_server)
    monkeypatch.setattr("bogey.web.api.events.push", fail)
    assert game.blue.get("events").status_code == 503
    assert not own_server.site.games.open(game.id).listeners


def test_a_game_that_is_deleted_as_it_is_being_opened_is_no_such_game(own_server, monkeypatch):
    game, games = Served(own_server), own_server.site.games
    path = path_of(game)
    games.delete(path)
    monkeypatch.setattr(games, "path_of", lambda _: path)
    assert game.host.get("status").status_code == 404
