"""Backups, restores, and files that suit every system and keep their secrets."""

import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from support.skirmish import RED, ship, skirmish

from bogey.cli.main import bogey
from bogey.store.disk import Unwritable, file_names, write_secret
from bogey.store.file import GameFile, journal_of, sqlite_uri
from bogey.store.game import Game
from bogey.web.bot_runner import BotRunner

CRASH = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.execute("BEGIN")
db.execute("UPDATE past_views SET view = zeroblob(50000)")
os._exit(0)
"""


def run(*words, text=None):
    return CliRunner().invoke(bogey, [str(word) for word in words], text)


@pytest.fixture
def backed_up(tmp_path):
    """A game at turn 4, and its backup from turn 2."""
    path, copy = tmp_path / "game.bogey", tmp_path / "copy.bogey"
    with skirmish(path=path) as game:
        game.force()
        game.backup(copy)
        game.force()
        game.force()
    return path, copy


def turn_of(path):
    with Game.open(path) as game:
        assert game.verify().sound
        return game.status().turn


def test_a_restore_after_a_crash_is_whole_and_keeps_the_game_that_it_replaces(backed_up):
    path, copy = backed_up
    subprocess.run([sys.executable, "-c", CRASH, path], check=True)
    assert journal_of(path).exists()
    assert "game.bogey.replaced-1" in run("restore", copy, path).output
    assert (turn_of(path), turn_of(f"{path}.replaced-1"), turn_of(copy)) == (2, 4, 2)
    assert "game.bogey.replaced-2" in run("restore", copy, path).output


def test_stopping_the_bots_in_mid_commit_leaves_the_whole_game_in_its_file(backed_up, monkeypatch):
    path, runner = backed_up[0], BotRunner()
    monkeypatch.setattr("bogey.web.bot_runner.ProcessPool", Mock())
    runner.collect(Mock(path=path, bots_owe=True))
    subprocess.run([sys.executable, "-c", CRASH, path], check=True)
    runner.stop()
    assert turn_of(shutil.copy(path, path.with_stem("by hand"))) == 4


def test_a_file_that_cannot_be_written_leaves_no_draft(tmp_path):
    (taken := tmp_path / "report.txt").mkdir()
    with pytest.raises(Unwritable):
        write_secret(taken, "Blue's report")
    assert list(tmp_path.iterdir()) == [taken]


@pytest.mark.parametrize("ruin", [Path.unlink, lambda path: path.write_text("ruined")])
def test_a_journal_is_never_replayed_onto_the_backup(backed_up, ruin):
    path, copy = backed_up
    subprocess.run([sys.executable, "-c", CRASH, path], check=True)
    ruin(path)
    assert run("restore", copy, path).exit_code == 0
    assert turn_of(path) == 2


def test_a_bad_backup_or_the_game_itself_is_refused_and_nothing_moves(backed_up):
    path, copy = backed_up
    copy.write_bytes(copy.read_bytes()[:9000])
    assert "damaged" in run("restore", copy, path).output
    assert "is the game itself" in run("restore", path, path).output
    assert sorted(path.parent.iterdir()) == [copy, path]
    assert turn_of(path) == 4


def test_backing_up_and_restoring_leave_an_old_game_in_its_format(tmp_path):
    old = Path(shutil.copy(Path(__file__).parent / "games/version-1.bogey", tmp_path))
    before = old.read_bytes()
    run("backup", old, tmp_path / "copy.bogey")
    run("restore", tmp_path / "copy.bogey", tmp_path / "again.bogey")
    assert old.read_bytes() == before
    assert (tmp_path / "again.bogey").read_bytes()[60:64] == before[60:64] == (1).to_bytes(4)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("command", ["print", "mail", "replay"])
def test_files_with_secrets_are_for_their_owner_alone(backed_up, tmp_path, command):
    out = tmp_path / "out"
    out.mkdir()
    words = (
        ["--out", out / "past.html", "--side", "Blue"] if command == "replay" else ["--out", out]
    )
    for _ in range(2):
        assert run(command, backed_up[0], *words).exit_code == 0
        files = [path for path in out.rglob("*") if path.is_file()]
        assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
        files[0].chmod(0o644)


def test_no_file_is_named_for_a_windows_device():
    names = ["CON", "nul.x", "Com1", "Console"]
    assert file_names(names) == ["CON_", "nul_.x", "Com1_", "Console"]


def test_a_windows_share_is_a_path_to_sqlite_and_not_a_host():
    share, drive = PureWindowsPath(r"\\nas\club\a b.bogey"), PureWindowsPath(r"C:\a.bogey")
    assert sqlite_uri(share) == "file:////nas/club/a%20b.bogey?mode=rw"
    assert sqlite_uri(drive) == "file:///C:/a.bogey?mode=rw"


def test_commits_reach_the_platter_on_macos(backed_up):
    with GameFile.open(backed_up[0]) as file:
        assert file.value("PRAGMA fullfsync") == 1


def test_a_python_with_no_serialize_can_copy_a_game(backed_up, monkeypatch, tmp_path):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Plain))
    with GameFile.open(backed_up[0]) as file:
        (tmp_path / "sent.bogey").write_bytes(file.contents())
    assert turn_of(tmp_path / "sent.bogey") == 4


@pytest.mark.parametrize(
    "name", ["\u0645\u06cc\u200c\u0631\u0648\u062f", "Crew \U0001f469\u200d\U0001f680", "A\u202eB"]
)
def test_a_name_with_a_joiner_reads_back_from_its_own_order_sheet(name, tmp_path):
    path = tmp_path / "game.bogey"
    line = ship("Blue", "NAME", 0).replace("NAME", name)
    skirmish([line, *RED], path=path).close()
    sheet = run("orders", path, "Blue", "--template").output
    assert name.replace("\u202e", "") in sheet
    assert run("orders", path, "Blue", text=sheet).exit_code == 0


def test_orders_from_a_closed_input_are_refused(backed_up, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit, match="2"):
        bogey.main(["orders", str(backed_up[0]), "Blue"])
