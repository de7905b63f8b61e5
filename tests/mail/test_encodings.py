"""Every typed format reads alike, however Windows, a spreadsheet or a chat saves it."""

import json

import pytest
from support.ship_files import heron
from support.skirmish import RED, ship, skirmish, skirmish_text

import bogey
from bogey.formats.files import text_of
from bogey.formats.mail.saved import mail_of
from bogey.formats.roster import read_roster
from bogey.formats.ship_files import ShipFile

NAME = "Bjørn\u2019s Café™"


@pytest.fixture(params=["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
def save(request):
    mark = "\ufeff" if "16" in request.param else ""
    return lambda text: (mark + text.replace("\n", "\r\n")).encode(request.param)


def test_short_texts_are_never_misread(save):
    for letter in "™\u2013\u2019éÉüßØåñ\u00d7…•€½°\u00a0çœ®":
        for form in ("{}", "Vega{}", "{}: P1", "Rigel: {}2", "{0}{0} # {0}"):
            assert text_of(save(form.format(letter))) == form.format(letter)


@pytest.mark.parametrize(
    "data", ["Vega: P1".encode("utf-16-le"), b"Vega \x81\x8d", b"\x89PNG\0", bytes(range(1, 256))]
)
def test_anything_else_is_refused(data):
    with pytest.raises(bogey.Unreadable, match="save the file as UTF-8"):
        text_of(data)


def test_orders(save):
    game = skirmish((ship("Blue", NAME, 0), *RED))
    assert game.check("Blue", mail_of(save(f"{NAME}: \u20132\n"))).text == f"{NAME}: -2"


def test_a_scenario(save, tmp_path):
    (tmp_path / "s.toml").write_bytes(save(skirmish_text().replace("Vega", NAME)))
    assert bogey.load_scenario(tmp_path / "s.toml").ships[0].name == NAME


def test_a_ship_file(save):
    (fleet,) = ShipFile(save(json.dumps(heron() | {"name": NAME}, ensure_ascii=False))).fleets()
    assert NAME in fleet.ships


def test_a_roster(save):
    typed = f"Name\tClass\tMass\tFireCons\tScreens\n{NAME}\tScout\t10\t1\t0\n"
    assert read_roster(text_of(save(typed))).rows[0].cell("name") == NAME


def test_an_empty_file_is_empty_text(save, capfd):
    assert text_of(b"") == text_of(save("")) == ""
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("declared", "used", "text"),
    [
        ("iso-2022-jp", "iso-2022-jp", "こんにちは"),
        ("gb2312", "gbk", "你好 镕"),
        ("iso-8859-2", "iso-8859-2", "Cześć"),
        ("iso-8859-1", "cp1252", NAME),
        ("us-ascii", "utf-8", NAME),
        ("utf-8", "cp1252", NAME),
        ("unknown-8bit", "utf-8", NAME),
    ],
)
def test_a_mail_is_read_in_the_encoding_that_it_has(declared, used, text):
    headers = f"Content-Type: text/plain; charset={declared}\r\n\r\n"
    assert mail_of(headers.encode() + text.encode(used)).text == text
