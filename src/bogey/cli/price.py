"""`bogey price`: what a suite is worth."""

import re
from pathlib import Path
from typing import Any

import click

from bogey.cli.common import Texts, warn
from bogey.cli.settings import read_rules
from bogey.cli.studies import OUTPUT, StudyOptions, check_outputs, repeating, study_options, write
from bogey.formats.files import reading
from bogey.formats.scenarios import load_scenario
from bogey.formats.system_text import read_system
from bogey.lab.prices.purchases import ALTERNATIVES
from bogey.lab.prices.questions import suite
from bogey.lab.prices.results import price_results
from bogey.lab.prices.study import PriceStudy, proving_ground
from bogey.lab.prices.topics import TOPICS
from bogey.lab.sensor_files import sensor_name
from bogey.rules.refusals import Illegal, Unreadable
from bogey.rules.systems import System


@click.command()
@click.argument("scenario", required=False)
@click.option("--classes", metavar="1,2,3,4", help="The classes to price.  [default: 1,2,3,4]")
@click.option(
    "--system",
    "systems",
    multiple=True,
    metavar="TEXT",
    help='Price any system, written as in a design: "suite-3 FP F FS", "beam-1".',
)
@click.option(
    "--battles", type=int, help="The most for any one price.  [default: by the scenario's size]"
)
@click.option(
    "--against",
    type=click.Choice(list(ALTERNATIVES), case_sensitive=False),
    default="mixed",
    show_default=True,
    help="What the other side buys; mixed is beams and hull.",
)
@click.option(
    "--carriers", type=click.IntRange(1), metavar="N", help="Fit only a fleet's N largest ships."
)
@click.option("--doctrine", metavar="BOT", help="One bot for both sides.  [default: each its best]")
@click.option("--vary", metavar="LIST", help=f"Price again by any of {', '.join(TOPICS)}; or all.")
@click.option(
    "--replay", type=OUTPUT, help="Write the replay of one scored battle of the first price."
)
@study_options
def price(
    scenario: str | None,
    classes: str | None,
    systems: Texts,
    battles: int | None,
    against: str,
    carriers: int | None,
    doctrine: str | None,
    vary: str | None,
    replay: Path | None,
    **shared: Any,
) -> None:
    """Find the points per mass at which each class of suite breaks even.

    The scenario's suites are taken out, and the class under test is fitted to each side in turn.
    With no SCENARIO, two like fleets of plain gunships fight.
    """
    options = StudyOptions(**shared)
    check_outputs(options.html, options.csv, replay)
    system = sensor_name(options.sensors)
    ground = proving_ground() if scenario is None else load_scenario(scenario, warn, system)
    topics = _listed((vary or "").lower())
    study = PriceStudy(
        ground.varied(sensors=system, rules=read_rules(options.rules)),
        [*_suites(classes), *map(_system, dict.fromkeys(systems))],
        battles,
        options.seed,
        against=against,
        carriers=carriers or 0,
        doctrine=doctrine or "",
        vary=list(TOPICS) if "all" in topics else topics,
    )
    with options.pool(study.most_battles) as pool:
        study.run(pool)
    if replay is not None:
        _replay(study, replay)
    command = repeating(seed=study.seed, battles=study.battles)
    options.deliver(study.json(), price_results(study, command))


def _replay(study: PriceStudy, path: Path) -> None:
    from bogey.lab.trials.replays import replayed

    example = study.plain[0].example
    if example is None:
        warn(f"no battle was scored, so {path} is not written; let it play more battles")
    else:
        write(path, replayed(*example)[1])


def _listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _suites(classes: str | None) -> list[System]:
    if classes is None:
        return []
    words = _listed(classes)
    if not words or not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        raise Unreadable(f"classes: '{classes}' will not do; give numbers, as in 1,2,3,4")
    return [suite(level) for level in dict.fromkeys(map(int, words))]


def _system(text: str) -> System:
    with reading("system"):
        system, count = read_system(text)
        if count != 1:
            raise Illegal(f"one is priced at a time; leave out x{count}")
    return system
