"""A kept order editor must answer as a fresh one would, whatever else has happened."""

import sqlite3
from contextlib import closing

import pytest
from support.served import Stream, give, ok, status

from bogey.web import listeners
from bogey.web.play import render_cache


def open_game_of(game):
    return game.server.site.games.open(game.id)


def tap(client, shown, **edit):
    state = {"stamp": shown["stamp"], "draft": shown["draft"], "focus": {"unit": "Vega"}}
    return ok(client.post("desk", json={**state, "edit": edit}))


def test_sending_answers_with_the_receipt_and_taking_back_without_it(game):
    first = ok(game.blue.post("desk", json={}))
    state = {"stamp": first["stamp"], "draft": "Vega: +1"}
    orders = {"turn": 1, "text": "Vega: +1"}
    assert ok(game.blue.post("desk/send", json={**state, "orders": orders}))["panels"]["receipt"]
    assert status(game.blue)["orders"].endswith("Vega: +1")
    assert not ok(game.blue.post("desk/send", json={**state, "orders": None}))["panels"]["receipt"]
    assert not status(game.blue)["ready"]


def test_a_device_that_lags_cannot_take_back_a_later_turns_orders(game):
    lagging = ok(game.blue.post("desk", json={}))
    game.play_turn()
    ok(give(game.blue, "Vega: +1"))
    answer = game.blue.post("desk/send", json={"stamp": lagging["stamp"], "orders": None})
    assert answer.status_code == 409
    assert status(game.blue)["ready"]


def test_a_standing_order_has_the_same_place_after_a_restart(game):
    game.play_turn("Vega: always fire nearest")
    shown = tap(game.blue, ok(game.blue.post("desk", json={})), action="add", text="active")
    shown = tap(game.blue, shown, action="keep", place=0)
    kept = tap(game.blue, shown, action="drop", place=0)["draft"]
    open_game_of(game).drawn.clear()
    assert tap(game.blue, shown, action="drop", place=0)["draft"] == kept != shown["draft"]


def test_no_command_can_change_the_game_in_the_middle_of_a_tap(game, monkeypatch):
    editor = render_cache.OrderEditor

    def interrupted(*arguments):
        with (
            closing(sqlite3.connect(open_game_of(game).path, timeout=0)) as command,
            pytest.raises(sqlite3.OperationalError, match="locked"),
        ):
            command.execute("BEGIN EXCLUSIVE")
        return editor(*arguments)

    monkeypatch.setattr(render_cache, "OrderEditor", interrupted)
    assert ok(game.blue.post("desk", json={}))["revision"] == status(game.blue)["revision"]


def test_news_that_could_not_be_pushed_comes_with_the_next_push(game, monkeypatch):
    status_for, calls = listeners.status_for, iter([True, False])

    def fails_second(*arguments):
        if not next(calls, True):
            raise OSError
        return status_for(*arguments)

    with Stream(game.blue) as blue, Stream(game.red) as red:
        assert blue.next()["chat"] == red.next()["chat"] == 0
        monkeypatch.setattr(listeners, "status_for", fails_second)
        ok(game.blue.post("chat", json={"text": "Hello", "to": "all"}))
        open_game_of(game).next_chore = 0
        assert blue.next()["chat"] == red.next()["chat"] == 1
