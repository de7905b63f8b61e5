"""One person's phone or computer, used as they use it: by what is on the screen."""

import math
import time
from contextlib import ExitStack
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from support.browsers.engines import ENGINES, WEBKIT_ZOOM
from support.browsers.network import Network
from support.browsers.waiting import wait_until

PHONE, DESKTOP = (390, 760), (1366, 850)
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.65, 60

_FIND = """
const [selector, words] = arguments;
const shown = [...document.querySelectorAll(selector)].filter((each) =>
  each.getClientRects().length && getComputedStyle(each).visibility === "visible" &&
  !each.parentElement?.closest("details:not([open]) > :not(summary)") &&
  `${each.textContent} ${each.getAttribute("aria-label")}`.includes(words));
"""
_AIM = """
const target = shown.find((each) => !each.disabled && !each.closest("[aria-busy=true]"));
if (!target || document.readyState !== "complete") return null;
const centre = () => {
  const box = target.getBoundingClientRect();
  const at = [box.x + box.width / 2, box.y + box.height / 2];
  return target.contains(document.elementFromPoint(...at)) && at;
};
return centre() || (target.scrollIntoView({block: "center", inline: "center"}), null);
"""
# The page makes the later taps itself: a busy machine would hold the driver's too far apart.
_TAP_AGAIN = """
window.tapsToCome = arguments[0];
const again = ({clientX, clientY, detail}) => setTimeout(() => {
  const tap = {clientX, clientY, detail: detail + 1, bubbles: true, cancelable: true};
  document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", tap));
  if (--window.tapsToCome) again(tap);
}, 100);
addEventListener("click", again, {capture: true, once: true});
"""
# WebKit's driver takes its picture at the next paint, which on a still page never comes.
_KEEP_PAINTING = """
const speck = document.documentElement.appendChild(document.createElement("i"));
speck.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px";
let frame = 0;
const timer = setInterval(() => speck.style.background = frame++ % 2 ? "#0001" : "#0002", 30);
window.stopPainting = () => (clearInterval(timer), speck.remove());
"""


class Device:
    """A browser of its own. Its methods wait for what they need, and fail if it never comes.

    A thing is named by a CSS selector and, if need be, some `words` of its text or label.
    `network` can lose requests, and `errors` is what the pages' scripts have thrown or logged.
    """

    def __init__(self, engine="webkit", phone=False):
        self.engine = engine
        self._last_tap = None, 0
        self._zoom = WEBKIT_ZOOM if engine == "webkit" else 1
        with ExitStack() as stack:
            self.network = Network()
            stack.callback(self.network.close)
            self.driver = ENGINES[engine](stack, self.network.server_port)
            self.tab = self.driver.current_window_handle
            self.become(phone)
            self.close = stack.pop_all().close
        self.errors = self.network.errors

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def become(self, phone):
        self.phone = phone
        self.resize(*PHONE if phone else DESKTOP)

    def resize(self, width, height):
        """Size the page, in CSS pixels. Firefox's window is never under 500 wide."""
        self.size = width, height
        if self.engine == "chromium":
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
            return
        frame = self.run("return outerHeight - innerHeight * arguments[0]", self._zoom)
        self.driver.set_window_size(round(width * self._zoom), round(height * self._zoom + frame))

    # Going places

    def open(self, url):
        """A phone reaches the server by a name, so its pages have only what plain HTTP allows."""
        url = url.replace("127.0.0.1", "phone.test", 1) if self.phone else url
        self._load(lambda: self.driver.get(url))
        return self

    def reload(self):
        self._load(self.driver.refresh)

    def _load(self, go):
        """WebKit's driver can wait for ever on a page that has loaded, so none of them waits."""
        self.wait(lambda: self.run("return window.isLeft = true"), "the page answers")
        go()
        is_loaded = "return !window.isLeft && document.readyState === 'complete'"
        self.wait(lambda: self.run(is_loaded), "the next page has loaded")

    def back(self):
        self._go(-1)

    def forward(self):
        self._go(1)

    def _go(self, steps):
        here = self.url
        self.run("setTimeout(() => history.go(arguments[0]))", steps)
        self.wait(lambda: self.url != here, "the browser has left " + here)

    @property
    def url(self):
        return self.run("return location.href")

    def new_tab(self, url=""):
        """Open a tab and go to it. Gives the tab that was left, for `switch_to`."""
        left = self.tab
        # WebKit's driver cannot bring a tab to the front.
        self.driver.switch_to.new_window("window" if self.engine == "webkit" else "tab")
        self.tab = self.driver.current_window_handle
        self.resize(*self.size)
        if url:
            self.open(url)
        return left

    def tabs(self):
        return self.driver.window_handles

    def switch_to(self, tab):
        """Go to a tab. Gives the tab that was left."""
        left, self.tab = self.tab, tab
        self.driver.switch_to.window(tab)
        return left

    def start_afresh(self):
        """Leave one blank tab and a sound network. Storage goes with each server's own port."""
        self.network.reset()
        kept, *others = self.tabs()
        for tab in others:
            self.switch_to(tab)
            self.driver.close()
        self.switch_to(kept)
        if self.url != "about:blank":
            self.open("about:blank")
        self.errors.clear()

    # Looking

    def run(self, script, *arguments):
        """Run the body of a JavaScript function in the page, and give what it returns."""
        return self.driver.execute_script(script, *arguments)

    wait = staticmethod(wait_until)

    def has(self, selector, words=""):
        """Whether such a thing is shown just now."""
        return self.run(_FIND + "return shown.length > 0", selector, words)

    def wait_for(self, selector, words=""):
        self.wait(lambda: self.has(selector, words), f"{selector} {words!r} is shown")

    def wait_for_no(self, selector, words=""):
        self.wait(lambda: not self.has(selector, words), f"{selector} {words!r} has gone")

    def text(self, selector="body"):
        """The text that is shown in it."""
        return self.run("return document.querySelector(arguments[0])?.innerText", selector) or ""

    def see(self, words, selector="body"):
        self.wait(lambda: words in self.text(selector), f"{selector} says {words!r}")

    def value(self, selector):
        self.wait_for(selector)
        return self.run(_FIND + "return shown[0].value", selector, "")

    def html(self):
        """All that the page holds, shown or not."""
        return self.wait(lambda: self.run("return document.documentElement.outerHTML"), "it loads")

    def screenshot(self, path=None):
        """Gives a PNG, and saves it if there is a path."""
        self.run(_KEEP_PAINTING)
        picture = self.driver.get_screenshot_as_png()
        self.run("stopPainting()")
        if path:
            Path(path).write_bytes(picture)
        return picture

    # Acting

    def tap(self, selector, words="", times=1):
        """Point at a thing once it is enabled, uncovered and still. `times=2` is a double tap."""

        def aim():
            first = self.run(_FIND + _AIM, selector, words)
            return first and first == self.run(_FIND + _AIM, selector, words) and first

        at = self.wait(aim, f"{selector} {words!r} can be tapped")
        self.tap_at(*at, times=times)

    def tap_at(self, x, y, times=1):
        """A tap soon after another on the same spot waits, lest it count as a double tap."""
        place, when = self._last_tap
        if place and math.dist(place, (x, y)) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x * self._zoom), round(y * self._zoom))
        actions.pointer_action.click()
        if times > 1:
            self.run(_TAP_AGAIN, times - 1)
        actions.perform()
        if times > 1:
            self.wait(lambda: self.run("return !window.tapsToCome"), "the taps are over")
        self._last_tap = (x, y), time.monotonic()

    def type(self, selector, text):
        """Tap a field, and type over whatever it holds."""
        self.tap(selector)
        self.run("document.activeElement.select()")
        self.press(text or Keys.BACKSPACE)

    def press(self, keys, holding=None):
        """Type characters or Selenium's `Keys`, with perhaps `Keys.CONTROL` held down."""
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding)
        else:
            actions.send_keys(keys)
        actions.perform()

    def choose(self, selector, value):
        """Pick from a `select`, whose list is the system's and cannot be pointed at."""
        self.wait_for(selector)
        script = """
          shown[0].value = arguments[2];
          for (const type of ["input", "change"]) {
            shown[0].dispatchEvent(new Event(type, {bubbles: true}));
          }"""
        self.run(_FIND + script, selector, "", value)
