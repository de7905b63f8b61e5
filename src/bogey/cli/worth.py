"""`bogey worth`: what each sensor option is worth."""

from typing import Any

import click

from bogey.cli.common import Texts, warn
from bogey.cli.settings import read_rules
from bogey.cli.studies import StudyOptions, check_outputs, repeating, study_options
from bogey.formats.scenarios import load_scenario
from bogey.lab.sensor_files import sensor_name
from bogey.lab.worth.results import worth_results
from bogey.lab.worth.study import WorthStudy


@click.command()
@click.argument("scenario")
@click.option(
    "--battles", type=int, help="For each option, on average.  [default: by the scenario's size]"
)
@click.option(
    "--option",
    "asked",
    multiple=True,
    metavar="VERB",
    help="Value only this verb, or sight. May be repeated.  [default: all]",
)
@study_options
def worth(scenario: str, battles: int | None, asked: Texts, **shared: Any) -> None:
    """Find what each sensor option is worth, in the share of battles won.

    Each side in turn plays without the option, and both search for their best tactics. The option
    `sight` is knowing where and what every enemy is. SCENARIO is a file or a built-in's name.
    """
    options = StudyOptions(**shared)
    check_outputs(options.html, options.csv)
    loaded = load_scenario(scenario, warn, sensor_name(options.sensors))
    study = WorthStudy(
        loaded.varied(rules=read_rules(options.rules)),
        battles,
        options.seed,
        options=" ".join(asked).lower().replace(",", " ").split(),
    )
    with options.pool(study.most_battles) as pool:
        study.run(pool)
    command = repeating(seed=study.seed, battles=study.battles)
    options.deliver(study.json(), worth_results(study, command))
