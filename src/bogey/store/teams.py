"""How the orders of a side's several seats become its one answer."""

from collections.abc import Collection

from bogey.referee.view import View
from bogey.rules.orders import FIRE, MUSTER, Orders, UnitOrders
from bogey.store.seats import Seat


def share_of(orders: Orders, view: View, ships: Collection[str]) -> Orders:
    """The orders for these ships and their fighters, with the lines that belong to the side."""
    names = {*ships, *(group.name for group in view.groups if group.carrier.name in ships)}
    units = [unit for unit in orders.units if unit.name in names]
    share = Orders(units, initiative=orders.initiative, auto=orders.auto, passes=orders.passes)
    share.fleet = orders.fleet
    return share


def ends_rounds(orders: Orders) -> bool:
    """Whether an answer in a round is its giver's last of the phase."""
    return orders.passes or orders.auto or not orders.units


def _yet_to_act(view: View) -> list[str]:
    decision = view.decision
    if decision is not None and decision.by_turns:
        firing = decision.kind == FIRE
        return [
            s.name for s in view.ships if s.flying and not (s.has_fired if firing else s.has_sensed)
        ]
    ships = [ship for ship in view.ships if ship.flying or ship.state == "due"]
    return [ship.name for ship in ships] + [g.carrier.name for g in view.groups if g.flying]


def owing(seats: list[Seat], view: View) -> list[Seat]:
    """The seats that the side waits for. One with nothing left to command is not among them."""
    if view.decision_kind == MUSTER:  # Each player buys the ships that they will command.
        return [seat for seat in seats if not seat.ready]
    active = set(_yet_to_act(view))
    return [seat for seat in seats if not seat.ready and active.intersection(seat.ships)]


def all_in(seats: list[Seat], view: View) -> bool:
    """Even if no seat has anything to command, someone must answer."""
    return not owing(seats, view) and any(seat.ready for seat in seats)


def merged(parts: list[Orders]) -> Orders:
    """The first seat to choose `first` or `last` chooses for the side."""
    fleets = [part.fleet for part in parts if part.fleet is not None]
    return Orders(
        [unit for part in parts for unit in part.units],
        initiative=next((part.initiative for part in parts if part.initiative), ""),
        auto=any(part.auto for part in parts),
        fleet=[ship for fleet in fleets for ship in fleet] if fleets else None,
    )


def closing_round(parts: list[tuple[Seat, Orders]], named: list[UnitOrders], view: View) -> Orders:
    """The side's last answer of a phase: a seat's ships act by standing orders unless it passed."""
    if not any(part.passes for _, part in parts):
        return Orders(named, auto=True)
    automatic = {ship for seat, part in parts if not part.passes for ship in seat.ships}
    automatic -= {unit.name for unit in named}
    rest = [UnitOrders(name) for name in _yet_to_act(view) if name in automatic]
    return Orders(named + rest, passes=True)
