"""Notices through Apprise's own plug-ins, to a stand-in that enforces each service's limit."""

import html
import json
import re
from contextlib import closing
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl

import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.pushover import NotifyPushover
from apprise.plugins.telegram import NotifyTelegram
from support.skirmish import RED, ship, skirmish

from bogey.store.services.game_services import GameServices
from bogey.web.notice_sender import _send

DAY = 86_400
LINK = "https://club.example.org/games/g/"
SERVICES = {
    "discord": (f"discord://{'1' * 18}/{'a' * 64}", 2000, ["map.png", "report.txt"]),
    "pushover": (f"pover://{'u' * 30}@{'a' * 30}", 1024, ["map.png"]),
    "telegram": (f"tgram://123456789:{'a' * 35}/1234", 4096, ["map.png", "report.txt"]),
}


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        kind = self.headers["Content-Type"]
        body, files = self.rfile.read(int(self.headers["Content-Length"])), {}
        if "multipart" in kind:
            form = message_from_bytes(
                f"Content-Type: {kind}\n\n".encode() + body, policy=policy.default
            )
            parts = [(part, part.get_payload(decode=True)) for part in form.iter_parts()]
            files = {part.get_filename(): data for part, data in parts if part.get_filename()}
            fields = {
                part.get_param("name", header="content-disposition"): data.decode()
                for part, data in parts
                if not part.get_filename()
            }
        else:
            fields = json.loads(body) if "json" in kind else dict(parse_qsl(body.decode()))
        text = "".join(fields.get(key, "") for key in ("content", "message", "text", "caption"))
        text = html.unescape(re.sub("</?b>", "", text)).replace("\r", "")
        server = self.server
        is_taken = len(text) <= server.limit and (server.takes_files or not files)
        if is_taken:
            server.texts += [text] if text else []
            server.files |= files
        self.send_response(200 if is_taken else 400)
        self.end_headers()
        self.wfile.write(b"{}")

    def log_message(self, *words):
        pass


@pytest.fixture
def stand_in(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.texts, server.files, server.limit, server.takes_files = [], {}, 2000, True
        for plugin in (NotifyDiscord, NotifyPushover, NotifyTelegram):
            monkeypatch.setattr(plugin, "notify_url", f"http://127.0.0.1:{server.server_port}/")
            monkeypatch.setattr(plugin, "request_rate_per_sec", 0)
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def served(url=SERVICES["discord"][0], pace="turn", ships=1):
    """A game with a clock, whose first notices have gone."""
    blue = [
        ship("Blue", f"@everyone's <Ærø & {n}> {'long ' * 30}", 30, 2 * n) for n in range(ships)
    ]
    services = GameServices(skirmish((*blue, *RED), pace=pace), LINK)
    services.clock.allow(DAY, 0)
    for seat in services.game.seats.all():
        services.notices.start(seat, url)
    taken(services, 0)
    return services


def taken(services, now, sent=True):
    """Each side's notices that are due."""
    services.keep_moving(now)
    notices = {1: [], 2: []}
    while due := services.outbox.due(now):
        for seat, delivery in due.items():
            notices[seat].append(delivery)
            services.outbox.record(delivery, sent, now)
    return notices[1], notices[2]


@pytest.mark.parametrize("name", SERVICES)
def test_a_long_report_arrives_as_a_summary_with_what_can_be_attached(name, stand_in):
    url, stand_in.limit, attached = SERVICES[name]
    services = served(url, ships=10)
    (delivery,), _ = taken(services, DAY)
    assert len(delivery.notice.report) > 4096
    assert _send(delivery)
    text = stand_in.texts[0]
    assert "on turn 1, because time ran out" in text
    assert " ".join(text.split()).endswith(f"... {LINK}")
    assert "@everyone" not in text
    assert sorted(stand_in.files) == attached
    assert stand_in.files["map.png"].startswith(b"\x89PNG")
    report = services.game.report_text("Blue").encode()
    assert stand_in.files.get("report.txt", report) == report


def test_the_text_arrives_where_attachments_are_refused(stand_in):
    url, stand_in.takes_files = SERVICES["pushover"][0], False
    (delivery,), _ = taken(served(url), DAY)
    assert _send(delivery)
    assert (len(stand_in.texts), stand_in.files) == (1, {})


def test_a_refused_notice_holds_up_no_other_and_a_stale_warning_is_dropped():
    services = served()
    services.game.force()
    assert len(taken(services, 1, sent=False)[0]) == 1
    warning, retry = taken(services, DAY, sent=False)[0]
    assert (warning.notice.title, retry.tries) == (
        "Skirmish, Blue: turn 2 is nearly out of time",
        1,
    )
    titles = [each.notice.title for each in taken(services, DAY + 9)[0]]
    assert titles == ["Skirmish, Blue: turn 3", "Skirmish, Blue: turn 2"]
    assert services.game.file.rows("SELECT * FROM club_enclosures") == []


def test_at_phase_pace_both_sides_hear_of_the_fire_and_of_a_missed_deadline():
    services = served(pace="phase")
    with closing(services.game) as game:
        game.orders("Blue", "")
        (blue,), (red,) = taken(services, DAY)
        assert blue.notice.title == "Skirmish, Blue: turn 1 fire"
        assert blue.notice.body.startswith(
            "Red missed the deadline for turn 1, so standing orders acted."
        )
        assert red.notice.body.startswith(
            "Standing orders acted for Red on turn 1, because time ran out."
        )
        game.force()
        assert "missed the deadline" not in taken(services, DAY + 1)[0][0].notice.body
