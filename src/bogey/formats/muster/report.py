"""What a report and an order sheet say of a muster."""

from typing import Any

from bogey.formats.plain_text import bullets, printable, table, wrapped
from bogey.referee.muster.terms import Terms
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.notation import system_text, systems_text, thrust_text
from bogey.rules.purchases import Purchase


def example_purchase(terms: Terms) -> str:
    """A legal answer."""
    for offer in terms.offers:
        if not terms.fault([Purchase("Example", offer.design)]):
            return f"buy {offer.name}"
    return "auto"


def _design(design: Design, terms: Terms) -> dict[str, Any]:
    return {"design": design.name, "mass": design.mass, "points": terms.cost(design)}


def muster_json(view: View) -> dict[str, Any] | None:
    """While the side musters: its terms, and the `fleet` that it has sent, if it has."""
    terms, bought = view.terms, view.bought
    if terms is None:
        return None
    return {
        "points": terms.points,
        "own_designs": terms.own_designs,
        "most_ships": terms.most_ships,
        "offers": [
            {"name": offer.name, "fleet": offer.fleet or None, "role": offer.design.role}
            | _design(offer.design, terms)
            | {key: getattr(offer.design, key) for key in ("hull", "armour", "thrust")}
            | {"systems": [system_text(system) for system in offer.design.systems]}
            for offer in terms.offers
        ],
        "fleet": None
        if bought is None
        else [{"name": ship.name, **_design(ship.design, terms)} for ship in bought],
    }


def points_lines(view: View) -> list[str]:
    """A sentence for each side that musters, with as much as this reader knows."""
    lines = []
    for side, points in view.points or []:
        has = "a secret number of" if points is None else f"{points:,}"
        spent = next((f", and spent {n:,}" for name, n in view.spent if name == side), "")
        lines.append(f"{side} musters in secret, with {has} points{spent}.")
    return lines


def muster_text(view: View) -> list[str]:
    """Who has how many points; and while the side musters, what it has sent and what is on sale."""
    lines, terms = bullets(points_lines(view)), view.terms
    if terms is None:
        return lines
    if view.bought:
        ships = ", ".join(f"{ship.name} ({ship.design.name})" for ship in view.bought)
        lines += ["", *wrapped(f"You have bought, for {terms.spent(view.bought):,}: {ships}.")]
    lines += ["", *wrapped(_own_designs(terms))]
    rows = [
        [o.name, o.design.role, str(o.design.mass), str(terms.cost(o.design)), o.fleet]
        for o in terms.offers
    ]
    headings = ["On sale", "Role", "Mass", "Points", "Fleet"]
    builds = [_build(offer.design) for offer in terms.offers]
    return lines + (["", *table(headings, rows, builds)] if rows else [])


def _build(design: Design) -> str:
    """What a buyer needs to know of a design that they may have no sheet for."""
    if design.decoy:
        return "A decoy."
    figures = [f"Hull {design.hull}", f"thrust {thrust_text(design.thrust, design)}"]
    figures += [f"armour {design.armour}"] * bool(design.armour)
    return f"{', '.join([*figures, *systems_text(design)])}."


def _own_designs(terms: Terms) -> str:
    if not terms.own_designs:
        return "You may buy only what is on sale. Prices include fighters."
    return (
        "You may also bring a ship file or share link of your own, if each design's parts fit its "
        "mass and none is inert. Prices include fighters."
    )


def muster_sheet(view: View, heading: list[str], decision: int) -> str:
    """A sheet whose every purchase is a comment, to be made a line by taking its # away."""
    terms = view.terms
    assert terms is not None
    advice = (
        "Take the # from a line to buy that ship. Add 'x2' for two, or 'as Vega' to name it. "
        "If you buy nothing, standing orders buy a fleet for you."
    )
    lines = [*heading, *wrapped(advice, "# ", "# ", 68), f"decision {decision}"]
    for fleet in dict.fromkeys(offer.fleet for offer in terms.offers):
        lines += ["", *wrapped(f"{fleet or 'The scenario'}:", "## ", "## ", 68)]
        for offer in (offer for offer in terms.offers if offer.fleet == fleet):
            facts = f"{terms.cost(offer.design)} points, mass {offer.design.mass}"
            lines.append(f"# buy {printable(offer.name)}  # {facts}")
    return "\n".join([*lines, ""])
