"""Look-ups that need no game: `see`, `suite` and `rules`."""

import json
import math

import click

from bogey.cli.common import Texts, json_option, print_answer
from bogey.cli.settings import read_rules, rule_option, sensors_option
from bogey.formats.plain_text import wrapped
from bogey.formats.plugins import load_plugins
from bogey.formats.system_text import MOST_MASS
from bogey.lab.sensor_files import sensor_class, system_like
from bogey.lab.sight import Sight
from bogey.referee.rulebook import rule_keys
from bogey.rules.geometry import arc_span, inches
from bogey.rules.log import plural
from bogey.rules.pricing import system_item
from bogey.rules.systems import MOST_CLASS, System
from bogey.sensors.catalogue import keys_in_play, own_keys, sensor_systems
from bogey.sensors.locks.system import plain_ship
from bogey.sensors.suites.rules import LEVEL_NAMES
from bogey.sensors.suites.system import Suites

_GIVEN = (
    "nothing",
    "a bogey: one marker for all such ships, with their count",
    "its size class, position, course and speed",
    "all: its name, design and sheet",
)
_CLASS = click.IntRange(0, MOST_CLASS)


@click.command()
@click.option("--class", "suite", type=_CLASS, required=True, help="The observer's suite class.")
@click.option("--range", "distance", type=click.FloatRange(0), required=True, help="In inches.")
@click.option("--target-active", is_flag=True, help="The target is active.")
@click.option("--active", is_flag=True, help="The observer is active, and does not scan.")
@click.option("--scan", is_flag=True, help="The observer is active, and scans the target.")
@sensors_option
@rule_option
@json_option
def see(
    suite: int, distance: float, sensors: str | None, rules: Texts, as_json: bool, **looking: bool
) -> None:
    """Say what a suite sees of a ship inside its arcs, and why."""
    if not math.isfinite(distance):
        raise click.BadParameter("give a number of inches", param_hint="--range")
    system = system_like(Suites, sensors, read_rules(rules))
    sight = Sight(system, suite, **looking)
    level = sight.level(distance)
    why = []
    for way, ranges in sight.ways.items():
        limits = ", ".join(f'{LEVEL_NAMES[n]} to {limit:g}"' for n, limit in ranges.items())
        why.append(f"{way}: {limits}.")
    if looking["target_active"]:
        times = system.active_multiplier
        why.append(f"The target is active, so each range is {times:g} times the usual.")
    verdict = wrapped(f"At {inches(distance)} it gets level {level}, {_GIVEN[level]}.")
    print_answer(as_json, {"level": level, "sees": LEVEL_NAMES[level], "why": why}, verdict + why)


@click.command()
@click.argument("level", metavar="N", type=_CLASS)
@click.option("--arcs", type=click.IntRange(1, 6), help="How many it covers.  [default: its base]")
@click.option(
    "--hull",
    metavar="MASS",
    type=click.IntRange(1, MOST_MASS),
    default=50,
    show_default=True,
    help="The ship's mass, for rulings under which the price goes by it.",
)
@sensors_option
@rule_option
@json_option
def suite(
    level: int, arcs: int | None, hull: int, sensors: str | None, rules: Texts, as_json: bool
) -> None:
    """Give the mass and points of a class N suite."""
    built = {0: [6], 1: [6], 2: [3, 6]}.get(level, [1, 2, 3, 4, 5, 6])
    covered = min(count for count in built if count >= (arcs or 1))
    prices = system_like(Suites, sensors, read_rules(rules))
    design = plain_ship().design.replace(mass=hull)
    item = system_item(System("suite", level, arc_span(0, covered)), design, prices)
    mass, points = item.mass, item.points
    lines = [f"Class {level} suite, {plural(covered, 'arc')}: mass {mass}, {points} points."]
    if any(prices.rulings.series("suite_hull_percents")):
        lines.append(f"That is on a ship of mass {hull}; give another with --hull.")
    if arcs not in (None, covered):
        lines.append(f"Class {level} comes only with {' or '.join(map(str, built))} arcs.")
    print_answer(as_json, {"class": level, "arcs": covered, "mass": mass, "points": points}, lines)


@click.command()
@click.argument("sensors", required=False)
@json_option
def rules(sensors: str | None, as_json: bool) -> None:
    """List every [rules] key with its default and meaning, or those of one sensor system.

    The text is TOML, to be copied into a scenario.
    """
    load_plugins()
    groups = rule_keys()
    if sensors and sensors.lower() in ("base", "prices"):
        groups = {sensors.lower(): groups[sensors.lower()]}
    elif sensors:
        system = sensor_class(sensors)
        priced = {"prices": groups["prices"]} if system.equipment else {}
        groups = {system.name: keys_in_play(system), **priced}
    else:
        groups |= {name: own_keys(system) for name, system in sensor_systems().items()}
        groups = {name: keys for name, keys in groups.items() if keys}
    listed, lines = [], ["[rules]"]
    for group, keys in groups.items():
        lines += ["", f"# ---- {group} ----"]
        for key in keys:
            facts = {"key": key.name, "group": group, "default": key.default}
            listed.append(facts | {"choices": list(key.choices), "meaning": key.meaning})
            choices = f" One of: {', '.join(key.choices)}." if key.choices else ""
            lines += ["", *wrapped(key.meaning + choices, "# ", "# ")]
            lines.append(f"{key.name} = {json.dumps(key.default)}")
    print_answer(as_json, listed, lines)
