"""The start page's list, when the host has many games."""

from support.bridge import see
from support.served import Served, picket


def test_a_long_list_is_shown_a_page_at_a_time_and_can_be_searched(server, visitors, axe):
    Served(server, picket(name="Needle"))
    with Served(server).services() as services:
        contents = services.game.file.contents()
    for number in range(60):
        (server.data_dir / f"copy-{number}.bogey").write_bytes(contents)
    page = visitors.desktop(server.host_url)
    titles = page.locator("#saved h3")
    see(titles).to_have_count(4)
    page.get_by_role("button", name="Show 48 more of 62").click()
    see(titles).to_have_count(52)
    page.get_by_label("Find a game").fill("blue NEED")
    see(titles).to_have_text(["Needle"])
    axe(page)
    page.get_by_label("Find a game").fill("copy-59")
    see(page.locator("#saved [data-show=about]")).to_contain_text(["copy-59"])
    page.get_by_label("Find a game").fill("haystack")
    see(page.locator("#none-found")).to_be_visible()
