"""A side's report in a few lines, the weightiest first, so that any start of it makes sense."""

from bogey.formats.orders.sheet import question
from bogey.formats.plain_text import printable
from bogey.formats.reports.news import news
from bogey.referee.view import View

_MOST_NAMED = 8


def _listing(title: str, items: list[str]) -> list[str]:
    more = f", and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return [f"{title}: {', '.join(items[:_MOST_NAMED])}{more}."] if items else []


def summary(view: View, told: str = "") -> str:
    """News is left out if it is already in what has been `told`."""
    lines = []
    if view.outcome:
        lines.append(f"{view.outcome.winner} wins." if view.outcome.winner else "A draw.")
    elif view.decision and not view.decision.answered:
        lines.append(f"Please {question(view, view.decision)}.")
    ships = [ship for ship in view.ships if ship.flying]
    contacts = view.picture.contacts
    lines += _listing("Your hulls", [f"{s.name} {s.hull}/{s.design.hull}" for s in ships])
    lines += _listing(
        "Contacts", [f"{c.label} ({c.name})" if c.name else c.label for c in contacts]
    )
    lines += [f"- {item}" for item in news(view) if item not in told]
    return "\n".join(map(printable, lines))
