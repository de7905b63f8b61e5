"""One thing that is done at a table, and the record of what came of it."""

from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar, dataclass_transform

from bogey.referee.table.battle import TableBattle
from bogey.rules.dice import Roll
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal

B = TypeVar("B", bound=TableBattle)


class Objection(Illegal):
    """A rule that the game master may overrule, by giving the step again with `overrule`."""


@dataclass(eq=False)
class StepResult(Record):
    """What a step did.

    `lines` are said aloud and `chores` are done on the table; both are public. `secrets` are for
    the game master alone. `revealed` is what no undo can make the players forget. `rulings` are
    the rules that were set aside, and `typed` the real dice that were used.
    """

    saved_as = "StepResult"
    turn: int
    lines: list[str] = field(default_factory=list)
    chores: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    typed: list[Roll] = field(default_factory=list)
    ruled_aloud: bool = False

    def rule_aloud(self, ruling: str) -> None:
        """The step is nothing but this ruling, which everyone hears."""
        self.rulings.append(ruling)
        self.lines.append(f"Ruling: {ruling}")
        self.ruled_aloud = True

    def is_public(self) -> bool:
        """A step that is not leaves no trace on the public screen, not even a gap."""
        return bool(self.lines or self.chores)


@dataclass_transform(field_specifiers=(field,))
class _Declared(Record):
    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        cls.saved_as = kind or cls.__name__
        dataclass(cls)


class TableStep(_Declared, Generic[B]):
    """The base of the steps. Each is a dataclass, and its `kind` names it in files and the API.

    A step names a unit as `TableBattle.find` takes it. `dice` are real dice in the order rolled;
    with None, Bogey rolls. With `overrule` it goes ahead despite an `Objection`.
    """

    played_on: ClassVar[type[TableBattle]] = TableBattle

    dice: list[int] | None = field(default=None, kw_only=True)
    overrule: bool = field(default=False, kw_only=True)

    def apply(self, battle: B, result: StepResult) -> None:
        """Change the battle, and say in `result` what happened."""
        raise NotImplementedError

    def object_if(self, broken: object, rule: str, result: StepResult) -> None:
        """Refuse a step that breaks a rule, unless the game master has overruled it."""
        if broken and not self.overrule:
            raise Objection(rule)
        if broken:
            result.rulings.append(f"Allowed, although {rule}.")


SharedStep = TableStep[TableBattle]
"""A step of either kind of table."""
