"""Valid orders, however they are wrapped, quoted, encoded and padded, read as themselves."""

from random import Random

import pytest
from support.random_play import random_orders
from support.replies import random_reply

import bogey
from bogey.formats.mail.saved import mail_of
from bogey.formats.orders.reader import orders_and_chat
from bogey.formats.orders.sheet import order_sheet

REPLIES = 15


@pytest.mark.parametrize(
    ("scenario", "pace"),
    [("first-suites", "turn"), ("line-locks", "phase"), ("carrier-strike", "turn")],
)
def test_a_reply_never_reads_as_other_orders(scenario, pace):
    game, old = bogey.new_game(scenario, seed="replies", pace=pace, bots=["Red"]), "last"
    for decision in range(4):
        view = game.view("Blue")
        sent = f"{game.report_text('Blue')}\n{order_sheet(view)}"
        for seed in range(decision * REPLIES, (decision + 1) * REPLIES):
            orders = bogey.write_orders(random_orders(view, seed, one_by_one=False), view)
            orders = orders or f"decision {view.decision.id}"
            reply = random_reply(Random(seed), orders, sent, old)
            assert bogey.write_orders(orders_and_chat(mail_of(reply), view)[0], view) == orders
        game.orders("Blue", old := orders)
