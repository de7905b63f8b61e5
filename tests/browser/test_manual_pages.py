"""The manual, as a player reaches it from a game."""

import pytest
from support.served import Served, picket

NO_WIDER = "return document.documentElement.scrollWidth <= innerWidth + 1"
SHOWN = """
const box = document.querySelector(':target')?.getBoundingClientRect();
return box && box.top >= 0 && box.top < innerHeight;
"""


@pytest.mark.parametrize("engine", ["webkit"])
def test_a_rule_opens_beside_the_game_and_what_was_typed_stays(server, devices):
    game = Served(server, picket(sensors="locks"))
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    phone.tap("#verb-paint")
    phone.type("#line", "P1; pai")
    phone.see("did you mean 'paint'")  # It scrolls into sight, and would move the link.
    phone.tap(".drawer .rule-link")
    phone.wait(lambda: len(phone.tabs()) == 2, "the manual has a tab")
    playing = phone.switch_to(next(tab for tab in phone.tabs() if tab != phone.tab))
    phone.see("paint", "#L10")
    phone.wait(lambda: phone.run(SHOWN), "the rule is in sight")
    assert phone.run(NO_WIDER)
    phone.switch_to(playing)
    assert phone.value("#line") == "P1; pai"


def test_a_visitor_with_no_seat_can_read_it_on_a_phone(server, visitors, axe):
    start = visitors.phone(server.url)
    with start.expect_popup() as opened:
        start.get_by_role("link", name="Manual").click()
    page = opened.value
    page.get_by_role("link", name="three turns").click()
    page.wait_for_function("() => document.images.length > 9 && document.readyState == 'complete'")
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert page.evaluate(f"() => {{ {NO_WIDER} }}")
    axe(page)
