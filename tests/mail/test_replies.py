"""Orders as they come in real mails: the right ones are found, and none is ever dropped."""

import textwrap

import pytest
from support.skirmish import BLUE, RED, ship, skirmish

import bogey
from bogey.formats.mail.letters import lines_of
from bogey.formats.mail.saved import Mail
from bogey.formats.orders.reader import orders_and_chat
from bogey.formats.orders.sheet import order_sheet

WROTE = "On Mon, 4 Jan 2027 at 10:02, Sam <sam@example.org> wrote:\n"
HEADERS = "From: Sam <sam@example.org>\nSent: Monday 10:02\nTo: Ann\nSubject: Turn 1\n\n"
NOTE = "Hi Ann,\n\nHere is your report. Orders by Friday, please.\n\n"
VEGA = "Vega: P1-2; fire C1, nearest\n"


@pytest.fixture(scope="module")
def seen():
    return skirmish().view("Blue")


def quoted(text):
    """As a mail program does it, wrapping what is then too long."""
    rows = [textwrap.wrap(line, 70) or [""] for line in text.splitlines()]
    return "".join(f"> {line}\n" for row in rows for line in row)


def understood(mail, view):
    orders = orders_and_chat(mail, view)[0]
    orders.units = [unit for unit in orders.units if unit.move or unit.clauses]
    orders.decision = None
    return bogey.write_orders(orders, view)


@pytest.mark.parametrize(
    "mail",
    [
        f"> {VEGA}",
        f"```\n{VEGA}```",
        ">> > Vega: P1-2; fire C1, nearest\r\n>\r\n",
        "\ufeffVega\u00a0:\tP1\u20132;\u202ffire C1, nearest\u200b",
        "\u201cVega: P1\u22122; fire C1, nearest\u201d",
        "\u201cVega\u201d: P1-2; fire C1, nearest",
        f"\u2022 {VEGA}",
        "**Vega:** P1-2; fire C1, nearest",
        "`Vega: P1-2; fire C1, nearest`",
        "Vega\tP1-2\tfire C1, nearest",
        f"1. {VEGA}",
        f"\u00b7      {VEGA}",
        f"```{VEGA.strip()}```",
        f"||{VEGA.strip()}||",
        '"Vega","P1-2","fire C1, nearest",""\r\n',
        'Vega;"P1-2; fire C1, nearest";',
        '"Vega:"\tP1-2\t"fire C1, nearest"',
        f"{VEGA}-------- Original message --------From: Sam Date: 04/01/2027 Vega is near",
        f"Hi Sam,\n\n{VEGA}\n-- \nAnn\nTel: +44 20 7946 0000",
        f"Hi Sam,\n\n{VEGA}\nAnn",
        f"{VEGA}\n- Ann",
        f"Hi Sam\n\n{VEGA}\nCheers",
        f"dear sam.\n{VEGA}\nall the best, ann",
        f"Hello\n{VEGA}\nBest\nAnn",
        f"{VEGA}\nSam wrote:\n{NOTE}",
        f"{VEGA}\n-----Ursprüngliche Nachricht-----\n{NOTE}",
        f"{VEGA}\nSent from my iPhone",
        f"{VEGA}\nCheers,\nAnn",
        f"{VEGA}\nThanks\nAnn",
        f"{VEGA}\nThanks!",
        f"{VEGA}\nMany thanks, Ann",
        f"{HEADERS}{VEGA}",
        f"---------- Forwarded message ---------\n{HEADERS}{VEGA}\n{WROTE}{quoted(NOTE)}",
        f"On Mon, 4 Jan, Ann <a@example.org>\nwrote:\n> {VEGA}",
        f"{VEGA}{WROTE}> decision 1\n> Rigel:\n> Good luck",
        f"{VEGA}\nAm 04.01.2027 um 10:02 schrieb Sam:\n{quoted(NOTE)}",
        f"{VEGA}\n> {WROTE}>\n{quoted(NOTE)}",
        f"{WROTE}{quoted(NOTE)}> --\n> Sam\n\n{VEGA}",
        f"{WROTE}> decision 1\n> Vega:\nP1-2\nfire C1, nearest\n> Rigel:\n",
        f"{VEGA}{WROTE}{quoted(NOTE)}> On Sunday, Ann wrote:\n>> Vega: S2\n>> Rigel: hold\n",
        f"{VEGA}{HEADERS}{NOTE}{HEADERS}decision 0\nRigel: hold\n",
    ],
)
def test_orders_from_a_mail_or_a_phone(mail, seen):
    assert understood(mail, seen) == understood(Mail(mail), seen) == VEGA.strip()


@pytest.mark.parametrize(
    "chat",
    [
        "Here are my orders:",
        "Hold on to your hat, this will be close.",
        "First, sorry for being late",
        "Last week was fun",
        "Turn up at 7:30 if you can",
        "Fire away!",
        "Best wishes",
        "Sean",
        "PS 2 more turns and I have you",
        "Mobile: +44 20 7946 0000",
        "Time: 19:30",
        "https://example.org/club?page=1",
        "Bis bald, Jörg",
    ],
)
def test_chat_is_read_past_in_a_mail_and_refused_elsewhere(chat, seen):
    for text in (f"{chat}\n\n{VEGA}", f"Hi,\n{VEGA}\n{chat}"):
        assert understood(Mail(text), seen) == VEGA.strip()
        assert chat in orders_and_chat(Mail(text), seen)[1]
    with pytest.raises(bogey.Unreadable, match="line 2"):
        understood(f"Hi,\n{chat}\n{VEGA}", seen)
    with pytest.raises(bogey.Unreadable, match="there are no new orders"):
        understood(Mail(chat), seen)


@pytest.mark.parametrize(
    ("mail", "told"),
    [
        (f"{VEGA}--\nRigle: S1", "did you mean 'Rigel'?"),
        (f"{VEGA}\nRigle: fier nearest", "did you mean 'Rigel'?"),
        (f"{VEGA}\nRigle S1", "did you mean 'Rigel'?"),
        (f"{VEGA}\nPS Rigle -2", "line 3"),
        (f"{VEGA}\nPS all: hold", "line 3"),
        (f"{VEGA}\nDeneb: P1", "you have no ship 'Deneb'"),
        (f"{VEGA}\nOh, and slow rigel down.", "line 3"),
        (f"{VEGA}\nlast please", "line 3"),
        (f"{VEGA}\nactive", "name no ship"),
        (f"{VEGA}\nwith beam-1", "more orders for Vega"),
        (f"{VEGA}\nuntil damaged", "more orders for Vega"),
        (f"{VEGA}And go active", "more orders for Vega"),
        (f"{VEGA}\nscan nearest please", "more orders for Vega"),
        (HEADERS, "there are no new orders"),
        (f"{VEGA}actve", "line 2"),
        (f"{VEGA}with bean-1", "line 2"),
        (f"{VEGA}{WROTE}> Rigel: hold", "earlier mail"),
        (f"{VEGA}{WROTE}> Rigel: fier nearest", "earlier mail"),
        (f"{VEGA}{WROTE}> Rigel:\n> hold", "earlier mail"),
        (f"{VEGA}{WROTE}> last", "earlier mail"),
        (f"{WROTE}> Rigel: hold\n\n{VEGA}", "earlier mail"),
        (f"{WROTE}> Rigel: hold\n> decision 1\n> {VEGA}", "earlier mail"),
        (f"{WROTE}{quoted(NOTE)}", "there are no new orders"),
        (f"{WROTE}> decision 1\n> Vega:\n", "there are no new orders"),
        ("Vega: fire C1\n> Vega: fire C1", "earlier mail"),
        (f"Hi Sam,\n{VEGA}\nFrist", "did you mean 'first'?"),
        (f"{VEGA}\n- Hold", "line 3"),
        (f"{VEGA}Rigel,#NAME?,", "what a spreadsheet makes"),
        (f"{VEGA}Rigel:\t#\xbfNOMBRE?", "what a spreadsheet makes"),
    ],
)
def test_what_may_be_meant_as_orders_is_refused_and_never_dropped(mail, told, seen):
    with pytest.raises(bogey.Unreadable):
        understood(mail, seen)
    with pytest.raises(bogey.Unreadable) as refusal:
        understood(Mail(mail), seen)
    assert told in str(refusal.value)


def test_a_spreadsheet_s_cell_may_have_several_lines(seen):
    rows = 'Ship,Orders\r\nVega,"P1-2\nfire C1, nearest"\r\n,\r\n'
    assert understood(Mail(rows), seen) == VEGA.strip()


def test_a_design_s_json_is_no_row_of_cells():
    design = 'design Pike {"systems":["pds","beam-1","firecon"]}'
    assert [line.text for line in lines_of(design, lambda line: True, True)] == [design]


def test_an_order_below_a_signature_is_played(seen):
    mail = Mail(f"{VEGA}\nCheers,\nAnn\n-- \nRigel: S1\nlast")
    assert understood(mail, seen) == f"last\n{VEGA}Rigel: S1"


@pytest.mark.parametrize("tail", ["first", "Rigel hold", "active"])
def test_the_end_of_a_wrapped_remark_is_no_order(tail, seen):
    remark = "Vega: P1;  # I thought about this all week, and decided not to have"
    with pytest.raises(bogey.Unreadable, match="may be the end of the remark"):
        understood(Mail(f"{remark}\n{tail}"), seen)
    assert tail.split()[-1] in understood(Mail(f"{remark}\n  {tail}"), seen)


@pytest.mark.parametrize(
    "mail",
    [
        f"> {VEGA}",
        f"{WROTE}> {VEGA}",
        f"Thanks!\n\n{WROTE}> {VEGA}",
        f"Ann wrote:\n{VEGA}",
        f"-- Original message\n{VEGA}",
        f"Rigel: hold\n\nAnn wrote:\n{VEGA}",
        f"Danke\n\nAnn schrieb:\n{VEGA}",
        f"Danke\n\n-----Ursprüngliche Nachricht-----\n{VEGA}",
        f"Rigel: hold\n\n-----Upprunalegt skeyti-----\n{VEGA}",
        f"{'_' * 32}\nFrom: Ann\nSent: Monday\n\n{VEGA}",
        f"Merci\n\nDe : Ann\nEnvoyé : lundi\n\n{VEGA}",
        f"El lun, 4 ene 2027, Ann escribió:\n> {VEGA}",
        f"Thanks\n\nFrom: Ann\nSent: Monday\n\n{VEGA}".replace("\n", "\n\n"),
        f"Kiitos\n\nLähettäjä: Ann\nLähetetty: 4.1.2027 10.02\nKenelle: Sam\nAihe: -\n\n{VEGA}",
        f"了解\n\n差出人: Ann\n送信日時: 2027年1月4日 10:02\n宛先: Sam\n件名: -\n\n{VEGA}",
        f"Obrigada\n\nEm 4 de jan. de 2027 às 10:02, Ann <ann@example.org>\nescreveu:\n\n{VEGA}",
    ],
)
def test_last_turn_s_quoted_orders_are_never_played(mail):
    game = skirmish(bots=["Red"])
    game.orders("Blue", VEGA)
    for given in (mail, Mail(mail)):
        with pytest.raises(bogey.Unreadable):
            game.check("Blue", given)


def test_at_phase_pace_a_reply_to_the_move_is_late_for_the_fire():
    game = skirmish(pace="phase", bots=["Red"])
    report = quoted(game.report_text("Blue"))
    game.orders("Blue", "")
    for late in (Mail("Vega: hold", "turn 1, decision 1"), Mail(f"turn 1\nVega: hold\n\n{report}")):
        with pytest.raises(bogey.Stale, match="is late"):
            game.check("Blue", late)
    with pytest.raises(bogey.Unreadable, match="as in 'Vega: fire nearest'"):
        game.check("Blue", Mail("Nothing to add"))
    assert game.check("Blue", Mail("Vega: hold", "Re: turn 1, decision 2")).text == "Vega: hold"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Lion: P1; active; protect tiger", "RNS Lion: P1; active; protect RNS Tiger x1"),
        ("lion -2", "RNS Lion: -2"),
        (
            "Ark Royal: launch\nRoyal/1: attack C1",
            "RNS Ark Royal: launch\nRNS Ark Royal/1: attack C1",
        ),
        ("Ark: +1", "Ark: +1"),
        ("RNS: P1", "could be RNS Lion or RNS Tiger"),
        ("Loin: P1", "you have no ship 'Loin'"),
        ("Lio: P1", "you have no ship 'Lio'"),
        ("RNS Loin: P1", "did you mean 'RNS Lion'?"),
        ("Vega: P1\n\nPS Lion should slow down", "names Lion"),
    ],
)
def test_a_name_may_be_shortened_where_that_is_unambiguous(typed, read):
    more = [ship("Blue", f"RNS {name}", 5) for name in ("Lion", "Tiger")]
    game = skirmish((*BLUE, *more, ship("Blue", "RNS Ark Royal", 9, design="Carrier"), *RED))
    try:
        told = game.check("Blue", Mail(typed)).text
    except bogey.Unreadable as refusal:
        told = str(refusal)
    assert read in told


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
            assert understood(reply, view) == understood(Mail(reply), view) == orders
        assert understood(Mail(filled), view) == orders
        game.orders("Blue", orders if view.turn else "")
