"""The order to raise a vapour shroud."""

from typing import Final

from bogey.rules.orders import Clause, OrderContext, Verb
from bogey.rules.units import Ship, Unit

GLAND: Final = "shroud"

_FIRING: Final = ("fire", "salvo", "bolt", "missile", "mine", "launch", "defend", "cover")


class _Shroud(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and unit.count(GLAND)
        return "" if able else "it has no working vapour shroud"

    def conflict(self, clauses: list[Clause]) -> str:
        for clause in clauses:
            if clause.verb in _FIRING:
                return f"a ship under its shroud fires and launches nothing; take '{clause}' out"
        return ""


SHROUD: Final = _Shroud(
    "shroud",
    "Count as screen 2 for the whole turn, and fire nothing, not even point defence.",
    single=True,
    declinable=True,
    phrase="raise its vapour shroud",
)
