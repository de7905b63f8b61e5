"""`bogey playtest`: bots play a scenario many times."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bogey.cli.common import print_json, print_lines, warn
from bogey.cli.studies import (
    check_outputs,
    crew_for,
    deliver,
    repeating,
    study_options,
    write,
)
from bogey.formats.scenarios import load_scenario
from bogey.lab.playtests.arms import read_comparison, read_sweep
from bogey.lab.playtests.study import BATTLES, battle_numbered, run, schedule_for
from bogey.rules.refusals import Illegal

if TYPE_CHECKING:
    from bogey.lab.playtests.tally import Schedule
    from bogey.lab.reports.results import Results


@click.command()
@click.argument("scenario")
@click.option("--battles", type=int, default=BATTLES, show_default=True, help="For each setting.")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="[SIDE=]BOT",
    help="A bot's name, module:Class or file.py:Class. Sides with none get the default.",
)
@click.option(
    "--swap/--no-swap",
    default=None,
    help="Play each seed again with the bots, or else the fleets, on the other side.  "
    "[default: if the bots differ]",
)
@click.option(
    "--compare",
    multiple=True,
    metavar="KEY=A,B",
    help="Try several values of bot, sensors or any [rules] key, on the same seeds.",
)
@click.option("--sweep", multiple=True, metavar="KEY=FROM:TO:STEP", help="Try a run of numbers.")
@click.option(
    "--replay",
    type=int,
    metavar="N",
    help="Play only battle N of this --seed, and write its replay to --html (battle-N.html).",
)
@study_options
def playtest(
    scenario: str,
    battles: int,
    bots: tuple[str, ...],
    swap: bool | None,
    compare: tuple[str, ...],
    sweep: tuple[str, ...],
    replay: int | None,
    seed: str | None,
    workers: int | None,
    scheduler: str,
    html: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    """Let bots play a scenario many times, and report who wins and how.

    SCENARIO is a file or the name of a built-in one.
    """
    check_outputs(html, csv)
    settings = [*map(read_comparison, compare), *map(read_sweep, sweep)]
    if len({key.lower() for key, _ in settings}) < len(settings):
        raise Illegal("a key is compared twice; give all its values at once, as in KEY=A,B")
    loaded = load_scenario(scenario, warn)
    schedule = schedule_for(loaded, battles, seed, bots, swap, dict(settings))
    if replay is not None:
        if seed is None:
            raise Illegal("--replay needs the --seed that the playtest printed")
        _replay(schedule, replay, html or Path(f"battle-{replay}.html"), as_json)
        return
    with crew_for(battles * len(schedule.arms), workers, scheduler) as crew:
        test = run(loaded, schedule, crew)
    command = repeating(seed=test.seed, battles=test.arms[0].battles or battles)

    def results() -> "Results":
        from bogey.lab.playtests.results import playtest_results

        return playtest_results(test, command)

    deliver({**test.json(), "command": command}, results, as_json, html, csv)


def _replay(schedule: "Schedule", number: int, path: Path, as_json: bool) -> None:
    from bogey.lab.trials.replays import replayed

    matchup, seed = battle_numbered(schedule, number)
    outcome, page = replayed(matchup, seed)
    write(path, page)
    if as_json:
        print_json({"battle": number, "seed": seed, "winner": outcome.winner, "replay": str(path)})
    else:
        result = "was drawn" if outcome.winner is None else f"was won by {outcome.winner}"
        print_lines([f"Battle {number}, on seed {seed}, {result}. Open {path} in a browser."])
