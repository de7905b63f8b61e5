"""MIME, HTML and attachments."""

import pytest
from support.replies import saved
from support.skirmish import skirmish

import bogey
from bogey.formats.mail.saved import mail_of


@pytest.fixture(scope="module")
def read():
    game = skirmish()
    return lambda mail: game.check("Blue", mail_of(bytes(mail)))


@pytest.mark.parametrize(
    "page",
    [
        "<title>Vega</title><style>p{}</style><p>Vega:&nbsp;P1;\nhold<br>Rigel: &ndash;2</p>",
        "<h3>Vega: P1; hold</h3><ul><li><b>Rigel</b>: -2</li></ul>",
        "<table><tr><td>Vega</td><td>P1; hold</td></tr><tr><td>Rigel:</td><td>-2</td></tr></table>",
        "<p><![if !supportLists]>&middot;&nbsp; <![endif]>Vega: P1; hold</p><p>Rigel: -2</p>",
        "<pre>Vega: P1; hold # quietly\nRigel: -2</pre>",
        "Vega: P1; hold<div>Rigel: -2</div><blockquote>Hi<blockquote>Ark: S1",
    ],
)
def test_html_reads_as_it_looks(page, read):
    assert read(saved(page, subtype="html")).text == "Vega: P1; hold\nRigel: -2"


def test_struck_out_orders_are_not_played(read):
    with pytest.raises(bogey.Unreadable, match="line 1"):
        read(saved("<s>Vega: P1</s><br>Rigel: -2", subtype="html"))


def test_orders_may_be_attached_and_any_other_file_is_named(read):
    mail = saved("Orders attached.")
    sheet = "Rigel: \N{EN DASH}2".encode("utf-16")
    mail.add_attachment(sheet, "application", "octet-stream", filename="orders.TXT")
    mail.add_attachment(b"PK", "application", "zip", filename="plan.docx")
    assert read(mail).text == "Rigel: -2"
    assert read(mail).chat == ("Orders attached.", "(the attachment plan.docx)")
    mail.add_attachment("Rigel: hold", filename="more.txt")
    with pytest.raises(bogey.Unreadable, match="more than one part"):
        read(mail)


def test_windows_1252_that_is_declared_as_latin_1(read):
    mail = b"Content-Type: text/plain; charset=iso-8859-1\n\nRigel: \x962"
    assert read(mail).text == "Rigel: -2"


def test_a_word_that_was_broken_by_flowed_text_is_joined(read):
    mail = b"Content-Type: text/plain; format=flowed; delsp=yes\n\nRigel: ho \nld # so \nVega: P1"
    assert read(mail).text == "Rigel: hold\nVega: P1"


def test_typed_headers_swallow_no_orders(read):
    assert read(b"From: Ann\nSubject: Orders\nVega: P1\n\nRigel: -2").text == "Vega: P1\nRigel: -2"


@pytest.mark.parametrize(
    ("mail", "told"),
    [
        (saved(""), "there are no new orders"),
        (saved("Rigel: -2", "Re: Vega: P1"), "orders in its subject"),
        (saved("Rigel: -2", "AW: Zug für turn 7"), "answers turn 7, but it is turn 1"),
        (saved("<div>" * 5000, subtype="html"), "damaged"),
        (b"Content-Type: multipart/mixed; boundary=a\n\n--a\n\nVega: P1", "cut off"),
        (b"MIME-Version: 1.0\nVega: P1\n\nRigel: -2", "among its headers"),
    ],
    ids=range(6),
)
def test_a_mail_that_cannot_be_read_says_why(mail, told, read):
    with pytest.raises(bogey.Refusal, match=told):
        read(mail)
