"""Playing on the game page as a person does: by pointing at what is on the screen."""

from playwright.sync_api import expect

PATIENCE_MS = 45_000
_ON_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, -y).matrixTransform(document.querySelector("svg.map").getScreenCTM());
  return [at.x, at.y];
}"""


def see(locator):
    """`expect`, patient enough for a busy machine."""
    expect.set_options(timeout=PATIENCE_MS)
    return expect(locator)


def agree(page):
    """Say yes to the question that the page is asking."""
    page.click("#question .primary")


class Bridge:
    """One player's game page."""

    def __init__(self, page):
        self.page = page
        self.settle()  # First, since the page before this one may still be leaving.
        self.touch = page.evaluate("'ontouchstart' in window")

    def settle(self):
        self.page.wait_for_selector(
            "#bridge:not([hidden]) #page-orders[aria-busy=false]", state="attached"
        )

    def press(self, selector):
        control = self.page.locator(selector).first
        control.tap() if self.touch else control.click()
        self.settle()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def point(self, x, y):
        """Tap a place on the table, in inches."""
        pointer = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        pointer(*self.page.evaluate(_ON_SCREEN, [x, y]))
        self.page.wait_for_timeout(20)
        self.settle()

    def places(self, kind):
        """Where each thing of a kind is on the map, by name."""
        things = self.page.locator(f".map-stage [data-pick={kind}]")
        found = things.evaluate_all("all => all.map((thing) => ({...thing.dataset}))")
        return {thing["name"]: (float(thing["x"]), float(thing["y"])) for thing in found}

    def place_of(self, kind, name):
        return self.places(kind)[name]

    def pick(self, kind, name):
        self.point(*self.place_of(kind, name))

    def units(self):
        """The units that can be given orders."""
        buttons = self.page.locator(".fleet .live")
        return buttons.evaluate_all("all => all.map((button) => button.dataset.unit)")

    def select(self, unit):
        self.press(f'[data-unit="{unit}"]')

    def steer(self, *steps):
        for step in steps:
            self.press(f'.helm button:has-text("{step}")')

    def order(self, verb, choice=None):
        self.press(f"#verb-{verb}")
        if choice is not None:
            self.press(f'#unit .choices button:has(b:has-text("{choice}"))')

    def line(self):
        return self.page.input_value("#line")

    def stage(self):
        """Names the decision on show."""
        return self.page.get_attribute("#situation [data-turn]", "data-stage")

    def turn(self):
        return int(self.page.get_attribute("#situation [data-turn]", "data-turn"))

    def wait_for_turn(self, turn):
        self.page.wait_for_selector(f'[data-turn="{turn}"]', state="attached")

    def wait_for_decision(self, number):
        self.page.wait_for_selector(f'[data-stage$=" {number}"]', state="attached")
        self.settle()

    def send(self, button="#usual-way"):
        """Send, whatever the cautions, and wait for the receipt or for the game to move on."""
        # The next decision can be pushed before the last is answered; the button is dim till then.
        self.page.wait_for_selector("#send:not([aria-busy=true])", state="attached")
        stage = self.stage()
        self.page.click(button)  # Taps this quick would be taken for a double tap, and sent once.
        moved_on = f'#situation [data-stage]:not([data-stage="{stage}"])'
        done = f"{moved_on}, #received.good"
        self.page.wait_for_selector(f"{done}, #cautions[open]", state="attached")
        if self.has("#cautions[open]"):
            self.press("#cautions .primary")
        self.page.wait_for_selector(done, state="attached")
        self.settle()

    def is_over(self):
        return self.has("#verdict")

    def log(self):
        return self.page.text_content("#log")
