"""A price study in words, tables and charts."""

from collections.abc import Sequence
from typing import Final

from bogey.lab.prices.formulas import Formula, formulas
from bogey.lab.prices.inquiry import TOO_CHEAP, TOO_DEAR
from bogey.lab.prices.purchases import ALTERNATIVES
from bogey.lab.prices.study import PriceStudy
from bogey.lab.prices.topics import TOPICS
from bogey.lab.reports.charts import Chart
from bogey.lab.reports.figures import CANNOT_TELL, Figure, percent, signed_percent, tenths, whole
from bogey.lab.reports.results import Cell, Results, Table, provenance
from bogey.lab.tactics.trust import NOT_SEARCHED, STILL_TO_GAIN, trust_verdict
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.trials.variations import NUDGE
from bogey.rules.log import joined
from bogey.sensors.catalogue import is_built_in

PLAIN: Final = "as given"
UNTRIED: Final = "-"


def price_results(study: PriceStudy, command: str = "") -> Results:
    """`command` is the one that repeats it."""
    title = f"Fair prices in {study.scenario.name}"
    repeat = provenance(command, study.seed, "--replay battle.html")
    results = Results(title, study.scenario, assumptions(study), repeat)
    results.tables, results.charts = [prices_table(study)], [price_chart(study)]
    if study.interrupted:
        results.verdict.append("Stopped early.")
    results.verdict.append(" ".join(price_verdict(study)))
    if not study.plain[0].question.doctrine:
        results.tables.append(tactics_table(study))
        unclaimed = [each for inquiry in study.plain for each in inquiry.unclaimed]
        results.verdict.append(trust_verdict(sum(unclaimed, Ratio()).gap()))
    for topic in study.topics:
        results.verdict.append(variation_verdict(study, topic))
        if study.about(topic):
            results.tables.append(variation_table(study, topic))
            results.charts.append(price_chart(study, topic))
    if fitted := fitted_formulas(study):
        results.tables.append(formula_table(fitted))
        results.verdict.append(formula_verdict(fitted))
    return results


def system_names(names: Sequence[str]) -> str:
    """Such as "class 1", "classes 2 and 3" or "class 1 and beam-2"."""
    if len(names) > 1 and all(name.startswith("class ") for name in names):
        return "classes " + joined([name.removeprefix("class ") for name in names])
    return joined(names)


def _rate(study: PriceStudy) -> float | None:
    """The list's points per mass, if every system under test has the same."""
    questions = [inquiry.question for inquiry in study.plain]
    if all(q.of_suite and is_built_in(type(q.scenario.book.sensors)) for q in questions):
        rulings = study.scenario.book.rulings
        by_hull = any(rulings.series("suite_hull_percents"))
        return None if by_hull else rulings.number("suite_points_per_mass")
    rates = {q.bill.points / q.bill.mass if q.bill.mass else None for q in questions}
    return rates.pop() if len(rates) == 1 else None


def prices_table(study: PriceStudy) -> Table:
    rows: list[list[Cell]] = [
        [
            inquiry.question.name,
            f"{inquiry.question.bill.mass:.3g}",
            Figure(inquiry.fair_points_per_mass(), tenths),
            Figure(inquiry.fair_points(), whole),
            inquiry.verdict(),
            Figure(inquiry.still_to_gain(), signed_percent, NOT_SEARCHED),
        ]
        for inquiry in study.plain
    ]
    heads = ["System", "Mass", "Fair points per mass", "Fair points", "List price is"]
    return Table("Break-even prices", [*heads, STILL_TO_GAIN], rows)


def tactics_table(study: PriceStudy) -> Table:
    rows: list[list[Cell]] = [
        [f"{inquiry.question.name}: {who}", name, percent(chance)]
        for inquiry in study.plain
        for who, mix in zip(("buyer", "rival"), inquiry.game.mixes, strict=True)
        for name, chance in mix.items()
    ]
    return Table("Tactics", ["Side", "Bot", "Share"], rows)


def price_verdict(study: PriceStudy) -> list[str]:
    rate = _rate(study)
    listed = "the list price" if rate is None else f"{rate:g} points a mass"
    found: dict[str, list[str]] = {TOO_CHEAP: [], TOO_DEAR: [], CANNOT_TELL: []}
    for inquiry in study.plain:
        found[inquiry.verdict()].append(inquiry.question.name)
    clear = [
        f"{word} for {system_names(found[word])}" for word in (TOO_CHEAP, TOO_DEAR) if found[word]
    ]
    said = [f"{listed.capitalize()} is {', and '.join(clear)}."] if clear else []
    if found[CANNOT_TELL]:
        unclear = system_names(found[CANNOT_TELL])
        said.append(f"Cannot tell whether {listed} is high or low for {unclear}.")
    return said


def _by_setting(study: PriceStudy, topic: str) -> dict[str, list[Estimate | str | None]]:
    """For each setting, the fair points per mass of each system under test, or `UNTRIED`."""
    grid: dict[str, list[Estimate | str | None]] = {}
    grid[PLAIN] = [inquiry.fair_points_per_mass() for inquiry in study.plain]
    for inquiry, plain in study.about(topic):
        row = grid.setdefault(inquiry.question.setting, [UNTRIED] * len(study.plain))
        row[study.plain.index(plain)] = inquiry.fair_points_per_mass()
    return grid


def variation_table(study: PriceStudy, topic: str) -> Table:
    rows: list[list[Cell]] = [
        [setting, *(each if isinstance(each, str) else Figure(each, tenths) for each in row)]
        for setting, row in _by_setting(study, topic).items()
    ]
    heads = ["Setting", *(each.question.name for each in study.plain)]
    return Table(f"{TOPICS[topic].title}: fair points per mass", heads, rows)


def variation_verdict(study: PriceStudy, topic: str) -> str:
    """A price counts as moved only past what chance would do to one of this many comparisons."""
    pairs = study.about(topic)
    if not pairs:
        return f"{TOPICS[topic].title}: there is nothing else to try."
    changes: dict[str, dict[str, list[str]]] = {it.question.setting: {} for it, _ in pairs}
    unknown = 0
    for inquiry, plain in pairs:
        fair, before = inquiry.fair_points_per_mass(), plain.fair_points_per_mass()
        if fair is None or before is None:
            unknown += 1
        elif fair.differs_from(before, len(pairs)):
            now = inquiry.verdict()
            if now in (CANNOT_TELL, plain.verdict()):
                now = "up" if fair.value > before.value else "down"
            changes[inquiry.question.setting].setdefault(now, []).append(inquiry.question.name)
    said = [_change(setting, ways) for setting, ways in changes.items() if ways]
    if not said and unknown < len(pairs):
        said.append("no change in price is larger than chance would explain")
    if unknown:
        said.append(f"cannot tell in {unknown} of {len(pairs)} cases")
    return f"{TOPICS[topic].title}: {'; '.join(said)}."


def _change(setting: str, ways: dict[str, list[str]]) -> str:
    does = "changes the verdict" if TOO_CHEAP in ways or TOO_DEAR in ways else "moves the price"
    found = ", ".join(f"{system_names(names)} {way}" for way, names in ways.items())
    return f"'{setting}' {does} ({found})"


def price_chart(study: PriceStudy, topic: str = "") -> Chart:
    rate = _rate(study)
    return Chart(
        f"{TOPICS[topic].title}: fair points per mass" if topic else "Fair points per mass",
        [inquiry.question.name for inquiry in study.plain],
        _by_setting(study, topic),
        lambda points: f"{round(points, 1) + 0.0:g}",
        rule=None if rate is None else (rate, f"List price: {rate:g}"),
    )


def fitted_formulas(study: PriceStudy) -> list[Formula]:
    """Only prices on several sizes of hull can tell one formula from another."""
    return formulas([inquiry for inquiry, _ in study.about("hull")])


def formula_table(fitted: Sequence[Formula]) -> Table:
    rows: list[list[Cell]] = [
        [each.words, f"{each.inside} of {each.of}", round(each.misfit, 1)] for each in fitted
    ]
    heads = ["A suite's points", "Intervals that hold it", "Misfit (1 is chance)"]
    return Table("Formulas against the prices by size of hull", heads, rows)


def formula_verdict(fitted: Sequence[Formula]) -> str:
    listed, best, *_ = fitted
    if listed.fits() or best.inside <= listed.inside:
        return "These battles cannot tell the list price from a better formula."
    counts = f"inside {best.inside} of {best.of} intervals against the list's {listed.inside}"
    if best.fits():
        return f"A better formula is {best.words}, {counts}."
    return f"No simple formula fits them all; the closest is {best.words}, {counts}."


def _tactics_used(study: PriceStudy) -> str:
    if doctrine := study.plain[0].question.doctrine:
        return f"Both sides kept to the doctrine {doctrine}."
    if any(inquiry.still_to_gain() for inquiry in study.inquiries()):
        return "Each side searched for its tactics on other seeds than those scored."
    return "There were too few battles to search for tactics, so both sides played default."


def assumptions(study: PriceStudy) -> list[str]:
    question = study.plain[0].question
    carriers = question.carriers
    ships = {0: "every ship", 1: "its largest ship"}.get(carriers, f"its {carriers} largest ships")
    battles = max(inquiry.battles for inquiry in study.inquiries())
    said = [
        "Bots played, not people.",
        f"A price is fair if a fleet that fits the system to {ships} wins half its battles "
        f"against one that spends as much on {ALTERNATIVES[question.against]}; a draw counts half.",
        "Both pay for the larger hull and drive that the mass needs, so a system that does "
        "nothing has a fair price below 0.",
        _tactics_used(study),
        f"Each price took up to {battles:,} battles, with the sides swapped on the same seed and "
        f'each ship up to {NUDGE:g}" off its listed x and y.',
        "Brackets hold 95% intervals, which allow for the dice and for what one more search "
        "gained, but not for better play than the bots'.",
    ]
    if study.scenario.public_points:
        said.append("The secret fleets were bought once, from the seed, and fought every battle.")
    given, played = study.scenario.sensors, question.scenario.sensors
    if given != played:
        said.append(f"The battles were under {played} sensors, not the scenario's {given}.")
    return said
