"""The print kit follows a game's own rulings and sensor system."""

import re
import tomllib

from support.house_rules import Short, house_rules_installed
from support.skirmish import skirmish, skirmish_text

from bogey.draw.kit.pages import kit_pages
from bogey.draw.kit.rule_card import house_rules
from bogey.formats.scenarios import scenario_from_text
from bogey.store.game import PUBLIC, Game
from bogey.store.kit_papers import papers_of


def test_changed_rulings_are_printed_as_a_scenario_file_gives_them():
    rules = '[rules]\nrerolls = false\nlock_timing = "movement"\nsalvo_radius = 3.1234567\n'
    scenario = scenario_from_text(skirmish_text(sensors="locks") + rules)
    with Game.create(None, scenario, "seed") as game:
        printed = house_rules(game.view(PUBLIC).book)
    assert tomllib.loads("\n".join(printed)) == tomllib.loads(rules)["rules"]


def test_an_order_pad_has_a_box_under_each_heading(monkeypatch):
    monkeypatch.setattr(Short, "order_columns", ("Locks", "ECM", "Chaff"))
    with house_rules_installed(), skirmish(sensors="short") as game:
        pages = kit_pages(papers_of(game, "Blue"))
    pad = re.search('<table class="blanks">.*?</table>', pages, re.DOTALL)[0]
    assert {len(re.findall("<t[hd]>", row)) for row in re.findall("<tr>.*?</tr>", pad)} == {6}
