"""Remakes the manual's images in docs/images: `python -m tools.screenshots`.

Every one comes from a seeded battle, so none shows what the product would not.
"""

from collections.abc import Sequence
from itertools import combinations
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup
from playwright.sync_api import Browser, Page

from bogey.draw.ground import around
from bogey.draw.overlay import rings
from bogey.draw.raster import png_of
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.knowledge import sightings
from bogey.draw.replay.record import Moment
from bogey.draw.sheet import ship_sheet
from bogey.draw.sides import side_class
from bogey.draw.standalone import map_image, styles
from bogey.draw.svg import el, join
from bogey.draw.symbols import marks
from bogey.formats.scenarios import load_scenario
from bogey.referee.view import View
from bogey.rules.geometry import F
from bogey.store.game import Game
from tools.stage import chromium, fought, served
from tools.walkthrough import played_turns

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEEDS = [f"manual {number}" for number in range(12)]
APPROACH = 5
"""Pictures come from before this turn: later, the fleets are in a heap."""

SYMBOL_INCHES = 4
PICTURE_WIDTH = 640
PHONE_PICTURE_WIDTH = 440

_PAGE = """<style>{styles}
body {{ margin: 0; background: var(--void); font: 15px system-ui, sans-serif; color: var(--pen) }}
main {{ display: inline-flex; gap: 2px; background: var(--box) }}
section {{ background: var(--void) }}
h2 {{ margin: 0; padding: 10px 16px; font-size: 17px; color: var(--side);
  border-top: 3px solid; background: #101b2b }}
section > svg {{ display: block }}
section > .ship-sheet {{ width: 360px; margin: 16px }}
</style><main>{sections}</main>"""


def fog(moment: Moment) -> float:
    """How well a moment shows playing blind: much variety, in little room, and no heaps."""
    assert moment.truth is not None
    levels = [{seen.level for seen in sightings(view, moment.truth)} for view in moment.beliefs]
    shown = [mark for view in moment.beliefs for mark in marks(view)]
    kinds = {mark.kind for mark in shown} & {"marker", "ghost"}
    locks = {
        contact.reading.report().get("lock")
        for view in moment.beliefs
        for contact in view.picture.contacts
    }
    width = around([(mark.x, mark.y) for mark in shown]).width
    overlaps = sum(
        dist((one.x, one.y), (other.x, other.y)) < SYMBOL_INCHES
        for view in moment.beliefs
        for one, other in combinations(marks(view), 2)
    )
    return sum(map(len, levels)) + 2 * len(kinds) + len(locks) - abs(width - 80) / 30 - overlaps


def foggiest(*scenarios: str) -> tuple[list[Moment], Moment]:
    battles = [fought(load_scenario(name), seed) for name in scenarios for seed in SEEDS]
    moments = [(battle, moment) for battle in battles for moment in battle[1:APPROACH]]
    return max(moments, key=lambda pair: fog(pair[1]))


def lookout(view: View) -> Markup:
    """Where places are secret, the rings of the ship that sees farthest: they explain the rest."""
    sensors = view.book.sensors
    if sensors.public:
        return Markup()
    ship = max(view.ships, key=lambda ship: ship.flying * sensors.rings(ship, [])[0].radius)
    return rings(ship, [r for r in sensors.rings(ship, []) if r.arcs & F and not r.exposure])


def both_sides(moment: Moment) -> list[Markup]:
    extent = around([(mark.x, mark.y) for view in moment.views.values() for mark in marks(view)])
    extent = extent.grown(8, max(0, extent.width * 0.5 - extent.height) / 2)
    return [
        el("h2", side_class(view.sides, view.side), f"What {view.side} sees on turn {moment.turn}")
        + map_image(view, width=PICTURE_WIDTH, extent=extent, overlay=lookout(view))
        for view in moment.beliefs
    ]


def sheets(battle: Sequence[Moment]) -> list[Markup]:
    """The largest ship that is still fighting with systems lost, and a fresh one beside it."""
    ships = [ship for moment in battle if moment.truth for ship in moment.truth.ships]
    hurt = max((s for s in ships if s.flying), key=lambda s: (len(s.lost()) > 2, s.design.mass))
    fresh = max((s for s in ships if s.name != hurt.name), key=lambda s: s.hull)
    return [ship_sheet(fresh), ship_sheet(hurt)]


def walkthrough_maps() -> None:
    """Both sides' maps of a turn have one frame, so that they can be compared."""
    for turn in played_turns():
        extent = around([(mark.x, mark.y) for view in turn.views for mark in marks(view)])
        for view in turn.views:
            picture = IMAGES.parent / turn.picture(view)
            picture.parent.mkdir(exist_ok=True)
            picture.write_bytes(png_of(map_image(view, width=PHONE_PICTURE_WIDTH, extent=extent)))


def game_page(browser: Browser) -> None:
    """The page as Blue finds it a few turns into a real game."""
    with TemporaryDirectory() as folder:
        scenario = load_scenario("first-suites")
        with Game.create(Path(folder, "first.bogey"), scenario, SEEDS[0], bots=["Red"]) as game:
            for orders in ("", "", "Vega: active"):
                game.orders("Blue", orders)
            token = game.tokens["seats"]["Blue"]
        with served(Path(folder)) as address:
            page = _page(browser, 1366, 850)
            page.goto(f"{address}games/first/#{token}")
            page.locator(".end-point").first.wait_for(state="attached")
            page.screenshot(path=IMAGES / "game.png")
            page.close()


def _page(browser: Browser, width: int, height: int) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        reduced_motion="reduce",
    )


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    walkthrough_maps()
    battle, moment = foggiest("hunt", "line-suites", "carrier-strike")
    _, locks_moment = foggiest("missile-ambush")
    plates = {
        "both-sides": both_sides(moment),
        "both-sides-locks": both_sides(locks_moment),
        "sheets": sheets(fought(load_scenario("line-locks"), SEEDS[0])),
    }
    with chromium() as browser:
        game_page(browser)
        page = _page(browser, 1440, 800)
        page.set_content(replay_file(battle))
        page.locator(f'.timeline [data-turn="{battle.index(moment)}"]').click()
        page.screenshot(path=IMAGES / "replay.png", full_page=True)
        for name, sections in plates.items():
            inner = join(el("section", "", section) for section in sections)
            page.set_content(_PAGE.format(styles=styles(), sections=inner))
            page.locator("main").screenshot(path=IMAGES / f"{name}.png")
    print(f"Wrote {', '.join(sorted(path.name for path in IMAGES.glob('*.png')))} in {IMAGES}")


if __name__ == "__main__":
    main()
