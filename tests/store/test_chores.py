"""A server's chores judge the game as another program has left it, however late that commits."""

import pytest
from support.served import picket

from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.services.game_services import GameServices


@pytest.fixture
def served(tmp_path):
    with Game.create(tmp_path / "game.bogey", scenario_from_text(picket()), "chores") as game:
        game.orders("Red", "")
        yield GameServices(game)


def send_from_elsewhere(game):
    with Game.open(game.path) as other:
        assert other.orders("Blue", "Vega: +2").played


def send_before_next_transaction(game):
    begin = game.transaction

    def overtaken():
        game.transaction = begin
        send_from_elsewhere(game)
        return begin()

    game.transaction = overtaken


def test_orders_that_just_beat_the_deadline_leave_the_next_turn_its_time(served):
    served.clock.allow(60, 0)
    send_before_next_transaction(served.game)
    served.keep_moving(60)
    assert served.game.status().turn == 2
    assert (served.clock.deadline(), served.chat.lines("Blue")) == (120, [])


def test_orders_that_just_beat_autoplay_leave_the_next_turn_open(served):
    blue = served.game.seats.all("Blue")[0]
    served.autoplay.switch(blue, True)
    send_before_next_transaction(served.game)
    served.keep_moving(0)
    assert served.game.status().waiting == ["Blue", "Red"]


def test_a_deadline_that_is_set_after_its_turn_has_opened_is_news(served):
    served.clock.allow(60, 0)
    send_from_elsewhere(served.game)
    heard = {each: served.game.revision(each) for each in ("Blue", "Red", PUBLIC, REFEREE)}
    served.keep_moving(10)
    assert all(served.game.revision(each) > revision for each, revision in heard.items())
