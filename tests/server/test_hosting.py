"""The host's folder of games, and the command that serves it."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support.process import server_process
from support.served import Served, Stream, give, ok, picket, status

from bogey.cli.serve import _listen
from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import Game


def listing(server):
    return {entry["id"]: entry for entry in ok(server.host().get("api/games"))}


def test_the_host_makes_lists_and_deletes_a_game(server):
    game = Served(server, bots=["red"], plays=["blue"], sensors="locks")
    entry = listing(server)[game.id]
    assert (entry["title"], entry["sensors"], entry["turn"]) == ("Picket", "locks", 1)
    assert (entry["bots"], entry["plays"], entry["waiting"]) == (["Red"], ["Blue"], ["Blue"])
    with Stream(game.blue) as stream:
        assert server.host().delete(f"api/games/{game.id}").status_code == 204
        assert stream.ended.wait(10)
    assert not list(server.data_dir.glob(f"{game.id}.*"))
    assert game.blue.get("report").status_code == 401


def test_a_repeated_request_makes_one_game(server):
    request = {"json": {"scenario": "first-suites"}, "headers": {"Idempotency-Key": "once"}}
    assert ok(server.host().post("api/games", **request)) == ok(
        server.host().post("api/games", **request)
    )


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ({"scenario": "frist-suites"}, "did you mean 'first-suites'"),
        ({"scenario": "pyproject.toml"}, "there is no built-in"),
        ({}, "exactly one of"),
        ({"scenario": "hunt", "bots": ["Rde"]}, "did you mean 'Red'"),
        ({"scenario": "hunt", "pace": "fast"}, "pace"),
        ({"scenario": "hunt", "seeed": "x"}, "seeed"),
    ],
)
def test_a_faulty_wish_is_refused_and_leaves_no_file(server, wishes, words):
    before = listing(server).keys()
    answer = server.host().post("api/games", json=wishes)
    assert answer.status_code == 422
    assert words in answer.json()["detail"]
    assert listing(server).keys() == before


def test_a_file_added_while_serving_is_played_from_both_ends(server):
    with Game.create(server.data_dir / "Früh & spät.bogey", scenario_from_text(picket())) as game:
        blue = server.client(game.tokens["seats"]["Blue"], game.id)
        with Stream(blue) as stream:
            assert stream.next()["waiting"] == ["Blue", "Red"]
            game.orders("Red", "")
            assert stream.next()["waiting"] == ["Blue"]
        ok(give(blue))
        assert game.status().turn == 2


def test_damaged_and_newer_files_are_named_left_alone_and_stop_nothing(own_server):
    game, folder = Served(own_server), own_server.data_dir
    Game.create(folder.parent / "newer.bogey", scenario_from_text(picket())).close()
    with closing(sqlite3.connect(folder.parent / "newer.bogey")) as db:
        db.execute("PRAGMA user_version = 999")
    newer = (folder.parent / "newer.bogey").read_bytes()
    faulty = {"newer": newer, "cut": newer[:5000], "text": b"no game" * 99, "empty": b""}
    for name, content in faulty.items():
        (folder / f"{name}.bogey").write_bytes(content)
    own_server.restart()
    for name, content in faulty.items():
        assert f"{name}.bogey" in listing(own_server)[name]["fault"]
        assert own_server.client("a-token", name).get("report").status_code == 401
        assert (folder / f"{name}.bogey").read_bytes() == content
    game.play_turn()
    assert status(game.blue)["turn"] == 2


def test_the_host_key_is_private_and_outlives_the_server(own_server):
    key = own_server.host_key
    own_server.restart()
    assert own_server.host_key == key
    assert os.name == "nt" or (own_server.data_dir / "host.key").stat().st_mode & 0o077 == 0


def test_pages_find_the_root_from_any_depth_and_name_no_game(server, game):
    pages = [server.client().get(f"games/{name}/lobby").text for name in (game.id, "none")]
    assert '<base href="../../">' in pages[0]
    assert pages[0] == pages[1]


def test_a_mistyped_address_gets_a_page_in_a_browser(server):
    lost = server.client().get("games/x/lobyy", headers={"Accept": "text/html"})
    assert (lost.status_code, "Start page" in lost.text) == (404, True)


def test_a_full_disk_gives_503_and_leaves_the_game_whole(game):
    before = status(game.blue)
    ok(give(game.red))
    with game.services() as services:
        services.game.file.rows("PRAGMA max_page_count = 1")  # No page more than it has.
    refusal = give(game.blue, "Vega: +1")
    assert refusal.status_code == 503
    assert refusal.json()["detail"].startswith(f"{game.id}.bogey: nothing was changed")
    assert (status(game.blue)["turn"], status(game.blue)["ready"]) == (before["turn"], False)
    with game.services() as services:
        services.game.file.rows("PRAGMA max_page_count = 1000000")
        assert services.game.verify().sound
    ok(give(game.blue, "Vega: +1"))
    assert status(game.blue)["turn"] == 2


@pytest.mark.skipif(os.name == "nt", reason="signals")
def test_leak_14_an_order_survives_a_kill_and_a_stop_is_clean(tmp_path):
    with server_process(tmp_path) as server:
        game = Served(server)
        ok(give(game.blue, "Vega: +3"))
        server.process.kill()
    with server_process(tmp_path) as server:
        blue = server.client(game.tokens["Blue"], game.id)
        assert "Vega: +3" in status(blue)["orders"]
        with Stream(blue) as stream:
            stream.next()
            server.process.send_signal(signal.SIGINT)
            output = server.process.communicate(timeout=20)[0]
    assert server.process.returncode == 0
    assert "Traceback" not in output
    assert server.host_key not in server.greeting + output
    assert not list(tmp_path.glob("*-journal"))


def test_a_port_in_use_is_refused_in_words(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = ["--port", str(taken.getsockname()[1]), "--data", tmp_path, "--no-open"]
        command = [sys.executable, "-m", "bogey", "serve", *options]
        run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 2
    assert "choose another --port" in run.stderr


def test_an_answer_is_not_held_back_for_the_acknowledgement_of_its_headers():
    with _listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
