"""Orders as they come in real mails: the right ones are found, and none is ever dropped."""

import textwrap

import pytest
from support.skirmish import skirmish

import bogey
from bogey.formats.orders.sheet import order_sheet

WROTE = "On Mon, 4 Jan 2027 at 10:02, Sam <sam@example.org> wrote:\n"
HEADERS = "From: Sam <sam@example.org>\nSent: Monday 10:02\nTo: Ann\nSubject: Turn 1\n\n"
NOTE = "Hi Ann,\n\nHere is your report. Orders by Friday, please.\n\n"
VEGA = "Vega: P1-2; protect self x2\n"


@pytest.fixture(scope="module")
def seen():
    return skirmish().view("Blue")


def quoted(text):
    """As a mail program does it, wrapping what is then too long."""
    rows = [textwrap.wrap(line, 70) or [""] for line in text.splitlines()]
    return "".join(f"> {line}\n" for row in rows for line in row)


def understood(mail, view):
    orders = bogey.read_orders(mail, view)
    orders.units = [unit for unit in orders.units if unit.move or unit.clauses]
    orders.decision = None
    return bogey.write_orders(orders, view)


@pytest.mark.parametrize(
    "mail",
    [
        f"> {VEGA}",
        f"```\n{VEGA}```",
        ">> > Vega: P1-2; protect self x2\r\n>\r\n",
        "\ufeffVega\u00a0:\tP1\u20132;\u202fprotect self \u00d72\u200b",
        "\u201cVega: P1\u22122; protect self x2\u201d",
        "\u201cVega\u201d: P1-2; protect self x2",
        f"\u2022 {VEGA}",
        f"1. {VEGA}",
        f"Hi Sam,\n\n{VEGA}\n-- \nAnn\nTel: +44 20 7946 0000",
        f"Hi Sam,\n\n{VEGA}\nAnn",
        f"{VEGA}\n- Ann",
        f"{VEGA}\nSent from my iPhone",
        f"{VEGA}\nCheers,\nAnn",
        f"{VEGA}\nMany thanks, Ann",
        f"{HEADERS}{VEGA}",
        f"---------- Forwarded message ---------\n{HEADERS}{VEGA}\n{WROTE}{quoted(NOTE)}",
        f"On Mon, 4 Jan, Ann <a@example.org>\nwrote:\n> {VEGA}",
        f"{VEGA}{WROTE}> decision 1\n> Rigel:\n> Good luck",
        f"{VEGA}\nAm 04.01.2027 um 10:02 schrieb Sam:\n{quoted(NOTE)}",
        f"{VEGA}\n> {WROTE}>\n{quoted(NOTE)}",
        f"{WROTE}{quoted(NOTE)}> --\n> Sam\n\n{VEGA}",
        f"{WROTE}> decision 1\n> Vega:\nP1-2\nprotect self x2\n> Rigel:\n",
        f"{VEGA}{WROTE}{quoted(NOTE)}> On Sunday, Ann wrote:\n>> Vega: S2\n>> Rigel: hold\n",
        f"{VEGA}{HEADERS}{NOTE}{HEADERS}decision 0\nRigel: hold\n",
    ],
)
def test_orders_from_a_mail_or_a_phone(mail, seen):
    assert understood(mail, seen) == VEGA.strip()


@pytest.mark.parametrize(
    ("mail", "told"),
    [
        (f"{VEGA}-- \nRigel: S1", "line 3: 'Rigel: S1' stands below a signature"),
        (f"{VEGA}--\nRigle: S1", "below a signature"),
        (f"{VEGA}{WROTE}> Rigel: hold", "earlier mail"),
        (f"{VEGA}{WROTE}> Rigel: fier nearest", "earlier mail"),
        (f"{VEGA}{WROTE}> Rigel:\n> hold", "earlier mail"),
        (f"{VEGA}{WROTE}> last", "earlier mail"),
        (f"{WROTE}> Rigel: hold\n\n{VEGA}", "earlier mail"),
        (f"{WROTE}> Rigel: hold\n> decision 1\n> {VEGA}", "earlier mail"),
        (f"{WROTE}> decision 1\n> Vega: fire C1\n> with beam-1", "line 4: 'with'"),
        (f"{WROTE}{quoted(NOTE)}", "put # before a remark"),
        ("Vega: fire C1\n> Vega: fire C1", "both inside and outside the quoted text"),
        (f"Hi Sam,\nHere are my orders:\n{VEGA}", "put # before a remark"),
        (f"Hi Sam,\n{VEGA}\nFrist", "did you mean 'first'?"),
        (f"{VEGA}\n- Hold", "line 3"),
    ],
)
def test_what_may_be_meant_as_orders_is_refused_and_never_dropped(mail, told, seen):
    with pytest.raises(bogey.Unreadable) as refusal:
        bogey.read_orders(mail, seen)
    assert told in str(refusal.value)


def test_a_late_reply_is_not_taken_for_the_next_turn_s_orders():
    game = skirmish()
    reply = f"Vega: P1\n\n{WROTE}{quoted(order_sheet(game.view('Blue')))}"
    game.force()
    with pytest.raises(bogey.Stale, match=r"answers decision 1, .* a line 'decision 2'"):
        game.orders("Blue", reply)
    assert game.orders("Blue", f"decision 2\n{reply}").text == "decision 2\nVega: P1"


@pytest.mark.parametrize("scenario", ["first-suites", "first-locks", "carrier-strike"])
def test_a_reply_may_quote_all_that_the_referee_sent(scenario):
    game = bogey.new_game(scenario, seed="mail", bots=["Red"])
    while not game.over:
        view = game.view("Blue")
        sheet = order_sheet(view)
        sent = NOTE + game.report_text("Blue") + sheet
        name = next((ship.name for ship in view.ships if f"\n{ship.name}: \n" in sheet), None)
        orders = f"{name}: active; always hold until within 30" if name else "first"
        filled = sent.replace(f"\n{name}: \n", f"\n{orders}\n") if name else sent + orders
        for reply in (
            f"{orders}\n\nAnn\n\n{WROTE}{quoted(sent)}",
            f"{WROTE}{quoted(sent)}\n{orders}\n",
            f"{orders}\n\n{'_' * 32}\n{HEADERS}{sent}",
            WROTE + quoted(filled),
        ):
            assert understood(reply, view) == orders
        game.orders("Blue", orders if view.turn else "")
