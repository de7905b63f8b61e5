"""A screen game that any release saved opens whole, says what it said then, and plays on."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.examples import flares_installed

from bogey.cli.main import bogey
from bogey.draw.replay.document import Replay
from bogey.draw.replay.record import moments_for
from bogey.referee.codec import encode
from bogey.rules.refusals import Unreadable
from bogey.store import file as game_file
from bogey.store.game import REFEREE, Game
from bogey.store.services.game_services import GameServices

GAMES = Path(__file__).parent / "games"
SAID = json.loads(gzip.decompress((GAMES / "format-1/said.json.gz").read_bytes()))["screen"]


@pytest.fixture(params=SAID)
def old(request, tmp_path):
    path = shutil.copy(GAMES / f"format-1/{request.param}.bogey", tmp_path)
    with flares_installed(), Game.open(path) as game:
        yield game, SAID[request.param]


def cut_to(now, then):
    """What is said now, as JSON, less any keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list | tuple) and isinstance(then, list) and len(now) == len(then):
        return [cut_to(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_its_reports_are_the_same(old):
    game, said = old
    for audience, turn, data, text in said["reports"]:
        assert cut_to(game.report(audience, turn), data) == data, (audience, turn)
        if turn is not None:
            assert game.report_text(audience, turn) == text, (audience, turn)
    moments = moments_for(game.sides[0], game.view, game.past_turns())
    assert [each.text for each in Replay(moments).highlights] == said["highlights"]


def test_it_keeps_its_journal_seats_tokens_chat_and_notes(old):
    game, said = old
    services = GameServices(game)
    kept = {
        "journal": [entry._asdict() for entry in game.journal()],
        "status": game.status()._asdict(),
        "seats": [seat._asdict() for seat in game.seats.all()],
        "chat": {side: [line.text for line in services.chat.lines(side)] for side in game.sides},
        "notes": services.notes.of(1),
    }
    for what, value in kept.items():
        assert cut_to(value, said[what]) == said[what], what
    assert game.seats.is_referee(said["tokens"]["referee"])
    for seat, token in said["tokens"]["players"].items():
        assert game.seats.holder(token).id == int(seat)


def test_it_plays_on_to_its_end_and_its_dice_are_true(old):
    game, _ = old
    while not game.over:
        game.force()
    assert game.verify().sound
    assert all(game.report_text(REFEREE, turn) for turn in game.past_turns())
    saved = encode(game.view(REFEREE))["types"]
    assert [tag for tag in saved if tag.startswith("bogey.")] == []


def test_orders_that_were_in_are_flown_and_the_clock_runs_on(tmp_path):
    with Game.open(shutil.copy(GAMES / "version-1.bogey", tmp_path)) as game:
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


def test_it_can_be_rewound_to_a_turn_that_was_saved_in_the_old_format(tmp_path):
    with Game.open(shutil.copy(GAMES / "format-1/refereed.bogey", tmp_path)) as game:
        game.force()
        game.rewind(2)
        assert game.status().turn == 2
        game.force()
        assert game.verify().sound


def test_it_says_once_that_the_rules_have_changed_and_what_was_not_replayed(tmp_path):
    path = shutil.copy(GAMES / "format-1/refereed.bogey", tmp_path)
    said = CliRunner().invoke(bogey, ["verify", path]).output
    assert "Every turn so far was played under another version" in said
    assert "is sound" not in said
    with Game.open(path) as game:
        for _ in range(2):  # A rewind takes the notice back, so it is given again.
            game.force()
            for side in game.sides:
                log = [event["text"] for event in game.report(side)["log"]]
                assert sum(text.startswith("From here on") for text in log) == 1
            game.force()
            verdict = game.verify()
            assert (verdict.sound, verdict.complete) == (True, False)
            assert "A replay of the orders from turn 5 gives the same game." in verdict.lines
            game.rewind(4)
        game.force()
        game.force()
        game.file.rows("UPDATE journal SET rolls = '[]' WHERE turn = 5")
        assert not game.verify().sound


def test_one_that_cannot_be_written_is_read_and_takes_no_orders(tmp_path, monkeypatch):
    path = Path(shutil.copy(GAMES / "version-1.bogey", tmp_path))
    before, connect = path.read_bytes(), game_file._connect

    def read_only(path):
        db = connect(path)
        db.execute(f"PRAGMA query_only = {path is not None}")
        return db

    monkeypatch.setattr(game_file, "_connect", read_only)
    with Game.open(path) as game:
        assert "Well flown." in game.report_text("Blue")
        with pytest.raises(game_file.Unwritable, match="read-only"):
            game.force()
    assert path.read_bytes() == before


def test_one_that_another_program_holds_is_not_taken_for_read_only(tmp_path):
    path = shutil.copy(GAMES / "version-1.bogey", tmp_path)
    with closing(sqlite3.connect(path)) as db, game_file.waiting_at_most(0):
        db.execute("BEGIN IMMEDIATE")
        with pytest.raises(game_file.Unwritable, match="another program"):
            Game.open(path)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("version-1.bogey", "UPDATE battle SET battle = x'00'"),
        ("version-1.bogey", "UPDATE meta SET value = '1' WHERE key = 'status'"),
        ("table-1.bogey", "UPDATE table_steps SET entry = x'00'"),
        ("table-1.bogey", "DELETE FROM table_steps"),
    ],
)
def test_one_that_is_damaged_is_refused_by_name_and_left_untouched(tmp_path, name, damage):
    path = Path(shutil.copy(GAMES / name, tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(damage)
    before = path.read_bytes()
    with pytest.raises(Unreadable, match=f"{name}: the file is damaged"):
        game_file.GameFile.open(path)
    assert path.read_bytes() == before


def test_once_opened_it_is_marked_so_that_the_old_release_refuses_it(tmp_path):
    path = shutil.copy(GAMES / "version-1.bogey", tmp_path)
    Game.open(path).close()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (game_file.FORMAT_VERSION,)


@pytest.mark.parametrize("name", ["version-1.bogey", "table-1.bogey"])
def test_once_opened_it_has_the_tables_of_a_new_file(tmp_path, name):
    columns = (
        "SELECT m.name, c.name, c.type, c.pk FROM sqlite_master m"
        " LEFT JOIN pragma_table_info(m.name) c ORDER BY m.name, c.cid"
    )
    path = shutil.copy(GAMES / name, tmp_path)
    with game_file.GameFile.open(path) as old, game_file.GameFile.new(old.mode) as new:
        assert old.rows(columns) == new.rows(columns)
