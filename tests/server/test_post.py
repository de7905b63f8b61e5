"""Play by post: deadlines (leak 13), standing orders that play on, and notices."""

import os
import time
from datetime import datetime

import pytest
from support.mailbox import receiving_mail
from support.served import Served, Stream, eventually, give, ok, said, scenario, ship, status

from bogey.store.disk import Unwritable
from bogey.store.game import Game
from bogey.store.services.game_services import GameServices
from bogey.store.services.outbox import Outbox

DAY = 86_400


def seconds_left(client):
    return datetime.fromisoformat(status(client)["deadline"]).timestamp() - time.time()


@pytest.fixture
def mailbox():
    with receiving_mail() as mailbox:
        yield mailbox


def direct(game, side, url):
    return game.host.put(f"seats/{game.seats(side)[0]['id']}/notices", json={"url": url})


def test_leak_13_standing_orders_act_when_the_deadline_passes(server):
    game = Served(server, clock=DAY)
    ok(give(game.blue, "Vega: +2"))
    with Stream(game.blue) as stream:
        stream.next()
        game.leave_seconds(0.05)
        assert stream.next()["turn"] == 2
    assert ok(game.blue.get("report"))["ships"][0]["speed"] == 2
    assert said(game.blue) == ["Time ran out, and standing orders acted for Red."]
    assert seconds_left(game.red) == pytest.approx(DAY, abs=60)


def test_leak_13_a_deadline_that_passes_while_the_server_is_down_gives_the_time_back(own_server):
    game = Served(own_server, clock=DAY)
    own_server.stop()
    # As if it had stopped two days ago, with five hours to go.
    stopped = time.time() - 2 * DAY
    os.utime(own_server.data_dir / "server.pulse", (stopped, stopped))
    with Game.open(own_server.data_dir / f"{game.id}.bogey") as file:
        GameServices(file).clock.due.set(stopped + 5 * 3600)
    own_server.start()
    assert status(game.red)["turn"] == 1
    assert seconds_left(game.red) == pytest.approx(5 * 3600, abs=60)
    assert "given back" in said(game.red)[-1]


def test_a_closed_lid_gives_the_time_back_too(server, monkeypatch):
    game, clock = Served(server, clock=600), time.time
    monkeypatch.setattr(time, "time", lambda: clock() + DAY)
    assert status(game.red)["turn"] == 1
    assert seconds_left(game.red) == pytest.approx(600, abs=60)


def test_a_clock_that_is_set_back_gives_no_more_time(own_server, monkeypatch):
    game, clock = Served(own_server, clock=600), time.time
    with Stream(game.red) as stream:
        before = stream.next()["deadline"]
        monkeypatch.setattr(time, "time", lambda: clock() - 3600)
        assert seconds_left(game.red) == pytest.approx(600, abs=60)
        assert stream.next()["deadline"] < before


def test_a_pause_stops_the_clock_and_keeps_the_time_left(server):
    game = Served(server, clock=DAY)
    game.leave_seconds(3600)
    ok(game.red.post("pause", json={"paused": True}))
    assert (status(game.blue)["paused"], status(game.blue)["deadline"]) == (True, None)
    ok(game.blue.post("pause", json={"paused": False}))
    assert seconds_left(game.blue) == pytest.approx(3600, abs=60)
    assert said(game.blue) == ["Red paused the game.", "Blue resumed the game."]


@pytest.mark.parametrize("pace", ["turn", "phase"])
def test_a_side_that_was_ready_before_the_clock_started_sees_the_deadline(server, pace):
    game = Served(server, pace=pace)
    ok(give(game.blue))
    with game.services() as services:
        services.clock.allow(DAY, time.time())
    assert status(game.blue)["ready"]
    assert seconds_left(game.blue) == pytest.approx(DAY, abs=60)


def test_the_clock_does_not_count_an_enemys_rounds_of_fire(server):
    game = Served(server, pace="step", clock=DAY)
    while (now := status(game.blue))["phase"] != "fire" or now["waiting"] != ["Red"]:
        ok(give(game.blue if "Blue" in now["waiting"] else game.red))
    assert status(game.blue)["deadline"] is None
    assert status(game.red)["deadline"] is not None


def test_standing_orders_play_until_the_sides_own_picture_changes(server):
    ships = ship("Blue", "Vega", 0), ship("Red", "Kestrel", 82, course=9)
    game = Served(server, scenario(*ships, turns=9))
    before = status(game.red)
    ok(game.blue.put("autoplay", json={"on": True}))
    assert status(game.red) == before
    for turn in (1, 2):  # Red closes to 78 inches, and then to 70: in sight.
        assert status(game.blue)["autoplay"]
        ok(give(game.red, "Kestrel: +4", turn=turn))
    assert not status(game.blue)["autoplay"]
    ok(give(game.red, turn=3))
    assert status(game.blue)["waiting"] == ["Blue"]
    assert (len(said(game.blue)), said(game.red)) == (1, [])


def test_a_game_left_wholly_to_standing_orders_plays_on_by_itself(server):
    game = Served(server, scenario(ship("Blue", "Vega", 0), ship("Red", "Kestrel", 900), turns=6))
    for side in (game.blue, game.red):
        ok(side.put("autoplay", json={"on": True}))
    with Stream(game.blue) as stream:
        while not (news := stream.next())["over"]:
            assert news["autoplay"]
    assert news["turn"] == 6


def test_notices_bring_each_side_its_own_news_and_warn_only_the_late(server, mailbox):
    game = Served(server, clock=DAY)
    ok(direct(game, "Blue", mailbox.url("blue")))
    ok(direct(game, "Red", mailbox.url("red")))
    game.play_turn()
    ok(give(game.red))
    game.leave_seconds(3600)
    eventually(lambda: len(mailbox.of("blue")) == 3 and len(mailbox.of("red")) == 2)
    assert [subject for subject, _ in mailbox.of("blue")] == [
        "Picket, Blue: notices are on",
        "Picket, Blue: turn 2",
        "Picket, Blue: turn 2 is nearly out of time",
    ]
    assert "Vega" in mailbox.of("blue")[1][1]
    assert "CANARY" in mailbox.of("red")[1][1]
    everything = str(mailbox.of("blue"))
    assert not any(secret in everything for secret in ["CANARY", *game.tokens.values()])


def test_a_failed_notice_holds_up_no_turn_and_is_retried_after_a_restart(
    own_server, mailbox, monkeypatch
):
    monkeypatch.setattr("bogey.store.services.outbox.FIRST_RETRY", 0.1)
    game, mailbox.refusing = Served(own_server), True
    ok(direct(game, "Blue", mailbox.url("blue")))
    game.play_turn()
    assert status(game.blue)["turn"] == 2
    eventually(lambda: "has failed" in ok(game.host.post("lobby", json={"root": ""})))
    own_server.restart()
    mailbox.refusing = False
    eventually(lambda: len(mailbox.of("blue")) == 2)


def test_a_notice_is_not_sent_again_while_the_disk_is_too_full_to_record_it(
    own_server, mailbox, monkeypatch
):
    record, failures = Outbox.record, [Unwritable("the disk is full")] * 3

    def record_in_the_end(*arguments):
        if failures:
            raise failures.pop()
        record(*arguments)

    monkeypatch.setattr(Outbox, "record", record_in_the_end)
    monkeypatch.setattr("bogey.web.notice_sender.RETRY_SECONDS", 0.01)
    game = Served(own_server)
    ok(direct(game, "Blue", mailbox.url("blue")))
    eventually(lambda: not failures)
    assert len(mailbox.of("blue")) == 1


def test_only_the_host_chooses_a_destination_and_a_new_link_ends_it(game, mailbox):
    route = f"seats/{game.seats('Blue')[0]['id']}/notices"
    for other in (game.blue, game.referee):
        assert other.put(route, json={"url": mailbox.url("blue")}).status_code == 401
    refusal = direct(game, "Blue", "nonesuch://user:hunter2@127.0.0.1")
    assert refusal.status_code == 422
    assert "hunter2" not in refusal.text
    ok(direct(game, "Blue", mailbox.url("blue")))
    ok(game.blue.post("substitute"))
    with game.services() as services:
        assert services.outbox.destinations() == {}
