"""A kit that is printed in mid-turn holds enough to finish the turn on paper."""

from html import unescape

from support.skirmish import skirmish

from bogey.draw.kit.pages import kit_pages
from bogey.store.game import PUBLIC, REFEREE
from bogey.store.kit_papers import papers_of

ORDERS = "Vega: P1+2; active; expose nearest x3"


def printed(game, audience):
    return unescape(kit_pages(papers_of(game, audience)))


def test_orders_are_printed_for_their_side_and_the_referee_until_the_turn_ends():
    with skirmish(pace="step") as game:
        game.orders("Blue", ORDERS)
        for title in ("Orders sent, and not yet played", "Orders in force"):
            assert all(f"{title}</h3>" in printed(game, each) for each in ("Blue", REFEREE))
            assert all(ORDERS in printed(game, each) for each in ("Blue", REFEREE))
            assert not any("P1+2" in printed(game, each) for each in ("Red", PUBLIC))
            game.force()
        while game.status().turn == 1:
            game.force()
        assert "P1+2" not in printed(game, "Blue")


def test_what_ew_has_done_to_a_contact_is_printed():
    with skirmish(pace="step") as game:
        game.orders("Blue", ORDERS)
        while game.status().phase != "fire":
            game.force()
        assert all('Range -6"' in printed(game, each) for each in ("Blue", REFEREE))
