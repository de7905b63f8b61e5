"""A playtest in words, tables and charts."""

from collections.abc import Sequence
from typing import Final

from bogey.lab.playtests.arms import BOTS, ENDS
from bogey.lab.playtests.side_by_side import SideBySide
from bogey.lab.playtests.study import ArmResult, Playtest
from bogey.lab.playtests.tally import IDENTIFIED, STAGES
from bogey.lab.reports.charts import Chart
from bogey.lab.reports.figures import Figure, percent, signed_percent, tenths, written
from bogey.lab.reports.results import Cell, Results, Table, provenance
from bogey.lab.reports.rulings import named_rulings
from bogey.lab.trials.stats import ZERO
from bogey.rules.log import joined, plural

NONE: Final = "-"
MOST_TURNS_DRAWN: Final = 30
MOST_CURVES: Final = 6
SWAPS: Final = {
    BOTS: "Each seed was played with the bots on each side in turn.",
    ENDS: "Each seed was played twice, with the fleets at each other's ends.",
}


def playtest_results(test: Playtest, command: str = "") -> Results:
    """`command` is the one that repeats it."""
    arms, title = test.arms, f"Playtest of {test.scenario.name}"
    repeat = provenance(command, test.seed, f"--replay N, from 1 to {max(1, test.battles)}")
    repeat["Rulings"] = named_rulings(test.scenario, _compared(arms))
    results = Results(title, test.scenario, _assumptions(test), repeat)
    if test.interrupted:
        results.verdict.append(f"Stopped early, after {plural(test.battles, 'battle')}.")
    if not test.battles:
        return results
    if len(arms) == 1:
        results.verdict.append(_verdict(arms[0]))
        results.tables = [_outcomes(arms[0]), _sightings(arms), *_actions(arms)]
    elif len(arms) == 2:
        pair = SideBySide(arms, _followed(arms))
        results.verdict += [pair.verdict(), " ".join(_comparison(arms))]
        results.tables = [pair.table()]
    else:
        results.verdict.append(" ".join(_comparison(arms)))
        results.tables = [_settings(arms), _sightings(arms), *_actions(arms)]
    results.charts = [_wins_chart(arms), _fog_chart(arms)]
    return results


def _compared(arms: Sequence[ArmResult]) -> dict[str, list[str]]:
    return {
        key: list(dict.fromkeys(written(arm.arm.settings[key]) for arm in arms))
        for key in arms[0].arm.settings
    }


def _verdict(arm: ArmResult) -> str:
    subject, decided = arm.arm.subject(), arm.share("subject of decided")
    if decided is None:
        return f"Nobody won: {plural(arm.battles, 'battle')}, all drawn."
    if len(arm.sides) > 2:
        return _free_for_all(arm)
    count = plural(arm.battles - arm.draws, "decided battle")
    figure = f"{subject} won {Figure(decided, percent)} of {count}"
    if decided.holds(0.5):
        return f"Cannot tell which is the stronger: {figure}."
    return f"{subject} is the {'stronger' if decided.low > 0.5 else 'weaker'}: {figure}."


def _free_for_all(arm: ArmResult) -> str:
    kind, names = ("bot", arm.bots) if len(arm.bots) > 1 else ("side", arm.sides)
    rates = {name: rate for name in names if (rate := arm.share(f"{kind}/{name}"))}
    best, second, *_ = sorted(rates, key=lambda name: -rates[name].value)
    figure = f"{best} won {Figure(rates[best], percent)} of its battles"
    if rates[best].low > rates[second].high:
        return f"{best} is the strongest: {figure}."
    return f"Cannot tell which is the strongest: {figure}, and {second} is close behind."


def _comparison(arms: Sequence[ArmResult]) -> list[str]:
    first, who = arms[0], _followed(arms)
    said = [f"With {first.arm.label()}, {who} won {Figure(first.share('subject'), percent)}."]
    unclear = []
    for arm in arms[1:]:
        change = arm.sums["change"].gap()
        if change is None or not change.differs_from(ZERO, len(arms) - 1):
            unclear.append(arm.arm.label())
        else:
            said.append(f"{arm.arm.label()} moves that by {Figure(change, signed_percent)}.")
    if unclear:
        said.append(f"Cannot tell whether {joined(unclear)} would change it.")
    return said


def _followed(arms: Sequence[ArmResult]) -> str:
    subjects = {arm.arm.subject() for arm in arms}
    return subjects.pop() if len(subjects) == 1 else "the first bot"


def _outcomes(arm: ArmResult) -> Table:
    measures = {f"Bot {bot} won": f"bot/{bot}" for bot in arm.bots}
    measures |= {f"{side} won": f"side/{side}" for side in arm.sides} | {"Drawn": "drawn"}
    rows: list[list[Cell]] = [
        [name, arm.sums[measure].top, Figure(arm.share(measure), percent)]
        for name, measure in measures.items()
    ]
    rows.append(["Turns played", arm.battles, Figure(arm.mean("turns"), tenths)])
    return Table(plural(arm.battles, "battle"), ["Result", "Battles", "Rate"], rows)


def _settings(arms: Sequence[ArmResult]) -> Table:
    rows: list[list[Cell]] = [
        [
            arm.arm.label(),
            Figure(arm.share("subject"), percent),
            Figure(arm.sums["change"].gap(), signed_percent, NONE),
            Figure(arm.share("drawn"), percent),
            Figure(arm.mean("turns"), tenths),
        ]
        for arm in arms
    ]
    heads = ["Setting", f"Won by {_followed(arms)}", "Change", "Drawn", "Turns"]
    return Table(f"{plural(arms[0].battles, 'battle')} for each setting", heads, rows)


def _named(arm: ArmResult, name: str) -> str:
    return f"{arm.arm.label()}: {name}" if arm.arm.settings else name


def _sightings(arms: Sequence[ArmResult]) -> Table:
    rows: list[list[Cell]] = [
        [
            _named(arm, f"{side} {stage}"),
            Figure(arm.share(f"{stage}/ever/{side}"), percent),
            Figure(arm.mean(f"{stage}/turn/{side}"), tenths, NONE),
        ]
        for arm in arms
        for side in arm.sides
        for stage in STAGES
    ]
    return Table("When ships are found (turn 0 is set-up)", ["Ships", "Ever", "On turn"], rows)


def _actions(arms: Sequence[ArmResult]) -> list[Table]:
    used = {_named(arm, side): arm.actions(side) for arm in arms for side in arm.sides}
    actions = sorted({action for counts in used.values() for action in counts})
    rows: list[list[Cell]] = [
        [name, *(round(counts.get(a, 0.0), 1) for a in actions)] for name, counts in used.items()
    ]
    return [Table("Actions used in a battle", ["Side", *actions], rows)] if actions else []


def _wins_chart(arms: Sequence[ArmResult]) -> Chart:
    first = arms[0]
    rule = (0.5, "Half") if len(first.sides) == 2 else None
    if len(arms) == 1:
        kind, names = ("bot", first.bots) if first.bots else ("side", first.sides)
        rates = [first.share(f"{kind}/{name}") for name in names] + [first.share("drawn")]
        return Chart("Who won", [*names, "Drawn"], {"": rates}, percent, rule=rule, span=(0, 1))
    places = [", ".join(map(written, arm.arm.settings.values())) for arm in arms]
    series = {
        f"Won by {_followed(arms)}": [arm.share("subject") for arm in arms],
        "Drawn": [arm.share("drawn") for arm in arms],
    }
    axis = ", ".join(first.arm.settings)
    return Chart("Who won", places, series, percent, axis, rule, span=(0, 1))


def _fog_chart(arms: Sequence[ArmResult]) -> Chart:
    if len(arms) == 1:
        title = "How the fog lifts: ships found so far"
        curves = {stage.capitalize(): arms[0].by_turn(stage) for stage in STAGES}
    else:
        title = "How the fog lifts: ships identified so far"
        curves = {arm.arm.label(): arm.by_turn(IDENTIFIED) for arm in arms[:MOST_CURVES]}
    turns = min(MOST_TURNS_DRAWN, arms[0].arm.legs[0].scenario.turns) + 1
    series = {name: curve[:turns] for name, curve in curves.items()}
    places = [str(turn) for turn in range(turns)]
    return Chart(title, places, series, percent, "End of turn", lines=True, span=(0, 1))


def _assumptions(test: Playtest) -> list[str]:
    arm = test.arms[0].arm
    bots = list(dict.fromkeys(bot for each in test.arms for bot in each.arm.legs[0].bots))
    sensors = list(dict.fromkeys(each.arm.legs[0].scenario.sensors for each in test.arms))
    said = [f"Bots played, not people: {joined(bots)}, under {joined(sensors)} sensors."]
    if arm.swap:
        said.append(SWAPS[arm.swap])
    if len(test.arms) > 1:
        said.append("Every setting had the same seeds, and a change is from the first setting.")
    if len(test.arms) == 2:
        said.append("Except in wins, a change must be more than chance gives in so many measures.")
    if len(test.arms) > 2:
        said.append("A change counts only if chance would not give it in so many settings.")
    return [*said, "Brackets hold 95% intervals, so about one in twenty will miss."]
