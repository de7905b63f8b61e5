"""Several people in one game: live at each pace, and by post."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from support.bridge import Bridge, agree, see
from support.mailbox import receiving_mail
from support.served import Served, eventually, ok, picket, scenario, ship, status

DAY = 86_400


def play_out(game, bridges):
    """Each in turn presses the usual button, or Auto in a round, until the game is over."""
    while not status(game.red)["over"]:
        for bridge, client in bridges:
            now = status(client)
            if now["decision"] and not now["ready"]:
                bridge.wait_for_decision(now["decision"]["id"])
                bridge.send("#way-auto" if bridge.has("#way-auto") else "#usual-way")
    for bridge, _ in bridges:
        see(bridge.page.locator("#verdict")).to_be_visible()


def streams_of(game, token):
    return [each for each in game.server.site.games.open(game.id).listeners if each.token == token]


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_three_players_and_a_referee_finish_a_game(server, visitors, pace):
    visitors.expect_errors("ERR_INTERNET_DISCONNECTED", "ERR_NETWORK_CHANGED")
    ships = (
        ship("Blue", "Vega", 0, player="Ann"),
        ship("Blue", "Rigel", 0, 6, player="Bob"),
        ship("Red", "Kestrel", 20, course=9),
        ship("Red", "CANARY", 900),
    )
    game = Served(server, scenario(*ships, turns=2 if pace == "turn" else 1), pace=pace)
    tokens = [seat["token"] for seat in game.seats("Blue") + game.seats("Red")]
    links = [server.link(game.id, token) for token in tokens]
    ann, red = Bridge(visitors.desktop(links[0])), Bridge(visitors.desktop(links[2]))
    bob = Bridge(visitors.phone(links[1]))
    console = visitors.desktop(server.link(game.id, game.tokens["referee"], "console"))

    assert (ann.units(), bob.units()) == (["Vega"], ["Rigel"])
    ann.steer("Faster", "Faster")
    ann.send()
    see(bob.page.locator(".plot.mate")).to_contain_text("+2")
    ann.press("#tab-players")
    ann.page.get_by_label("Send to").select_option("side")
    ann.page.get_by_label("Message", exact=True).fill("<i>follow me</i>")
    ann.page.keyboard.press("Enter")
    ann.press("#tab-orders")
    see(bob.page.locator("#unread")).to_have_text("1")
    red.send()
    assert "follow me" not in red.page.content()
    assert not red.has(".plot.mate")

    # Bob's phone drops out, stream and all, and the referee plays the phase without him.
    bob.page.context.set_offline(True)
    see(bob.page.locator("#offline")).to_contain_text("No connection")
    eventually(lambda: not streams_of(game, tokens[1]))
    before, left_at = ann.stage(), bob.stage()
    console.click("text=Force the game on")
    agree(console)
    see(ann.page.locator("#situation [data-stage]")).not_to_have_attribute("data-stage", before)
    assert bob.stage() == left_at
    bob.page.context.set_offline(False)
    see(bob.page.locator("#situation [data-stage]")).to_have_attribute("data-stage", ann.stage())
    see(bob.page.locator("#offline")).to_be_empty()
    assert bob.log() == ann.log()
    assert "Vega moves +2" in bob.log()
    assert "CANARY" not in bob.page.content()

    play_out(game, list(zip((ann, bob, red), map(game.client, tokens), strict=True)))
    assert "Rigel attacks" in bob.log()
    see(bob.page.locator(".ending")).to_contain_text("CANARY")
    see(console.get_by_role("link", name="Replay")).to_be_visible()


def test_a_chat_line_arrives_though_fetching_it_fails_once(server, visitors):
    visitors.expect_errors("503")
    game = Served(server)
    page = Bridge(visitors.desktop(server.link(game.id, game.tokens["Blue"]))).page
    page.route("**/chat?after=*", lambda route: route.fulfill(status=503), times=1)
    ok(game.red.post("chat", json={"text": "Good hunting", "to": "all"}))
    see(page.locator(".chat-lines p")).to_have_text(["Red Good hunting"])
    see(page.locator("#unread")).to_have_text("1")


def test_a_game_by_post_outlasts_a_restart_and_a_missed_deadline(server, visitors):
    visitors.expect_errors("ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "ERR_INCOMPLETE_CHUNKED")
    with receiving_mail() as mailbox:
        game = Served(server, picket(turns=3), clock=DAY)
        for side in ("Blue", "Red"):
            notices = f"seats/{game.seats(side)[0]['id']}/notices"
            ok(game.host.put(notices, json={"url": mailbox.url(side.lower())}))
        blue_link, red_link = (server.link(game.id, game.tokens[side]) for side in ("Blue", "Red"))
        blue = Bridge(visitors.phone(blue_link, timezone_id="Asia/Tokyo", locale="en-GB"))
        red = Bridge(visitors.desktop(red_link))
        due = datetime.fromisoformat(status(game.blue)["deadline"])
        local = due.astimezone(ZoneInfo("Asia/Tokyo"))
        see(blue.page.locator("#clock")).to_contain_text(f"{local.hour}:{local:%M}")

        blue.steer("Faster")
        blue.send()
        server.restart()
        red.send()
        blue.wait_for_turn(2)
        red.wait_for_turn(2)
        assert "Vega moves +1" in blue.log()
        eventually(lambda: status(game.red)["seen"] == 2)

        red.page.goto("about:blank")
        blue.send()
        game.leave_seconds(3600)
        eventually(lambda: any("out of time" in subject for subject, _ in mailbox.of("red")))
        game.leave_seconds(0)
        blue.wait_for_turn(3)
        red.page.goto(red_link)
        red = Bridge(red.page)
        see(red.page.locator("#news")).to_contain_text("What changed")
        red.press("#tab-players")
        see(red.page.locator("#page-players")).to_contain_text("standing orders acted for Red")
        red.press("#tab-orders")

        play_out(game, [(blue, game.blue), (red, game.red)])
        eventually(lambda: len(mailbox.of("blue")) == 4)
        news = [subject.partition(": ")[2] for subject, _ in mailbox.of("blue")]
        assert news == ["notices are on", "turn 2", "turn 3", "the game is over"]
        assert not any("CANARY" in body for _, body in mailbox.of("blue")[:3])
