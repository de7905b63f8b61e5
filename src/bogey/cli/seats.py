"""`bogey seats`."""

from urllib.parse import quote

import click

from bogey.bots.bot import DEFAULT_BOT
from bogey.bots.levels import LEVELS
from bogey.cli.common import json_option, print_answer, with_game
from bogey.formats.plain_text import table
from bogey.rules.refusals import Illegal, named
from bogey.store.game import REFEREE, Game, Seat
from bogey.store.services import roster
from bogey.store.services.game_services import GameServices


@click.command()
@with_game
@click.option("--add", type=(str, str), metavar="SIDE PLAYER", help="Give a side another seat.")
@click.option("--give", type=(str, str), metavar="SEAT SHIP", multiple=True, help="Move a ship.")
@click.option("--remove", metavar="SEAT", help="End a seat; its ships go to a team-mate.")
@click.option("--bot", metavar="SEAT", help="Hand a seat to the bot.")
@click.option(
    "--level",
    type=click.Choice(list(LEVELS)),
    help="The bot for --bot: easy, normal or hard.",
)
@click.option("--person", metavar="SEAT", help="Hand a seat back from the bot.")
@click.option(
    "--reissue", metavar="SEAT", help="End a seat's links, or `referee`'s; print a new one."
)
@click.option(
    "--ships", "show_ships", is_flag=True, help="Name each seat's ships, which is secret."
)
@json_option
def seats(
    game: Game,
    add: tuple[str, str] | None,
    give: tuple[tuple[str, str], ...],
    remove: str | None,
    bot: str | None,
    level: str | None,
    person: str | None,
    reissue: str | None,
    show_ships: bool,
    as_json: bool,
) -> None:
    """List the seats, after making any changes.

    SEAT is a seat's number, its player's name, or a side that has only one seat.
    """
    if level and not bot:
        raise click.UsageError("--level says which bot takes a seat; add --bot SEAT")
    token = None
    if add or give or remove or bot or person or reissue:
        with game.transaction():
            services = GameServices(game)
            if add:
                roster.add(services, *add)
            for seat, ship in give:
                game.move_ships([ship], _seat(game, seat).id)
            if remove:
                roster.remove(services, _seat(game, remove))
            if bot:
                roster.set_bot(services, _seat(game, bot), level or DEFAULT_BOT)
            if person:
                roster.set_bot(services, _seat(game, person), "")
            if reissue and reissue.lower() == REFEREE:
                page, token = "console", roster.reissue_referee(services)
            elif reissue:
                page, token = "", roster.reissue(services, _seat(game, reissue))
    listed = game.seats.all()
    rows = [[str(seat.id), seat.side, seat.player, "bot" if seat.bot else ""] for seat in listed]
    notes = [", ".join(seat.ships) for seat in listed] if show_ships else []
    lines = table(["Seat", "Side", "Player", "Played by"], rows, notes)
    if token:
        lines += ["", "The new link is the server's address and then:"]
        lines.append(f"games/{quote(game.id)}/{page}#{token}")
    value = {"seats": [_json(seat, show_ships) for seat in listed], "token": token}
    print_answer(as_json, value, lines)


def _json(seat: Seat, show_ships: bool) -> dict[str, object]:
    listed = {"id": seat.id, "side": seat.side, "player": seat.player, "bot": seat.bot or None}
    return listed | ({"ships": seat.ships} if show_ships else {})


def _seat(game: Game, word: str) -> Seat:
    known: dict[str, list[Seat]] = {}
    for seat in game.seats.all():
        for name in {str(seat.id), seat.player, seat.side} - {""}:
            known.setdefault(name, []).append(seat)
    found = known[named(word, sorted(known), "seat")]
    if len(found) > 1:
        numbers = " or ".join(str(seat.id) for seat in found)
        raise Illegal(f"'{word}' could be seat {numbers}; give the number")
    return found[0]
