"""Three linked battles, with a repair and a reinforcement, across a restart of the server."""

from playwright.sync_api import expect
from support.campaigns import first_text
from support.served import Served, eventually, give, ok, said, status
from support.tabletop import ServedTable


def fight_next(host, weeks, reds_points=""):
    host.get_by_role("link", name="Fight the next battle").click()
    host.get_by_label("Weeks of repair").fill(weeks)
    host.get_by_label("Reinforcements for Red").fill(reds_points)
    host.get_by_role("button", name="Start the battle").click()
    expect(host.locator("#bridge")).to_be_visible()
    return host.url.split("/")[-2]


def test_three_linked_battles(server, visitors, axe):
    visitors.expect_errors("ERR_", "Failed to load")
    game = Served(server, first_text(), campaign=True, plays=["Blue"])
    links = {side: server.link(game.id, game.tokens[side]) for side in ("Blue", "Red")}
    host = visitors.desktop(server.host_url)
    host.goto(links["Blue"])
    guest = visitors.phone(links["Red"])
    ok(game.blue.put("notes", json={"label": "C1", "text": "their flagship"}))
    game.play_turn("all: hold", "all: hold")
    expect(host.locator("#fog")).to_be_visible()
    expect(host.locator("body")).not_to_contain_text("CANARY")

    second = fight_next(host, "2", "300")
    blue, red = (server.client(game.tokens[side], second) for side in ("Blue", "Red"))
    host.locator("[data-unit=Vega]").first.click()
    host.locator("#verb-mend").click()
    host.get_by_role("button", name="pds.2").click()
    expect(host.locator("#unit .orders")).to_contain_text("First mend its pds.2")
    host.get_by_role("button", name="Make the repairs").click()
    guest.get_by_role("link", name="Go to the next battle").click()
    guest.get_by_role("button", name="Make the repairs").click()
    expect(guest.locator("#muster")).to_contain_text("300")
    assert "Vega in dock, week 1" in str(ok(blue.get("report"))["log"])
    ok(red.post("muster", json={"text": "auto"}))
    assert len(ok(red.get("report"))["ships"]) > 2

    server.restart()
    guest.goto(links["Red"].replace("127.0.0.1", "phone.test"))
    guest.wait_for_url(f"**/{second}/")
    guest.get_by_role("button", name="Deploy").click()
    eventually(lambda: status(red)["ready"])
    ok(give(blue, "all: place at 0, 24"))
    host.reload()
    host.locator("#tab-contacts").click()
    expect(host.locator("#intelligence")).to_contain_text("Kestrel")
    expect(host.locator("#intelligence")).to_contain_text("their flagship")
    for client in (blue, red):
        ok(give(client, "all: hold"))

    third = fight_next(host, "0")
    elsewhere = visitors.desktop(server.host_url)
    saved = elsewhere.locator("#saved li", has_text="Battle 1")
    saved.get_by_role("button", name="Open").click()
    expect(elsewhere.locator("#bridge")).to_be_visible()
    assert elsewhere.url.endswith(f"/{third}/")
    elsewhere.goto(f"{server.url}games/{game.id}/lobby")
    elsewhere.wait_for_url(f"**/{third}/lobby")
    ok(server.client(game.tokens["Red"], third).post("concede", json={}))
    host.get_by_role("link", name="The campaign").first.click()
    expect(host.locator(".battles > li")).to_have_count(3)
    expect(host.locator(".record")).to_have_count(1)
    axe(host)
    host.get_by_role("button", name="Close the campaign").click()
    host.locator("dialog").get_by_role("button", name="Close the campaign").click()
    expect(host.locator(".record").last).to_contain_text("CANARY")
    host.emulate_media(media="print")
    expect(host.locator("#controls")).to_be_hidden()


def test_a_host_who_plays_is_asked_before_seeing_the_enemys_secrets(server, visitors):
    game = Served(server, first_text(), campaign=True, plays=["Blue"])
    game.play_turn("all: hold", "all: hold")
    host = visitors.desktop(server.host_url)
    host.goto(f"{server.url}games/{game.id}/console")
    host.get_by_role("radio", name="Truth").click()
    expect(host.locator("dialog[open]")).to_contain_text("Every side will be told")
    host.goto(f"{server.url}games/{game.id}/campaign?as=referee")
    host.get_by_label("Show the record of").select_option("Red")
    expect(host.locator("dialog[open]")).to_contain_text("Every side will be told")
    assert not any("looked" in line for line in said(game.red))
    host.get_by_role("button", name="Look").click()
    expect(host.locator("#record")).to_contain_text("CANARY")


def test_a_game_master_types_in_the_players_repair_orders(server, visitors):
    visitors.expect_errors("422")
    table = ServedTable(server, scenario="first-locks", keeps_hulls=True, campaign=True)
    table.step("end game")
    host = visitors.desktop(server.host_url)
    host.goto(f"{server.url}games/{table.id}/campaign?as=referee#fight")
    host.get_by_label("Weeks of repair").fill("1")
    host.get_by_text("Repair orders from the players").click()
    host.get_by_label("Blue's repair orders").fill("Nobody: plate")
    host.reload()
    host.get_by_text("Repair orders from the players").click()
    host.get_by_role("button", name="Start the battle").click()
    expect(host.locator("#next [role=alert]")).to_contain_text("Blue's repair orders: line 1")
    host.get_by_label("Blue's repair orders").fill("Altair:")
    host.get_by_role("button", name="Start the battle").click()
    expect(host.locator("#pad")).to_contain_text("Who won the initiative?")
