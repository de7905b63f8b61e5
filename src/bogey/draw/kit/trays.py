"""Which counters a game needs. The count comes from what is public, so it tells nothing."""

from markupsafe import Markup

from bogey.draw.counters import bogey_counter, chit, side_mark
from bogey.draw.kit.papers import Papers
from bogey.draw.sides import short_names
from bogey.draw.svg import el

LABELS_AHEAD = 12
"""Under `suites` nobody may know how many ships there are, so each side gets this many spare."""
BLANKS = 4
BOGEYS_A_PAGE = 35
MOST_CHITS = 40


def bogeys(papers: Papers) -> list[Markup]:
    view = papers.view
    if view.book.sensors.public:
        ships = [contact for contact in view.picture.contacts if contact.is_ship]
        spare = [bogey_counter() for _ in range(BLANKS if ships else 24)]
        return [bogey_counter(contact.label, contact.side, view.sides) for contact in ships] + spare
    counters = []
    for side in view.sides:
        on_table = papers.board.of(side) if papers.board else []
        seen = [int(piece.label[1:]) for piece in on_table if piece.label[1:].isdecimal()]
        last = max(seen, default=0)
        numbers = [*seen, *range(last + 1, last + 1 + LABELS_AHEAD)]
        counters += [bogey_counter(f"C{number}", side, view.sides) for number in numbers]
    return counters + [bogey_counter()] * min(BLANKS, -len(counters) % BOGEYS_A_PAGE)


def key(papers: Papers) -> list[tuple[Markup, str]]:
    """Each side's mark, and its name as the counters have it and in full."""
    sides, box = papers.view.sides, "-10 -10 20 20"
    return [
        (
            el("svg", "counter mark", side_mark(side, sides), viewBox=box),
            side if short == side else f"{short}: {side}",
        )
        for side, short in short_names(sides).items()
    ]


def chits(papers: Papers) -> list[Markup]:
    view = papers.view
    ships = min(MOST_CHITS, len(view.picture.contacts) or 18)
    if "lock" in view.book.sensors.symbols:
        wanted = [("active", "", ships), ("painted", "", ships), ("lock", "", ships)]
        wanted += [("ecm", "1", ships // 2), ("ecm", "2", ships // 3), ("ecm", "3", 1)]
    else:
        wanted = [("active", "", ships), ("fighters", "", 6), ("salvo", "", 6)]
        if not view.book.sensors.public:
            wanted += [("marker", "", len(view.sides))]
    return [chit(kind, words) for kind, words, count in wanted for _ in range(count)]
