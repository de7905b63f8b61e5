"""The game master's tablet, a second screen and a player's phone."""

import re

import pytest
from support.bridge import see
from support.serving import serving

from bogey.store.table.game import TableGame

WHOLLY_SHOWN = """[...document.querySelectorAll(".piece, #said .latest li")].flatMap((line, n) => {
  const [box, panel] = [line, line.closest("#board, #said")].map((e) => e.getBoundingClientRect());
  return box.top >= panel.top - 1 && box.bottom <= panel.bottom + 1 ? [n] : [];
})"""
LOSE_UNDO_ANSWERS = """() => {
  const [send, wait] = [fetch, setTimeout];
  let tries = 4;
  window.fetch = async (path, init) => {
    const answer = await send(path, init);
    if (path.includes("/undo") && tries-- > 0) throw new TypeError("lost");
    return answer;
  };
  window.setTimeout = (then, ms) => wait(then, tries > 0 && ms <= 3000 ? 0 : ms);
}"""
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as running:
        yield running


class Master:
    """A tablet that counts its taps, and notes every address that it asks for."""

    def __init__(self, visitors, server):
        self.server = server
        self.page = visitors.desktop(**TABLET)
        self.taps = 0
        self.asked = []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.goto(server.host_url)
        self.said = self.page.locator("#said .latest")

    def tap(self, selector, at_once=False):
        """`at_once` spares the wait for it to hold still, which is most of a tap's cost."""
        self.taps += 1
        self.page.tap(selector, force=at_once)

    def press(self, words, within=""):
        self.tap(f'{within} :is(button, a):has-text("{words}"):visible')

    def go_on(self, words):
        """By the keyboard: a tap so soon after the last, and so near it, would be a double tap."""
        self.page.locator("main:not([aria-busy]) #pad button", has_text=words).press("Enter")

    def ship(self, key):
        self.tap(f'.face[data-piece="{key}"]')

    def start(self, scenario):
        self.press("Run a table game")
        self.tap(f'[data-start="{scenario}"]')
        see(self.said).to_contain_text("The game is set up")

    def attempt(self, ship, target, die, paint=False):
        self.tap(f'.{"also" if paint else "face"}[data-piece="{ship}"]', at_once=True)
        if paint:
            see(self.page.locator("#pad")).to_contain_text(f"{ship} is about to go active")
        self.tap(f'.face[data-piece="{target}"]', at_once=True)
        self.die(die, ship, target)
        see(self.said).to_contain_text(f"{ship} on {target}")

    def die(self, face, ship, target):
        pad = f'#pad:not([inert]):has(h2:text-is("{ship} on {target}"))'
        self.tap(f'{pad} [data-die="{face}"]', at_once=True)

    def open(self, name):
        """Another page of this game, in a second window."""
        page = self.page.context.new_page()
        page.goto(self.page.url.removesuffix("table") + name)
        return page

    def bogeys(self, side):
        return self.page.locator(f'.face[data-side="{side}"] .label').all_inner_texts()

    def game(self):
        (path,) = self.server.data_dir.glob("*.bogey")
        with TableGame.open(path) as table:
            return table.battle()

    def secrets(self):
        self.tap('[data-open="secrets"]')
        self.press("Show the secrets")


def verdict(page, label):
    return page.locator(f'.face:has(.label:text-is("{label}")) .verdict')


def test_locks_from_the_start_page_to_a_painters_death(visitors, server, axe):
    master = Master(visitors, server)
    page = master.page
    master.start("convention-locks")
    blue, red = master.bogeys("Blue"), master.bogeys("Red")
    master.press("Blue, and rolls first")
    see(page.locator("#status")).to_contain_text("Next roll: Blue")
    master.attempt(blue[0], red[0], 3)
    assert master.taps <= 6

    master.taps = 0
    see(page.locator("#status")).to_contain_text("Next roll: Red")
    for number in range(9):
        if number:
            master.attempt(blue[number], red[number], 4 if number == 1 else 1, paint=number == 1)
        master.attempt(red[number], blue[number], number % 6 + 1)
    assert master.taps <= 3 * 17
    see(verdict(page, red[0])).to_have_text("\N{MINUS SIGN}1")
    see(verdict(page, red[1])).to_have_text("no penalty")
    see(verdict(page, red[2])).to_have_text("cannot fire")
    axe(page)

    board = master.open("board")
    see(verdict(board, red[1])).to_have_text("no penalty")
    axe(board)
    master.press("Sensors are done")
    see(master.said).to_contain_text("The sensor rolls are over")
    master.ship(red[3])
    master.ship(blue[1])
    for die in (5, 6):
        master.die(die, red[3], blue[1])
    master.press("Score")
    master.tap('#die [data-die="4"]')
    see(master.said).to_contain_text("beams at -1: rolled 5, 6 (re-rolls 4).")
    master.press("Destroyed", "#pad")
    falls = f"Take the painted chit off {red[1]}: paint falls to a passive lock."
    see(master.said).to_contain_text(falls)
    see(verdict(board, red[1])).to_have_text("\N{MINUS SIGN}1")
    board.close()
    master.ship(blue[0])
    see(page.locator("#pad h2")).to_have_text(f"{red[3]} on {blue[0]}")

    server.restart()
    page.reload()
    see(master.said).to_contain_text(falls)
    master.tap('[data-undo="{}"]')
    see(master.said).to_contain_text(f"Painted chit on {red[1]}.")
    visitors.expect_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
    assert all(url.startswith(server.url) for url in master.asked)
    shown = page.content()
    assert not [ship.name for ship in master.game().ships() if ship.name in shown]

    master.secrets()
    page.get_by_text("The record: undo").tap()
    visitors.expect_errors("422")
    page.locator("#fold-record li", has_text="rolls its sensors first").get_by_text("Undo").tap()
    see(page.locator("#secrets .toast")).to_contain_text("depends on it")
    page.get_by_text("End the game, and reveal").press("Enter")  # Two taps would be a double tap.
    master.press("A draw")
    master.press("A draw", "#question")
    see(page.locator(".reveal tbody tr")).to_have_count(18)
    see(page.locator("#secrets")).to_be_hidden()
    axe(page)


def test_two_turns_of_suites_with_orders_from_a_phone(visitors, server, axe):
    master = Master(visitors, server)
    page = master.page
    master.start("convention-suites")
    master.secrets()
    page.get_by_label("Orders for Goshawk").fill("+4; active; scan none")
    page.keyboard.press("Enter")
    see(page.locator("#secret")).to_contain_text("speed up by 4")
    visitors.expect_errors("422")
    page.get_by_label("Orders for Gannet").fill("+9")
    page.keyboard.press("Enter")
    see(page.locator("#secret")).to_contain_text("Not taken")
    axe(page)
    master.press("Hide")
    see(page.locator(".toast", has_text="A line of orders was not taken")).to_be_visible()
    see(page.locator("#secret")).to_be_empty()
    master.tap('[data-open="tools"]')
    master.press("Phones and tablets")
    link = page.locator('[data-link="Blue 2"]').get_attribute("href")
    assert "Goshawk" not in page.content()
    master.press("Close", "#links")
    master.press("Close", "#tools")

    phone = visitors.phone(server.url + link)
    orders = phone.get_by_label("Orders for Castor")
    orders.fill("+9")
    orders.press("Enter")
    see(phone.locator("#own")).to_contain_text("takes 9 thrust")
    orders.fill("+6; active")
    orders.press("Enter")
    see(phone.locator("#own")).to_contain_text("speed up by 6")
    assert "Goshawk" not in phone.content()
    axe(phone)

    master.go_on("Move the ships")
    see(orders).to_have_value("")
    see(master.said).to_contain_text(
        'Put down Red C1 (its miniature: Goshawk, Zander destroyer, mass 34) 12" from right'
    )
    box = page.get_by_text("Make the second sweep").bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + box["height"] / 2, delay=100)
    see(page.locator("#status")).to_contain_text("Turn 1 of 8 Fire")
    master.go_on("End the turn")
    see(page.locator("#status")).to_contain_text("Turn 2 of 8")
    master.go_on("Move the ships")
    see(master.said).to_contain_text('Move Red C1 to 20" from right, 20" from top')

    master.ship("Red C1")
    page.get_by_label("From right").fill("36")
    master.press("Correct", "#pad")
    see(master.said).to_contain_text('Move Red C1 to 36" from right')
    master.press("Done", "#pad")
    master.go_on("Make the second sweep")
    master.ship("Blue C1")
    master.ship("Red C1")
    page.get_by_label("The tape says").fill("23.5")
    master.press("Overrule", "#pad")
    see(page.locator("#pad")).to_contain_text('Range 23.5"')
    master.press("Let Bogey roll them")
    see(master.said).to_contain_text(re.compile(r"Blue C1 on Red C1, beams: rolled \d"))
    menu = page.get_by_label("Weapon")
    for chosen, kept in ("kgun-3", "kgun-3"), ("torpedo", "beam"):
        menu.select_option(chosen)
        master.press("Done", "#pad")
        master.ship("Blue C1")
        master.ship("Red C1")
        see(menu).to_have_value(kept)
    master.press("Done", "#pad")
    master.go_on("End the turn")
    see(phone.locator("#status")).to_contain_text("Turn 3 of 8")
    phone.close()

    master.go_on("Move the ships")
    see(page.locator(".face")).to_have_count(18)
    page.clock.install()
    board = master.open("board")
    see(board.locator(".face")).to_have_count(18)
    seen = set()
    for _ in range(8):  # With so much to put down, the second screen turns its pages.
        seen |= set(board.evaluate(WHOLLY_SHOWN))
        board.clock.run_for(7000)
    assert len(seen) == board.locator(".piece, #said .latest li").count()


def test_secrets_come_when_asked_for_and_no_question_outlasts_them(visitors, server):
    master = Master(visitors, server)
    page = master.page
    master.start("convention-suites")
    names = [ship.name for ship in master.game().ships()]

    def named():
        shown = page.content()
        return [name for name in names if name in shown]

    master.go_on("Blue won initiative")
    see(master.said).to_contain_text("Blue wins the initiative")
    master.tap('[data-open="secrets"]', at_once=True)
    assert named() == []
    master.tap("[data-secrets]", at_once=True)
    page.get_by_label("Orders for Gannet").fill("active; protect self")
    page.keyboard.press("Enter")
    see(page.locator("#secret output", has_text="protect")).to_be_visible()
    master.tap("#truth summary")
    see(page.locator("#truth .map")).to_contain_text("Gannet")
    card = page.get_by_role("article", name="Gannet")
    card.locator("summary").press("Enter")
    card.get_by_text("Suite repaired").press("Enter")
    see(page.locator("#secrets .toast")).to_contain_text("suite repaired")
    see(page.locator("main")).not_to_have_attribute("aria-busy", "true")
    see(card.get_by_text("Suite repaired")).to_be_focused()

    page.get_by_text("Move, typing the EW dice").press("Enter")
    see(page.locator("#die")).to_contain_text("Gannet rolls a die")
    page.clock.install()
    page.keyboard.press("Shift")
    page.clock.fast_forward("02:00")
    see(page.locator("dialog[open]")).to_have_count(0)
    assert named() == []

    held = []  # This time the question is still on its way when they are hidden.
    page.route("**/steps?*", lambda route: held.append(route))
    master.tap('[data-open="secrets"]', at_once=True)
    master.tap("[data-secrets]", at_once=True)
    see(page.locator("#hide")).to_be_focused()
    with page.expect_request("**/steps?*"):
        page.get_by_text("Move, typing the EW dice").press("Enter")
    master.tap("#hide", at_once=True)
    see(page.locator("#secret")).to_be_empty()
    held[0].continue_()
    see(page.locator("main")).not_to_have_attribute("aria-busy", "true")
    see(page.locator("dialog[open]")).to_have_count(0)
    assert named() == []
    assert master.game().phase == "orders"


def test_a_pasted_roster_is_mended_started_and_printed(visitors, server, axe):
    master = Master(visitors, server)
    page = master.page
    master.press("Run a table game")
    page.get_by_label("Paste from a spreadsheet").fill(
        "Saturday\n\nname\tSIDE\tclass\tMass\tfire cons\tscreens\n"
        "<b>Vega\tBlue\tCruiser\t80\t2\t1\nKite\tRed\tFrigate\tlots\t1\t0\n"
    )
    master.press("Start this game")
    see(page.locator("#faults")).to_contain_text("Row 5, Mass: 'lots' will not do")
    axe(page)
    page.locator('[aria-invalid="true"]').fill("24")
    page.keyboard.press("Enter")
    page.get_by_label("Copy this ship").last.tap()
    page.get_by_label("A passive roll shows class on").select_option(label="7 or more")
    page.reload()
    see(page.locator(".roster tbody tr")).to_have_count(3)
    master.press("Start this game")
    see(page.locator(".face")).to_have_count(3)
    assert [ship.name for ship in master.game().ships()] == ["<b>Vega", "Kite", "Kite 2"]

    page.goto(page.url.removesuffix("table") + "kit?as=referee")
    see(page.locator("#pages")).to_contain_text("7 or more")
    assert "Vega" not in page.content()
    axe(page)
    master.press("Blue's pages")
    master.press("Show them")
    see(page.locator("#pages")).to_contain_text("<b>Vega is bogey")
    page.goto(server.url + "manual/table-guide")
    see(page.get_by_role("heading", name="A turn of locks")).to_be_visible()
    axe(page)


def test_an_undo_after_one_whose_answer_was_lost_takes_back_another_step(visitors, server):
    master = Master(visitors, server)
    page = master.page
    master.start("convention-locks")
    master.press("Blue, and rolls first")
    see(page.locator("#status")).to_contain_text("Next roll: Blue")
    master.attempt(master.bogeys("Blue")[0], master.bogeys("Red")[0], 3)
    page.evaluate(LOSE_UNDO_ANSWERS)
    undo = page.locator('[data-undo="{}"]')
    undo.press("Enter")
    see(page.locator(".toast", has_text="No connection")).to_be_visible()
    see(page.locator("#status")).to_contain_text("Next roll: Blue")
    undo.press("Enter")
    see(page.locator("#pad")).to_contain_text("Blue, and rolls first")


def test_opening_a_file_leaves_what_was_pasted(visitors, server):
    master = Master(visitors, server)
    page, headings = master.page, "Side,Name,Class,Mass,FireCons,Screens\n"
    master.press("Run a table game")
    page.get_by_label("Paste from a spreadsheet").fill(f"{headings}Blue,Vega,Cruiser,80,2,1")
    red = f"{headings}Red,Kite,Frigate,24,1,0".encode()
    page.set_input_files("[name=file]", {"name": "red.csv", "mimeType": "text/csv", "buffer": red})
    see(page.locator(".roster tbody tr")).to_have_count(1)
    master.press("Start this game")
    see(page.locator(".face")).to_have_count(2)


def test_a_step_that_is_tapped_while_another_is_on_its_way_is_not_dropped_in_silence(
    visitors, server
):
    master = Master(visitors, server)
    master.start("convention-locks")
    master.page.route("**/steps?*", lambda _: None)
    for choice in ("first", "last"):
        master.page.get_by_role("button", name=f"Blue, and rolls {choice}").press("Enter")
    see(master.page.locator(".toast")).to_contain_text("still on its way")
