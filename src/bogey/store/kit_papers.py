"""Gathering from a game of either mode what one audience's part of the print kit is made from."""

from bogey.draw.kit.papers import Papers
from bogey.formats.orders.writer import write_orders
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.locks import LocksBattle
from bogey.referee.table.suites import NEVER_UNASKED
from bogey.referee.view import REFEREE, View, public_view, truth, view_for
from bogey.rules.orders import DECLINE, Orders, UnitOrders
from bogey.rules.units import Ship
from bogey.store.game import PUBLIC, Game
from bogey.store.table.game import TableGame


def papers_of(game: Game, audience: str) -> Papers:
    """`audience` is a side's name, `REFEREE` or `PUBLIC`."""
    if isinstance(game, TableGame):
        return table_papers(game.battle(), audience)
    view = game.view(audience)
    sides = game.sides if audience == REFEREE else [] if audience == PUBLIC else [view.side]
    seats = [seat for side in sides for seat in game.seats.all(side)]
    return Papers(
        view,
        sides=[game.view(side) for side in sides if audience == REFEREE],
        players={f"{seat.side}\t{name}": seat.player for seat in seats for name in seat.ships},
        sent={
            side: "\n".join(s.text for s in seats if s.side == side and s.text) for side in sides
        },
        in_force={side: _in_force(game.view(side)) for side in sides},
    )


def _in_force(view: View, unsaid: tuple[str, ...] = ()) -> str:
    """What each unit has been told for this turn, and the orders that it keeps.

    A standing order against one of the `unsaid` topics goes without saying.
    """
    lines = []
    for unit in [*view.line, *view.groups]:
        move = unit.move if isinstance(unit, Ship) else None
        clauses = [clause for clause in unit.clauses if clause not in unit.standing]
        kept = [each for each in unit.standing if each.verb != DECLINE or each.topic not in unsaid]
        if move or clauses or kept:
            lines.append(UnitOrders(unit.name, move, clauses, always=kept))
    return "" if view.over else write_orders(Orders(lines), view)


def table_papers(battle: TableBattle, audience: str) -> Papers:
    if audience in (PUBLIC, REFEREE):
        view = truth(battle) if audience == REFEREE else public_view(battle)
    else:
        view = view_for(battle, battle.side_named(audience))
    known = [side for side, name in enumerate(view.sides) if audience in (name, REFEREE)]
    views = {side: view_for(battle, side) for side in known}
    duties = battle.duties if isinstance(battle, LocksBattle) else {}
    started = {f"{s.side}\t{s.name}": s.condition for s in battle.scenario.ships if s.condition}
    return Papers(
        view,
        sides=list(views.values()) if audience == REFEREE else [],
        sent={v.side: write_orders(Orders(battle.orders_of(side)), v) for side, v in views.items()},
        in_force={each.side: _in_force(each, NEVER_UNASKED) for each in views.values()},
        board=battle.board(),
        players={ship.roller: battle.players[ship.roller] for ship in view.ships},
        watches={ship.roller: duties[ship.roller] for ship in view.ships if ship.roller in duties},
        labels={ship.roller: battle.label_of(ship) for ship in view.ships},
        hulls_on_paper=not battle.keeps_hulls,
        started={
            ship.roller: started[ship.roller] for ship in view.ships if ship.roller in started
        },
    )
