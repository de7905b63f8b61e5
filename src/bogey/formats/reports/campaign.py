"""A campaign as one view knows it: the battles, the score, and the side's own record."""

from collections import Counter
from typing import Any

from bogey.formats.plain_text import bullets, wrapped
from bogey.formats.reports.units import lost_parts
from bogey.referee.campaign.carry import casualties
from bogey.referee.campaign.intelligence import is_certain, recalled
from bogey.referee.campaign.records import Campaign, Casualty, Dossier, Fought, Legacy
from bogey.referee.victory import is_lost
from bogey.referee.view import View
from bogey.rules.condition import condition_of
from bogey.rules.damage_sheet import DamageSheet
from bogey.rules.design import ON_PAPER, Design
from bogey.rules.log import joined, plural
from bogey.rules.units import Ship
from bogey.sensors.identity import identity
from bogey.sensors.picture import Contact

FOG_STAYS = "The truth and the seed are shown when the campaign is closed."


def campaign_in(view: View) -> Campaign:
    return view.campaign or Campaign(view.title)


def battles(view: View) -> list[Fought]:
    """Those that have been fought to their end, which may include the view's own."""
    fought, outcome = list(campaign_in(view).battles), view.outcome
    if outcome is not None:
        last = Fought(view.title, view.turn, outcome.winner, outcome.reason, view.commitment)
        last.points = {score.side: score.destroyed for score in outcome.scores}
        last.seed = outcome.seed
        fought.append(last)
    return fought


def wins(view: View) -> dict[str, int]:
    """The score: how many battles each side has won."""
    won = Counter(fought.winner for fought in battles(view))
    return {side: won[side] for side in [*view.sides, *filter(None, won)]}


def roster(view: View) -> list[Ship]:
    return [ship for ship in view.ships if not is_lost(ship)]


def has_sheet(design: Design | None) -> bool:
    """A ship from a table's roster has none here: its hull is a stand-in, and is never shown."""
    return design is not None and design.role != ON_PAPER


def damage_words(ship: Ship, view: View) -> str:
    damage = DamageSheet(ship.design, condition_of(ship, view.groups)).damage()
    if not has_sheet(ship.design):
        return ", ".join([*damage, "hull as on its own sheet"])
    return ", ".join(damage) or "undamaged"


def losses(view: View) -> list[Casualty]:
    latest = casualties(view.ships, view.book.sensors, campaign_in(view).number())
    return [*(view.legacy or Legacy()).losses, *latest]


def dossiers(view: View) -> tuple[Dossier, ...]:
    """What the side knew of the enemy's ships as this battle began."""
    return view.legacy.intelligence if view.legacy else ()


def intelligence(view: View) -> tuple[Dossier, ...]:
    """For the side's record: once this battle is over, with what it taught."""
    return dossiers(view) if view.final_intelligence is None else view.final_intelligence


def _parts_out(contact: Contact) -> list[str] | None:
    design, sheet = contact.design, contact.sheet
    return lost_parts(design, sheet.status) if design and sheet else None


def last_seen(dossier: Dossier) -> str:
    """As in "Last seen in battle 1, with hull 9 of 15; beam-2.1 out."."""
    contact, when = dossier.contact, f"in battle {dossier.battle}"
    if dossier.destroyed:
        return f"Destroyed {when}."
    design, sheet = contact.design, contact.sheet
    if design is None or sheet is None or not has_sheet(design):
        scored = f" You scored {contact.scored} on it." if contact.scored else ""
        return f"Last seen {when}; its damage was not seen.{scored}"
    facts = f"hull {sheet.hull} of {design.hull}"
    facts += f" and armour {sheet.armour} of {design.armour}" if design.armour else ""
    out = _parts_out(contact)
    return f"Last seen {when}, with {facts}{f'; {joined(out)} out' if out else ''}."


def dossier_words(dossier: Dossier) -> str:
    return f"{identity(dossier.contact)}. {last_seen(dossier)}"


def known_of(view: View, contact: Contact) -> list[tuple[str, Dossier]]:
    """What was known of a contact that has been identified again, each with how sure that is."""
    return [
        ("You have met it before" if is_certain(each, contact) else "You may have met it", each)
        for each in recalled(dossiers(view), contact)
    ]


def met_again(view: View) -> list[str]:
    """What was known of the contacts on the plot. Those that may be the same ships share a line."""
    labels: dict[tuple[tuple[str, Dossier], ...], list[str]] = {}
    for contact in view.picture.contacts:
        if known := known_of(view, contact):
            labels.setdefault(tuple(known), []).append(contact.label)
    lines = []
    for alike, contacts in labels.items():
        ships = " Or: ".join(dict.fromkeys(dossier_words(dossier) for _, dossier in alike))
        lines.append(f"{', '.join(contacts)}: {alike[0][0]}: {ships}")
    return lines


def intelligence_json(view: View, known: tuple[Dossier, ...]) -> list[dict[str, Any]]:
    """`contacts` are those on the plot that each may be."""
    met: dict[Dossier, list[str]] = {}
    for contact in view.picture.contacts:
        for dossier in recalled(known, contact):
            met.setdefault(dossier, []).append(contact.label)
    return [_dossier_json(dossier) | {"contacts": met.get(dossier, [])} for dossier in known]


def _dossier_json(dossier: Dossier) -> dict[str, Any]:
    contact = dossier.contact
    sheet = contact.sheet if has_sheet(contact.design) else None
    return {
        "side": contact.side,
        "name": contact.name,
        "design": contact.class_name,
        "mass": contact.mass,
        "hull": 0 if dossier.destroyed else sheet.hull if sheet else None,
        "armour": sheet.armour if sheet else None,
        "lost": _parts_out(contact),
        "scored": contact.scored,
        "destroyed": dossier.destroyed,
        "battle": dossier.battle,
        "sightings": list(dossier.sightings),
    }


def campaign_json(view: View) -> dict[str, Any]:
    campaign = campaign_in(view)
    return {
        "name": campaign.name,
        "battle": campaign.number(),
        "sealed": view.sealed,
        "weeks": campaign.weeks,
        "wins": wins(view),
        "battles": [
            {"scenario": each.title, "turn": each.turn, "winner": each.winner}
            | {"reason": each.reason, "commitment": each.commitment}
            | {"destroyed": each.points or None, "seed": each.seed or None}
            for each in battles(view)
        ],
        "losses": [
            {"name": each.name, "design": each.design.name}
            | {"points": each.points, "battle": each.battle}
            for each in (losses(view) if view.side in view.sides else [])
        ],
    }


def report_keys(view: View) -> dict[str, Any]:
    """What a campaign adds to the JSON report."""
    if view.campaign is None:
        return {}
    return {
        "campaign": campaign_json(view),
        "intelligence": intelligence_json(view, dossiers(view)),
    }


def score_words(view: View) -> str:
    return f"Battles won: {', '.join(f'{side} {won}' for side, won in wins(view).items())}."


def report_lines(view: View) -> list[str]:
    """What a campaign adds to the text report. All the intelligence comes only at first."""
    campaign = view.campaign
    if campaign is None:
        return []
    lines = wrapped(f"Battle {campaign.number()} of {campaign.name}. {score_words(view)}")
    met = met_again(view)
    if view.turn <= 1 and dossiers(view):
        lines += ["Enemy ships that you have identified:"]
        lines += bullets([dossier_words(dossier) for dossier in dossiers(view)])
    return lines + (["On the plot now:", *bullets(met)] if met else [])


def _class_and_points(lost: Casualty) -> str:
    return lost.design.name + (f", {plural(lost.points, 'point')}" if lost.points else "")


def campaign_text(public: View, views: list[View]) -> list[str]:
    """The campaign page for a terminal: what all know, and then the record of each of `views`."""
    campaign, results = campaign_in(public), []
    for number, each in enumerate(battles(public), 1):
        verdict = f"{each.winner} won" if each.winner else "a draw"
        points = [f" {side} destroyed {n:.10g} points." for side, n in each.points.items()]
        results.append(f"{number}. {each.title}: {verdict} on turn {each.turn}.{''.join(points)}")
    if not public.over:
        results.append(f"{campaign.number()}. {public.title}: being fought.")
    lines = [*wrapped(campaign.name.upper()), *bullets(results), *wrapped(score_words(public))]
    lines += wrapped(FOG_STAYS) if public.sealed else []
    for view in views:
        ships = [f"{s.name} ({s.design.name}): {damage_words(s, view)}." for s in roster(view)]
        lost = [
            f"{each.name} ({_class_and_points(each)}), in battle {each.battle}."
            for each in losses(view)
        ]
        known = [dossier_words(dossier) for dossier in intelligence(view)]
        for title, items in (("roster", ships), ("losses", lost), ("intelligence", known)):
            lines += [
                "",
                *wrapped(f"{view.side}'s {title}".upper()),
                *(bullets(items) or ["None."]),
            ]
    return lines


def page_json(public: View, views: list[View]) -> dict[str, Any]:
    """The same for a program."""
    records = {
        view.side: {
            "roster": [
                {"name": ship.name, "design": ship.design.name, "state": ship.state}
                | {"hull": ship.hull, "armour": ship.armour, "lost": ship.lost()}
                for ship in roster(view)
            ],
            "losses": campaign_json(view)["losses"],
            "intelligence": intelligence_json(view, intelligence(view)),
        }
        for view in views
    }
    known = {key: value for key, value in campaign_json(public).items() if key != "losses"}
    return known | {"sides": records}
