"""Two sides at one device: no way round the cover shows the other's picture."""

import pytest
from support.served import Served, ok, picket, ship

COVER = "Who has the device?"
SECRETS = {"Blue": "BLUEBIRD", "Red": "CANARY"}

in_webkit = pytest.mark.parametrize("engine", ["webkit"])


@pytest.fixture
def game(server):
    return Served(server, picket(ship("Blue", "BLUEBIRD", -900), ship("Red", "CANARY", 900)))


@pytest.fixture
def phone(game, devices):
    """It holds both seats, and Blue has it."""
    phone = devices(game.server.link(game.id, game.tokens["Red"]))
    phone.see("CANARY")
    phone.open("about:blank").open(game.server.link(game.id, game.tokens["Blue"]))
    sit(phone, "Blue")
    return phone


def is_covered(phone):
    phone.see(COVER)
    page = phone.html()
    return not any(secret in page for secret in SECRETS.values())


def sit(phone, side):
    assert is_covered(phone)
    phone.tap("button", f"I am {side}")
    phone.wait(lambda: SECRETS[side] in phone.html(), f"{side}'s ships are shown")
    assert [name for name in SECRETS.values() if name in phone.html()] == [SECRETS[side]]


def send_and_pass_to_red(phone):
    phone.tap("[role=tab]", "Orders")
    phone.tap("button", "Send orders")
    phone.tap("button", "Cover, and pass to Red")
    sit(phone, "Red")


def test_a_turn_and_back_from_the_start_page(game, phone):
    phone.type("#line", "+2")
    send_and_pass_to_red(phone)
    assert phone.value("#line") == ""
    phone.tap("button", "Send orders")
    phone.see("Turn 2", "#situation")

    phone.tap(".brand")
    phone.see("Your games")
    phone.back()
    sit(phone, "Blue")


def test_the_tab_of_ones_sheets_is_covered_when_the_device_is_passed_on(game, phone):
    battle = phone.new_tab(game.server.link(game.id, "", "kit").rstrip("#"))
    sit(phone, "Blue")
    sheets = phone.switch_to(battle)
    send_and_pass_to_red(phone)
    phone.switch_to(sheets)
    assert is_covered(phone)
    phone.reload()
    assert is_covered(phone)


@in_webkit
def test_reloading_ones_sheets_does_not_show_the_last_sides(game, phone):
    battle = phone.new_tab(game.server.link(game.id, "", "kit").rstrip("#"))
    sheets = phone.switch_to(battle)
    send_and_pass_to_red(phone)
    phone.switch_to(sheets)
    phone.reload()
    assert is_covered(phone)


@in_webkit
def test_back_to_the_replay(game, phone):
    phone.open(game.server.link(game.id, "", "replay").rstrip("#"))
    sit(phone, "Blue")
    phone.tap("a", "Game")
    sit(phone, "Red")
    phone.back()
    assert is_covered(phone)


@in_webkit
def test_a_seat_that_cannot_be_asked_for_still_counts(game, phone):
    phone.network.lose("/status", token=game.tokens["Red"])
    phone.reload()
    sit(phone, "Red")


@in_webkit
def test_a_second_link_that_cannot_be_checked_is_taken_for_another_sides(game, devices):
    phone = devices(game.server.link(game.id, game.tokens["Blue"]))
    phone.see("BLUEBIRD")
    phone.network.lose("/status", token=game.tokens["Red"])
    phone.open("about:blank").open(game.server.link(game.id, game.tokens["Red"]))
    assert is_covered(phone)
    phone.network.restore()
    phone.tap("button", "Try again")
    phone.wait_for("button", "I am Red")


@in_webkit
def test_the_cover_stays_after_a_seat_is_handed_over_until_it_is_sent_away(game, phone):
    ok(game.blue.post("substitute", json={}))
    phone.see("This link opens no seat")
    for _ in range(2):
        phone.reload()
        assert is_covered(phone)
    assert not phone.has("button", "I am Blue")
    phone.tap("button", "stop asking")
    phone.see("CANARY")


@in_webkit
def test_the_console_is_not_brought_back_showing_the_truth(game, phone):
    phone.open(game.server.link(game.id, game.tokens["referee"], "console"))
    phone.tap("label", "ruth")
    phone.wait(lambda: "CANARY" in phone.html(), "the truth is shown")
    phone.tap(".brand")
    phone.see("Your games")
    phone.back()
    phone.wait(lambda: "CANARY" not in phone.html(), "the truth has gone")


@in_webkit
def test_spare_tokens_bring_the_cover_back_too(game, phone):
    phone.run("localStorage.clear(); sessionStorage.clear()")
    phone.reload()
    sit(phone, "Red")


@in_webkit
def test_a_new_game_with_a_deleted_ones_id_is_not_taken_for_shared(game, phone):
    phone.open("about:blank")
    ok(game.server.host().delete(f"api/games/{game.id}"))
    again = Served(game.server)
    assert again.id == game.id
    phone.open(game.server.link(again.id, again.tokens["Red"]))
    phone.see("CANARY")


@in_webkit
def test_an_onlookers_link_does_not_make_a_device_shared(game, devices):
    seat = game.server.link(game.id, game.tokens["Blue"])
    phone = devices(game.server.link(game.id, ok(game.host.get("seats"))["display"], "replay"))
    phone.wait_for_no("#state.waiting")
    phone.open(seat).see("BLUEBIRD")


@in_webkit
def test_with_three_sides_the_next_is_not_guessed(server, devices):
    game = Served(server, picket(ship("Green", "Newt", 500)))
    phone = devices(server.link(game.id, game.tokens["Red"]))
    phone.see("Kestrel")
    phone.open("about:blank").open(server.link(game.id, game.tokens["Blue"]))
    phone.tap("button", "I am Blue")
    phone.tap("button", "Send orders")
    phone.see("Cover, and pass it on")
