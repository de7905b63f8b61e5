"""A quick copy of a battle or a view, for trying things out on."""

from typing import Any, TypeVar

from bogey.referee.codec import layout_of
from bogey.referee.rulebook import Rulebook
from bogey.rules.log import Event
from bogey.rules.orders import Clause
from bogey.rules.record import Record, Spec
from bogey.rules.rulings import GameRules
from bogey.sensors.system import SensorSystem

R = TypeVar("R", bound=Record)


def clone(record: R) -> R:
    """A copy that can be played on apart from the original.

    The two share what never changes in a game: the scenario, its rules, clauses and past events.
    Code that might change even those, such as a user's bot, gets a `codec.copy` instead.
    """
    cloner = _Cloner()
    root: R = cloner.blank(record)
    for original in cloner.originals:
        twin = cloner.twins[id(original)]
        for name in layout_of(type(original)).names(original):
            setattr(twin, name, cloner.value(getattr(original, name)))
    return root


class _Cloner:
    """Records are made blank as they are met and filled in later, so links may form cycles."""

    def __init__(self) -> None:
        self.originals: list[Record] = []
        self.twins: dict[int, Record] = {}

    def blank(self, record: Record) -> Any:
        twin = self.twins.get(id(record))
        if twin is None:
            kind: Any = type(record)
            twin = self.twins[id(record)] = kind.__new__(kind)
            self.originals.append(record)
        return twin

    def value(self, value: object) -> object:
        if value is None or isinstance(value, (int, str, float)):
            return value
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if isinstance(value, dict):
            return {key: self.value(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple([self.value(item) for item in value]) if value else value
        if isinstance(value, (Spec, Clause, Event, Rulebook, SensorSystem, GameRules)):
            return value
        return self.blank(value) if isinstance(value, Record) else value
