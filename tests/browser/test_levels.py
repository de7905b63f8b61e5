"""Picking a bot's level."""

import pytest
from support.bridge import agree, see
from support.served import Served, eventually, ok


def bots_in(server, game_id):
    seats = ok(server.host(game_id).get("seats"))["seats"]
    return [seat["bot"] for seat in seats if seat["bot"]]


@pytest.mark.parametrize(
    ("scenario", "level", "other", "bot"),
    [
        ("first-suites", "", "", "gentle"),
        ("blind-battle", "Hard", "", "strong"),
        ("line-locks", "", "silent", "silent"),
    ],
)
def test_the_start_page_seats_the_bot_that_is_picked(server, visitors, scenario, level, other, bot):
    page = visitors.phone(f"{server.url}#host={server.host_key}")
    page.click(f'[data-scenario="{scenario}"]')
    form = page.locator("dialog[open]")
    if level:
        form.get_by_label(level, exact=True).check()
        see(form.get_by_text("plays several turns ahead")).to_be_visible()
    if other:
        form.get_by_text("More options").click()
        form.get_by_label("Another bot").select_option(other)
        see(form.get_by_label("Normal", exact=True)).to_be_disabled()
    form.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/**")
    assert bots_in(server, page.url.split("/games/")[1].split("/")[0]) == [bot]


def test_the_lobby_hands_a_seat_to_a_bot_of_any_level(server, visitors):
    game = Served(server)
    lobby = visitors.desktop(server.link(game.id, f"host={server.host_key}", "lobby"))
    lobby.locator("details:has([name=bot]) > summary").last.click()
    lobby.get_by_label("The bot's level").last.select_option(label="Easy")
    lobby.get_by_role("button", name="Hand to a bot").last.click()
    agree(lobby)
    eventually(lambda: bots_in(server, game.id) == ["gentle"])
