"""Timing real touches in a slowed browser, from the lift of the finger to the painted answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from playwright.sync_api import Page

from benchmarks.figures import Figure, Target
from benchmarks.timing import percentile

SLOWED = 4

Tap = tuple[str, str]
"""A kind of tap, and a selector for what it lands on."""

# Brings the target under the finger, lets the page come to rest, and sets the stopwatch. A page has
# answered once no part of it is busy, or once it asks a question.
_AIM = """async (target, questions) => {
  const isOnMap = target instanceof SVGElement;
  for (const toast of document.querySelectorAll(".toast")) toast.remove();
  for (const _ of "123") {
    if (!isOnMap) target.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  }
  window.answered = new Promise((done) => addEventListener("pointerup", (lift) => {
    const look = () => {
      const asks = document.querySelector(`:is(${questions})[open]`);
      if (!asks && document.querySelector("[aria-busy=true]")) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - lift.timeStamp)));
    };
    const watch = new MutationObserver(look);
    addEventListener("click", () => setTimeout(() => {
      watch.observe(document.body, { subtree: true, attributeFilter: ["aria-busy", "open"] });
      look();
    }), { once: true });
  }, { once: true }));
  const box = target.getBoundingClientRect();
  const { x, y } = isOnMap
    ? new DOMPoint(target.dataset.x, -target.dataset.y)
      .matrixTransform(target.ownerSVGElement.getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return [x, y];
}"""


def tap_figures(page: Page, taps: Iterable[Tap], case: str, questions: str) -> Iterator[Figure]:
    """`questions` is a selector for the dialogs that the page opens while it is still busy."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    times = defaultdict(list)
    for kind, selector in taps:
        page.touchscreen.tap(*page.locator(selector).first.evaluate(_AIM, questions))
        times[kind].append(float(page.evaluate("answered")))
    for kind, taken in times.items():
        yield Figure(f"{kind}, median", case, percentile(taken, 50), "ms")
    every = [ms for taken in times.values() for ms in taken]
    yield Figure("Any tap, median", case, percentile(every, 50), "ms")
    yield Figure(
        "Any tap, 95th percentile", case, percentile(every, 95), "ms", Target("under", 100)
    )
