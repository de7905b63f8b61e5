"""Secret fleets in a browser: on screen, and on phones at a table."""

from support.bridge import Bridge, agree, see
from support.musters import blind_text, fleet_file
from support.served import Served, ok, status

PLANET = '[[terrain]]\nkind = "body"\nname = "Ceres"\nat = [36, 24]\nradius = 5\n'
CLOSE = {"Blue": [18, 14, 26, 34], "Red": [46, 14, 54, 34]}


def buy(page, *designs):
    for design in designs:
        page.get_by_role("button", name=f"Buy {design}", exact=True).click()


def test_two_players_muster_unseen_and_fight_round_a_planet(server, visitors, axe):
    game = Served(server, blind_text(more=PLANET, zones=CLOSE, points=400, red="speed = 6"))
    blue, red = (visitors.phone(server.link(game.id, game.tokens[s])) for s in ("Blue", "Red"))
    host = visitors.desktop(f"{server.url}games/{game.id}/lobby#host={server.host_key}")

    buy(blue, "Brazier", "Brazier")
    see(blue.locator("#muster-fault")).to_contain_text("over your side's 400")
    see(blue.locator("#send-fleet")).to_be_disabled()
    blue.get_by_label("One fewer Brazier").click()
    buy(blue, "Taper")
    see(blue.locator("#muster-fleet")).to_have_text("Your fleet (2)")
    see(blue.locator("#muster-fault")).to_have_count(0)
    blue.reload()
    blue.click("#muster-fleet")
    blue.click('[data-ship="Taper 1"] .item')
    blue.get_by_label("Name", exact=True).fill("BLUEBIRD")
    blue.keyboard.press("Enter")
    see(blue.locator('[data-ship="BLUEBIRD"] .well')).to_be_visible()
    blue.get_by_role("button", name="Class 1").click()
    blue.get_by_role("button", name="Enlarge the ship").click()
    see(blue.locator('[data-ship="BLUEBIRD"]')).to_contain_text("Taper (suite 1)")
    axe(blue)
    blue.click("#send-fleet")
    see(blue.locator("#muster-sent")).to_be_visible()

    red.click("#muster-bring")
    for text in ("not a fleet", fleet_file(("CANARY", "Glaive"), ("Kite", "Torch"))):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        red.set_input_files("#fleet-files", file)
        if "CANARY" not in text:
            see(red.locator("#import-refusal")).to_contain_text("mine.toml: it is no ship")
    see(red.locator('[data-ship="CANARY"]')).to_be_visible()
    red.click("#send-fleet")
    agree(red)

    bridges = [(Bridge(blue), game.blue), (Bridge(red), game.red)]
    see(blue.locator("#fleet")).to_contain_text("BLUEBIRD")
    see(red.locator("#fleet")).to_contain_text("CANARY")
    see(host.locator(".used")).to_have_count(2)
    for page, secrets in ((blue, ["CANARY"]), (red, ["BLUEBIRD"]), (host, ["CANARY", "BLUEBIRD"])):
        assert not [
            name
            for name in [*secrets, "Glaive" * (page is not red)]
            if name and name in page.content()
        ]

    while not status(game.red)["over"]:
        for bridge, client in bridges:
            if (now := status(client))["decision"] and not now["ready"]:
                bridge.wait_for_decision(now["decision"]["id"])
                bridge.send()
    see(blue.locator(".ending")).to_contain_text("CANARY")
    report = ok(game.red.get("report"))
    assert [feature["name"] for feature in report["terrain"]] == ["Ceres"]
    assert any(ship["hull"] < ship["full_hull"] for ship in ok(game.referee.get("report"))["ships"])


def test_the_start_page_offers_a_blind_battle_on_a_shared_device(server, visitors):
    page = visitors.phone(f"{server.url}#host={server.host_key}")
    see(page.locator("#scenarios h2[id^=shelf]").nth(1)).to_have_text("Bring your own fleet")
    page.click('[data-scenario="blind-battle"]')
    page.locator("dialog[open]").get_by_label("Points a side").fill("300")
    page.locator("dialog[open]").get_by_label("Sharing this device").check()
    page.locator("dialog[open]").get_by_role("button", name="Start").click()
    page.get_by_role("button", name="I am Blue").click()
    buy(page, "Brazier")
    see(page.locator("#muster-total")).to_contain_text("of 300 points")
    page.click("#send-fleet")
    page.click("#hand-over")
    page.get_by_role("button", name="I am Red").click()
    see(page.locator("#muster-fleet")).to_have_text("Your fleet (0)")


def test_players_muster_on_their_phones_before_a_table_is_set_up(server, visitors):
    master = visitors.desktop(f"{server.url}table#host={server.host_key}")
    master.get_by_label("Start Blind battle").click()
    master.get_by_role("button", name="Codes for their phones").click()
    link = master.locator('[data-link="Blue"]').get_attribute("href")
    master.keyboard.press("Escape")
    phone = visitors.phone(server.url + link)
    buy(phone, "Pharos", "Pharos")
    phone.click("#muster-fleet")
    phone.click('[data-ship="Pharos 1"] .item')
    phone.get_by_label("X", exact=True).fill("7")
    phone.get_by_label("Y", exact=True).fill("31")
    phone.get_by_label("Name", exact=True).fill("Vega")  # Neither Place nor Rename is pressed.
    phone.click("#send-fleet")
    see(master.locator("#pad")).to_contain_text("a fleet is in")
    assert "Pharos" not in master.content()
    master.get_by_role("button", name="Set up the table").click()
    agree(master)
    see(master.locator("#status")).to_contain_text("Turn 1")
    see(phone.locator("#own")).to_contain_text("Vega")
    see(phone.locator("#own")).to_contain_text('7" from left')
    see(phone.locator("#muster")).to_be_hidden()
