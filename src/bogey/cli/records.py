"""Commands that read a game's record: `status`, `journal` and `verify`."""

from pathlib import Path

import click

from bogey.cli.common import game_argument, json_option, print_answer, with_game
from bogey.formats.orders.sheet import asking
from bogey.rules.log import joined
from bogey.rules.refusals import Illegal
from bogey.store.game import Game
from bogey.store.opening import open_any
from bogey.store.verify import Verdict

UNSOUND = 1


def standing(game: Game) -> str:
    """Where the game stands, in words that any side may read."""
    status = game.status()
    if status.over:
        return f"The game ended on turn {status.turn}."
    when = f"Turn {status.turn} of {status.turns}" if status.turn else "Set-up"
    question = asking(status.phase, status.by_turns)
    question = question.replace("your fleet", "a fleet").replace("your ", "")
    return f"{when}: waiting for {joined(status.waiting)} to {question}."


@click.command()
@with_game
@json_option
def status(game: Game, as_json: bool) -> None:
    """Show the turn, and who is being waited for. It names no ship."""
    facts = game.status()._asdict()
    del facts["stage"], facts["by_turns"]
    lines = [f"{facts['title']}: {' v '.join(game.sides)}.", standing(game)]
    print_answer(as_json, {"id": game.id, "sides": game.sides, **facts}, lines)


@click.command()
@with_game
@click.option("--secrets", is_flag=True, help="Show it although the game is not over.")
@json_option
def journal(game: Game, secrets: bool, as_json: bool) -> None:
    """List every side's orders, and all that the referee did."""
    if not (secrets or game.secrets_out):
        raise Illegal(
            f"{game.path}: the journal shows every side's orders; add --secrets to see it"
        )
    entries = game.journal()
    lines = []
    for entry in entries:
        facts = [f"Turn {entry.turn}", entry.side, entry.kind, "rewound" if entry.undone else ""]
        lines.append(", ".join(fact for fact in facts if fact))
        lines += [f"    {line}" for line in entry.text.splitlines()]
    print_answer(as_json, [entry._asdict() for entry in entries], lines)


@click.command("verify")
@game_argument
@json_option
def verify_game(path: Path, as_json: bool) -> None:
    """Check every die against the seed, list the referee's interventions, and replay the game.

    It checks each earlier battle of a campaign too, and all that was carried between them.
    Before the end it shows neither the seed nor any secret. Exits with 1 if it finds a fault.
    """
    from bogey.store.campaign.verify import verify_campaign  # `status` must start quickly.

    with open_any(path) as game:
        verdict = verify_campaign(game)
    print_answer(as_json, verdict._asdict(), [*verdict.lines, _conclusion(verdict)])
    if not verdict.sound:
        raise SystemExit(UNSOUND)


def _conclusion(verdict: Verdict) -> str:
    if verdict.sound and not verdict.complete:
        return "No fault was found, but not all of the game could be checked."
    return f"The game is {'sound' if verdict.sound else 'NOT sound'}."
