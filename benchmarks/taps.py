"""Timing real touches in a slowed browser, from the lift of the finger to the painted answer."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from playwright.sync_api import Page

from benchmarks.figures import Figure, Target
from benchmarks.timing import percentile
from bogey.draw.svg import Point

SLOWED = 4
PAUSE_MS = 400
NEARBY_PIXELS = 50
"""A page ignores the second half of a double tap, so a finger that stays put must pause."""

Tap = tuple[str, str | Point]
"""A kind of tap, and what it lands on: a selector, or a point of the map in inches."""

# Brings the target under the finger, lets the page come to rest, and sets the stopwatch. A page has
# answered once no part of it is busy, or once it asks a question.
_AIM = """async (target, [questions, point]) => {
  const isOnMap = target instanceof SVGElement;
  for (const toast of document.querySelectorAll(".toast")) toast.remove();
  for (const _ of "123") {
    if (!isOnMap) target.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  }
  const isBusy = () => document.querySelector("[aria-busy=true]") &&
    !document.querySelector(`:is(${questions})[open]`);
  const answer = new Promise((done) => addEventListener("pointerup", (lift) => {
    const look = () => isBusy() || requestAnimationFrame(() => isBusy() || setTimeout(() => {
      done(performance.now() - lift.timeStamp);
      watch.disconnect();
    }));
    const watch = new MutationObserver(look);
    addEventListener("click", () => {
      watch.observe(document.body, { subtree: true, attributeFilter: ["aria-busy", "open"] });
      look();
    }, { once: true });
  }, { once: true }));
  window.answered = Promise.race([answer, new Promise((done) => setTimeout(done, 10_000))]);
  const box = target.getBoundingClientRect();
  const [across, up] = point ?? [target.dataset.x, target.dataset.y];
  const { x, y } = isOnMap
    ? new DOMPoint(across, -up).matrixTransform((target.ownerSVGElement ?? target).getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return [x, y];
}"""


def tap_figures(
    page: Page, taps: Iterable[Tap], case: str, questions: str, goal_ms: int
) -> Iterator[Figure]:
    """`questions` is a selector for the dialogs that the page opens while it is still busy."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    times = defaultdict(list)
    last = [math.inf, math.inf]
    for kind, target in taps:
        selector, point = (target, None) if isinstance(target, str) else (".map", target)
        spot = page.locator(selector).first.evaluate(_AIM, [questions, point])
        if math.dist(spot, last) < NEARBY_PIXELS:
            page.wait_for_timeout(PAUSE_MS)
        page.touchscreen.tap(*spot)
        last = spot
        if (took := page.evaluate("answered")) is None:
            raise TimeoutError(f"{case}: the page never answered a tap on {selector}")
        times[kind].append(float(took))
    for kind, taken in times.items():
        yield Figure(f"{kind}, median", case, percentile(taken, 50), "ms")
    every = [ms for taken in times.values() for ms in taken]
    yield Figure("Any tap, median", case, percentile(every, 50), "ms")
    goal = Target("at most", goal_ms)
    yield Figure("Any tap, 95th percentile", case, percentile(every, 95), "ms", goal)
