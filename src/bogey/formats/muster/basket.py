"""A side's purchases while they are being read, from text or from a file."""

from collections.abc import Iterable
from functools import cached_property

from bogey.formats.design_table import unused_name
from bogey.formats.sections import LONGEST_NAME, folded
from bogey.referee.muster.terms import Terms, build_of, identity_of
from bogey.referee.scenario import RESERVED_NAMES
from bogey.rules.design import Design
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Illegal


class Basket:
    """`mates` are the ships that the side's other players have bought, whose names are taken."""

    def __init__(self, terms: Terms, mates: Iterable[Purchase] = ()) -> None:
        self.terms = terms
        self._ships: list[Purchase] = []
        self._taken = {*RESERVED_NAMES, *map(folded, [*terms.given, *(s.name for s in mates)])}
        self._key = identity_of if terms.own_designs else build_of
        self._on_sale: dict[Design, Design] = {offer.design: offer.design for offer in terms.offers}

    def add(self, ship: Purchase, count: int = 1) -> None:
        """A ship with no name is given one at the end, and so is each of several."""
        if len(self._ships) + count > self.terms.most_ships:
            limit = f"{self.terms.most_ships:,} ships that a side may buy in this game"
            raise Illegal(f"the fleet is past the limit of {limit}; take some out")
        ship = ship.replace(design=self._as_sold(ship.design))
        if count == 1:
            self._ships.append(ship)
            self._taken.add(folded(ship.name))
        else:
            stem = ship.name[: LONGEST_NAME - 10]
            names = [stem and f"{stem} {number}" for number in range(1, count + 1)]
            self._ships += [ship.replace(name=name) for name in names]
            self._taken.update(map(folded, names))

    def add_renaming(self, ship: Purchase) -> None:
        """For a name that no player chose for this game: if it is taken, it is numbered."""
        self.add(ship.replace(name=ship.name and unused_name(ship.name, self._taken)))

    @cached_property
    def _offered(self) -> dict[str, Design]:
        """Of offers that are alike, the first."""
        return {self._key(offer.design): offer.design for offer in reversed(self.terms.offers)}

    def _as_sold(self, design: Design) -> Design:
        """The offer that a design is a copy of. Its name may differ if it could not be brought."""
        if design not in self._on_sale:
            self._on_sale[design] = self._offered.get(self._key(design), design)
        return self._on_sale[design]

    def ships(self) -> list[Purchase]:
        """Those with no name are called after their class, with a number."""
        taken = set(self._taken)
        counts: dict[str, int] = {}
        ships = []
        for ship in self._ships:
            stem, name = ship.design.name[: LONGEST_NAME - 10], ship.name
            while not name or (not ship.name and folded(name) in taken):
                counts[stem] = counts.get(stem, 0) + 1
                name = f"{stem} {counts[stem]}"
            taken.add(folded(name))
            ships.append(ship if ship.name else ship.replace(name=name))
        return ships
