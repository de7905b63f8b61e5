"""`bogey mail`: all that a referee by e-mail has to send and to read."""

from contextlib import nullcontext
from pathlib import Path

import click

from bogey.cli.common import Texts, folder_option, print_lines, with_game
from bogey.cli.post.outgoing import Outgoing
from bogey.cli.post.replies import Replies
from bogey.cli.post.smtp import PASSWORD, MailServer, Undelivered
from bogey.cli.records import standing
from bogey.formats.mail.compose import address
from bogey.rules.log import joined
from bogey.rules.refusals import Illegal
from bogey.store.game import Game
from bogey.store.services.correspondents import Correspondents


@click.command()
@with_game
@folder_option
@click.option("--turn", type=int, metavar="N", help="As it stood at the end of turn N.")
@click.option(
    "--replies",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="First play the replies that are saved here, and answer each.",
)
@click.option(
    "--to",
    "recipients",
    multiple=True,
    metavar="NAME=ADDRESS",
    help="A side's address, or one player's. The game remembers it.",
)
@click.option("--from", "sender", metavar="ADDRESS", help="Your own. The game remembers it.")
@click.option("--smtp", metavar="HOST[:PORT]", help="Send the mails through this server.")
@click.option(
    "--user", metavar="NAME", help=f"Log in. The password is {PASSWORD}, or is asked for."
)
@click.option("--again", is_flag=True, help="Send the reports although they were sent before.")
def mail(
    game: Game,
    out: Path,
    turn: int | None,
    replies: Path | None,
    recipients: Texts,
    sender: str | None,
    smtp: str | None,
    user: str | None,
    again: bool,
) -> None:
    """Write each side's mail, with its report, order sheet and map, ready to be sent.

    Each side gets a folder inside DIR, which holds only what that side may see.
    """
    if (user or again) and not smtp:
        raise click.UsageError("--user and --again are for sending; add --smtp")
    if replies and turn is not None:
        raise click.UsageError("give only one of --replies and --turn")
    server = MailServer(smtp, user) if smtp else None
    correspondents = Correspondents(game)
    with game.transaction():
        _direct(correspondents, sender, recipients)
        if server:
            _check_addressed(correspondents)
    with server.connected(correspondents.sender.get()) if server else nullcontext() as connection:
        outgoing = Outgoing(game, out, connection)
        for line in Replies(outgoing).read_all(replies) if replies else ():
            print_lines([line])
        print_lines(outgoing.post_answers())
        with game.copy() as moment:
            for side in moment.sides:
                print_lines(outgoing.post_turn(moment.view(side, turn), turn, again))
            print_lines([standing(moment)])
    if outgoing.failures:
        raise Undelivered("\n".join([*outgoing.failures, "Run this again to send what is left."]))


def _direct(correspondents: Correspondents, sender: str | None, recipients: Texts) -> None:
    if sender is not None:
        correspondents.sender.set(address(sender))
    wanted: dict[str, list[str]] = {}
    for recipient in recipients:
        name, equals, typed = recipient.partition("=")
        if not equals:
            raise Illegal(f"--to needs a side, as in {correspondents.game.sides[0]}={recipient}")
        addresses = [address(one) for one in typed.split(",") if one.strip()]
        wanted.setdefault(name.casefold(), []).extend(addresses)
    for name, addresses in wanted.items():
        correspondents.direct(name, list(dict.fromkeys(addresses)))


def _check_addressed(correspondents: Correspondents) -> None:
    if not correspondents.sender.get():
        raise Illegal("the mails need a sender; give your own address with --from")
    if missing := correspondents.unreachable():
        cure = f"add --to '{missing[0]}=ADDRESS'"
        raise Illegal(f"there is no address for {joined(missing)}; {cure}")
