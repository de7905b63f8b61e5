"""The game page's first load, and each kind of tap on a slowed phone.

Most taps are made when the whole fleet has orders, which is when the page holds the most.
"""

from collections.abc import Iterator

from playwright.sync_api import Page, ViewportSize

from benchmarks.battles import SIZES, under_way
from benchmarks.figures import Figure, Options, Target
from benchmarks.taps import Tap, tap_figures
from benchmarks.timing import scratch
from bogey.referee.view import View
from tools.stage import chromium, served

ROUNDS = 2
PHONE: ViewportSize = {"width": 390, "height": 844}
GOALS_MS = {"duel": 70, "6 v 6": 70, "100 v 100": 100, "1,000 ships": 150}

_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def ordering(view: View) -> Iterator[Tap]:
    """Taps that concern one ship. Each changes something, if the battle has room for it to."""
    ship, contact = view.line[0], view.picture.contacts[0]
    yield "Pick a ship in the list", ".fleet .live >> nth=-1"
    yield "Pick a ship on the map", (ship.x, ship.y)
    yield "Pick a ship in the list", ".fleet .live >> nth=-1"
    yield "Pick a ship in the list", ".fleet .live"
    yield "Steer", ".helm button:not([aria-disabled])"
    yield "Undo or clear", "#undo"
    yield from [("Go active or passive", "#verb-active")] * 2
    yield from [("Show or hide the rings", "#show-sensors")] * 2
    yield "List the targets", "#verb-fire, #verb-defend"  # A ship may have lost its guns.
    yield "Choose a target", "#unit .choices button:not([aria-pressed=true])"
    yield from [("An order's details", "#details-0")] * 2
    yield "Undo or clear", "#undo"
    yield from [("Fold or unfold the sheet", "#own-sheet summary")] * 2
    yield "Open or close a contact", (contact.x, contact.y)
    for name in ("log", "players", "briefing", "contacts"):
        yield "Change panel", f"#tab-{name}"
    yield "Open or close a contact", "#contacts .contact >> nth=-1"
    yield "Open or close a contact", "#enemy [aria-label=Close]"
    yield "Zoom to the ship, and back", "#close-up"
    yield "Pick a move on the map", ".end-point:not(.chosen) >> nth=-1"
    yield "Steer", ".helm button:not([aria-disabled])"
    yield "Zoom to the ship, and back", "#close-up"


def a_turn(page: Page, view: View, rounds: int) -> Iterator[Tap]:
    again, to_all = "Same as last turn, and its undo", "Same for all ships, and its undo"
    yield from [(again, "#send [data-key=l]"), (again, "#undo")] * rounds
    yield again, "#send [data-key=l]"
    for _ in range(rounds):
        yield from ordering(view)
    yield "Undo or clear", "#unit >> text=Clear"
    yield "Steer", ".helm button:not([aria-disabled])"
    yield from [(to_all, "text=Same for all"), (to_all, "#undo")] * rounds
    for button in ["#usual-way", "#unready"] * rounds:
        yield "Send, and take back", button
        if page.is_visible("#cautions"):
            yield "Send, and take back", "#cautions .primary"
    yield "Change panel", "#tab-log"
    for button in ["#earlier", "#later"] * rounds:
        yield "An earlier turn, and back", button


def figures(options: Options) -> Iterator[Figure]:
    with scratch() as folder, served(folder) as url, chromium() as browser:
        for size in SIZES:
            with under_way(size, folder / f"{SIZES[size]}.bogey") as game:
                link = f"{url}games/{game.id}/#{game.tokens['seats']['Blue']}"
                view = game.view("Blue")
            with browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True) as page:
                page.goto(link)
                page.wait_for_selector("#page-orders[aria-busy=false] .helm")
                loaded = page.evaluate(_LOADED) / 1000
                yield Figure("First load", size, loaded, "kB", Target("under", 300))
                taps = a_turn(page, view, ROUNDS * options.effort)
                yield from tap_figures(page, taps, size, "#cautions", GOALS_MS[size])
