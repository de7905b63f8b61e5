"""The findings as Markdown: the verdicts, and then the tables with their methods."""

import json
import re
from textwrap import fill
from typing import Final

from bogey.lab.reports.figures import percent
from bogey.lab.reports.results import Table
from bogey.lab.worth.results import SMALL_GAIN
from proofs.studies import tables, verdicts
from proofs.studies.doctrines import SEARCHED
from proofs.studies.figures import Figures, Market
from proofs.studies.spread import CRUISER

WIDTH: Final = 100


def _text(*sentences: str, indent: str = "") -> str:
    """A line never breaks inside code or a link."""
    text = " ".join(sentence for sentence in sentences if sentence)
    joined = re.sub(r"`[^`]*`|\[[^]]*\]\(", lambda it: it[0].replace(" ", "\0"), text)
    wrapped = fill(
        joined, WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )
    return wrapped.replace("\0", " ")


def _answers(answers: dict[str, str]) -> str:
    return "\n".join(_text(f"- **{asked}**", said, indent="  ") for asked, said in answers.items())


def _table(table: Table) -> str:
    rows = [table.heads, ["---"] * len(table.heads), *table.rows]
    return f"**{table.title}**\n\n" + "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def _battles_a_pair(market: Market) -> int:
    row = next(iter(next(iter(market.musters.values())).values()))
    return 2 * next(iter(row.values())).seeds


def _verdicts(figures: Figures) -> list[str]:
    posted, proposed = figures.prices.posted, figures.prices.proposed
    suites = {
        f"Is {verdicts.price_list(posted)} fair?": f"It is {verdicts.fairness(posted)}, with their "
        f"base arcs. At that price {verdicts.buying(posted)}. {verdicts.arcs(posted)}",
        "What should a suite cost?": f"In points, {verdicts.price_list(proposed)}. Then "
        f"{verdicts.buying(proposed)}. Against a fleet with no suites, over all the musters, that "
        f"list is {verdicts.fairness(proposed)}. {verdicts.arcs(proposed)}",
        "Which options pay?": verdicts.paying(figures.suites),
        "What is the smallest change that helps?": verdicts.remedies(figures.suites),
    }
    locks = {
        "Does a doctrine dominate?": verdicts.dominance(figures.doctrines),
        "What is each use of a FireCon worth?": verdicts.duties(figures.locks),
        "What is the smallest change that helps?": verdicts.remedies(figures.locks),
        "How many extra rolls?": verdicts.extra_rolls(figures.rolls),
    }
    sight = {"suites": figures.suites, "locks": figures.locks}
    both = {
        "What is information worth?": " ".join(map(verdicts.information, sight, sight.values())),
        "How far can this be trusted?": verdicts.trust(figures),
    }
    return ["## Suites", _answers(suites), "## Locks", _answers(locks), "## Both", _answers(both)]


def _prices(figures: Figures) -> list[str]:
    posted, proposed = figures.prices.posted, figures.prices.proposed
    rules = [f"{key} = {json.dumps(value)}" for key, value in proposed.tariff.rules().items()]
    return [
        "## The price list",
        _text("To play the list, put this in a scenario:"),
        "\n".join(["```toml", "[rules]", *rules, "```"]),
        _text(
            "In a muster, each side picks one class in secret for all its ships, or for those",
            "named below. The side that pays less spends the difference on beams and hull, and",
            "both pay [carriage](lab.md#prices). The first six musters' fleets were bought in",
            "secret by standing orders. Each class searched for one set of tactics to use in",
            f"every muster. Each pair of classes then fought {_battles_a_pair(posted)} battles in",
            f"each muster at the post's price, and {_battles_a_pair(proposed)} at the list. The",
            "best choice is that table's equilibrium, so luck decides between classes that are",
            "close. A class is *unbeaten* where no other clearly beats it. The list was fitted to",
            "the same musters on other seeds, to share them evenly among the classes.",
        ),
        *map(_table, [tables.classes(posted), tables.classes(proposed)]),
        _table(tables.musters(figures.prices)),
    ]


def _options(figures: Figures) -> list[str]:
    return [
        "## The options",
        _text(
            "These are [`bogey worth`](lab.md#what-an-option-is-worth) over five scenarios. An",
            f"option *pays* if it clearly gains, and by {percent(SMALL_GAIN)} or more. Options",
            "stand in for each other, so gains do not add up. Bold marks a gain or loss that is",
            "clear within one scenario. `blind-battle` is mustered afresh for each battle, among",
            "terrain, and ships elsewhere start a few inches off their places. Under `suites`, a",
            f"ship with no suite is given class 2, or class 3 from mass {CRUISER}.",
        ),
        _table(tables.gains("suites", figures.suites)),
        _table(tables.gains("locks", figures.locks)),
        _text(
            "For an option that does not pay, a few changes were tried from the smallest up,",
            "until one worked. Both sides played `default`, with no search.",
        ),
        _table(tables.remedies([figures.suites, figures.locks])),
    ]


def _locks(figures: Figures) -> list[str]:
    found = [f"`{name}` ({percent(chance)})" for name, chance in figures.doctrines.found.items()]
    return [
        "## Doctrines and dice",
        _text(
            "A [doctrine](bots.md) dominates if it clearly beats each of the others over the",
            "spread, and clearly loses to none in any scenario.",
            f"`{SEARCHED}` is what a search over the spread found: {', '.join(found)}."
            if found
            else "A search over the spread found none better than those named.",
            "The dice were counted with `default` on both sides.",
        ),
        _table(tables.doctrines(figures.doctrines)),
        _table(tables.rolls(figures.rolls)),
    ]


def page(figures: Figures) -> str:
    opening = _text(
        "What the two posts' rules do in play. **Bots played, not people.** They cannot be",
        "bluffed as people can, and an option that they use badly looks poor. A *score* is a",
        "share of battles won, a draw counting half, and a *gain* is a score less 50%. Brackets",
        "hold 95% intervals.",
    )
    closing = _text(
        f"`python -m proofs.findings` plays these {sum(figures.battles.values()):,} battles and",
        f"writes this page (seed `{figures.seed}`, rules version {figures.rules_version}). [The",
        "lab](lab.md) asks the same questions of your own fleets and rulings.",
    )
    sections = [block for part in (_verdicts, _prices, _options, _locks) for block in part(figures)]
    return "\n\n".join(["# Findings", opening, *sections, closing]) + "\n"


def with_summary(readme: str, figures: Figures) -> str:
    """The README with its paragraph on the findings written anew."""
    paragraph = rf"^{verdicts.SUMMARY_OPENS}.*?(?=\n\n)"
    summary = _text(verdicts.summary(figures))
    written, found = re.subn(paragraph, lambda _: summary, readme, flags=re.DOTALL | re.MULTILINE)
    if found != 1:
        raise ValueError(f"the README needs one paragraph that opens '{verdicts.SUMMARY_OPENS}'")
    return written
