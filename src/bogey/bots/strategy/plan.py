"""A side's strategy for one turn, and the task that it gives to each ship."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.foes import Foe
from bogey.bots.strategy.aims import Aims
from bogey.bots.strategy.ambush import can_wait, lie_in_wait
from bogey.bots.strategy.leaving import leave_now
from bogey.bots.strategy.missions import is_running, mission
from bogey.bots.strategy.situation import Situation
from bogey.bots.strategy.task import Task, fighting
from bogey.bots.strategy.threats import punch_of
from bogey.bots.strategy.withdrawal import is_doomed, keep_away, would_refuse
from bogey.referee.view import View
from bogey.rules.geometry import length, within
from bogey.rules.orders import BEST, Clause
from bogey.rules.units import Ship

_FIGHT: Final = fighting(1.0)
_FREE_FOR_ALL: Final = fighting(0.6)
"""With three sides or more, a side scores for all that it destroys, and its losses are shared."""


@mypyc_attr(acyclic=True)
class Strategy:
    """Goals come first and points second, as they do in the result.

    It raises the `value` of each of the `foes` that a goal wants destroyed, and expects one that is
    running to run on.
    """

    def __init__(self, view: View, foes: list[Foe]) -> None:
        situation = self._situation = Situation(view, foes)
        self._waits = can_wait(situation)
        self._refuses = bool(foes or view.picture.ghosts) and would_refuse(situation)
        self._fight = _FIGHT if len(view.sides) == 2 else _FREE_FOR_ALL
        self._quarry: list[Foe] = []
        if situation.aims is not None and situation.aims.hunts and foes:
            self._mark_quarry(situation.aims, foes)
        self.has_quarry = bool(self._quarry)

    def _mark_quarry(self, aims: Aims, foes: list[Foe]) -> None:
        """Values are scaled about their middle, so that they stay in step with harm taken."""
        wanted = [aims.wanted(foe.contact) for foe in foes]
        least, most, threats = min(wanted), max(wanted), self._situation.threats()
        for place, foe in enumerate(foes):
            foe.value *= wanted[place] / math.sqrt(least * most)
            if wanted[place] > 1.5 * least and wanted[place] > 0.75 * most:
                self._quarry.append(foe)
            if wanted[place] > 0.75 * most and is_running(aims, threats[place]):
                foe.x, foe.y = foe.next.x, foe.next.y = threats[place].run(1)

    def task(self, ship: Ship) -> Task:
        """While no enemy is plotted, no task is to fight."""
        situation = self._situation
        aims, search = situation.aims, situation.search
        task = None if aims is None else mission(situation, aims, ship)
        if task is not None and not task.fights():
            return task
        if task is None and search is None and is_doomed(situation, ship):
            task = leave_now(situation.view, ship)
        if task is None and self._refuses:
            task = keep_away(situation, ship)
        if self._waits and (task is None or task.fights()):
            task = lie_in_wait(situation, ship) or task
        if search is not None and (task is None or task.fights()):
            return Task(search.move(ship))
        return self._fight if task is None else task

    def fire_orders(self, ship: Ship) -> list[Clause]:
        """At the quarry, the weakest and nearest first, since standing orders go by points."""
        if not ship.firecons:
            return []
        reach = punch_of(ship).guns.reach + ship.speed
        near = [f for f in self._quarry if within(length(f.x - ship.x, f.y - ship.y), reach)]
        near.sort(key=lambda foe: (_effort(ship, foe), ship.nearness(foe.x, foe.y)))
        labels = [foe.contact.label for foe in near[:3]]
        return [Clause("fire", (*labels, BEST))] if labels else []


def _effort(ship: Ship, foe: Foe) -> float:
    return round((foe.boxes + 4.0) * (length(foe.x - ship.x, foe.y - ship.y) + 12.0), 4)
