"""What the options are worth, in words, tables and a chart."""

from typing import Final

from bogey.lab.reports.charts import Chart
from bogey.lab.reports.figures import CANNOT_TELL, Figure, percent, signed_percent
from bogey.lab.reports.results import Cell, Results, Table, provenance
from bogey.lab.tactics.trust import NOT_SEARCHED, STILL_TO_GAIN, trust_verdict
from bogey.lab.trials.stats import Estimate
from bogey.lab.trials.variations import NUDGE
from bogey.lab.worth.restrictions import SIGHT
from bogey.lab.worth.study import OptionWorth, WorthStudy
from bogey.rules.log import joined

PAYS: Final = "pays"
NO_EFFECT: Final = "changed no battle"
MISUSED: Final = "better left unused"
LITTLE: Final = "worth little or nothing"
SMALL_GAIN: Final = 0.03
"""An option that gains less is worth little, however sure the gain."""
FAIR_TRIAL: Final = 0.1
"""With a wider interval than this, an option that changed no battle has had too few chances."""
LOPSIDED: Final = 0.85


def worth_results(study: WorthStudy, command: str = "") -> Results:
    """`command` is the one that repeats it."""
    title = f"What each option is worth in {joined([each.name for each in study.scenarios])}"
    repeat = provenance(command, study.seed)
    results = Results(title, study.scenarios[0], assumptions(study), repeat)
    results.tables = [worth_table(study), tactics_table(study)]
    if len(study.scenarios) > 1:
        results.tables.insert(1, scenario_table(study))
    results.charts = [worth_chart(study)]
    results.verdict = ["Stopped early."] if study.interrupted else []
    results.verdict += [" ".join(worth_verdict(study)), trust_verdict(study.still_to_gain)]
    return results


def matters(gain: Estimate) -> bool:
    """Whether a gain or a loss is both more than luck and, as it is printed, not small."""
    return not gain.holds(0) and round(abs(gain.value), 2) >= SMALL_GAIN


def pays(gain: Estimate) -> bool:
    return gain.value > 0 and matters(gain)


def option_verdict(option: OptionWorth) -> str:
    found = option.gain
    if found is None:
        return CANNOT_TELL
    if pays(found):
        return PAYS
    if found.high < 0:
        return MISUSED
    if option.changed_nothing and found.high < FAIR_TRIAL:
        return NO_EFFECT
    return LITTLE if found.low > 0 or found.high < SMALL_GAIN else CANNOT_TELL


def _ranked(study: WorthStudy) -> list[OptionWorth]:
    return sorted(study.options, key=lambda option: -option.gain.value if option.gain else 1)


def worth_table(study: WorthStudy) -> Table:
    rows: list[list[Cell]] = [
        [
            option.option,
            Figure(option.gain, signed_percent),
            option_verdict(option),
            Figure(option.still_to_gain, signed_percent, NOT_SEARCHED),
        ]
        for option in _ranked(study)
    ]
    heads = ["Option", "Gain", "Verdict", STILL_TO_GAIN]
    return Table("A side with the option, against one without", heads, rows)


def scenario_table(study: WorthStudy) -> Table:
    options = _ranked(study)
    rows: list[list[Cell]] = [
        [scenario.name, *(Figure(it.within(scenario).gain, signed_percent, "-") for it in options)]
        for scenario in study.scenarios
    ]
    return Table("Gain by scenario", ["Scenario", *(it.option for it in options)], rows)


def tactics_table(study: WorthStudy) -> Table:
    rows: list[list[Cell]] = [
        [
            side if len(study.scenarios) == 1 else f"{scenario.name}: {side}",
            name,
            percent(chance),
        ]
        for scenario, search in zip(study.scenarios, study.searches, strict=True)
        for side, mix in zip(scenario.sides, search.games[0].mixes, strict=True)
        for name, chance in mix.items()
    ]
    return Table("Tactics when both sides have every option", ["Side", "Bot", "Share"], rows)


def worth_chart(study: WorthStudy) -> Chart:
    options = _ranked(study)
    return Chart(
        "Gain in the share of battles won",
        [option.option for option in options],
        {"gain": [option.gain for option in options]},
        signed_percent,
        rule=(0.0, "Worth nothing"),
    )


def worth_verdict(study: WorthStudy) -> list[str]:
    openings = {
        PAYS: "Worth having, the best first: {}.",
        LITTLE: "Worth little or nothing: {}.",
        MISUSED: "The bots did better without {}.",
        NO_EFFECT: "No battle was changed by {}.",
        CANNOT_TELL: "Cannot tell for {}.",
    }
    said = []
    for verdict, sentence in openings.items():
        if names := [it.option for it in _ranked(study) if option_verdict(it) == verdict]:
            said.append(sentence.format(joined(names)))
    if names := [it.option for it in study.options if (gain := it.still_to_gain) and gain.low > 0]:
        said.append(f"The tactics had not settled for {joined(names)}.")
    for scenario in study.scenarios:
        share = study.balance(scenario)
        if share is not None and max(share.low, 1 - share.high) > LOPSIDED:
            side, won = scenario.sides[share.value < 0.5], max(share.value, 1 - share.value)
            said.append(f"{side} wins {percent(won)} of {scenario.name}, so no gain can be large.")
    return said


def assumptions(study: WorthStudy) -> list[str]:
    said = [
        "Bots played, not people. An option that they do not know how to use seems worth nothing.",
        "An option's gain is the share of battles won by a side that has it against one that has "
        "not, less 50%; a draw counts half. Each side goes without in turn, on the same seed.",
        f'Each seed puts every ship that has a fixed place up to {NUDGE:g}" off its x and y.',
        "Options can stand in for each other, so gains do not add up.",
        f"It took {study.played:,} battles. Those scored were not used in the search for tactics.",
        "Brackets hold 95% intervals, which allow for the dice and for what one more search "
        "gained, but not for better play than the bots'.",
    ]
    if any(option.option == SIGHT for option in study.options):
        said.append(
            "A side with sight knows every enemy's name, place, design and damage, but not its "
            "orders. It still needs any lock that the rules ask for."
        )
    return said
