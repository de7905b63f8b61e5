"""`bogey orders`."""

from pathlib import Path

import click

from bogey.cli.common import STANDARD_INPUT, json_option, print_answer, standard_input, with_game
from bogey.formats.files import file_bytes, reading
from bogey.formats.mail.saved import mail_of
from bogey.formats.orders.sheet import order_sheet, question
from bogey.formats.plain_text import wrapped
from bogey.rules.log import joined
from bogey.rules.refusals import Illegal, Refusal, named
from bogey.store.game import Game, Receipt, Seat


@click.command()
@with_game
@click.argument("side")
@click.argument("source", metavar="[FILE]", default=STANDARD_INPUT)
@click.option("--check", "only_check", is_flag=True, help="Read the orders back, and give none.")
@click.option("--template", is_flag=True, help="Print an order sheet to fill in.")
@click.option("--withdraw", is_flag=True, help="Take back orders that have not been played.")
@click.option("--player", metavar="NAME", help="Command only this player's ships.")
@json_option
def orders(
    game: Game,
    side: str,
    source: str,
    only_check: bool,
    template: bool,
    withdraw: bool,
    player: str | None,
    as_json: bool,
) -> None:
    """Give SIDE's orders for the open decision, from FILE or else standard input.

    FILE may be a saved mail. Chat among the orders is read past, and listed.

    They may be replaced until the last side's arrive; then the referee plays on. Empty text leaves
    everything to standing orders, but never replaces orders that are in.
    """
    if only_check + template + withdraw > 1:
        raise click.UsageError("give only one of --check, --template and --withdraw")
    side = named(side, game.sides)
    who = side if player is None else seat_of(game, side, player)
    if template:
        sheet = order_sheet(game.view(side), who.ships if isinstance(who, Seat) else None)
        answer, lines = {"template": sheet}, sheet.splitlines()
    elif withdraw:
        game.withdraw(who)
        answer, lines = {"withdrawn": side}, [f"{player or side} has no orders in."]
    else:
        receipt = _give(game, who, source, only_check)
        answer, lines = receipt._asdict(), receipt_lines(game, receipt, only_check)
    print_answer(as_json, answer, lines)


def seat_of(game: Game, side: str, player: str) -> Seat:
    seats = {seat.player: seat for seat in game.seats.all(side) if seat.player}
    if not seats:
        raise Illegal(f"{side} has no named players; leave out --player")
    return seats[named(player, list(seats), "player")]


def _has_orders_in(game: Game, who: Seat | str) -> bool:
    """In rounds, what was sent has been played, and empty text only says that no more will come."""
    seats = [game.seats.get(who.id)] if isinstance(who, Seat) else game.seats.all(who)
    return not game.status().by_turns and any(s.sender and s.text and not s.bot for s in seats)


def _give(game: Game, who: Seat | str, source: str, only_check: bool) -> Receipt:
    is_piped = source == STANDARD_INPUT
    name = "standard input" if is_piped else source
    with reading(name):
        mail = mail_of(standard_input("the orders") if is_piped else file_bytes(Path(source)))
    try:
        if only_check:
            return game.check(who, mail)
        with game.transaction():
            if _has_orders_in(game, who) and not game.check(who, mail).text:
                cure = "to leave everything to standing orders, use --withdraw first"
                raise Illegal(f"it is empty of orders, so those that are in were kept; {cure}")
            return game.orders(who, mail)
    except Refusal as refusal:
        if str(refusal).startswith(f"{game.path}: "):
            raise
        raise type(refusal)(f"{name}: {refusal}") from None


def receipt_lines(game: Game, receipt: Receipt, only_check: bool = False) -> list[str]:
    when = f"turn {receipt.turn}" if receipt.turn else "set-up"
    lines = [f"{receipt.side}, {when}, decision {receipt.decision}:"]
    for words in receipt.words:
        lines += wrapped(words, "  ", "      ")
    for remark in receipt.chat:
        lines += wrapped(remark, "Read past: ", "  ")
    for alert in receipt.alerts:
        lines += wrapped(alert, "Earlier: ", "  ")
    for caution in receipt.cautions:
        lines += wrapped(caution, "Caution: ", "  ")
    closing = "Checked only: nothing was given." if only_check else _what_next(game, receipt)
    return lines + wrapped(closing)


def _what_next(game: Game, receipt: Receipt) -> str:
    status, view = game.status(), game.view(receipt.side)
    decision = view.decision
    waiting = f"Waiting for {joined(status.waiting_as_seen(game.sides, [receipt.side]))}."
    if not receipt.played:
        return f"Saved; you may still replace them. {waiting}"
    if status.over:
        return "Played. The game is over: see the report."
    if decision is None:
        return f"Played. {waiting}"
    asked = question(view, decision)
    return f"Played. Next is decision {decision.id}, on turn {status.turn}: {asked}."
