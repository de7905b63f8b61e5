"""The `bogey` command. A subcommand is imported only when it is run, so start-up is quick."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

BAD_INPUT = 2

# Heading -> command -> where it is defined in this package, and its line in the help.
COMMANDS = {
    "Play": {
        "serve": ("serve:serve", "Serve the web app. Plain `bogey` does the same."),
        "scenarios": ("scenarios:scenarios", "List the built-in scenarios."),
        "new": ("new:new", "Make a game file from a scenario."),
        "report": ("report:report", "Show what a side sees."),
        "muster": ("muster:muster", "Give a side's secret fleet."),
        "orders": ("orders:orders", "Give a side's orders."),
        "next": ("campaign:next_battle", "Make a campaign's next battle, with the survivors."),
        "campaign": ("campaign:campaign", "Show a campaign's record, or close it."),
        "concede": ("referee:concede", "Give up the game for a side."),
        "replay": ("replay:replay", "Save a game's replay as one HTML file."),
        "verify": ("records:verify_game", "Check a game's dice and replay it."),
    },
    "Referee": {
        "status": ("records:status", "Show the turn, and who is being waited for."),
        "mail": ("mail:mail", "Write each side's report, map and order sheet to a folder."),
        "force": ("referee:force", "Let standing orders answer for whoever has not."),
        "rewind": ("referee:rewind", "Go back to the start of a turn."),
        "intervene": ("intervene:intervene", "Move, damage, add or remove a ship, or tell a side."),
        "seats": ("seats:seats", "List or change who commands what."),
        "journal": ("records:journal", "List every order and intervention."),
        "backup": ("backups:backup", "Copy a game, safely even during play."),
        "restore": ("backups:restore", "Put a backup in a game's place, even after a crash."),
        "print": ("print:print_kit", "Write the print kit for a game."),
    },
    "Look up": {
        "see": ("lookups:see", "What a suite sees at a range, and why."),
        "suite": ("lookups:suite", "A suite's mass and points."),
        "rules": ("lookups:rules", "Every [rules] key, with its default and meaning."),
        "ship": ("ship:ship", "Read and price the designs in a file or link."),
        "odds": ("odds:odds", "Exact odds of EW dice, beams and locks."),
    },
    "Study": {
        "playtest": ("playtest:playtest", "Let bots play a scenario many times."),
        "price": ("price:price", "Find what a suite is worth in points."),
        "worth": ("worth:worth", "Find what each sensor option is worth in battles won."),
    },
}
_HOMES = {name: home for group in COMMANDS.values() for name, (home, _) in group.items()}


def command_named(name: str) -> click.Command:
    module, attribute = _HOMES[name].split(":")
    command: click.Command = getattr(import_module(f"bogey.cli.{module}"), attribute)
    return command


class _Bogey(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_HOMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _HOMES:
            if ctx.resilient_parsing:
                return None
            from bogey.rules.refusals import remedy

            ctx.fail(f"there is no command '{cmd_name}'; {remedy(cmd_name, _HOMES)}")
        command = command_named(cmd_name)
        gc.freeze()  # What is imported lives to the end, so not even the exit need sift it.
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _HOMES))
        for heading, group in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), line) for name, (_, line) in group.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from bogey.rules.refusals import Refusal

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except Refusal as refusal:
            message = str(refusal)
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        from bogey.formats.plain_text import printable

        click.echo("bogey: " + "\n".join(map(printable, message.split("\n"))), err=True)
        raise SystemExit(BAD_INPUT)


@click.group(
    "bogey",
    cls=_Bogey,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 88},
)
@click.version_option(package_name="bogey", message="bogey %(version)s")
def bogey() -> None:
    """A double-blind referee for Full Thrust."""


def main(arguments: list[str] | None = None) -> None:
    """Run the command line. With no command, or only options of `serve`, that is `serve`."""
    gc.set_threshold(50_000)  # Imports make many objects and little garbage: do not sift them.
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (
        arguments[0].startswith("--") and arguments[0] not in ("--", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    bogey.main(arguments, prog_name="bogey")
