"""The app serves the manual, and every link to it or in it leads somewhere.

check.py runs these against a wheel too, which shows that the wheel has the manual.
"""

import asyncio
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import get_args
from urllib.parse import urldefrag, urljoin

import httpx
import pytest
from bs4 import BeautifulSoup
from support.served import ok
from support.serving import serving
from support.tabletop import ServedTable

import bogey
from bogey.cli.serve import STUDIES
from bogey.referee.rulebook import Rulebook, rule_keys
from bogey.rules.events import Fact, Happened, Happening
from bogey.sensors.locks.system import Locks
from bogey.web.app import create_app
from bogey.web.manual.index import rule_address
from bogey.web.play.moment import moment

ROOT = Path(__file__).parents[2]
APP = "http://localhost/club/bogey/"
SYSTEMS = ("suites", "locks", "classic", "open")


class Reader:
    """A visitor with no token, behind a proxy that serves the app under a path."""

    def __init__(self, app):
        self.transport = httpx.ASGITransport(app)
        self.get = cache(self.get)
        self.html = cache(self.html)

    def get(self, url):
        assert url.startswith(APP), f"{url} is outside the app"
        request = httpx.Request("GET", url.replace(APP, "http://localhost/"))
        return asyncio.run(self._answer(request))

    async def _answer(self, request):
        answer = await self.transport.handle_async_request(request)
        await answer.aread()
        return answer

    def html(self, url):
        return BeautifulSoup(self.get(url).text, "html.parser")

    def follow(self, url):
        """Where a link ends, within the app. It must be there, and so must its anchor."""
        page, anchor = urldefrag(url)
        answer = self.get(page)
        if answer.is_redirect:
            return self.follow(urljoin(page, answer.headers["location"]))
        assert answer.status_code == 200, url
        assert not anchor or self.get(page).text.count(f' id="{anchor}"') == 1, url
        return url.removeprefix(APP)

    def links(self, url):
        html = self.html(url)
        base = urljoin(url, html.base["href"])
        found = html.select("a[href], link[href], img[src]")
        return {urljoin(base, tag.get("href") or tag["src"]) for tag in found}

    def rule(self, name, sensors):
        found = self.follow(f"{APP}manual/rules/{name}?sensors={sensors}")
        assert found != "manual/house-rules", f"the manual does not explain {name}"
        return found.removeprefix("manual/")


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    return Reader(create_app(tmp_path_factory.mktemp("games"), STUDIES))


def test_the_contents_lead_to_every_page_and_no_link_or_picture_is_dead(reader):
    assert reader.follow(f"{APP}manual") == "manual/"
    pages = {f"{APP}manual/{page.stem}" for page in (ROOT / "docs").glob("*.md")}
    assert pages <= reader.links(f"{APP}manual/")
    for page in {f"{APP}manual/", f"{APP}manual/changelog", *pages}:
        for link in reader.links(page):
            reader.follow(link)
        assert not reader.html(page).select("[style]"), "the page's policy would refuse it"


def test_a_page_has_its_tables_pictures_and_links_to_the_rules_that_it_cites(reader):
    locks = reader.html(f"{APP}manual/locks")
    assert locks.title.text == "FireCon locks · Bogey"
    assert [cell.text for cell in locks.select("#L9 td")][:3] == ["L9", "lock", '54"']
    assert locks.select_one("#class_roll a")["href"] == "manual/locks#L9"
    picture = reader.get(APP + reader.html(f"{APP}manual/map").article.img["src"])
    assert (picture.headers["content-type"], picture.content[:4]) == ("image/png", b"\x89PNG")


def test_a_table_with_sentences_is_marked_to_be_shown_as_blocks_on_a_phone(reader):
    suites = reader.html(f"{APP}manual/suites")
    assert [cell["data-head"] for cell in suites.select(".wide #S20 td")][-1] == "4 or more"
    assert "wide" not in suites.find("th", string="Size").find_parent("table").get("class", [])


@pytest.mark.parametrize("address", ["nonsense", "%2e%2e/setup.py", "locks.md"])
def test_nothing_else_is_served(reader, address):
    assert reader.get(f"{APP}manual/{address}").status_code == 404


def test_the_guide_keeps_its_released_address(reader):
    assert reader.follow(f"{APP}table/guide") == "manual/table-guide"


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_every_verb_has_a_rule(reader, sensors):
    verbs = Rulebook(sensors=sensors, rules={"ew_acts_on": "both"}).verbs()
    assert len(verbs) > 20
    for name in verbs:
        assert not reader.rule(name, sensors).startswith("orders"), name
    assert sensors in reader.rule(sensors, sensors)


@pytest.mark.parametrize("group", ["base", "prices", *SYSTEMS[:3]])
def test_every_ruling_leads_to_the_rule_that_it_cites_or_else_to_its_switch(reader, group):
    for key in rule_keys()[group]:
        found = reader.rule(key.name, group)
        if cited := re.match(r"[SL]\d+", key.meaning):
            assert found.endswith(f"#{cited[0]}"), key.name
        else:
            assert found.endswith(f"#{key.name}") or found.startswith(("hiding#", "suites#S"))


def test_one_verb_has_a_rule_under_each_system(reader):
    found = [reader.rule("ecm", "locks"), reader.rule("ecm", "classic")]
    assert found == ["locks#L6", "classic#ecm"]


def test_a_house_rule_has_the_rules_of_the_system_that_it_extends():
    class Nameless(Locks):
        name = ""  # So that no later test is offered it.

    assert rule_address("paint", Nameless) == "locks#L10"
    assert rule_address("flare", Nameless) == "house-rules"


@pytest.mark.parametrize(
    ("sensors", "expected"),
    [
        ("suites", {"suites#S2", "suites#S11", "suites#S20"}),
        ("locks", {"locks#L9", "locks#L10", "locks#L11"}),
        ("classic", {"classic#bogeys"}),
    ],
)
def test_each_sensor_result_in_a_log_links_to_its_rule(reader, sensors, expected):
    game, found = bogey.new_game("first-suites", sensors=sensors, seed="manual"), set()
    for _ in range(6):
        panels = BeautifulSoup("".join(moment(game, "Blue", None).panels.values()), "html.parser")
        for item in panels.select("li[data-kind=sensor], li[data-kind=contact]"):
            found.add(reader.follow(APP + item.a["href"]).removeprefix("manual/"))
        for link in panels.select("a[href^=manual]"):
            assert link["target"] == "_blank", "leaving the page could lose what is being typed"
            assert reader.follow(APP + link["href"]) != "manual/house-rules"
        for side in game.sides:
            game.orders(side, "all: active" if game.status().turn > 4 else "")
    assert found >= expected


def test_the_briefing_writes_a_ruling_as_the_manual_does():
    game = bogey.new_game("first-suites", seed="manual")
    assert "band_width = 24<" in "".join(moment(game, "Blue", None).panels.values())


def test_the_game_masters_lines_link_to_their_rules_and_a_secret_step_has_no_link(reader, tmp_path):
    def rules(html):
        links = BeautifulSoup(html, "html.parser").select(".rule-link")
        return [reader.follow(APP + link["href"]).removeprefix("manual/") for link in links]

    with serving(tmp_path) as server:
        table = ServedTable(server, "locks")
        table.step("duty", ship="Blue\tVega", duty="boost", count=1)
        table.step("initiative", side="Blue", rolls="first")
        screen = table.step("roll the rest")["screen"]
        assert rules(screen["parts"]["said"]) == rules(table.secrets("record")) == ["locks#L9"]
        assert rules(ok(table.master.get("board"))["parts"]["said"]) == []
        screen = ServedTable(server, "suites").steps("move", "sweep")["screen"]
        assert rules(screen["parts"]["said"]) == ["suites#S24"] * 2


def test_the_rarer_sensor_results_have_rules_too(reader):
    rules = {Happened(what).rule() for what in get_args(Happening)}
    for kind in Fact.__subclasses__():
        with suppress(AttributeError):  # Its rule depends on its fields, so it is in the log above.
            rules.add(kind().rule())
    assert len(rules) > 10
    for rule in rules - {""}:
        reader.rule(rule, "classic")
