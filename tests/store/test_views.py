"""The views that an open game keeps in memory are those of its file."""

import pytest

from bogey.formats.scenarios import load_scenario
from bogey.referee.codec import encode
from bogey.store.game import Game


@pytest.mark.parametrize(
    ("name", "pace"), [("first-locks", "step"), ("three-sided", "phase"), ("blind-battle", "turn")]
)
def test_views_follow_every_answer_and_withdrawal(tmp_path, name, pace):
    def check():
        with game.copy() as fresh:
            for each in game.sides:
                assert encode(game.view(each)) == encode(fresh.view(each))

    with Game.create(tmp_path / "a.bogey", load_scenario(name), "seed", pace=pace) as game:
        for _ in range(8):
            side = game.status().waiting[0]
            for change in (game.orders, game.withdraw, game.orders):
                check()
                if game.decision(side):
                    change(side)
        check()


def test_an_answer_does_not_have_the_view_read_again(tmp_path):
    with Game.create(tmp_path / "a.bogey", load_scenario("first-locks"), "seed") as game:
        before = game.view("Blue")
        game.orders("Blue")
        assert game.view("Blue").ships is before.ships
        assert game.view("Blue").decision.answered
        assert not before.decision.answered
