"""The kit as it comes out on paper."""

import re

import pytest

from bogey.draw.kit.pages import kit_file
from bogey.formats.scenarios import load_scenario
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.kit_papers import papers_of

NAMES = {"Blue": "Northern Arc Commonwealth", "Red": "Near Star League"}
SMALLEST = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const sizes = [];
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    if (!data.trim() || holder.tagName === "title") continue;
    const scale = holder.getScreenCTM?.().a ?? 1;
    sizes.push([parseFloat(getComputedStyle(holder).fontSize) * scale * 0.75, data]);
  }
  return sizes.sort((a, b) => a[0] - b[0])[0];
}"""


def long_named(sensors):
    scenario = load_scenario("carrier-strike")
    ships = [ship.replace(side=NAMES[ship.side]) for ship in scenario.ships]
    return Game.create(None, scenario.replace(sensors=sensors, ships=ships, forces=[]), "seed")


@pytest.mark.parametrize("sensors", ["suites", "locks"])
def test_nothing_is_printed_smaller_than_seven_points(visitors, sensors):
    page = visitors.desktop()
    page.emulate_media(media="print")
    with long_named(sensors) as game:
        for audience in (PUBLIC, REFEREE, NAMES["Blue"]):
            page.set_content(kit_file(papers_of(game, audience)))
            points, words = page.evaluate(SMALLEST)
            assert points >= 7, words


def test_each_sides_counters_have_a_mark_and_letters_of_their_own():
    with long_named("suites") as game:
        pages = kit_file(papers_of(game, PUBLIC))
    firsts = [svg for svg in re.findall('<svg class="counter".*?</svg>', pages) if ">C1<" in svg]
    league, commonwealth = firsts
    assert (">NSL<" in league, ">NAC<" in commonwealth) == (True, True)
    assert league.replace("NSL", "NAC") != commonwealth
    assert "NAC: Northern Arc Commonwealth" in pages
