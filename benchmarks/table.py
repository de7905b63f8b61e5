"""Every kind of tap on the game master's tablet, in the two convention games of 18 ships."""

from collections.abc import Iterator

from playwright.sync_api import Page, ViewportSize

from benchmarks.figures import Figure, Options
from benchmarks.taps import Tap, tap_figures
from benchmarks.timing import scratch
from bogey.formats.scenarios import load_scenario
from bogey.referee.table.sequence import AnyStep
from bogey.referee.table.suite_steps import MoveShips, SecondSweep
from bogey.referee.table.turn import EndTurn
from bogey.store.table.game import TableGame
from tools.stage import chromium, served

TURNS = 3
TABLET: ViewportSize = {"width": 1024, "height": 768}
GOAL_MS = 100

DONE = ("Done", "#pad header button")


def secrets(has_map: bool) -> Iterator[Tap]:
    yield "Open or close a dialog", "[data-open=secrets]"
    yield "Show the secrets", "[data-secrets]"
    if has_map:
        yield "Show the true map", "#truth summary"
    yield "Unfold a secret", "#secret article summary"
    yield "Note damage in secret", '#secret button:text-is("Hull repaired")'
    yield "Unfold a secret", "#fold-record summary"
    yield "Open or close a dialog", "#hide"


def pair(shooter: str, target: str, place: int) -> Iterator[Tap]:
    for side in (shooter, target):
        yield "Pick a ship", f".face[data-side={side}] >> nth={place}"


def button(words: str) -> str:
    return f'button:has-text("{words}")'


def firing(page: Page, has_map: bool) -> Iterator[Tap]:
    yield from pair("Blue", "Red", 0)
    yield from [("Add a die to a volley", f'#pad [data-die="{face}"]') for face in (4, 6)]
    yield "Score a volley", "#pad [value=typed]"
    if page.is_visible("#question"):  # The target is out of range.
        yield "Score a volley", button("Allow it anyway")
    yield "Score a volley", '#die [data-die="2"]'
    yield "Note damage", button("Hull breached")
    yield "Undo", button("Undo")
    yield from secrets(has_map)
    yield "Next phase", button("End the turn")


def locks_turn(page: Page) -> Iterator[Tap]:
    yield "Pick a ship", ".face"
    yield from [("Change a duty", f'[aria-label="{way} ECM"]') for way in ("More", "Less")]
    yield DONE
    yield "Next phase", button("Blue, and rolls first")
    for place in range(2):
        for sides in (("Blue", "Red"), ("Red", "Blue")):
            yield from pair(*sides, place)
            yield "A lock's die", '#pad [data-die="6"]'
    yield "Roll all remaining locks", button("Roll all")
    yield "Next phase", button("Sensors are done")
    yield from firing(page, has_map=False)


def suites_turn(page: Page) -> Iterator[Tap]:
    yield "Move the ships", button("Move the ships")
    yield from [("Pick a ship", "button.face"), DONE]
    yield "Next phase", button("Make the second sweep")
    yield from firing(page, has_map=True)


def figures(options: Options) -> Iterator[Figure]:
    """The suites game starts on turn 3, when every ship is on the table."""
    quiet_turn: list[AnyStep] = [MoveShips(), SecondSweep(), EndTurn()]
    games = {
        "locks": (locks_turn, []),
        "suites": (suites_turn, quiet_turn * 2),
    }
    with scratch() as folder, served(folder) as url, chromium() as browser:
        for rules, (a_turn, opening) in games.items():
            scenario = load_scenario(f"convention-{rules}")
            with TableGame.start(folder / f"{rules}.bogey", scenario, "benchmark") as table:
                for step in opening:
                    table.take(step)
                link = f"{url}games/{rules}/table#{table.seats.invite(None)}"
            with browser.new_page(viewport=TABLET, has_touch=True) as page:
                page.goto(link)
                page.wait_for_selector("#pad h2")
                taps = (tap for _ in range(TURNS * options.effort) for tap in a_turn(page))
                yield from tap_figures(page, taps, rules, "#die, #question", GOAL_MS)
