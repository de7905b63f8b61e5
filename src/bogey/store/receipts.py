"""Understanding what a player has sent, from their side's view alone."""

from typing import NamedTuple

from bogey.formats.mail.saved import Mail
from bogey.formats.orders.writer import write_orders
from bogey.referee import codec
from bogey.referee.checks import check
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Illegal, Stale
from bogey.store.seats import Seat
from bogey.store.teams import merged, share_of


class Receipt(NamedTuple):
    """Orders as they were understood. `played` says that they closed the decision.

    `alerts` are what the senders have yet to acknowledge, such as earlier orders that were lost.
    `chat` is the lines that were read past.
    """

    side: str
    turn: int
    decision: int
    text: str
    words: list[str]
    cautions: list[str]
    played: bool = False
    alerts: tuple[str, ...] = ()
    chat: tuple[str, ...] = ()


def understand(
    view: View,
    seats: list[Seat],
    given: str | Mail | Orders,
    turn: int | None,
    decision: int | None,
    team: Orders,
    cautioning: bool = True,
) -> tuple[Orders, Receipt]:
    """Lateness is judged first, since old orders may well have become illegal too.

    `team` holds the orders that the side's other seats have sent, which the cautions allow for.
    Unless `cautioning`, the turn is not rehearsed, and the receipt has no cautions.
    """
    # Not for the commands that take no orders.
    from bogey.formats.orders.readback import read_back
    from bogey.formats.orders.reader import orders_and_chat
    from bogey.referee.cautions import cautions
    from bogey.referee.rehearsal import Rehearsal

    if turn not in (None, view.turn):
        cause = f"these orders are for turn {turn}, but it is turn {view.turn}"
        raise Stale(f"{cause}; read the latest report and write them again")
    check(view, Orders(decision=decision))
    assert view.decision is not None
    if view.terms is not None:
        return _understand_fleet(view, given, team.fleet or [])
    ships = {ship for seat in seats for ship in seat.ships}
    chat: list[str] = []
    if isinstance(given, Orders):
        orders = codec.copy(given)
        check(view, orders)
        if len(share_of(orders, view, ships).units) < len(orders.units):
            raise Illegal("these orders name another player's ship; give only your own")
    else:
        orders, chat = orders_and_chat(given, view, ships)
    rehearsal = Rehearsal(view, merged([orders, team]))
    warnings = cautions(view, orders, ships, lambda _: rehearsal) if cautioning else []
    text, words = write_orders(orders, view), read_back(orders, view, ships)
    receipt = Receipt(view.side, view.turn, view.decision.id, text, words, warnings)
    return orders, receipt._replace(chat=tuple(chat))


def _understand_fleet(
    view: View, given: str | Mail | Orders, mates: list[Purchase]
) -> tuple[Orders, Receipt]:
    """A player's ships must be legal with their team-mates', which may be taken back, and alone."""
    # These read ship files, which a turn's orders have no need of.
    from bogey.formats.muster.reader import FleetRead, read_muster
    from bogey.formats.muster.writer import purchase_cautions, purchase_words

    terms, decision = view.terms, view.decision
    assert terms is not None
    assert decision is not None
    orders, chat, notes = (
        FleetRead(codec.copy(given), [], [])
        if isinstance(given, Orders)
        else read_muster(given, view, mates)
    )
    if mates and not orders.fleet:
        orders.fleet = None
    check(view, orders)
    if mates and orders.fleet and (fault := terms.fault([*mates, *orders.fleet])):
        raise Illegal(f"with your team-mates' ships, {fault}")
    text, words = write_orders(orders, view), purchase_words(orders.fleet, terms, mates)
    warnings = purchase_cautions(orders.fleet, view, mates) + notes
    receipt = Receipt(view.side, view.turn, decision.id, text, words, warnings)
    return orders, receipt._replace(chat=tuple(chat))
