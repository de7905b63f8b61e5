"""The game page's first load, and its taps on a slowed phone."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.battles import SIZES, under_way
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import percentile, scratch
from tools.stage import chromium, served

SLOWED = 4
ROUNDS = {"duel": 3, "6 v 6": 6, "100 v 100": 3, "1,000 ships": 1}
TAPS = [
    '[data-key="w"]',
    "#verb-active",
    "#verb-fire, #verb-defend",  # A ship may have lost its guns.
    "#unit .choices button",
    "#undo",
    "#undo",
    "#undo",
    ".fleet > :nth-last-child(1 of .live)",
    ".fleet > .live",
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


def page_figures(page: Page, size: str, rounds: int) -> Iterator[Figure]:
    page.wait_for_selector("#page-orders[aria-busy=false] .helm")
    loaded = page.evaluate(_LOADED) / 1000
    yield Figure("First load", size, loaded, "kB", Target("under", 300))
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for selector in TAPS:
        page.evaluate(_TAP, selector)
    spent = {row["name"]: row["value"] for row in tools.send("Performance.getMetrics")["metrics"]}
    busy = 1000 * spent["TaskDuration"] / len(TAPS)
    yield Figure("A tap's CPU time in the page, not slowed", size, busy, "ms")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    times = [page.evaluate(_TAP, selector) for selector in TAPS * rounds]
    yield Figure("A tap, median", size, percentile(times, 50), "ms")
    yield Figure("A tap, 95th percentile", size, percentile(times, 95), "ms", Target("under", 100))


def figures(options: Options) -> Iterator[Figure]:
    with scratch() as folder, served(folder) as url, chromium() as browser:
        for size in SIZES:
            with under_way(size, folder / f"{SIZES[size]}.bogey") as game:
                link = f"{url}games/{game.id}/#{game.tokens['seats']['Blue']}"
            with browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True) as page:
                page.goto(link)
                yield from page_figures(page, size, ROUNDS[size] * options.effort)
