"""What a battle inherits from those before it. It is part of the scenario, so it never changes."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.orders import UnitOrders
from bogey.rules.record import Record, Spec
from bogey.sensors.picture import Contact

MOST_WEEKS: Final = 1000


class Fought(Record):
    """An earlier battle, which ended on `turn`. `points` are those that each side destroyed.

    The points and the seed are secrets, and are blank for whoever may not know them yet.
    """

    saved_as = "Fought"
    title: str
    turn: int
    winner: str | None
    reason: str
    commitment: str
    points: dict[str, float]
    seed: str = ""

    def __init__(
        self, title: str, turn: int, winner: str | None, reason: str, commitment: str
    ) -> None:
        self.title = title
        self.turn = turn
        self.winner = winner
        self.reason = reason
        self.commitment = commitment
        self.points = {}

    def veiled(self) -> "Fought":
        return Fought(self.title, self.turn, self.winner, self.reason, self.commitment)


@mypyc_attr(allow_interpreted_subclasses=True)
class Campaign(Spec):
    """The `battles` before this one, of which the first `revealed` have no secrets left.

    `weeks` of repair come before this battle. Unless it `asks_repairs`, standing orders spend them.
    """

    saved_as = "Campaign"
    name: str
    battles: tuple[Fought, ...] = ()
    revealed: int = 0
    weeks: int = 0
    asks_repairs: bool = False

    def __init__(self, name: str, **fields: Any) -> None:
        self.name = name
        self.fill(fields)

    def number(self) -> int:
        """This battle's, counted from 1."""
        return len(self.battles) + 1

    def veiled(self) -> "Campaign":
        """As a side knows it until it is closed."""
        secret = [fought.veiled() for fought in self.battles[self.revealed :]]
        return self.replace(battles=(*self.battles[: self.revealed], *secret))


class Dossier(Record):
    """An enemy ship as a side last saw it, in `battle`. It is `destroyed` if it was seen to be.

    `sightings` name the contacts that it has been, under which players' notes on it are kept.
    """

    saved_as = "Dossier"
    contact: Contact
    battle: int
    destroyed: bool
    sightings: tuple[str, ...]

    def __init__(self, contact: Contact, battle: int, destroyed: bool) -> None:
        self.contact = contact
        self.battle = battle
        self.destroyed = destroyed
        self.sightings = (sighting(battle, contact.label),)


def sighting(battle: int, label: str) -> str:
    """What a contact is called once its battle is over."""
    return f"{label} of battle {battle}"


def filed_under(label: str, battle: int) -> str:
    """The name of a player's note once this battle is over. One from an earlier keeps its own."""
    earlier = tuple([sighting(number, "") for number in range(1, battle)])
    return label if label.endswith(earlier) else sighting(battle, label)


class Casualty(Record):
    """One of a side's own ships that was lost in `battle`. The side may buy its `design` again."""

    saved_as = "Casualty"
    name: str
    design: Design
    points: int
    battle: int

    def __init__(self, name: str, design: Design, points: int, battle: int) -> None:
        self.name = name
        self.design = design
        self.points = points
        self.battle = battle


@mypyc_attr(allow_interpreted_subclasses=True)
class Legacy(Spec):
    """What one side brings from earlier battles, for its eyes alone. `veterans` names its ships.

    `repairs` are its orders for the weeks of repair at a table, where nobody is asked for them.
    """

    saved_as = "Legacy"
    veterans: tuple[str, ...] = ()
    losses: tuple[Casualty, ...] = ()
    intelligence: tuple[Dossier, ...] = ()
    repairs: tuple[UnitOrders, ...] = ()

    def __init__(self, **fields: Any) -> None:
        self.fill(fields)
