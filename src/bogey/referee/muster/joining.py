"""Asking the sides for their fleets, and bringing what they have bought into the battle."""

from bogey.referee.battle import Battle
from bogey.referee.codec import encode
from bogey.referee.muster.line_up import free_places, inward_course, part_of
from bogey.referee.muster.standing_fleet import standing_fleet
from bogey.referee.muster.terms import Terms, build_of, identity_of
from bogey.referee.rounds import ask
from bogey.referee.scenario import Placement, Zone
from bogey.rules.design import Design
from bogey.rules.events import Mustered
from bogey.rules.orders import MUSTER
from bogey.rules.purchases import Purchase


def ask_for_fleets(battle: Battle) -> None:
    for side, force in zip(battle.sides, battle.scenario.forces, strict=True):
        if force.points:
            side.terms = Terms(battle.scenario, force)
            ask(side, MUSTER)


def take_fleet(battle: Battle, side: int, bought: list[Purchase] | None) -> None:
    """With None for what a side has `bought`, standing orders buy for it.

    They also choose where in the zone it lines up, unless it has other ships to stand by.
    """
    state, name = battle.sides[side], battle.scenario.sides[side]
    terms = state.terms
    assert terms is not None
    fleet, zone = bought, terms.zone
    course = inward_course(zone, battle.scenario.book.table)
    if fleet is None:
        cup = battle.field.dice.cup(name, "muster")
        share = battle.scenario.book.rulings.whole("muster_share")
        fleet = standing_fleet(terms, cup, share)
        zone = zone if terms.given else part_of(zone, course, cup)
    _enlist(battle, side, _sharing_designs(fleet, terms), zone, course)
    state.terms, state.spent = None, terms.spent(fleet)
    if battle.field.log.kept:
        fact = Mustered(len(fleet), state.spent, terms.points, bought is None)
        battle.field.log.record(side, "referee", fact)


def _sharing_designs(fleet: list[Purchase], terms: Terms) -> list[Purchase]:
    """Ships of one class share one design: the scenario's, which is saved once, if it has it."""
    classes = {key: offer.design for key, offer in terms.offered().items()}
    shared: dict[Design, Design] = {}
    for ship in fleet:
        if ship.design not in shared:
            shared[ship.design] = classes.setdefault(identity_of(ship.design), ship.design)
    return [ship.replace(design=shared[ship.design]) for ship in fleet]


def _enlist(battle: Battle, side: int, fleet: list[Purchase], zone: Zone, course: int) -> None:
    """F5: places and ties go by a secret lot, which knows a ship only by how it is built."""
    force, own = battle.scenario.forces[side], battle.field.fleets[side]
    builds = {design: build_of(design) for design in {ship.design for ship in fleet}}
    ranks = [
        (-ship.design.mass, _likeness(ship, builds[ship.design]), ship.name, number)
        for number, ship in enumerate(fleet)
    ]
    ships = [fleet[rank[3]] for rank in sorted(ranks)]
    keys = [f"{force.name}\nbought {number}" for number in range(len(ships))]
    taken = {(ship.x, ship.y) for ship in own.ships}
    taken.update([ship.place for ship in ships if ship.place is not None])
    free = free_places(zone, course, len(ships), taken)
    lots = [(battle.field.dice.lot(keys[n]), n) for n, s in enumerate(ships) if s.place is None]
    places = {lot[1]: free[place % len(free)] for place, lot in enumerate(sorted(lots))}
    for number, bought in enumerate(ships):
        x, y = places[number] if bought.place is None else bought.place
        placement = Placement(force.name, bought.name, bought.design, x, y)
        placement.course, placement.condition = bought.course or course, bought.condition
        placement.speed = force.speed if bought.design.thrust else 0
        groups = len(own.groups)
        battle.enlist(placement).lot_key = keys[number]
        for group in own.groups[groups:]:
            group.lot_key = f"{keys[number]}/{group.bay.label}"


def _likeness(ship: Purchase, build: str) -> str:
    """A text that two ships share if nothing but their own names tells them apart."""
    damage = "" if ship.condition is None else repr(encode(ship.condition))
    return repr((build, ship.place, ship.course, damage, ship.design.name))
