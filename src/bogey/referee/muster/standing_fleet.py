"""The fleet that standing orders buy, for a bot or for a side that has chosen none (F4).

The referee draws it from the side's own dice. A bot could draw only on what is in its view, from
which an enemy could work out the same fleet.
"""

from typing import Final

from bogey.referee.muster.stock_designs import LARGEST_MASS, dearest_within, stock_design
from bogey.referee.muster.terms import Terms
from bogey.referee.ship_names import LONGEST_STEM
from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.purchases import Purchase
from bogey.rules.weapon import Weapon

_TRIES: Final = 8
_FEWEST_CLASSES: Final = 3
"""With fewer to choose from, every seed would give much the same fleet."""
_FLAGSHIP_SHARE: Final = 0.55
"""The most of its points that a fleet puts into one ship, if it has the choice."""
_MOST_IDLE: Final = 0.1
"""The share of a ship's price that may go on systems that this game's sensors do not use."""

Prices = dict[Design, int]


def standing_fleet(terms: Terms, cup: Cup, share: int) -> list[Purchase]:
    """Warships of one navy, which cost at least `share` per cent of the points.

    Where no such fleet is found, it tries every navy's warships, then its own designs or else
    whatever is on sale, and takes the dearest fleet that there is.
    """
    least = -(-terms.points * share // 100)
    on_sale: Prices = {}
    navies: dict[str, Prices] = {}
    for offer in terms.offers:
        design, cost = offer.design, terms.cost(offer.design)
        if cost <= terms.points and not design.decoy:
            on_sale[design] = cost
            idle = sum([terms.prices.points_of(s, design) for s in terms.idle_systems(design)])
            if _is_warship(design) and idle <= _MOST_IDLE * cost:
                navies.setdefault(offer.fleet, {})[design] = cost
    warships = {design: cost for navy in navies.values() for design, cost in navy.items()}
    if terms.own_designs and len(warships) < _FEWEST_CLASSES:
        warships.update(_stock(terms, cup))
    whole = [navy for navy in navies.values() if len(navy) >= _FEWEST_CLASSES]
    for prices in [whole[cup.pick(len(whole))], warships] if whole else [warships]:
        for _ in range(_TRIES):
            fleet = _drawn(prices, terms, cup)
            if fleet and sum([prices[design] for design in fleet]) >= least:
                return _named(fleet, terms)
    if terms.own_designs:
        return _named(_topped_up(_drawn(warships, terms, cup), terms), terms)
    fleet = _dearest(warships, terms)
    if not fleet or sum([warships[design] for design in fleet]) < least:
        fleet = _dearest(on_sale, terms)
    return _named(fleet, terms)


def _is_warship(design: Design) -> bool:
    armed = bool(design.fitted("hangar"))
    for system in design.systems:
        armed = armed or isinstance(system.equipment(), Weapon)
    return armed and design.thrust > 0 and not design.merchant and not design.fitted("inert")


def _stock(terms: Terms, cup: Cup) -> Prices:
    """An escort, a cruiser and something larger, each of a size drawn by lot."""
    largest = max(12, min(LARGEST_MASS, terms.points // 7))
    masses = [max(6, largest * (low + cup.pick(20)) // 100) for low in (20, 45, 80)]
    designs = [stock_design(mass, terms.prices) for mass in sorted(set(masses))]
    return {design: terms.cost(design) for design in designs}


def _drawn(prices: Prices, terms: Terms, cup: Cup) -> list[Design]:
    """Ship after ship while any can be afforded: each the dearer of two that are drawn."""
    fleet: list[Design] = []
    left = terms.points
    while len(fleet) < terms.most_ships:
        affordable = [design for design, cost in prices.items() if cost <= left]
        if not affordable:
            break
        fair = left // (terms.most_ships - len(fleet))
        most = max(fair, int(terms.points * _FLAGSHIP_SHARE))
        choices = [design for design in affordable if fair <= prices[design] <= most] or affordable
        one, other = choices[cup.pick(len(choices))], choices[cup.pick(len(choices))]
        fleet.append(one if prices[one] >= prices[other] else other)
        left -= prices[fleet[-1]]
    return fleet


def _topped_up(fleet: list[Design], terms: Terms) -> list[Design]:
    """The first half of a fleet, and the rest of the points spent on ships built to fit them."""
    fleet = fleet[: len(fleet) // 2]
    left = terms.points - sum([terms.cost(design) for design in fleet])
    design: Design | None = None
    while len(fleet) < terms.most_ships:
        if design is None or terms.cost(design) > left:
            design = dearest_within(left, terms.prices)
        if design is None or (fleet and not _is_warship(design)):
            break
        fleet.append(design)
        left -= terms.cost(design)
    return fleet


def _dearest(prices: Prices, terms: Terms) -> list[Design]:
    """The fleet that spends the most. Bit N of `totals[K]` says that K ships can cost N."""
    by_cost = {cost: design for design, cost in prices.items()}
    costs, within = sorted(by_cost, reverse=True), (1 << (terms.points + 1)) - 1
    totals = [1]
    while len(totals) <= terms.most_ships and totals[-1]:
        reached = 0
        for cost in costs:
            reached |= totals[-1] << cost
        totals.append(reached & within)
    tops = [each.bit_length() - 1 for each in totals]
    left = max(tops)
    fleet: list[Design] = []
    for count in range(tops.index(left) - 1, -1, -1):
        for cost in costs:
            if cost <= left and totals[count] >> (left - cost) & 1:
                fleet.append(by_cost[cost])
                left -= cost
                break
    return fleet


def _named(fleet: list[Design], terms: Terms) -> list[Purchase]:
    """Each ship is called after its class, with a number."""
    taken = {name.casefold() for name in terms.given}
    counts: dict[str, int] = {}
    ships: list[Purchase] = []
    for design in fleet:
        stem, name = design.name[:LONGEST_STEM], ""
        while not name or name.casefold() in taken:
            counts[stem] = counts.get(stem, 0) + 1
            name = f"{stem} {counts[stem]}"
        taken.add(name.casefold())
        ships.append(Purchase(name, design))
    return ships
