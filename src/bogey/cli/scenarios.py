"""`bogey scenarios`: list the built-in scenarios."""

import click

from bogey.cli.common import json_option, print_answer
from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.plain_text import table


@click.command()
@json_option
def scenarios(as_json: bool) -> None:
    """List the built-in scenarios."""
    listed = built_in_scenarios()
    rows = [[s.name, s.title, s.sensors, ", ".join(s.sides)] for s in listed]
    notes = [" ".join(scenario.about.split()) for scenario in listed]
    lines = table(["Name", "Title", "Sensors", "Sides"], rows, notes)
    lines += ["", "Start one with: bogey new NAME GAME.bogey"]
    print_answer(as_json, [scenario._asdict() for scenario in listed], lines)
