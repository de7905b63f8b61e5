"""`bogey next` and `bogey campaign`."""

from pathlib import Path

import click

from bogey.cli.common import Texts, game_argument, json_option, print_answer, warn, web_page
from bogey.cli.new import first_tokens, next_steps
from bogey.formats.reports import campaign as facts
from bogey.referee.battle import PACES
from bogey.referee.campaign.records import MOST_WEEKS
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal, named
from bogey.store.campaign.closing import close_campaign
from bogey.store.campaign.next_battle import next_game
from bogey.store.disk import write_secret
from bogey.store.file import SUFFIX, TABLE
from bogey.store.game import PUBLIC
from bogey.store.opening import open_any, open_copy


@click.command("next")
@game_argument
@click.argument("source", metavar="SCENARIO")
@click.argument("new_path", metavar="NEWGAME", type=click.Path(path_type=Path))
@click.option(
    "--weeks",
    type=click.IntRange(0, MOST_WEEKS),
    default=0,
    metavar="N",
    help="Weeks of repair that come first.  [default: 0]",
)
@click.option("--ask-repairs", is_flag=True, help="Let each side spend its rolls, in secret.")
@click.option(
    "--repairs",
    metavar="SIDE ORDERS",
    type=(str, str),
    multiple=True,
    help="At a table: that side's orders for its rolls, such as 'Vega: plate'.",
)
@click.option(
    "--points",
    "allowances",
    metavar="SIDE=N",
    multiple=True,
    help="Points for reinforcements, which that side musters in secret.",
)
@click.option("--seed", help="Fix the dice. Whoever knows it can foretell them.  [default: random]")
@click.option(
    "--pace", type=click.Choice(PACES, case_sensitive=False), help="[default: the last battle's]"
)
@json_option
def next_battle(
    path: Path,
    source: str,
    new_path: Path,
    weeks: int,
    ask_repairs: bool,
    repairs: tuple[tuple[str, str], ...],
    allowances: Texts,
    seed: str | None,
    pace: str | None,
    as_json: bool,
) -> None:
    """Make NEWGAME, the battle after GAME, which must be over and is left as it is.

    Each side's survivors join the side of that name in SCENARIO, which gives it a zone. Standing
    orders spend the weeks of repair. The players keep their seats and their links.
    """
    points = dict(map(_allowance, allowances))
    with (
        open_copy(path) as last,
        next_game(
            last,
            source,
            new_path,
            weeks=weeks,
            seed=seed,
            points=points,
            ask_repairs=ask_repairs,
            repairs={side: "\n".join(t for s, t in repairs if s == side) for side, _ in repairs},
            pace=pace,
            warn=warn,
        ) as game,
    ):
        number = facts.campaign_in(game.view(PUBLIC)).number()
        after = f", after {plural(weeks, 'week')} of repair" if weeks else ""
        lines = [f"This is battle {number} of the campaign{after}. The players keep their seats."]
        if new_path.suffix != SUFFIX or not new_path.parent.samefile(path.parent):
            cure = f"keep it beside {path.name}, under a name that ends in {SUFFIX}"
            warn(f"the players' links will not lead on to {new_path}; for that, {cure}")
        if game.mode == TABLE:
            lines.append(f"Made {new_path}. Open it from the page of `bogey serve`.")
        else:
            lines += next_steps(game, new_path)
        print_answer(as_json, first_tokens(game), lines)


def _allowance(given: str) -> tuple[str, int]:
    side, equals, number = given.rpartition("=")
    number = number.strip()
    if not (equals and number.isascii() and number.isdecimal() and len(number) < 10):
        raise Illegal(f"--points {given[:60]}: give a side and a whole number, as in Red=200")
    return side.strip(), int(number)


@click.command()
@game_argument
@click.argument("side", required=False)
@click.option("--close", is_flag=True, help="End the campaign, and show every side the truth.")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    callback=web_page,
    help="Write it as a page to print.",
)
@json_option
def campaign(path: Path, side: str | None, close: bool, out: Path | None, as_json: bool) -> None:
    """Show a campaign up to GAME: its battles and score, and SIDE's roster and losses.

    With no SIDE it shows what all may know, which once the campaign is closed is everything.
    """
    with open_any(path) as game:
        own = [named(side, game.sides)] if side else []
        if close:
            closed = close_campaign(path)
            if missing := facts.campaign_in(game.view(PUBLIC)).number() - closed.index(path) - 1:
                cure = "put them in this folder, and close it again"
                warn(f"the files of {plural(missing, 'earlier battle')} cannot be found; {cure}")
        public = game.view(PUBLIC)
        views = [game.view(each) for each in own or game.sides * public.secrets_out]
    if out is not None:
        from bogey.store.campaign.page import campaign_file  # Too slow to import for the rest.

        write_secret(out, campaign_file(public, views))
        click.echo(f"Wrote {out}", err=True)
    if as_json or out is None:
        print_answer(as_json, facts.page_json(public, views), facts.campaign_text(public, views))
