"""`bogey new`."""

import shlex
from pathlib import Path

import click

from bogey.bots.bot import DEFAULT_BOT
from bogey.cli.common import Texts, game_argument, json_option, print_answer, warn
from bogey.formats.plugins import find_sensor_system
from bogey.formats.scenario_options import with_options
from bogey.formats.scenarios import load_scenario
from bogey.referee.battle import PACES
from bogey.referee.scenario import MOST_POINTS
from bogey.rules.orders import MUSTER
from bogey.rules.terrain.features import MOST_TERRAIN
from bogey.store.file import SUFFIX
from bogey.store.game import Game
from bogey.store.opening import new_game


@click.command()
@click.argument("source", metavar="SCENARIO")
@game_argument
@click.option("--seed", help="Fix the dice. Whoever knows it can foretell them.  [default: random]")
@click.option(
    "--pace",
    type=click.Choice(PACES, case_sensitive=False),
    default="turn",
    show_default=True,
    help="Wait for each side once a turn, for moves and then for fire, or at every step.",
)
@click.option(
    "--bot",
    "bots",
    metavar="SIDE[=BOT]",
    multiple=True,
    help="A side for a bot to play: Red=gentle is easy, Red is normal and Red=strong is hard.",
)
@click.option("--sensors", default="", metavar="NAME", help="Play under another sensor system.")
@click.option(
    "--points",
    type=click.IntRange(1, MOST_POINTS),
    metavar="N",
    help="Points for each side that buys its fleet in secret.",
)
@click.option(
    "--scatter",
    type=click.IntRange(0, MOST_TERRAIN),
    metavar="N",
    help="Pieces of terrain to draw from the seed.",
)
@click.option(
    "--campaign", is_flag=True, help="Keep its secrets after it ends, until the campaign is closed."
)
@json_option
def new(
    source: str,
    path: Path,
    seed: str | None,
    pace: str,
    bots: Texts,
    sensors: str,
    points: int | None,
    scatter: int | None,
    campaign: bool,
    as_json: bool,
) -> None:
    """Make the game file GAME from a scenario file, or from a built-in scenario's name.

    A file that exists is never overwritten. With --json, print the tokens that open each seat and
    the referee's console under `bogey serve`.
    """
    system = find_sensor_system(sensors.lower()).name if sensors else ""
    scenario = with_options(load_scenario(source, warn, system), points, scatter)
    seated = dict(_seated(given, scenario.sides) for given in bots)
    with new_game(scenario, path, seed=seed, pace=pace, bots=seated, campaign=campaign) as game:
        print_answer(as_json, first_tokens(game), next_steps(game, path))


def _seated(given: str, sides: list[str]) -> tuple[str, str]:
    """A side and its bot. A side's own name may hold `=`."""
    side, equals, name = given.rpartition("=")
    if not equals or given.casefold() in map(str.casefold, sides):
        return given, DEFAULT_BOT
    return side.strip(), name.strip().lower()


def first_tokens(game: Game) -> dict[str, object]:
    made = game.tokens
    tokens: dict[str, object] = {"id": game.id, "seats": made["seats"], "referee": made["referee"]}
    seats = game.seats.all()
    if len(seats) > len(game.sides):
        tokens["players"] = [
            {"seat": seat.id, "side": seat.side, "player": seat.player}
            | {"token": made["players"][seat.id]}
            for seat in seats
        ]
    return tokens


def next_steps(game: Game, path: Path) -> list[str]:
    status = game.status()
    bots = {seat.side for seat in game.seats.all() if seat.bot}
    sides = ", ".join(f"{side} (bot)" if side in bots else side for side in game.sides)
    file, side = shlex.quote(str(path)), shlex.quote((status.waiting or game.sides)[0])
    lines = [
        f"Made {path}: {status.title}, with {status.sensors} sensors at {status.pace} pace.",
        f"Sides: {sides}. Whoever holds the file can read every side's secrets.",
        "",
        f"  bogey report {file} {side}",
    ]
    if status.phase == MUSTER:
        lines.append(f"  bogey muster {file} {side} fleet.toml")
    elif not status.over:
        lines += [
            f"  bogey orders {file} {side} --template > orders.txt",
            f"  bogey orders {file} {side} orders.txt",
        ]
    if path.suffix != SUFFIX:
        lines += ["", f"To play it in a browser, give the file a name that ends in {SUFFIX}."]
    return lines
