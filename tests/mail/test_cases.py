"""Small mails that each stand for a kind of fault. They are Blue's, in `first-suites`."""

from functools import cache
from pathlib import Path

import pytest

import bogey
from bogey.formats.mail.saved import mail_of

CASES = Path(__file__).with_name("cases")
READ = {
    "wrapped.txt": "Vega: P1+2; active; protect self x2; scan nearest; fire nearest with beam-3",
    "saved.eml": "Vega: P1+2; active",
    "windows-1252.txt": "Vega: P1+2\nRigel: -2",
    "report-and-sheet.txt": "decision 1\nVega: P1+2",
}
REFUSED = {
    "only-old-orders.txt": (2, "there are no new orders"),
    "bare-quote.txt": (2, "line 3: 'Rigel: -2; hold' is quoted from an earlier mail"),
    "late-report.txt": (2, "is late: it answers decision 1"),
    "late-subject.txt": (2, "is late: it answers turn 1, but it is turn 2"),
    "postscript.txt": (1, "line 5: 'PS Rigel -2' names Rigel"),
    "wrapped-remark.txt": (1, "line 3: 'active' may be the end of the remark"),
}


@cache
def game_on(turn):
    game = bogey.new_game("first-suites", seed="mail", bots=["Red"])
    if turn == 2:
        game.orders("Blue", "Vega: P1+2; active\nRigel: -2; hold")
    return game


def receipt(name, turn=1):
    return game_on(turn).check("Blue", mail_of((CASES / name).read_bytes()))


@pytest.mark.parametrize("name", sorted({case.name for case in CASES.iterdir()} - set(REFUSED)))
def test_the_orders_are_found(name):
    assert receipt(name).text == READ.get(name, "Vega: P1+2")


@pytest.mark.parametrize("name", REFUSED)
def test_what_could_be_misplayed_is_refused(name):
    turn, told = REFUSED[name]
    with pytest.raises(bogey.Refusal, match=told):
        receipt(name, turn)


def test_the_receipt_lists_the_chat_and_nothing_that_is_quoted():
    said = ("Sam,", "Sorry that these are late.", "See you on Thursday!", "Ann")
    assert receipt("chatty.txt").chat == said
    assert receipt("german-gmail.txt").chat == receipt("german-outlook.txt").chat == ()
