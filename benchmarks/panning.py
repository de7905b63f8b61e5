"""How smoothly a map of 200 units pans and zooms in Chromium."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.figures import Figure, Options
from benchmarks.timing import percentile
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import Moment
from bogey.formats.ship_files import built_in_fleet
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import start
from bogey.referee.view import View, view_for
from bogey.rules.movement import Table
from tools.stage import chromium

UNITS = 200
FRAMES = 240
LATE_MS = 25

# One movement of the mouse or its wheel in each frame; gives the time between frames.
_DRIVE = """async ([gesture, frames]) => {
  const map = document.querySelector(".map-frame"), box = map.getBoundingClientRect();
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let n = 0; n < frames; n++) {
    const at = { clientX: box.x + 600 + 250 * Math.sin(n / 20), clientY: box.y + 200 + n % 90 };
    map.dispatchEvent(gesture === "pan"
      ? new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse" })
      : new WheelEvent("wheel", { ...at, deltaY: n % 80 < 40 ? -15 : 15, cancelable: true }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


def crowded_view() -> View:
    designs = [*built_in_fleet("lantern").designs]
    ships = [
        Placement(
            ("Blue", "Red")[n % 2],
            f"Ship {n}",
            designs[n % len(designs)],
            6.0 + n % 20 * 9,
            5.0 + n // 20 * 7,
            course=1 + n * 5 % 12,
            speed=4,
        )
        for n in range(UNITS)
    ]
    return view_for(start(Scenario("Crowd", "locks", ships, table=Table(184, 74)), "crowd"), 0)


def frames(page: Page, gesture: str) -> Iterator[Figure]:
    before = page.locator(".map").get_attribute("viewBox")
    gaps = page.evaluate(_DRIVE, [gesture, FRAMES])
    page.mouse.up()
    page.wait_for_timeout(400)
    assert page.locator(".map").get_attribute("viewBox") != before, "the map did not move"
    yield Figure("A frame, median", gesture, percentile(gaps, 50), "ms")
    yield Figure("A frame, 95th percentile", gesture, percentile(gaps, 95), "ms")
    yield Figure(f"Late frames, of {FRAMES}", gesture, sum(gap > LATE_MS for gap in gaps), "")


def figures(options: Options) -> Iterator[Figure]:
    view = crowded_view()
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1100})
        page.set_content(replay_file([Moment(view.turn, {view.side: view})]))
        page.locator(".map").wait_for()
        page.locator(".map-frame").hover()
        page.mouse.down()
        yield from frames(page, "pan")
        yield from frames(page, "zoom")
