"""What a scenario puts on sale to the sides that muster (F2)."""

from bogey.formats.built_ins import built_in_files
from bogey.formats.fleets import Fleet
from bogey.formats.model import SCENARIO
from bogey.formats.sections import Section, folded, shown
from bogey.formats.ship_files import built_in_fleet
from bogey.referee.muster.stock_designs import LEAST_POINTS
from bogey.referee.muster.terms import Terms, identity_of
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.design import Design
from bogey.rules.purchases import Offer
from bogey.rules.refusals import Unreadable, remedy


def fleet_offers(fleet: Fleet, built_in: str = "") -> list[Offer]:
    designs = fleet.by_heading().items()
    return [Offer(name, design, fleet=fleet.name, built_in=built_in) for name, design in designs]


def read_offers(
    file: Section, own: dict[str, Design], fleets: list[Fleet], ships: list[Placement]
) -> tuple[Offer, ...]:
    """Its fleets' designs, those of its `own` that no ship uses, and those that are `for_sale`."""
    named = [str(name).strip().lower() for name in SCENARIO.keys["fleets"].read(file)]
    built_ins = [name for name in built_in_files("fleets") if name in named]
    offers = [offer for name in built_ins for offer in fleet_offers(built_in_fleet(name), name)]
    offers += [offer for fleet in fleets for offer in fleet_offers(fleet)]
    for_sale, used = _for_sale(file, own), {ship.design for ship in ships}
    offers += [Offer(n, d) for n, d in own.items() if d not in used or folded(n) in for_sale]
    classes: dict[str, Offer] = {}
    for offer in offers:
        classes.setdefault(identity_of(offer.design), offer)
    return tuple(classes.values())


def _for_sale(file: Section, own: dict[str, Design]) -> set[str]:
    names = [file.as_name(name, "for_sale") for name in SCENARIO.keys["for_sale"].read(file)]
    known = set(map(folded, own))
    for name in names:
        if folded(name) not in known:
            raise file.refusal("for_sale", f"there is no design {shown(name)}; {remedy(name, own)}")
    return set(map(folded, names))


def check_affordable(scenario: Scenario) -> None:
    """Refuses a scenario in which a side could not muster the one ship that it needs (F1)."""
    for force in (force for force in scenario.forces if force.points):
        terms = Terms(scenario, force)
        costs = [terms.cost(offer.design) for offer in terms.offers if not offer.design.decoy]
        costs += [LEAST_POINTS] * terms.own_designs
        if len(terms.given) > terms.given_decoys or (costs and min(costs) <= terms.points):
            continue
        if not costs:
            cure = "put a fleet or a design on sale, or allow own_designs"
            raise Unreadable(f"side {force.name}: it has no ship and none to buy; {cure}")
        problem = f"{force.points} will buy no ship; the cheapest costs {min(costs)}"
        raise Unreadable(f"side {force.name}, points: {problem}")
