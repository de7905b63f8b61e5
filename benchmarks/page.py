"""The game page's first load, and every kind of tap on a slowed phone.

A tap is a real touch, timed from the lift of the finger until the page has painted its answer.
Most are made when the whole fleet has orders, which is when the page holds the most.
"""

from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Page, ViewportSize

from benchmarks.battles import SIZES, under_way
from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import percentile, scratch
from bogey.draw.svg import Point
from bogey.referee.view import View
from tools.stage import chromium, served

SLOWED = 4
ROUNDS = 2
PHONE: ViewportSize = {"width": 390, "height": 844}

Tap = tuple[str, str]
"""A kind of tap, and a selector for what it lands on, or else `SHIP` or `CONTACT`."""

SHIP, CONTACT = "a ship on the map", "a contact on the map"
UNDO = ("Undo", "#undo")
SAME_AGAIN = ("Same as last turn, and its undo", "#send [data-key=l]")
ORDERING: list[Tap] = [
    ("Pick a ship in the list", ".fleet .live >> nth=-1"),
    ("Pick a ship on the map", SHIP),
    ("Pick a ship in the list", ".fleet .live"),
    ("Steer", ".helm button:not([aria-disabled])"),
    UNDO,
    ("Pick a move on the map", ".end-point:not(.chosen) >> nth=-1"),
    ("Pick a ship in the list", ".fleet .live"),
    *[("Go active or passive", "#verb-active")] * 2,
    *[("Show or hide the rings", "#show-sensors")] * 2,
    ("List the targets", "#verb-fire, #verb-defend"),  # A ship may have lost its guns.
    ("Choose a target", "#unit .choices button:not([aria-pressed=true])"),
    *[("An order's details", "#details-0")] * 2,
    UNDO,
    *[("Fold or unfold the sheet", "#own-sheet summary")] * 2,
    ("Open or close a contact", CONTACT),
    *[("Change panel", f"#tab-{name}") for name in ("log", "club", "briefing", "contacts")],
    ("Open or close a contact", "#contacts .contact"),
    ("Open or close a contact", "#enemy [aria-label=Close]"),
    *[("Zoom to the ship, and back", "#close-up")] * 2,
]
SENDING: list[Tap] = [("Send, and take back", "#usual-way"), ("Send, and take back", "#unready")]
LOOKING_BACK: list[Tap] = [("An earlier turn, and back", f"#{way}") for way in ("earlier", "later")]

# Brings the target under the finger, lets the page come to rest, and sets the stopwatch.
_AIM = """async (target, place) => {
  const isOnMap = target instanceof SVGElement;
  const [across, up] = place ?? [target.dataset.x, target.dataset.y];
  for (const toast of document.querySelectorAll(".toast")) toast.remove();
  for (const _ of "123") {
    if (!isOnMap) target.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  }
  const parts = [...document.querySelectorAll("#page-orders, #send, #plot")];
  const question = document.querySelector("#cautions");
  window.answered = new Promise((done) => addEventListener("pointerup", (lift) => {
    const look = () => {
      if (!question.open && parts.some((part) => part.ariaBusy === "true")) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - lift.timeStamp)));
    };
    const watch = new MutationObserver(look);
    addEventListener("click", () => {
      for (const part of [...parts, question]) watch.observe(part, { attributes: true });
      look();
    }, { once: true });
  }, { once: true }));
  const box = target.getBoundingClientRect();
  const { x, y } = isOnMap
    ? new DOMPoint(across, -up).matrixTransform(document.querySelector(".map").getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return [x, y];
}"""
_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def tap_ms(page: Page, selector: str, places: dict[str, Point]) -> float:
    """In a swarm a unit is only a dot, so `places` say where two of them are."""
    place = places.get(selector)
    page.touchscreen.tap(*page.locator(".map" if place else selector).first.evaluate(_AIM, place))
    return float(page.evaluate("answered"))


def places_in(view: View) -> dict[str, Point]:
    ship, contact = view.line[-1], view.picture.contacts[0]
    return {SHIP: (ship.x, ship.y), CONTACT: (contact.x, contact.y)}


def a_turn(page: Page, rounds: int) -> Iterator[Tap]:
    yield from [SAME_AGAIN, (SAME_AGAIN[0], "#undo")] * rounds
    yield SAME_AGAIN
    yield from ORDERING * rounds
    for kind, selector in SENDING * rounds:
        yield kind, selector
        if page.is_visible("#cautions"):
            yield kind, "#cautions .primary"
    yield "Change panel", "#tab-log"
    yield from LOOKING_BACK * rounds


def page_figures(page: Page, size: str, view: View, rounds: int) -> Iterator[Figure]:
    page.wait_for_selector("#page-orders[aria-busy=false] .helm")
    yield Figure("First load", size, page.evaluate(_LOADED) / 1000, "kB", Target("under", 300))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    times, places = defaultdict(list), places_in(view)
    for kind, selector in a_turn(page, rounds):
        times[kind].append(tap_ms(page, selector, places))
    for kind, taken in times.items():
        yield Figure(f"{kind}, median", size, percentile(taken, 50), "ms")
    every = [ms for taken in times.values() for ms in taken]
    yield Figure("Any tap, median", size, percentile(every, 50), "ms")
    yield Figure(
        "Any tap, 95th percentile", size, percentile(every, 95), "ms", Target("under", 100)
    )


def figures(options: Options) -> Iterator[Figure]:
    with scratch() as folder, served(folder) as url, chromium() as browser:
        for size in SIZES:
            with under_way(size, folder / f"{SIZES[size]}.bogey") as game:
                link = f"{url}games/{game.id}/#{game.tokens['seats']['Blue']}"
                view = game.view("Blue")
            with browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True) as page:
                page.goto(link)
                yield from page_figures(page, size, view, ROUNDS * options.effort)
