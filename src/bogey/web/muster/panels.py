"""What the muster page shows of a draft. All of it comes from the side's view and its own seats."""

from collections import Counter
from typing import Literal

from pydantic import Field

from bogey.draw.sheet import condition_sheet
from bogey.formats.bodies import Body
from bogey.formats.muster.report import points_lines
from bogey.formats.muster.writer import purchase_cautions
from bogey.referee.muster.terms import identity_of
from bogey.rules.purchases import Offer
from bogey.web.muster.draft import MOST_UPLOAD, SUITES, FleetDraft
from bogey.web.pages import render


class Looking(Body):
    """What the page has open: the offer or ship called `name`, and a suite for that ship."""

    tab: Literal["buy", "fleet", "bring"] = "buy"
    name: str = Field(default="", max_length=500)
    suite: int | None = Field(default=None, ge=0, lt=len(SUITES))


def panels(draft: FleetDraft, looking: Looking, sent: str | None, places: bool) -> dict[str, str]:
    """By element id. With `places`, a ship is given its place as it is bought."""
    terms, ships, fault = draft.terms, draft.ships, draft.fault()
    keys = {design: identity_of(design) for design in {ship.design for ship in ships}}
    counts, offered = Counter(keys[ship.design] for ship in ships), terms.offered()
    offers_by_fleet: dict[str, list[tuple[Offer, int]]] = {}
    for offer in draft.offers.values() if looking.tab == "buy" else []:
        offers_by_fleet.setdefault(offer.fleet, []).append(
            (offer, counts[identity_of(offer.design)])
        )
    shown = {
        "draft": draft,
        "view": draft.view,
        "terms": terms,
        "looking": looking,
        "left": terms.points - terms.spent([*ships, *draft.mates]),
        "offers_by_fleet": offers_by_fleet,
        "faults": {d: "" if key in offered else terms.own_fault(d) for d, key in keys.items()},
        "fault": fault,
        "cautions": [] if fault else purchase_cautions(ships, draft.view, draft.mates),
        "sent": sent,
        "is_sent": sent == draft.text(),
        "places": places,
        "points_lines": points_lines(draft.view),
        "suites": SUITES,
        "most_upload": MOST_UPLOAD,
        "sheet": condition_sheet,
    }
    parts = {"muster": "panel", "muster-bar": "bar"}
    return {id: render(f"muster/{part}.html", **shown) for id, part in parts.items()}
