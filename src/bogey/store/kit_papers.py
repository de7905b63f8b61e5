"""Gathering from a game of either mode what one audience's part of the print kit is made from."""

from bogey.draw.kit.papers import Papers
from bogey.referee.table.board import Board
from bogey.referee.table.game import TableGame
from bogey.referee.view import REFEREE, public_view, truth, view_for
from bogey.store.game import PUBLIC, Game


def screen_papers(game: Game, audience: str) -> Papers:
    """`audience` is a side's name, `REFEREE` or `PUBLIC`."""
    view = game.view(audience)
    sides = game.sides if audience == REFEREE else [] if audience == PUBLIC else [view.side]
    seats = [seat for side in sides for seat in game.seats.all(side)]
    return Papers(
        view,
        sides=[game.view(side) for side in sides if audience == REFEREE],
        players={f"{seat.side}\t{name}": seat.player for seat in seats for name in seat.ships},
    )


def table_papers(game: TableGame, audience: str) -> Papers:
    battle = game.battle
    if audience in (PUBLIC, REFEREE):
        view = truth(battle) if audience == REFEREE else public_view(battle)
    else:
        view = view_for(battle, battle.side_named(audience))
    return Papers(
        view,
        sides=[view_for(battle, side) for side in range(len(view.sides)) if audience == REFEREE],
        board=Board(game),
        players={ship.roller: game.players[ship.roller] for ship in view.ships},
        watches={ship.roller: game.watch_of(ship) for ship in view.ships},
        labels={ship.roller: game.label_of(ship) for ship in view.ships},
        hulls_on_paper=not game.keeps_hulls,
    )
