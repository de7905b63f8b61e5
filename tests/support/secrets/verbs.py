"""Every order is a secret: twins in which a hidden ship is given a verb, and is not."""

from functools import cache, partial
from random import Random

from support.random_play import random_clause
from support.secrets.hideouts import (
    EVERY_ORDER,
    FAR_OFF,
    RED,
    SYSTEMS,
    cloaked,
    duel,
    kitchen_sink,
    out_of_range,
    play,
)
from support.secrets.staging import Secret, leaking

from bogey.referee.campaign.records import Campaign, Legacy
from bogey.referee.checks import why_refused
from bogey.referee.rulebook import Rulebook
from bogey.referee.scenario import Force, Zone
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.orders import DEPLOY, DOCK, Clause, Orders, UnitOrders
from bogey.rules.units import LOST

_ACTIVE = Clause("active", topic="mode")


PRELUDES = {"guide": "Wolf: missile at 500, 500"}
"""What Red must do on the turn before, for a verb to be of any use."""


def _battle(sensors, verb, played):
    battle = _hideout(sensors, verb, played)
    return play(battle, PRELUDES[verb.name]) if verb.name in PRELUDES else battle


def _in_dock(sensors):
    """Wolf has come from a battle that cost it its armour and every system."""
    scenario = duel(sensors, kitchen_sink(), FAR_OFF).scenario
    ships = [ship.replace(design=ship.design.replace(armour=2)) for ship in scenario.ships]
    forces = [Force("Red", legacy=Legacy(veterans=("Wolf",)))]
    campaign = Campaign("Test", weeks=1, asks_repairs=True)
    battle = start(scenario.replace(ships=ships, forces=forces, campaign=campaign), "seed")
    wolf = battle.field.fleets[RED].ships[0]
    wolf.strip_armour(2)
    wolf.status = [LOST] * len(wolf.status)
    return battle


def _hideout(sensors, verb, played):
    if verb.decision == DOCK:
        return _in_dock(sensors)
    if verb.decision == DEPLOY:
        zones = {"Blue": Zone(-9.0, -9.0, 9.0, 9.0), "Red": Zone(-50.0, 850.0, 50.0, 950.0)}
        forces = [Force(side, zone=zone) for side, zone in zones.items()]
        return duel(sensors, kitchen_sink(), FAR_OFF, forces=forces)
    if played:
        return out_of_range() if sensors == "suites" else cloaked(sensors)
    return duel(sensors, kitchen_sink(), (0, 200))


@cache
def _orders(sensors, verb, played):
    """Orders without the verb, and legal ones with it."""
    view, rng = view_for(_battle(sensors, verb, played), RED), Random(verb.name)
    unit = view.groups[0] if verb.for_groups else view.ships[0]
    carrier = [UnitOrders("Wolf", None, [Clause("launch")])] if verb.for_groups else []
    for attempt in range(100):
        beside = [_ACTIVE] * (attempt // 50)
        line = UnitOrders(unit.name, None, [*beside, random_clause(rng, view, unit, verb)])
        plain = line.clauses[-1].verb == verb.name and line.clauses[-1].condition is None
        if plain and not why_refused(view, line):
            return Orders([*carrier, UnitOrders(unit.name, None, beside)]), Orders([*carrier, line])
    raise AssertionError(f"Wolf can be given no '{verb.name}'; give it a prelude")


def _twin(sensors, verb, played, which):
    """Orders that are played are kept as standing ones, so that a leak can still find them."""
    battle, orders = _battle(sensors, verb, played), _orders(sensors, verb, played)[which]
    if played:
        lines = [UnitOrders(line.name, always=line.clauses) for line in orders.units]
        return play(battle, Orders(lines))
    answer(battle, RED, orders)
    return battle


def _reds_orders(battle):
    units = battle.field.fleets[RED].by_name.values()
    return battle.sides[RED].answer, [unit.standing for unit in units]


def secrets():
    """Each verb while it waits to be played, and once it has been, out of range or cloaked."""
    seen = set()
    for sensors in SYSTEMS:
        for verb in Rulebook(sensors, rules=EVERY_ORDER).verbs().values():
            moments = (False,) if verb.decision == DOCK else (False, True)  # Dock keeps no order.
            for played in () if verb in seen else moments:
                name = f"'{verb.name}' {'played' if played else 'ordered'} under {sensors}"
                yield Secret(name, partial(_twin, sensors, verb, played), leaking(_reds_orders))
            seen.add(verb)
