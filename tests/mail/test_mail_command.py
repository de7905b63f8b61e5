"""`bogey mail`, with a real SMTP server on loopback."""

import io
import re
import ssl
from email import message_from_bytes, policy
from ipaddress import ip_address
from itertools import count
from pathlib import Path

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from click.testing import CliRunner
from PIL import Image
from support.mailbox import receiving_mail
from support.replies import ATTRIBUTIONS, quoted, saved
from support.skirmish import BLUE, RED, ship, skirmish, skirmish_text

from bogey.cli.main import bogey
from bogey.draw.raster import png_of
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.store.game import Game

ADDRESSES = "--from sam@example.org --to Blue=ann@example.org --to red=bo@example.org"
MINUTES = count()


@pytest.fixture(autouse=True)
def _desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bogey.cli.post.outgoing.png_of", str.encode)
    Path("in").mkdir()
    skirmish(path="g.bogey", pace="phase", turns=3).close()


@pytest.fixture
def mailbox():
    with receiving_mail() as mailbox:
        yield mailbox


def mail(options="", exits=0, game="g.bogey"):
    result = CliRunner().invoke(bogey, f"mail {game} --out out {options}", catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result.output


def written(path):
    return message_from_bytes(Path(path).read_bytes(), policy=policy.default)


def reply(to, text, subject=None, **headers):
    """Save an answer to a mail as a mail program would, each later than the last."""
    minute = next(MINUTES)
    body = (
        f"{text}\n\n{ATTRIBUTIONS[0]}\n{quoted(to.get_body().get_content().replace(chr(13), ''))}"
    )
    headers |= {"Date": f"1 Jan 2020 {minute // 60:02}:{minute % 60:02} +0000"}
    headers |= {"Message-ID": f"<{minute}@example.org>"}
    message = saved(body, subject or f"Re: {to['Subject']}", headers=headers)
    Path(f"in/{minute}.eml").write_bytes(message.as_bytes())


def orders_played(side):
    with Game.open("g.bogey") as game:
        return [it.text for it in game.journal() if (it.side, it.kind) == (side, "orders")]


def test_a_game_at_phase_pace_with_a_late_and_a_garbled_reply(mailbox):
    post = f"--smtp 127.0.0.1:{mailbox.port} --replies in"
    mail(f"{post} {ADDRESSES}")
    first, given = mailbox.messages("ann")[0], []
    for decision in range(1, 7):
        turn, is_fire = (decision + 1) // 2, decision % 2 == 0
        ann, bo = (mailbox.messages(player)[-1] for player in ("ann", "bo"))
        assert f"Skirmish, Blue: turn {turn}, decision {decision} [" in ann["Subject"]
        given.append("Vega: fire biggest" if is_fire else f"Vega: +{turn}")
        reply(bo, "Kestrel: hold" if is_fire else "Kestrel: -1")
        if decision == 3:
            reply(first, "Vega: P3")
            assert "from Blue, refused as out of date" in mail(post)
            assert "this mail is late: it answers decision 1" in mailbox.of("ann")[-1][1]
        if decision == 4:
            reply(ann, "Vgea: fier biggest")
            assert "from Blue, refused." in mail(post)
            ann = mailbox.messages("ann")[-1]
            assert "did you mean 'Vega'?" in ann.get_content()
        reply(ann, f"Hi Sam,\n\n{given[-1]}\n\nSee you!")
        assert "from Blue, accepted" in mail(post)
        receipt = mailbox.messages("ann")[-2]
        assert "| Read past: See you!" in receipt.get_content()
        assert receipt["In-Reply-To"].endswith("@example.org>")
    assert orders_played("Blue") == given
    assert "THE GAME IS OVER" in mailbox.of("bo")[-1][1]
    assert "14 replies answered before" in mail(post)
    assert (len(mailbox.of("ann")), len(mailbox.of("bo"))) == (7 + 6 + 2, 7 + 6)
    code = re.search(r"\[(\w+)-1\]", first["Subject"])[1]
    assert code not in str(mailbox.of("bo"))


def test_a_mail_holds_the_report_the_sheet_and_a_picture_of_the_map(monkeypatch):
    monkeypatch.setattr("bogey.cli.post.outgoing.png_of", png_of)
    mail()
    message = written("out/Blue/turn-1.eml")
    text = message.get_body().get_content().replace("\r\n", "\n")
    for part in ("report", "order-sheet"):
        assert Path(f"out/Blue/turn-1-{part}.txt").read_text().strip() in text
    (png,) = message.iter_attachments()
    picture = Image.open(io.BytesIO(png.get_content())).convert("RGB")
    colours = {colour for _, colour in picture.getcolors(10**6)}
    felt, blue, red = (12, 23, 39), (108, 196, 255), (255, 130, 119)
    assert {felt, blue, red} <= colours


def test_the_sheet_may_be_filled_in_where_it_is_quoted():
    mail()
    sent = written("out/Blue/turn-1.eml")
    sent.get_body().set_content(sent.get_body().get_content().replace("\nRigel: ", "\nRigel: -2"))
    reply(sent, "Orders below.")
    mail("--replies in")
    (answer,) = Path("out/Blue/answers").iterdir()
    assert "Rigel: slow down by 2" in written(answer).get_content()
    assert written(answer)["To"] == "ann@example.org"


def test_a_reply_is_known_by_its_code_and_never_by_its_sender():
    mail(ADDRESSES)
    blue, red = (written(f"out/{side}/turn-1.eml") for side in ("Blue", "Red"))
    Path("in/forged.eml").write_bytes(saved("Vega: P1", "Re: turn 1").as_bytes())
    reply(red, "Vega: P1")
    reply(red, "Vega: P1", subject=blue["Subject"])
    reply(blue, "Vega: P1", **{"Auto-Submitted": "auto-replied"})
    said = mail("--replies in")
    for fate in ("none of this game's reply codes", "from Red, refused", "more than one", "passed"):
        assert fate in said
    assert [written(it)["To"] for it in Path("out").glob("*/answers/*")] == ["bo@example.org"]
    reply(blue, "Vega: P1")
    assert "accepted" not in mail("--replies in --to Blue=cy@example.org")
    assert orders_played("Blue") == []


def test_a_badly_saved_reply_is_the_referee_s_to_mend():
    mail(ADDRESSES)
    subject = written("out/Blue/turn-1.eml")["Subject"]
    one = b"From - Mon Jan 04 10:02:00 2027\n" + saved("Vega: P1", subject).as_bytes() + b"\n"
    Path("in/both.mbox").write_bytes(one * 2)
    Path("in/reply.msg").write_bytes(b"\xd0\xcf\x11\xe0" + subject.encode())
    said = mail("--replies in")
    assert "a mailbox of several mails" in said
    assert "save it as .eml or as text" in said
    assert not list(Path("out").glob("*/answers/*"))
    Path("in/both.mbox").write_bytes(one)
    assert "from Blue, accepted" in mail("--replies in")


def test_no_line_of_the_sheet_is_long_enough_for_a_reply_to_wrap():
    mail(ADDRESSES)
    text = written("out/Blue/turn-1.eml").get_body().get_content()
    assert max(map(len, text.split("ORDER SHEET")[1].splitlines())) <= 68


def test_a_correction_counts_although_the_first_try_would_close_the_turn():
    mail()
    blue, red = (written(f"out/{side}/turn-1.eml") for side in ("Blue", "Red"))
    for sent, orders in ((blue, "Vega: P1"), (red, "Kestrel: +1"), (blue, "Vega: S1")):
        reply(sent, orders)
    mail("--replies in")
    assert orders_played("Blue") == ["Vega: S1"]
    answers = [written(it).get_content() for it in Path("out/Blue/answers").iterdir()]
    assert sum("a later mail of yours" in answer for answer in answers) == 1


def test_the_code_alone_makes_a_reply_late():
    mail()
    code = re.search(r"\[.*\]", written("out/Blue/turn-1.eml")["Subject"])[0]
    with Game.open("g.bogey") as game:
        game.force()
    Path("in/late.txt").write_text(f"Vega: hold\n\n{code}")
    assert "refused as out of date" in mail("--replies in")


def test_team_mates_have_their_own_mails_and_keep_each_other_s_orders():
    skirmish((*BLUE, ship("Blue", "Deneb", 3, player="Di"), *RED), path="t.bogey").close()
    mail("--to di=di@example.org", game="t.bogey")
    (hers,) = map(written, Path("out/Blue").glob("turn-1-Di-*.eml"))
    assert re.findall(r"^(\w+): \r?$", hers.get_body().get_content(), re.M) == ["Deneb"]
    reply(hers, "all: +1")
    assert "from Di (Blue), accepted" in mail("--replies in", game="t.bogey")
    with Game.open("t.bogey") as game:
        assert [seat.text for seat in game.seats.all("Blue")] == ["", "Deneb: +1"]


def test_a_secret_fleet_is_mustered_by_mail():
    Game.create("b.bogey", load_scenario("blind-battle")).close()
    mail(game="b.bogey")
    (sent,) = map(written, Path("out/Blue").glob("*.eml"))
    with Game.open("b.bogey") as game:
        design = game.view("Blue").terms.offers[0].name
    reply(sent, f"Hi Sam,\n\nbuy {design} as Bjørn™\n\nAnn")
    assert "from Blue, accepted" in mail("--replies in", game="b.bogey")
    (answer,) = map(written, Path("out/Blue/answers").iterdir())
    assert "Bjørn™" in answer.get_content()


def test_a_title_stays_text_in_a_header(mailbox):
    title = "Überfall on turn 9 =?utf-8?q?=0ABcc:_x?="
    text = skirmish_text().replace("Skirmish", title)
    Game.create("u.bogey", scenario_from_text(text), bots=["Red"]).close()
    post = f"--smtp 127.0.0.1:{mailbox.port} --replies in"
    mail(f"{post} {ADDRESSES}", game="u.bogey")
    reply(mailbox.messages("ann")[0], "Vega: P1")
    assert "accepted" in mail(post, game="u.bogey")
    subjects = [subject for subject, _ in mailbox.of("ann")]
    assert [it.split(",")[0] for it in subjects] == [title.replace("=?", "= ?")] * 3


def test_what_the_server_refuses_is_sent_by_the_next_run(mailbox):
    post = f"--smtp 127.0.0.1:{mailbox.port} --replies in"
    mail(ADDRESSES)
    reply(written("out/Blue/turn-1.eml"), "Vega: P1")
    mailbox.refusing = True
    assert "451 Try again later" in mail(post, exits=2)
    mailbox.refusing = False
    mail(post)
    mail(post)
    assert ["received" in subject for subject, _ in mailbox.of("ann")] == [True, False]
    mail(f"{post} --again")
    assert len(mailbox.of("ann")) == 3


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("fault", ["", "authority", "name", "password"])
def test_a_password_goes_only_to_a_server_that_proves_who_it_is(scheme, fault, monkeypatch):
    authority, context, logins = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    authority.issue_cert("example.org" if fault == "name" else "127.0.0.1").configure_cert(context)
    (trustme.CA() if fault == "authority" else authority).cert_pem.write_to_path("roots.pem")
    monkeypatch.setenv("SSL_CERT_FILE", "roots.pem")
    monkeypatch.setenv("BOGEY_SMTP_PASSWORD", "hunter2")

    def check(server, session, envelope, mechanism, given):
        logins.append(tuple(given))
        return AuthResult(success=fault != "password", handled=False)

    tls = {"ssl_context" if scheme == "smtps" else "tls_context": context}
    with receiving_mail(authenticator=check, auth_require_tls=False, **tls) as mailbox:
        post = f"{ADDRESSES} --smtp {scheme}://127.0.0.1:{mailbox.port} --user sam"
        said = mail(post, exits=2 if fault else 0)
    assert set(logins) == ({(b"sam", b"hunter2")} if fault in ("", "password") else set())
    assert len(mailbox.mail) == (0 if fault else 2)
    assert ("certificate is not trusted" in said) == (fault in ("authority", "name"))
    assert "hunter2" not in said
    assert b"hunter2" not in Path("g.bogey").read_bytes()


def test_another_machine_is_sent_nothing_in_the_clear(mailbox, monkeypatch):
    monkeypatch.setattr("bogey.cli.post.smtp.ip_address", lambda _: ip_address("192.0.2.1"))
    assert "no encryption" in mail(f"{ADDRESSES} --smtp 127.0.0.1:{mailbox.port}", exits=2)
    assert mailbox.mail == []


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--to ann@example.org", "as in Blue=ann@example.org"),
        ("--to Bleu=ann@example.org", "did you mean 'Blue'?"),
        ("--to Blue=ann", "no e-mail address"),
        ("--from 'sam@example.org\nBcc: bo@example.org'", "no e-mail address"),
        ("--smtp smtp://sam:hunter2@127.0.0.1:{}", "takes no name or password"),
        ("--smtp 127.0.0.1:port", "--smtp cannot be read"),
        ("--smtp 127.0.0.1:{}", "--from"),
        ("--smtp 127.0.0.1:{} --from sam@example.org", "no address for Blue and Red"),
        (f"--smtp 127.0.0.1:{{}} {ADDRESSES} --user sam", "put it in BOGEY_SMTP_PASSWORD"),
    ],
)
def test_bad_options_say_what_to_do(options, told, mailbox):
    said = mail(options.format(mailbox.port), exits=2)
    assert (told in said, "hunter2" in said, Path("out").exists()) == (True, False, False)
