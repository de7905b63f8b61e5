"""Bots' long work is left owing by the request that begins it, and is done answer by answer."""

import os
import time

import pytest
from support.served import SEED, Served, Stream, eventually, give, ok, picket, status

from bogey.formats.scenarios import scenario_from_text
from bogey.store import game as game_module
from bogey.store.bot_play import play_bots
from bogey.store.game import Game
from bogey.store.services.game_services import GameServices

BOTH = ["Blue", "Red"]


def made(path, bots, pace="turn", **options):
    return Game.create(path, scenario_from_text(picket(turns=3)), SEED, pace, bots, **options)


def answers(game):
    return [(entry.turn, entry.side, entry.kind, entry.text) for entry in game.journal()]


@pytest.mark.parametrize("pace", ["turn", "step"])
def test_a_game_that_is_cut_off_after_every_answer_is_played_as_in_one_go(tmp_path, pace):
    path = tmp_path / "game.bogey"
    with made(path, BOTH, pace, defers_bots=True) as game, made(None, BOTH, pace) as at_once:
        assert len(answers(game)) == 1
        while game.bots_owe():
            play_bots(path, 0)
        assert game.over
        assert answers(game) == answers(at_once)
        assert game.verify().sound


@pytest.mark.parametrize(
    "meanwhile",
    [lambda game: game.set_bot(2, ""), lambda game: game.concede("Blue"), Game.force],
    ids=["taken back", "over", "answered elsewhere"],
)
def test_an_answer_is_dropped_if_the_game_changes_as_it_is_made(tmp_path, monkeypatch, meanwhile):
    path, think, after = tmp_path / "game.bogey", game_module.bot_orders, []

    def interrupted(seats, view):
        with Game.open(path) as other:
            meanwhile(other)
            after.extend(answers(other))
        return think(seats, view)

    with made(path, BOTH, defers_bots=True) as game:
        game.answer_for_bot()
        monkeypatch.setattr(game_module, "bot_orders", interrupted)
        assert game.answer_for_bot()
        assert answers(game) == after


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no open file")
def test_a_game_that_is_deleted_as_its_bot_thinks_is_no_fault(tmp_path, monkeypatch):
    path, think = tmp_path / "game.bogey", game_module.bot_orders
    made(path, BOTH, defers_bots=True).close()
    monkeypatch.setattr(game_module, "bot_orders", lambda *given: path.unlink() or think(*given))
    play_bots(path, 60)
    assert not list(tmp_path.iterdir())


def test_neither_the_clock_nor_the_referee_answers_for_a_bot_that_is_thinking():
    with made(None, {"Red": "strong"}, defers_bots=True) as game:
        services = GameServices(game)
        services.clock.allow(60, time.time())
        game.force()
        services.keep_moving(time.time() + 61)
        assert (game.status().turn, game.status().waiting) == (1, ["Red"])


def test_a_quick_bot_answers_a_person_at_once_and_the_strong_one_afterwards(server):
    assert status(Served(server, bots=["Red"]).blue)["waiting"] == ["Blue"]
    game = Served(server, bots=["Red"], bot="strong")
    ok(give(game.blue, "Vega: +2"))
    eventually(lambda: status(game.blue)["turn"] == 2)
    assert ok(game.blue.get("report"))["ships"][0]["speed"] == 2


def test_a_game_left_to_bots_is_played_out_after_the_request_and_a_restart(own_server, monkeypatch):
    with monkeypatch.context() as stalled:
        stalled.setattr("bogey.web.bot_runner.BotRunner.collect", lambda *_: None)
        game = Served(own_server, bots=["Red"])
        ok(game.blue.put("bot", json={"on": True}))
        assert (status(game.blue)["turn"], status(game.blue)["waiting"]) == (1, ["Blue"])
        own_server.stop()
    own_server.start()
    with Game.open(own_server.data_dir / f"{game.id}.bogey") as file:
        eventually(lambda: file.status().turn > 1)  # With nobody looking.
        with Stream(game.blue) as stream:
            while not stream.next()["over"]:
                pass
        assert file.verify().sound
