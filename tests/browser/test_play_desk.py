"""The start page, and giving orders: typed, by key, kept, repeated and looked back on."""

from support.bridge import Bridge, see
from support.served import Served, give, ok, picket, scenario, ship, status

from bogey.planner.forecast import MOST_REHEARSED_WHOLE


def blue(game):
    return game.server.link(game.id, game.tokens["Blue"])


def test_a_game_starts_in_two_clicks_and_can_be_resumed_and_deleted(server, visitors, axe):
    page = visitors.desktop(server.host_url)
    page.click("text=First contact")
    axe(page)
    page.get_by_role("button", name="Start", exact=True).click()
    bridge = Bridge(page)
    bridge.steer("Port", "Faster")
    axe(page)

    page.click(".brand")
    see(page.locator("#saved")).to_contain_text("Turn 1: your move")
    axe(page)
    page.click("text=Resume")
    assert Bridge(page).line() == "P1+1"

    page.click(".brand")
    page.get_by_role("button", name="Delete First contact").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    see(page.locator("#saved")).to_be_hidden()
    assert not list(server.data_dir.glob("*.bogey"))


def test_a_guest_is_shown_only_their_own_seats(server, visitors):
    visitors.expect_errors("401")
    game = Served(server)
    Served(server, picket(name="Another"))
    page = visitors.phone(blue(game))
    Bridge(page)
    page.click(".brand")
    see(page.locator("#saved h3")).to_have_text(["Picket"])
    see(page.locator("#guest")).to_be_visible()
    see(visitors.phone(server.link(game.id, "x" * 32)).locator("#curtain")).to_contain_text(
        "This link opens no seat"
    )


def test_a_turn_from_the_keyboard_in_which_a_typo_is_never_sent(server, visitors):
    game = Served(server)
    bridge = Bridge(page := visitors.desktop(blue(game)))
    for key in "aww]":
        page.keyboard.press(key)
    see(page.locator(".unit-head h2")).to_have_text("Rigel")
    page.keyboard.type("/+2; fier nearest")
    see(page.locator("#unit .error")).to_contain_text("did you mean 'fire'")
    page.keyboard.press("Control+Enter")
    see(page.locator(".toast")).to_contain_text("Not sent. There is no order")
    assert not status(game.blue)["ready"]

    page.fill("#line", "+2; fire nearest")
    page.keyboard.press("Control+Enter")
    see(page.locator("#receipt")).to_contain_text("The referee has your orders")
    assert status(game.blue)["orders"] == "Vega: P1+2\nRigel: +2; fire nearest"
    see(page.locator("#awaited")).to_contain_text("waiting for Red")

    bridge.press("#unready")
    see(page.locator("#receipt")).to_be_empty()
    page.keyboard.press("Control+z")
    see(page.locator("#line")).not_to_have_value("+2; fire nearest")
    assert not status(game.blue)["ready"]


def test_standing_orders_the_same_again_and_a_caution(server, visitors):
    game = Served(server, picket(sensors="locks"), bots=["Red"])
    bridge = Bridge(page := visitors.phone(blue(game)))
    bridge.order("paint", "The nearest unlocked")
    bridge.press("#details-0")
    page.get_by_label("When").select_option(label="Until it is damaged")
    bridge.press("text=Keep for every turn")
    assert bridge.line() == "always paint unlocked until damaged"
    bridge.steer("Faster")
    bridge.order("ecm")
    bridge.order("ecm")
    bridge.press("#usual-way")
    see(page.locator("#cautions")).to_contain_text("Vega will have no FireCon left")
    bridge.press("text=Go back")
    bridge.press("[aria-label^='One fewer']")
    bridge.send()

    bridge.select("Vega")
    see(page.locator(".order")).to_contain_text("every turn")
    bridge.press("text=Same as last turn")
    assert bridge.line() == "+1; ecm x1"
    bridge.press("[aria-label^='Remove: paint']")
    assert bridge.line() == "+1; ecm x1; forget"


def test_notes_the_past_and_a_report_for_a_chat(server, visitors, axe):
    game = Served(server)
    game.play_turn("Vega: +2")
    bridge = Bridge(page := visitors.phone(blue(game)))
    bridge.pick("contact", "C1")
    page.fill("#note", "<b>the big one</b>")
    page.keyboard.press("Enter")
    bridge.press("#tab-contacts")
    see(page.locator("#contacts")).to_contain_text("<b>the big one</b>")
    axe(page)
    assert ok(game.blue.get("notes")) == {"C1": "<b>the big one</b>"}

    bridge.press("#tab-log")
    for when in ("End of turn 1", "Set-up"):
        bridge.press("#earlier")
        see(page.locator("#when")).to_have_text(when)
    assert bridge.place_of("ship", "Vega") == (0, 0)
    bridge.press("text=Back to now")
    assert bridge.place_of("ship", "Vega") == (2, 0)

    assert page.evaluate("navigator.clipboard") is None
    bridge.press("#share")
    see(page.locator("#sharing textarea")).to_have_value(report_text(game))
    assert page.get_attribute("#sharing img", "src").startswith("data:image/png")
    page.evaluate("document.oncopy = () => document.body.dataset.copied = getSelection()")
    bridge.press("#sharing [data-copies]")
    assert "Vega" in page.get_attribute("body", "data-copied")
    axe(page)


def report_text(game):
    with game.services() as services:
        return services.game.report_text("Blue")


def test_the_turn_plays_back_and_a_revoked_link_draws_the_curtain(server, visitors):
    visitors.expect_errors("401")
    game = Served(server)
    bridge = Bridge(page := visitors.desktop(blue(game), reduced_motion="no-preference"))
    bridge.steer("Faster")
    bridge.send()
    ok(give(game.red))
    page.wait_for_function(
        "() => document.querySelector('.units').getAnimations({subtree: true}).length"
    )
    ok(game.host.post(f"seats/{game.seats('Blue')[0]['id']}/reissue", json={}))
    see(page.locator("#curtain")).to_contain_text("This link opens no seat")


def test_two_on_one_device_have_a_cover_between_them(server, visitors, axe):
    page = visitors.phone(server.host_url)
    page.click("text=First contact")
    page.locator("dialog[open]").get_by_label("Sharing this device").check()
    page.get_by_role("button", name="Start", exact=True).click()
    for side, own, other in (("Blue", "Vega", "Kestrel"), ("Red", "Kestrel", "Vega")):
        see(page.locator("#cover")).to_contain_text("Who has the device?")
        assert "Vega" not in page.content()
        axe(page)
        page.click(f"text=I am {side}")
        bridge = Bridge(page)
        assert own in page.content()
        assert other not in page.content()
        assert bridge.line() == ""
        bridge.steer("Faster")
        bridge.send()
        if side == "Blue":
            page.click("text=Cover, and pass to Red")
    assert bridge.turn() == 2


def test_a_swarm_is_dots_that_can_be_picked_until_the_map_is_close(server, visitors):
    ships = [ship(("Blue", "Red")[n % 2], f"S{n}", n % 10 * 9, n // 10 * 9) for n in range(80)]
    game = Served(server, scenario(*ships, sensors="open"))
    bridge = Bridge(page := visitors.phone(blue(game)))
    assert list(bridge.places("ship")) == ["S0"]
    see(page.locator(".dots path")).to_have_count(2)
    bridge.point(72, 63)
    see(page.locator(".fleet [aria-pressed=true]")).to_contain_text("S78")
    bridge.steer("Faster")
    see(page.locator('[data-unit="S78"] .state')).to_have_text("✓ +1")
    see(page.locator(".plot")).to_have_count(1)
    bridge.press("#close-up")
    assert 1 < len(bridge.places("ship") | bridge.places("contact")) < 20

    bridge.press("#whole-draft")
    page.fill("#lines", "all: +2")
    see(page.locator('[data-unit="S0"] .state')).to_have_text("✓ +2")
    bridge.press("#undo")
    see(page.locator("#lines")).to_have_value("S78: +1")
    see(page.locator('[data-unit="S0"] .state')).to_be_empty()


def test_a_great_fleet_is_told_every_caution_before_it_sends(server, visitors):
    ours = [ship("Blue", f"S{n}", 0, 3 * n) for n in range(MOST_REHEARSED_WHOLE + 1)]
    game = Served(server, scenario(*ours, ship("Red", "constructor", 20), sensors="open"))
    bridge = Bridge(page := visitors.desktop(blue(game)))
    bridge.press("#whole-draft")
    page.fill("#lines", "S99: fire constructor")
    page.click("#usual-way")
    see(page.locator("#cautions")).to_contain_text("S99 will skip")
    bridge.press("#cautions .primary")
    see(page.locator("#receipt")).to_contain_text("The referee has your orders")
    see(page.locator("#contacts [data-note]")).to_be_empty()  # Every JavaScript object has one.


def test_a_past_turn_has_its_own_contacts_and_is_dropped_if_it_comes_late(server, visitors):
    game = Served(server)
    game.play_turn("Vega: +2; active")
    bridge = Bridge(page := visitors.desktop(blue(game)))
    held = []
    page.route("**/moment?turn=*", lambda route: held.append(route), times=1)
    for button in ("#tab-log", "#earlier", "#tab-orders"):
        bridge.press(button)
    held[0].continue_()
    page.wait_for_selector("#plot[aria-busy=false]")
    see(page.locator("#when")).to_have_text("Now")

    now = page.text_content("#contacts")
    bridge.press("#tab-log")
    for when in ("End of turn 1", "Set-up"):
        bridge.press("#earlier")
        see(page.locator("#when")).to_have_text(when)
    bridge.press("#tab-contacts")
    assert page.text_content("#contacts") != now
    bridge.press("#tab-orders")
    assert page.text_content("#contacts") == now
