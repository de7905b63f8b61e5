"""Refusing a fight, and leaving one. A ship that leaves gives the enemy half its points (G7)."""

from typing import Final

from bogey.bots.strategy.leaving import leave_now
from bogey.bots.strategy.routes import Flight
from bogey.bots.strategy.situation import Situation
from bogey.bots.strategy.task import Task, running
from bogey.bots.strategy.threats import punch_of, share_of_punch
from bogey.rules.units import Ship

K: dict[str, float] = {
    "cripple": 0.6,
    "hopeless": 0.6,
    "ahead": 0.9,
    "safe": 1.3,
    "caught": 1.0,
    "fire": 0.5,
    "doom": 2.0,
}
_SURE_TO_LAST: Final = 1.3


def would_refuse(situation: Situation) -> bool:
    """Whether the result as it stands is better than a fight would leave it."""
    view, aims = situation.view, situation.aims
    if aims is not None and aims.last_until:
        return situation.odds().likely < (K["hopeless"] if aims.must_kill else _SURE_TO_LAST)
    if situation.lead < 0.0 or len(view.sides) > 2 or (aims is not None and aims.is_busy()):
        return False
    ours = theirs = 0.0
    for ship in view.line:
        ours += ship.hull + ship.armour
    for foe in situation.foes:
        theirs += foe.boxes
    if ours > theirs:  # The odds are seldom bad then, and cost more to work out.
        return False
    return situation.odds().at_best < (K["ahead"] if situation.lead else K["hopeless"])


def keep_away(situation: Situation, ship: Ship) -> Task | None:
    """None for a ship that does better to fight: it outranges the enemy, or is sure to be caught.

    A side that would still be ahead with all its ships gone takes them out of the battle.
    """
    view, threats = situation.view, situation.threats_to(ship)
    must_last = situation.aims is not None and situation.aims.last_until > 0
    if not must_last and situation.lead > 0.55 * situation.odds().afloat:
        leaving = leave_now(view, ship)
        if leaving is not None:
            return leaving
    punch = punch_of(ship)
    outranges = punch.close > 0.0
    for threat in threats:
        outranges = outranges and punch.reach > threat.punch.reach and ship.thrust > threat.thrust
    if outranges and not must_last:
        return None
    flight = Flight(view, ship, threats)
    move = flight.move()
    caught = flight.least > K["caught"] * (ship.hull + ship.armour)
    return None if caught and punch.close and not must_last else running(ship, move)


def is_doomed(situation: Situation, ship: Ship) -> bool:
    """Whether it is better to give half its points away than to risk them all.

    Among three sides that half goes to each of the others, so it never is.
    """
    design, boxes = ship.design, ship.hull + ship.armour
    left = boxes / (design.hull + design.armour)
    if left > K["cripple"] or design.decoy or len(situation.view.sides) > 2:
        return False
    if left + K["fire"] * share_of_punch(ship) > K["cripple"] or not may_leave(situation):
        return False
    odds = situation.odds()
    if odds.likely > K["safe"] or (
        odds.afloat <= design.mass and 2 * situation.lead <= design.mass
    ):
        return False
    return situation.danger(ship, 1) * (situation.turns_left - 1) > K["doom"] * boxes


def may_leave(situation: Situation) -> bool:
    """A side that must last keeps ships in play."""
    if situation.aims is None or not situation.aims.last_until:
        return True
    return len([s for s in situation.view.line if not (s.jumping or s.design.decoy)]) > 2
