"""Refusing a fight, and leaving one. A ship that leaves gives the enemy half its points (G7)."""

from typing import Final

from bogey.bots.strategy.leaving import leave_now
from bogey.bots.strategy.routes import Flight
from bogey.bots.strategy.situation import Situation, certainty
from bogey.bots.strategy.task import Task, running
from bogey.bots.strategy.threats import punch_of, share_of_punch
from bogey.rules.geometry import TOLERANCE
from bogey.rules.units import Ship

_HOPELESS: Final = 0.6
_LOSING: Final = 0.9
_WINNING: Final = 1.3
"""Odds, as `Odds` reckons them."""
_CRIPPLED: Final = 0.4
"""Its share of boxes left, plus half its share of punch. Leaving any sooner loses more battles."""
_EDGE_TO_EDGE: Final = 6
"""The turns for which a ship can keep away on a table from an enemy that is as quick."""


def would_refuse(situation: Situation) -> bool:
    """Whether the result as it stands is better than a fight would leave it."""
    view, aims = situation.view, situation.aims
    if aims is not None and aims.last_until:
        return situation.odds().likely < (_HOPELESS if aims.must_kill else _WINNING)
    if situation.lead < 0.0 or len(view.sides) > 2 or (aims is not None and aims.is_busy()):
        return False
    limit, ours, theirs = _LOSING if situation.lead else _HOPELESS, 0.0, 0.0
    for ship in view.line:
        ours += ship.hull + ship.armour
    for foe in situation.foes:
        theirs += foe.boxes * certainty(foe.contact)
    # With boxes to spare the odds are seldom bad, and they cost far more to work out.
    if situation.foes and ours > 1.1 * limit * theirs:
        return False
    return situation.odds().at_best < limit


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
    punch, outranges, outruns = punch_of(ship), True, True
    for threat in threats:
        outranges = outranges and punch.reach > threat.punch.reach
        outruns = outruns and ship.thrust > threat.thrust
    may_fight = punch.close > 0.0 and not must_last
    has_room = view.book.table is None or situation.turns_left <= _EDGE_TO_EDGE
    if may_fight and (outranges if outruns else not has_room):
        return None
    flight = Flight(view, ship, threats)
    move = flight.move()
    caught = flight.harm > len(view.line) * (ship.hull + ship.armour) + TOLERANCE
    return None if caught and may_fight else running(ship, move)


def is_doomed(situation: Situation, ship: Ship) -> bool:
    """Whether it is better to give half its points away than to risk them all.

    Among three sides that half goes to each of the others, so it never is.
    """
    design, boxes = ship.design, ship.hull + ship.armour
    left = boxes / (design.hull + design.armour)
    if left > _CRIPPLED or design.decoy or len(situation.view.sides) > 2:
        return False
    if left + 0.5 * share_of_punch(ship) > _CRIPPLED or not may_leave(situation):
        return False
    odds = situation.odds()
    if odds.likely > _WINNING or (odds.afloat <= design.mass and 2 * situation.lead <= design.mass):
        return False
    return situation.danger(ship, 1) * (situation.turns_left - 1) > 2.0 * boxes


def may_leave(situation: Situation) -> bool:
    """A side that must last keeps ships in play."""
    if situation.aims is None or not situation.aims.last_until:
        return True
    return len([s for s in situation.view.line if not (s.jumping or s.design.decoy)]) > 2
