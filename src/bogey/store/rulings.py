"""A referee's intervention, and what it does to the orders that are in."""

from bogey.referee.checks import why_refused
from bogey.referee.interventions import Intervention
from bogey.store import journal
from bogey.store.commands import InterventionCommand
from bogey.store.seats import Seat
from bogey.store.transaction import Transaction


def intervene(transaction: Transaction, intervention: Intervention) -> None:
    """Orders for a ship that is gone are dropped. Others stand, with a warning if they now fail."""
    sent = [seat for seat in transaction.seats.all() if seat.sender]
    known = [_faults(transaction, seat) for seat in sent]
    command = InterventionCommand(intervention)
    transaction.run(command, journal.INTERVENTION, intervention.side, f"The referee {intervention}")
    transaction.match_seats()
    transaction.cause = "the referee took the ship out of play"
    for seat, old in zip(sent, known, strict=True):
        view, orders = transaction.view(seat.side), transaction.seats.orders_of(seat)
        gone = {ship.name for ship in view.ships if not ship.flying and ship.state != "due"}
        if any(line.name in gone for line in orders.units):
            orders.units = [line for line in orders.units if line.name not in gone]
            transaction.hand_in(seat, orders, view, seat.sender)
        for name, fault in _faults(transaction, seat).items():
            if name not in old:
                told = f"{seat.name}'s orders can no longer be carried out in full ({fault})."
                transaction.alert([seat], f"After the referee's ruling, {told}")


def _faults(transaction: Transaction, seat: Seat) -> dict[str, str]:
    """By unit, why each line of a seat's orders would be refused if it were sent now."""
    view, lines = transaction.view(seat.side), transaction.seats.orders_of(seat).units
    return {line.name: fault for line in lines if (fault := why_refused(view, line))}
