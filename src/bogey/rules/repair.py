"""Damage control: the `repair` order, and the rolls that mend lost systems at a turn's end."""

from typing import Final

from bogey.rules.events import Repair
from bogey.rules.field import Field
from bogey.rules.orders import Budget, Clause, OrderContext, Verb, counted, covers
from bogey.rules.systems import System
from bogey.rules.units import LOST, WORKING, Ship

MOST_PARTIES: Final = 3


class _Repair(Verb):
    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        return Budget("repair parties", counted(clauses, self.name), ship.parties())

    def systems(self, ship: Ship) -> list[System]:
        return repairable(ship)

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        crowded = clause.count > MOST_PARTIES
        return f"at most {MOST_PARTIES} parties can work on one system" if crowded else ""


REPAIR: Final = _Repair(
    "repair",
    "Put up to three damage control parties on a lost system at the end of the turn.",
    system=True,
    counted=True,
    declinable=True,
    unit=("party", "parties"),
)


def repairable(ship: Ship) -> list[System]:
    """Systems lost to threshold checks, but for magazines and racks, whose salvoes are gone."""
    parts = ship.design.parts
    return [p for p in parts if ship.status[p.index] == LOST and p.equipment().repairable]


def _most_urgent(ship: Ship, parts: list[System]) -> System:
    chosen, most = parts[0], parts[0].equipment().repair_urgency(ship, parts[0])
    for part in parts:
        urgency = part.equipment().repair_urgency(ship, part)
        if urgency > most:
            chosen, most = part, urgency
    return chosen


def damage_control(field: Field, ship: Ship) -> None:
    """Work on the systems ordered; parties left over go to the most urgent of the rest."""
    intact = not ship.changes or not any(each == LOST for each in ship.status)
    if intact and not covers(ship.clauses, REPAIR.topic):
        return
    parties = ship.parties()
    waiting = repairable(ship)
    for clause in ship.clauses:
        if clause.verb == REPAIR.name:
            named = [part for part in waiting if part.is_called(clause.systems[0])]
            if not named or not parties:
                why = "no party is free" if named else f"no {clause.systems[0]} awaits repair"
                field.skipped(ship, clause, why)
                continue
            sent = min(parties, clause.count)
            _attempt(field, ship, named[0], sent)
            waiting.remove(named[0])
            parties -= sent
    if covers(ship.clauses, REPAIR.topic) and not any(c.verb == REPAIR.name for c in ship.clauses):
        return
    while parties and waiting:
        part = _most_urgent(ship, waiting)
        sent = min(parties, MOST_PARTIES)
        _attempt(field, ship, part, sent)
        waiting.remove(part)
        parties -= sent


def _attempt(field: Field, ship: Ship, part: System, parties: int) -> None:
    needs = 7 - parties
    die = field.dice.cup(ship.roller, "repair").roll()
    if die >= needs:
        ship.set_status(part, WORKING)
    if field.log.kept:
        thrust = ship.thrust if part.kind == "drive" and die >= needs else None
        repair = Repair(part.label, parties, die, needs, thrust)
        field.log.record(ship.side, "repair", repair, ship.name)
