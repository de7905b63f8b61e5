"""What a side that musters may buy, and what it has bought."""

from typing import Any

from mypy_extensions import mypyc_attr

from bogey.rules.condition import ShipCondition
from bogey.rules.design import Design
from bogey.rules.record import Spec


@mypyc_attr(allow_interpreted_subclasses=True)
class Offer(Spec):
    """A design that is on sale under `name`.

    `fleet` is the title of the fleet that it comes from, if any, and `built_in` that fleet's name
    if it is one of Bogey's own.
    """

    saved_as = "Offer"
    name: str
    design: Design
    fleet: str = ""
    built_in: str = ""

    def __init__(self, name: str, design: Design, **fields: Any) -> None:
        self.name = name
        self.design = design
        self.fill(fields)


@mypyc_attr(allow_interpreted_subclasses=True)
class Purchase(Spec):
    """One ship that a side buys. With no `place` or `course`, the referee lines it up."""

    saved_as = "Purchase"
    name: str
    design: Design
    place: tuple[float, float] | None = None
    course: int = 0
    condition: ShipCondition | None = None

    def __init__(self, name: str, design: Design, **fields: Any) -> None:
        self.name = name
        self.design = design
        self.fill(fields)
