"""The game page's first load, and its taps on a slowed phone: `python -m benchmarks.page`."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from bogey.formats.scenarios import load_scenario
from bogey.referee.view import View
from bogey.store.game import Game
from bogey.web.play.desk import Desk, Focus
from bogey.web.play.draft import Draft
from tools.stage import chromium, served

SLOWED = 4
ROUNDS = 6
TAPS = [
    '[data-key="w"]',
    "#verb-active",
    "#verb-fire",
    "#unit .choices button",
    "#undo",
    "#undo",
    "#undo",
]

# From a click to the frame after its answer is on the page.
_TAP = """async (selector) => {
  const panel = document.querySelector("#page-orders"), began = performance.now();
  document.querySelector(selector).click();
  await new Promise((done) => new MutationObserver((_, watch) => {
    if (panel.ariaBusy === "false") done(watch.disconnect());
  }).observe(panel, { attributes: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""
_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def desk_cpu_ms(view: View) -> float:
    draft, began = Draft(view, [ship.name for ship in view.ships]), time.process_time()
    for _ in range(50):
        Desk(draft, Focus(verb="fire"), None, []).shown([])
    return (time.process_time() - began) / 50 * 1000


def measure(page: Page) -> None:
    page.wait_for_selector("#page-orders[aria-busy=false] .helm")
    print(f"first load: {page.evaluate(_LOADED) / 1000:.0f} kB")
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for selector in TAPS * ROUNDS:
        page.evaluate(_TAP, selector)
    spent = {
        each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
    }
    each_ms = spent["TaskDuration"] * 1000 / len(TAPS * ROUNDS)
    print(f"the page's part of a tap: {each_ms:.1f} ms of its main thread's CPU")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    times = sorted(page.evaluate(_TAP, selector) for selector in TAPS * ROUNDS)
    middle, slow = statistics.median(times), times[len(times) * 95 // 100]
    print(f"tap, CPU slowed {SLOWED}x: median {middle:.0f} ms, 95th percentile {slow:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "line.bogey"
        with Game.create(
            path, load_scenario("line-suites"), "page", bots={"Red": "default"}
        ) as game:
            game.orders("Blue", "")
            game.orders("Blue", "")
            token = game.tokens["seats"]["Blue"]
            desk_cpu_ms(game.view("Blue"))
            print(
                f"the server's part of a tap, 6 v 6: {desk_cpu_ms(game.view('Blue')):.1f} ms of CPU"
            )
        with served(path.parent) as url, chromium() as browser:
            page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
            page.goto(f"{url}games/line/#{token}")
            measure(page)


if __name__ == "__main__":
    main()
