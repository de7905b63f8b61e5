"""One unit's orders while they are being put together. The referee's checks judge each change."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bogey.formats.orders.writer import write_clause, write_unit
from bogey.referee.checks import line_fault, why_refused
from bogey.referee.move_risks import move_risks, where_it_stops
from bogey.referee.ship_movement import COAST, move_under
from bogey.referee.standing_orders import overlaid, replaced, standing_after
from bogey.referee.view import View
from bogey.rules.fighters import LAUNCH, ready_groups
from bogey.rules.movement import Path
from bogey.rules.orders import (
    DEPLOY,
    ORDERS,
    Clause,
    DecisionKind,
    Move,
    UnitOrders,
    Verb,
    counted,
)
from bogey.rules.units import Group, Ship, Unit


@dataclass(frozen=True)
class Plan:
    """`given` are this decision's clauses, and `kept` the unit's standing orders from now on.

    A clause is known by its place in `clauses`.
    """

    view: View
    unit: Unit
    move: Move | None = None
    given: tuple[Clause, ...] = ()
    kept: tuple[Clause, ...] = ()

    @classmethod
    def of(cls, view: View, unit: Unit, line: UnitOrders) -> Self:
        return cls(view, unit, line.move, tuple(line.clauses), tuple(standing_after(unit, line)))

    @property
    def kind(self) -> DecisionKind | None:
        """The kind of decision that the plan answers."""
        return self.view.decision_kind

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.given + self.kept

    @cached_property
    def line(self) -> UnitOrders:
        """Standing orders are written only for the topics on which they change."""
        before, after = self._by_topic(self.unit.standing), self._by_topic(self.kept)
        forget = not before.keys() <= after.keys()
        always = [c for c in self.kept if forget or after[c.topic] != before.get(c.topic)]
        name = self.unit.name
        return UnitOrders(name, self.move, list(self.given), always=always or None, forget=forget)

    @cached_property
    def row(self) -> str:
        """The line, as order text."""
        return write_unit(self.line, self.view)

    def is_blank(self) -> bool:
        line = self.line
        return not (line.move or line.clauses or line.always or line.forget)

    @cached_property
    def fault(self) -> str:
        """Why the referee would refuse the plan; empty if it would not."""
        view, line = self.view, self.line
        if view.decision is None:
            return why_refused(view, line)
        fault = line_fault(view, view.decision, self.unit, line)
        return fault and f"{line.name}: {fault}"

    def in_force(self) -> list[Clause]:
        """All that the unit will have been told this turn."""
        if self.kind == ORDERS:
            return overlaid(list(self.given), list(self.kept))
        return replaced(self.view.book, self.kind, list(self.given), self.unit.clauses)

    @cached_property
    def path(self) -> Path | None:
        """Where a ship is going, or is being placed, if that is what is being decided."""
        return self._flight and where_it_stops(self.view, self._flight)

    @cached_property
    def risks(self) -> list[str]:
        """What terrain may do to the ship on its move, with the odds."""
        ship, flight = self.unit, self._flight
        if flight is None or self.kind != ORDERS or not isinstance(ship, Ship):
            return []
        return move_risks(self.view, ship, flight)

    @cached_property
    def _flight(self) -> Path | None:
        ship, book = self.unit, self.view.book
        if not isinstance(ship, Ship) or not ship.flying:
            return None
        if self.kind == ORDERS:
            clauses, view = self.in_force(), self.view
            launching = counted(clauses, LAUNCH.name) and ready_groups(ship, view.groups, view.turn)
            move = self.move or (COAST if launching else None)
            move = move_under(book, view.space.on_turn(view.turn), view.goals, ship, move, clauses)
            return book.movement.path(ship, move)
        if self.kind != DEPLOY or not self.given:
            return None
        x, y = next((c.place for c in self.given if c.place), (ship.x, ship.y))
        facing = next((c.number for c in self.given if c.number), ship.facing)
        return Path(x, y, x, y, float(facing), ship.speed, facing)

    def position(self) -> tuple[float, float]:
        """Where the unit will act from. A group that is aboard is with its carrier."""
        unit = self.unit
        aboard = unit.carrier if isinstance(unit, Group) and unit.state == "aboard" else None
        place = self.path or aboard or unit
        return place.x, place.y

    def verb(self, clause: Clause) -> Verb | None:
        """None for a clause that declines its topic."""
        return self.view.book.verbs().get(clause.verb)

    def stands_alone(self, clause: Clause) -> bool:
        verb = self.verb(clause)
        return verb is None or verb.single

    def place_of(self, clause: Clause) -> int | None:
        """Where this clause is already given, whatever its count."""
        for place, given in enumerate(self.given):
            alike = (given.verb, given.targets) == (clause.verb, clause.targets)
            if alike and self.text(clause.varied(count=given.count)) == self.text(given):
                return place
        return None

    def text(self, clause: Clause) -> str:
        return write_clause(clause, self.view)

    def changing(self, place: int, *clauses: Clause) -> Self:
        """With the clause at `place` replaced by these, or by none."""
        if place < len(self.given):
            return replace(self, given=(*self.given[:place], *clauses, *self.given[place + 1 :]))
        place -= len(self.given)
        return replace(self, kept=(*self.kept[:place], *clauses, *self.kept[place + 1 :]))

    def counting(self, place: int, more: int) -> Self:
        clause = self.clauses[place]
        count = clause.count + more
        return self.changing(place, clause.varied(count=count)) if count else self.changing(place)

    def adding(self, clause: Clause) -> Self:
        """With one more clause, which displaces any that it contradicts."""
        verb, place = self.verb(clause), self.place_of(clause)
        if verb is not None and verb.counted and place is not None:
            return self.counting(place, clause.count)._making_room(place)
        plan = replace(self, given=(*self._beside(clause, self.given), clause))
        if self.stands_alone(clause):
            return plan.settled(sparing=clause)
        return plan._making_room(len(plan.given) - 1)

    def keeping(self, place: int) -> Self:
        """With a clause made a standing order, or a standing order made one for this turn."""
        clause, rest = self.clauses[place], self.changing(place)
        if place >= len(self.given):
            return rest.adding(clause)
        others = [c for c in self._beside(clause, self.kept) if self.text(c) != self.text(clause)]
        return replace(rest, kept=(*others, clause))

    def settled(self, sparing: Clause | None = None) -> Self:
        """Without the clauses that have become illegal, as dice do when a ship goes passive."""
        if not self.fault:
            return self
        legal = [] if sparing is None else [sparing]
        for clause in sorted(self.given, key=lambda clause: not self.stands_alone(clause)):
            if clause is not sparing and not replace(self, given=(*legal, clause)).fault:
                legal.append(clause)
        return replace(self, given=tuple(clause for clause in self.given if clause in legal))

    def _beside(self, clause: Clause, others: Iterable[Clause]) -> list[Clause]:
        """Those of `others` that can stand beside a clause."""
        return [
            other
            for other in others
            if other.topic != clause.topic
            or other.condition is not None
            or not (self.stands_alone(clause) or self.stands_alone(other))
        ]

    def _making_room(self, newest: int) -> Self:
        """Past its budget, a new target or die takes the place of the last on the same topic."""
        if not self.fault:
            return self
        for place in reversed(range(len(self.given))):
            if place != newest and self.given[place].topic == self.given[newest].topic:
                smaller = self.counting(place, -1)
                return self if smaller.fault else smaller
        return self

    def _by_topic(self, clauses: Iterable[Clause]) -> dict[str, list[str]]:
        texts: dict[str, list[str]] = {}
        for clause in clauses:
            texts.setdefault(clause.topic, []).append(self.text(clause))
        return texts
