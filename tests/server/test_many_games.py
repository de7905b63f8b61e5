"""A folder of more games than can be open at once."""

import os
import shutil
import socket
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.mailbox import receiving_mail
from support.process import server_process
from support.served import Served, Stream, eventually, give, ok, picket, said, status

from bogey.formats.scenarios import scenario_from_text
from bogey.store.campaign import chain
from bogey.store.campaign.chain import card_of
from bogey.store.game import Game
from bogey.store.opening import open_copy
from bogey.store.services.game_services import GameServices
from bogey.web import catalogue

DAY = 86_400
OLD_GAMES = Path(__file__).parents[1] / "store" / "games" / "format-1"


@pytest.fixture
def forgetful(own_server, monkeypatch):
    """A server that closes every game as soon as it can."""
    monkeypatch.setattr("bogey.web.game_folder.IDLE_SECONDS", 0)
    monkeypatch.setattr("bogey.web.scheduler.TICK_SECONDS", 0.02)
    monkeypatch.setattr("bogey.web.scheduler.SURVEY_SECONDS", 0.05)
    monkeypatch.setattr("bogey.web.alarms.SOONEST", 0.05)
    own_server.restart()
    return own_server


def listing(server):
    return {entry["id"]: entry for entry in ok(server.host().get("api/games"))}


def all_closed(server):
    eventually(lambda: not server.site.games.open_games())


def on_disk(game):
    return Game.open(game.server.data_dir / f"{game.id}.bogey")


def test_files_of_format_1_are_listed_unopened_unchanged_and_read_once(own_server, monkeypatch):
    own_server.stop()
    names = ["conceded", "over-first-locks", "locks-step-fire", "table-suites-over"]
    for name in names:
        shutil.copy(OLD_GAMES / f"{name}.bogey", own_server.data_dir)
        os.utime(own_server.data_dir / f"{name}.bogey", (DAY, DAY))
    own_server.start()
    listed = listing(own_server)
    for name in names:
        with open_copy(OLD_GAMES / f"{name}.bogey") as game:
            entry, facts, outcome = listed[name], game.status(), game.view("").outcome
            assert (entry["fault"], entry["mode"], entry["sides"]) == (None, game.mode, game.sides)
            assert (entry["title"], entry["turn"]) == (facts.title, facts.turn)
            assert (entry["over"], entry["winner"]) == (facts.over, outcome and outcome.winner)
        assert (own_server.data_dir / game.path.name).read_bytes() == game.path.read_bytes()
    assert not own_server.site.games.open_games()
    monkeypatch.delattr(catalogue, "open_to_read")
    own_server.restart()
    assert listing(own_server) == listed


def test_the_list_follows_the_files_and_outlives_a_garbled_catalogue(own_server):
    game = Served(own_server)
    own_server.stop()
    (own_server.data_dir / catalogue.CATALOGUE_FILE).write_text('{"summaries": [[')
    own_server.start()
    with on_disk(game) as file:
        for side, waiting in (("Blue", ["Red"]), ("Red", ["Blue", "Red"])):
            file.orders(side, "")
            assert listing(own_server)[game.id]["waiting"] == waiting
    file.path.rename(file.path.with_stem("renamed"))
    assert list(listing(own_server)) == ["renamed"]


def test_the_list_waits_for_no_game_that_is_being_changed(own_server):
    game = Served(own_server)
    with game.services() as services, services.game.transaction():
        services.game.file.put("ballast", "x" * 2**22)
        assert listing(own_server)[game.id]["turn"] == 1


def test_a_finished_games_page_opens_no_unrelated_file_to_find_its_sequel(own_server, monkeypatch):
    game, other, opened = Served(own_server), Served(own_server), []
    ok(game.red.post("concede", json={}))
    ok(other.red.post("concede", json={}))
    sequel = ok(game.host.post("next", json={}))["id"]
    monkeypatch.setattr(chain, "card_of", lambda path: opened.append(path.stem) or card_of(path))
    assert ok(game.blue.get("next")) == {"id": sequel}
    assert set(opened) == {game.id, sequel}
    ok(own_server.host().delete(f"api/games/{sequel}"))
    assert ok(game.blue.get("next")) == {"id": None}


def test_a_closed_games_deadline_passes_with_no_time_given_back(forgetful):
    game = Served(forgetful, clock=DAY)
    game.leave_seconds(0.5)
    with on_disk(game) as file:
        eventually(lambda: file.status().turn == 2)
    all_closed(forgetful)
    assert said(game.blue) == ["Time ran out, and standing orders acted for Blue and Red."]


def test_a_closed_game_is_given_back_the_time_for_which_the_machine_slept(forgetful, monkeypatch):
    game, clock = Served(forgetful, clock=600), time.time
    all_closed(forgetful)
    monkeypatch.setattr(time, "time", lambda: clock() + DAY)
    with on_disk(game) as file:
        eventually(lambda: GameServices(file).clock.deadline() > time.time() + 500)
    assert status(game.red)["turn"] == 1


def test_a_closed_game_sends_notices_of_what_the_command_line_does(forgetful):
    game = Served(forgetful)
    with receiving_mail() as mailbox:
        seat = game.seats("Blue")[0]["id"]
        ok(game.host.put(f"seats/{seat}/notices", json={"url": mailbox.url("blue")}))
        eventually(lambda: mailbox.of("blue"))
        all_closed(forgetful)
        with on_disk(game) as file:
            file.concede("Red")
            eventually(lambda: not GameServices(file).needs_tending())
        assert [subject for subject, _ in mailbox.of("blue")] == [
            "Picket, Blue: notices are on",
            "Picket, Blue: the game is over",
        ]


def test_a_game_that_is_closed_under_a_request_is_opened_again(own_server, monkeypatch):
    game, games = Served(own_server), own_server.site.games

    async def close_it(request):
        games.close()
        return b""

    monkeypatch.setattr("bogey.web.access._whole", close_it)
    sheet = {"turn": 1, "text": "Vega: +1"}
    ok(game.blue.post("orders", json=sheet, headers={"Idempotency-Key": "once"}))
    assert status(game.blue)["ready"]


@pytest.mark.skipif(os.name == "nt", reason="ulimit")
def test_few_handles_serve_every_game_and_a_lack_of_them_passes_quietly(tmp_path):
    handles = 64
    with Game.create(None, scenario_from_text(picket())) as game:
        GameServices(game).clock.allow(DAY, time.time())
        contents, token = game.file.contents(), game.tokens["seats"]["Blue"]
    for number in range(handles + 6):
        (tmp_path / f"{number}.bogey").write_bytes(contents)
    with server_process(tmp_path, handles=handles) as server:
        host, blue = server.host(), server.client(token, "0")
        assert not any(entry["fault"] for entry in listing(server).values())
        for number in range(handles + 6):
            assert ok(host.get(f"api/games/{number}/status"))["deadline"]
        with Stream(blue) as stream, ExitStack() as crowd:
            stream.next()
            for _ in range(handles):
                last = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            assert last.recv(1) == b""
            ok(host.post("api/games/0/chat", json={"text": "Still here"}))
            assert "Still here" in [line["text"] for line in ok(host.get("api/games/0/chat"))]
        eventually(lambda: host.get("health").is_success and has_room(server))
        ok(give(blue))
        server.process.terminate()
        log = server.process.communicate(timeout=20)[0].splitlines()
    assert 0 < len(log) <= 21
    assert all("too few file handles" in line for line in log)


def has_room(server):
    with socket.create_connection(("127.0.0.1", server.port), 20) as probe:
        try:
            probe.sendall(b"GET /health HTTP/1.0\r\n\r\n")
            return probe.recv(1)
        except ConnectionError:
            return False
