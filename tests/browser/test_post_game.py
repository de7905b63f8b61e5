"""A game by post, from the first link to the last notice."""

from support.bridge import Bridge, see
from support.mailbox import receiving_mail
from support.served import Served, eventually, ok, picket
from support.serving import serving


def test_a_game_by_post_outlasts_a_restart_and_a_missed_deadline(tmp_path, visitors):
    visitors.expect_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
    with serving(tmp_path) as server, receiving_mail() as mailbox:
        game = Served(server, picket(turns=3), clock=86_400)
        for seat, player in ((1, "blue"), (2, "red")):
            ok(game.host.put(f"seats/{seat}/notices", json={"url": mailbox.url(player)}))
        links = {side: server.link(game.id, token) for side, token in game.tokens.items()}
        blue = Bridge(visitors.phone(links["Blue"], timezone_id="Asia/Tokyo"))
        red = Bridge(visitors.desktop(links["Red"]))
        see(blue.page.locator("[data-part=deadline]")).to_contain_text("GMT+9")

        blue.send()
        server.restart()
        red.send()
        blue.wait_for_turn(2)

        blue.send()
        game.leave_seconds(3600)
        eventually(lambda: any("out of time" in subject for subject, _ in mailbox.of("red")))
        game.leave_seconds(0)
        for player in (red, blue):
            player.wait_for_turn(3)
            player.send()

        for player in (red, blue):
            see(player.page.locator("#verdict")).to_be_attached()
        eventually(lambda: len(mailbox.of("blue")) == 4)
        news = [subject.partition(": ")[2] for subject, _ in mailbox.of("blue")]
        assert news == ["notices are on", "turn 2", "turn 3", "the game is over"]
