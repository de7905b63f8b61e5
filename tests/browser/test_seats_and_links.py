"""Links, the lobby, chat and the display, used from a phone's WebKit as players use them."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from support.served import Served, eventually, give, ok, picket, said, ship, status
from support.serving import serving

from bogey.web.host_key import issue_ticket

pytestmark = pytest.mark.parametrize("engine", ["webkit"])


@pytest.fixture
def server(tmp_path):
    """One for each test, since a browser keeps the host's key by the port."""
    with serving(tmp_path) as running:
        yield running


def lobby_of(game, devices):
    return devices(game.server.link(game.id, f"host={game.server.host_key}", "lobby"))


def seated(game, devices, side="Blue"):
    phone = devices(game.server.link(game.id, game.tokens[side]))
    phone.tap("#tab-players")
    return phone


def test_a_player_joins_by_the_qr_code_which_then_leaves_the_lobby(server, devices):
    game = Served(server, plays=["Blue"])
    host = lobby_of(game, devices)
    host.tap("button", "QR code for Red")
    host.wait_for("dialog .qr")

    def scan():
        return zxingcpp.read_barcode(Image.open(io.BytesIO(host.driver.get_screenshot_as_png())))

    link = host.wait(scan, "the code can be read").text
    guest = devices(link)
    guest.see("Kestrel")
    host.see("The link is in use")
    assert link.partition("#")[2] not in host.html()
    assert not host.has("dialog .qr")

    host.open(link)
    host.tap("dialog button", "Cancel")
    host.see("The link is in use")
    assert "CANARY" not in host.html()
    assert said(game.red) == []

    host.open(link)
    host.tap("dialog button", "Open the seat")
    host.see("Kestrel")
    assert said(game.red)[0] == "The host, who plays Blue, has opened Red's seat too."
    guest.see("Red's seat has been opened on another device", "#alerts")
    guest.tap("button", "Got it")
    guest.wait_for_no("#alerts")


def test_resume_leads_to_the_hosts_own_seat_and_to_no_other(server, devices):
    game = Served(server, plays=["Blue"])
    ok(game.host.post("seats", json={"side": "Blue", "player": "Bo"}))
    bo = game.seats("Blue")[1]["id"]
    ok(game.host.post(f"seats/{bo}/ships", json={"ships": ["Rigel"]}))
    host = devices(f"{server.url}#ticket={issue_ticket(server.data_dir)}")
    for _ in range(2):
        host.tap("#saved button", "Resume")
        host.see("Vega", "#fleet")
        ok(game.host.post("seats/1/reissue"))
        host.open(server.url)

    host.tap("#saved button", "Resume")
    host.tap("#tab-players")
    host.tap("summary", "Going away")
    host.tap("button", "Hand over my seat")
    host.tap("dialog button", "Hand over my seat")
    host.wait_for("dialog input")
    host.open(server.url)
    host.wait_for("#saved a", "Lobby")
    assert not host.has("#saved button", "Resume")


def test_chat_keeps_its_audience_and_marks_what_is_private(server, devices):
    game = Served(server)
    phone = seated(game, devices)
    phone.choose("[name=to]", "side")
    phone.type("[name=text][placeholder=Message]", "Go left")
    phone.reload()
    phone.tap("#tab-players")
    phone.tap(".chat button", "Send", times=2)
    phone.see("Go left", "[role=log]")
    assert (said(game.blue), said(game.red), phone.value("[name=to]")) == (["Go left"], [], "side")
    ok(game.referee.post("referee/tell", json={"side": "Blue", "text": "A spy!"}))
    phone.wait_for(".chat-announcement", "side only The referee tells Blue alone: A spy!")


def test_switches_ask_first_and_show_only_what_the_server_holds(server, devices):
    game = Served(server, bots=["Red"], clock=600)
    phone = seated(game, devices)
    phone.tap("summary", "Going away")

    def is_ticked(name):
        return phone.run(f"return document.querySelector('[data-switch={name}]').checked")

    for name in ("bot", "autoplay"):
        phone.tap(f"[data-switch={name}]")
        phone.tap("dialog button", "Cancel")
        phone.wait(lambda name=name: not is_ticked(name), "the tick has gone")
    assert status(game.blue)["turn"] == 1

    phone.network.cut()
    phone.tap("[data-switch=paused]")
    phone.see("No connection to the server", ".toasts")
    assert not is_ticked("paused")
    phone.network.restore()
    phone.tap("[data-switch=bot]")
    phone.tap("dialog button", "Let the bot play")
    eventually(lambda: status(game.blue)["over"])


def test_orders_lost_to_a_rewind_are_shown_and_can_be_sent_again(server, devices):
    game = Served(server)
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    ok(give(game.blue, "Vega: +2"))
    ok(game.referee.post("referee/rewind", json={"turn": 1}))
    phone.see("will not be played, because the referee rewound the game", "#alerts")
    phone.tap("button", "Put them back in my draft")
    phone.see("+2", "#fleet")
    phone.tap("button", "Send orders")
    eventually(lambda: status(game.blue)["orders"] == "Vega: +2")


def test_the_display_counts_down_and_shows_who_has_conceded(server, devices):
    game = Served(server, picket(ship("Green", "Newt", 500)), clock=600)
    link = server.link(game.id, ok(game.host.get("seats"))["display"], "display")
    display = devices(link, phone=False)
    display.wait(lambda: re.search(r"9:\d\d left", display.text()), "the clock runs down")
    ok(game.red.post("concede"))
    display.wait_for(".sides li", "conceded")
    assert not display.has(".sides li", "ready")


def test_a_console_whose_link_has_ended_shows_no_more(server, devices):
    game = Served(server)
    console = devices(server.link(game.id, game.tokens["referee"], "console"))
    console.tap("#audience label", "Truth")
    console.see("CANARY")
    ok(game.host.post("reissue"))
    console.see("This link opens nothing here")
    assert "CANARY" not in console.html()


def test_a_hand_over_whose_reply_is_lost_still_shows_the_link(server, devices):
    game = Served(server)
    phone = seated(game, devices)
    phone.run("""
      const send = fetch;
      window.fetch = async (path, init) => {
        const answer = await send(path, init);
        if (!path.endsWith("substitute")) return answer;
        window.fetch = send;
        throw new TypeError("lost on the way back");
      };""")
    phone.tap("summary", "Going away")
    phone.tap("button", "Hand over my seat")
    phone.tap("dialog button", "Hand over my seat")
    assert status(game.client(phone.value("dialog input").partition("#")[2]))["side"] == "Blue"


def test_a_hand_over_whose_every_reply_is_lost_shows_the_link_at_the_next_visit(server, devices):
    game = Served(server)
    phone = seated(game, devices)
    phone.run("""
      const send = fetch;
      window.fetch = (path, init) =>
        send(path, init).then((got) => path.endsWith("substitute") ? new Promise(() => {}) : got);
    """)
    phone.tap("summary", "Going away")
    phone.tap("button", "Hand over my seat")
    phone.tap("dialog button", "Hand over my seat")
    phone.see("This link opens no seat")
    phone.reload()
    link = phone.value("#handover input")
    assert status(game.client(link.partition("#")[2]))["side"] == "Blue"
    phone.tap("#handover button", "Done")
    phone.wait(lambda: "hand-over" not in str(phone.run("return {...localStorage}")), "it is done")


@pytest.mark.parametrize(("page", "drawn"), [("console", ".map-stage svg"), ("lobby", ".seat")])
def test_a_lost_connection_stays_in_sight_down_a_long_page(server, devices, page, drawn):
    game = Served(server)
    phone = devices(server.link(game.id, game.tokens["referee"], page))
    phone.wait_for(drawn)
    phone.network.cut()
    phone.see("No connection", "#connection")
    is_in_sight = """
      scrollTo(0, document.documentElement.scrollHeight);
      const notice = document.querySelector("#connection");
      const {x, y, width, height} = notice.getBoundingClientRect();
      return scrollY > 100 && document.elementFromPoint(x + width / 2, y + height / 2) === notice;
    """
    phone.wait(lambda: phone.run(is_in_sight), "the notice is in sight from the page's foot")


def test_two_quick_concessions_bring_up_the_ending(server, devices):
    game = Served(server, picket(ship("Green", "Newt", 500)))
    phone = seated(game, devices)
    phone.wait(lambda: any("/seen" in sent for sent in phone.network.requests), "it has caught up")
    yet_to_concede = [game.client(game.tokens["Green"])]

    def concede_on_the_way(request, bearer):
        """The page has heard of one concession, and the picture that it asks for shows both."""
        if "/moment" in request and yet_to_concede:
            ok(yet_to_concede.pop().post("concede"))

    phone.network.is_lost = concede_on_the_way
    ok(game.red.post("concede"))
    phone.wait_for("#tab-orders[aria-selected=true]")
    phone.wait_for("#page-orders a", "eplay")
