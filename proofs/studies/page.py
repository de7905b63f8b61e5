"""The findings as Markdown: the verdicts, and then the tables with their methods."""

import re
from textwrap import fill
from typing import Final

from bogey.lab.reports.figures import percent
from bogey.lab.reports.results import Table
from bogey.lab.worth.results import SMALL_GAIN
from proofs.studies import tables, verdicts
from proofs.studies.doctrines import SEARCHED
from proofs.studies.figures import POSTED, Figures, Market, Options
from proofs.studies.spread import CRUISER
from proofs.studies.tariffs import FAIR
from proofs.studies.wording import typed

WIDTH: Final = 100


def _text(*sentences: str, indent: str = "") -> str:
    """A line never breaks inside code or a link."""
    text = " ".join(sentence for sentence in sentences if sentence)
    joined = re.sub(r"`[^`]*`|\[[^]]*\]\(", lambda it: it[0].replace(" ", "\0"), text)
    wrapped = fill(
        joined, WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )
    return wrapped.replace("\0", " ")


def _answer(asked: str, *said: str) -> str:
    return _text(f"- **{asked}**", *said, indent="  ")


def _table(table: Table) -> str:
    rows = [table.heads, ["---"] * len(table.heads), *table.rows]
    return f"**{table.title}**\n\n" + "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def _battles_a_pair(market: Market) -> int:
    row = next(iter(next(iter(market.musters.values())).values()))
    return 2 * next(iter(row.values())).seeds


def _on_options(asked: str, found: Options) -> list[str]:
    answers = [
        _answer(asked, verdicts.paying(found)),
        _answer("Which never clearly pay?", verdicts.never_paying(found)),
    ]
    if remedies := verdicts.remedies(found):
        answers.append(_answer("What small change of rule would help?"))
        answers += [_text("  -", said, indent="    ") for said in remedies]
    return [*answers, _answer("What is information worth?", verdicts.information(found))]


def _verdicts(figures: Figures) -> list[str]:
    prices = figures.prices
    suites = [
        _answer(
            f"Is {POSTED.per_mass} points a mass fair?",
            verdicts.fairness(prices.posted),
            verdicts.by_hull(prices.posted),
            verdicts.arcs(prices),
        ),
        _answer("What should a suite cost?", verdicts.advice(prices.proposed)),
        *_on_options("Which options pay?", figures.suites),
    ]
    locks = [
        _answer("Does a doctrine dominate?", verdicts.dominance(figures.doctrines)),
        *_on_options("Which uses of a FireCon pay?", figures.locks),
        _answer("How many extra rolls?", verdicts.extra_rolls(figures.rolls)),
    ]
    trust = _text(
        verdicts.trust(verdicts.searches(figures)), verdicts.misuse([figures.suites, figures.locks])
    )
    answers = ["## Suites", "\n".join(suites), "## Locks", "\n".join(locks)]
    return [*answers, "## How far to trust this", trust]


def _prices(figures: Figures) -> list[str]:
    proposed = figures.prices.proposed
    return [
        "### Prices",
        _text(
            f"For each of {len(proposed.musters)} pairs of fleets, a side picks one class in",
            "secret, and the side that pays less spends the difference on beams and hull. Both pay",
            "for the hull and drive that the mass needs. Each pair of choices fought",
            f"{_battles_a_pair(proposed)} battles with each. A price is fair if the buyer",
            f"wins {50 - FAIR}% to {50 + FAIR}%. *Best buy* is how often a side",
            "should make that choice, allowing for luck in the results. *Six arcs* is the wins",
            "of a class with six arcs against the same class with no extra arcs, at the post's",
            "price.",
        ),
        _table(tables.classes(figures.prices)),
        _table(tables.musters(figures.prices)),
        _text(
            "Each class kept one set of tactics in every fleet. [`bogey price`](lab.md#prices)",
            "fits the tactics to one fleet, so its prices for that fleet can be much higher.",
        ),
        _text(
            "The new list was fitted to these fleets on other seeds. To play it, put this in a",
            "scenario:",
        ),
        "\n".join(["```toml", "[rules]", *tables.settings(proposed.tariff.rules()), "```"]),
    ]


def _options(figures: Figures) -> list[str]:
    return [
        "### Options",
        _text(
            "These come from [`bogey worth`](lab.md#what-an-option-is-worth). An option pays if",
            f"it wins {percent(0.5 + SMALL_GAIN)} or more, and luck would not explain it. Bold",
            "marks such a result, or as clear a loss. One option can stand in for another, so",
            "their effects do not add up. `blind-battle` has new secret fleets and terrain in each",
            "battle. Under `suites`, a ship with no suite was given class 2, or class 3 from mass",
            f"{CRUISER}. The changes of rule were tried with no search for tactics.",
        ),
        _table(tables.options("suites", figures.suites)),
        _table(tables.options("locks", figures.locks)),
        _table(tables.remedies([figures.suites, figures.locks])),
    ]


def _doctrines(figures: Figures) -> list[str]:
    found = figures.doctrines.found
    return [
        "### Doctrines and dice",
        _text(
            "A [doctrine](bots.md#doctrines) dominates if it clearly wins more than half its",
            "battles, and no other clearly beats it in any scenario.",
            f"`{SEARCHED}` plays {typed(found)}."
            if found
            else "A search found none better than those named.",
        ),
        _table(tables.doctrines(figures.doctrines)),
        _table(tables.rolls(figures.rolls)),
    ]


def _searches(figures: Figures) -> list[str]:
    return [
        "### One more search",
        _text(
            "After [the search for tactics](lab.md#the-search-for-tactics), each side looked once",
            "more for a better reply, and played it on fresh seeds. The figure is the change in",
            "its share of wins: the mean over sides and options, or for the doctrines the better",
            "side's.",
        ),
        _table(tables.searches(verdicts.searches(figures))),
    ]


def page(figures: Figures) -> str:
    opening = _text(
        "What the [suites](suites.md) and [locks](locks.md) rules do in play, over a spread of",
        "fleets, terrain and goals. **Bots played, not people.** They are hard to bluff, and an",
        "option that they use badly looks poor. An option's figure is the share of battles that a",
        "side wins against one that may not use it, so 50% means no help. A draw counts half.",
    )
    method = _text(
        f"`python -m proofs.findings` plays these {sum(figures.battles.values()):,} battles and",
        f"writes this page (seed `{figures.seed}`, rules version {figures.rules_version}).",
        "Brackets hold 95% intervals. [The lab](lab.md) asks the same questions of your own fleets",
        "and rulings.",
    )
    parts = (_prices, _options, _doctrines, _searches)
    evidence = [block for part in parts for block in part(figures)]
    blocks = ["# Findings", opening, *_verdicts(figures), "## The tables", method, *evidence]
    return "\n\n".join(blocks) + "\n"


def with_summary(readme: str, figures: Figures) -> str:
    """The README with its paragraph on the findings written anew."""
    paragraph = rf"^{verdicts.SUMMARY_OPENS}.*?(?=\n\n)"
    summary = _text(verdicts.summary(figures))
    written, found = re.subn(paragraph, lambda _: summary, readme, flags=re.DOTALL | re.MULTILINE)
    if found != 1:
        raise ValueError(f"the README needs one paragraph that opens '{verdicts.SUMMARY_OPENS}'")
    return written
