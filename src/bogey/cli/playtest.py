"""`bogey playtest`: bots play a scenario many times."""

from pathlib import Path
from typing import Any

import click

from bogey.cli.common import Texts, print_answer, warn
from bogey.cli.settings import by_key, read_comparison, read_rules, read_sweep
from bogey.cli.studies import StudyOptions, check_outputs, repeating, study_options, write
from bogey.formats.scenarios import left_out_warnings, load_scenario
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.results import playtest_results
from bogey.lab.playtests.study import BATTLES, Playtest
from bogey.lab.sensor_files import sensor_class, sensor_name
from bogey.rules.refusals import Illegal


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
    bots: Texts,
    swap: bool | None,
    compare: Texts,
    sweep: Texts,
    replay: int | None,
    **shared: Any,
) -> None:
    """Let bots play a scenario many times, and report who wins and how.

    SCENARIO is a file or the name of a built-in one.
    """
    options = StudyOptions(**shared)
    sensors, fixed = options.sensors, read_rules(options.rules)
    check_outputs(options.html, options.csv)
    compared = by_key([*map(read_comparison, compare), *map(read_sweep, sweep)])
    if twice := fixed.keys() & compared.keys():
        raise Illegal(f"{min(twice)} is both set and compared; take one out")
    if sensors and "sensors" in compared:
        raise Illegal("sensors is both set and compared; take one out")
    for name in compared.get("sensors", []):
        sensor_class(str(name))  # The scenario and --rule may use the keys that it declares.
    loaded = load_scenario(scenario, warn, sensor_name(sensors)).varied(rules=fixed)
    arms = arms_for(loaded, bots, swap, compared)
    test = Playtest(loaded, battles, options.seed, arms)
    left_out = {line for arm in arms for line in left_out_warnings(arm.legs[0].scenario)}
    for line in sorted(left_out - set(left_out_warnings(loaded))):
        warn(line)
    if replay is not None:
        _replay(test, replay, options)
        return
    with options.pool(test.most_battles) as pool:
        test.run(pool)
    command = repeating(seed=test.seed, battles=test.arms[0].battles or battles)
    options.deliver(test.json(), playtest_results(test, command))


def _replay(test: Playtest, number: int, options: StudyOptions) -> None:
    from bogey.lab.trials.replays import replayed

    if options.seed is None:
        raise Illegal("--replay needs the --seed that the playtest printed")
    matchup, seed = test.battle(number)
    outcome, page = replayed(matchup, seed)
    path = options.html or Path(f"battle-{number}.html")
    write(path, page)
    value = {"battle": number, "seed": seed, "winner": outcome.winner, "replay": str(path)}
    result = "was drawn" if outcome.winner is None else f"was won by {outcome.winner}"
    line = f"Battle {number}, on seed {seed}, {result}. Open {path} in a browser."
    print_answer(options.as_json, value, [line])
