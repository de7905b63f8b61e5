"""A side's purchases as lines that read back as the same, and in plain words."""

import json
import re

from bogey.formats.conditions import condition_keys
from bogey.formats.design_table import design_table, unused_name
from bogey.formats.orders.scanner import tidy
from bogey.formats.orders.writer import decimal
from bogey.formats.sections import folded
from bogey.referee.muster.terms import Terms, identity_of
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.log import joined, plural
from bogey.rules.purchases import Purchase

_PLAIN = re.compile(
    r"(?!.* (at \(?[-+0-9]|course [0-9]|with\b|x ?[0-9]))\w[\w '/()-]*", re.IGNORECASE
)


def _written(name: str) -> str:
    name = tidy(name)
    return name if _PLAIN.fullmatch(name) else json.dumps(name, ensure_ascii=False)


def purchase_lines(fleet: list[Purchase], terms: Terms | None) -> list[str]:
    """A design that is not on sale is written out first."""
    offers = terms.offered() if terms else {}
    by_class = {key: offer.name for key, offer in offers.items()}
    taken = {"none", "nothing", *map(folded, by_class.values())}
    headings: dict[Design, str] = {}
    lines = []
    for design in dict.fromkeys(ship.design for ship in fleet):
        key = identity_of(design)
        if key not in by_class:
            by_class[key] = unused_name(design.name, taken)
            lines.append(f"design {_written(by_class[key])} {json.dumps(design_table(design))}")
        headings[design] = by_class[key]
    for ship in fleet:
        words = [f"buy {headings[ship.design]} as {_written(ship.name)}"]
        if ship.place is not None:
            words.append(f"at {decimal(ship.place[0])}, {decimal(ship.place[1])}")
        if ship.course:
            words.append(f"course {ship.course}")
        if damage := condition_keys(ship.condition, ship.design):
            words.append(f"with {json.dumps(damage)}")
        lines.append(" ".join(words))
    return lines or ["buy none"]


def purchase_words(fleet: list[Purchase] | None, terms: Terms, mates: list[Purchase]) -> list[str]:
    """A sentence for each ship, and the total. `mates` are what team-mates have bought."""
    if fleet is None:
        return ["You buy no ships." if mates else "Standing orders buy your fleet."]
    costs = {design: terms.cost(design) for design in {ship.design for ship in fleet}}
    lines = [
        f"{ship.name}: {ship.design.name} class, {costs[ship.design]:,} points." for ship in fleet
    ]
    spent = terms.spent([*fleet, *mates])
    others = f", with your team-mates' {len(mates)}," * bool(mates)
    total = f"{spent:,} of your {terms.points:,} points, leaving {terms.points - spent:,}"
    return [*lines, f"{plural(len(fleet), 'ship')}{others} for {total}."]


def purchase_cautions(fleet: list[Purchase] | None, view: View, mates: list[Purchase]) -> list[str]:
    """What is legal about a fleet, and probably not meant."""
    terms, sensors = view.terms, view.book.sensors
    assert terms is not None
    if fleet is None:
        return []
    cautions = []
    spent = terms.spent([*fleet, *mates])
    if 100 * spent < terms.points * view.book.rulings.whole("muster_share"):
        cautions.append(f"{terms.points - spent:,} points are unspent, and count for nothing.")
    offered = terms.offered()
    for design in dict.fromkeys(ship.design for ship in fleet):
        names = dict.fromkeys(system.name for system in terms.idle_systems(design))
        if names and identity_of(design) not in offered:
            useless = f"{joined(list(names))}, which {sensors.name} sensors do not use"
            cautions.append(f"The {design.name} class pays for {useless}.")
    return cautions
