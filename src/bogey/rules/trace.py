"""What became of each order, kept while a turn is rehearsed."""

from bogey.rules.orders import Clause
from bogey.rules.systems import System
from bogey.rules.units import Unit


class Action:
    """One thing that a unit did under a clause, or else `why` it did nothing.

    `target` is the unit that it acted on, or the salvo that it launched. `mount` is what it used,
    `dice` how many it rolled, and `dice_lost` how many more it would have rolled but for the range.
    A clause is `uncalled_for` if it was skipped only because of what enemy craft did not do.
    """

    def __init__(self, unit: Unit, clause: Clause) -> None:
        self.unit = unit
        self.clause = clause
        self.why = ""
        self.uncalled_for = False
        self.target: Unit | None = None
        self.mount: System | None = None
        self.dice = 0
        self.dice_lost = 0


class Trace:
    """Every side's actions in one turn, in order. It holds secrets, so no real game keeps one.

    In a turn that is only `rehearsed`, every shot must miss.
    """

    def __init__(self, rehearsed: bool = False) -> None:
        self.rehearsed = rehearsed
        self.actions: list[Action] = []
        self.by_unit: dict[str, list[Action]] = {}
        self.originals: dict[Clause, Clause] = {}
        """The clause that was given, for each copy that the referee has made of one."""

    def add(self, unit: Unit, clause: Clause) -> Action:
        action = Action(unit, self.originals.get(clause, clause))
        self.actions.append(action)
        self.by_unit.setdefault(unit.roller, []).append(action)
        return action

    def of(self, unit: Unit, clause: Clause) -> list[Action]:
        return [action for action in self.by_unit.get(unit.roller, []) if action.clause is clause]

    def on(self, target: Unit) -> list[Action]:
        return [action for action in self.actions if action.target is target]
