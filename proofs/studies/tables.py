"""The tables behind the verdicts."""

import json
from collections.abc import Sequence
from typing import Final

from bogey.lab.reports.figures import Figure, percent, signed_percent, whole
from bogey.lab.reports.results import Cell, Table
from bogey.lab.tactics.heats import Mix
from bogey.lab.tactics.trust import NOT_SEARCHED
from bogey.lab.trials.stats import Estimate, Ratio
from proofs.studies.figures import Doctrines, Options, Prices, Rolls, Rules
from proofs.studies.musters import NO_SUITE
from proofs.studies.round_robin import against_all, pooled
from proofs.studies.verdicts import purchases, ranked, standings, upsets
from proofs.studies.wording import DOCTRINES, OPTIONS, as_score, capital, either, typed, won

OFTEN: Final = 0.2
"""The table of musters names a choice that is best at least this often."""


def settings(rules: Rules) -> list[str]:
    """As lines of a scenario's `[rules]`."""
    return [f"{key} = {json.dumps(value)}" for key, value in rules.items()]


def _score(score: Ratio | None) -> Cell:
    return "-" if score is None else Figure(score.share(), percent)


def _marked(text: str, clear: bool) -> str:
    return f"**{text}**" if clear else text


def _likeliest(mix: Mix) -> str:
    names = sorted(mix, key=lambda name: -mix[name])
    return either([name for name in names if mix[name] >= OFTEN or name == names[0]])


def classes(prices: Prices) -> Table:
    rows: dict[str, list[Cell]] = {name: [name] for name in pooled(prices.posted.musters)}
    for market in (prices.posted, prices.proposed):
        scores = pooled(market.musters)
        for name, share in purchases(market).items():
            rows[name] += [_score(scores[name].get(NO_SUITE)), percent(share)]
    for name, row in rows.items():
        row.append(_score(prices.six_arcs.get(name)))
    heads = ["Suite", "Wins at the post's price", "Best buy", "Wins at the new list", "Best buy"]
    return Table("Against a fleet with no suites", [*heads, "Six arcs"], list(rows.values()))


def musters(prices: Prices) -> Table:
    rows = [
        [name, *(_likeliest(it.bought[name]) for it in (prices.posted, prices.proposed))]
        for name in prices.posted.musters
    ]
    return Table("The best buy", ["Fleets", "At the post's price", "At the new list"], rows)


def options(sensors: str, found: Options) -> Table:
    gains = ranked(found)
    scenarios = list(dict.fromkeys(name for gain in gains.values() for name in gain.within))
    rows: list[list[Cell]] = []
    for option, gain in gains.items():
        clear = gain.clear_in() + gain.clear_in(-1)
        within = {name: _marked(won(it), name in clear) for name, it in gain.within.items()}
        name, overall = f"{capital(OPTIONS[option])}, `{option}`", as_score(gain.overall)
        rows.append([name, Figure(overall, percent), *(within.get(it, "-") for it in scenarios)])
    return Table(f"Wins with each option, under `{sensors}`", ["Option", "All", *scenarios], rows)


def remedies(studies: Sequence[Options]) -> Table:
    rows: list[list[Cell]] = [
        [
            f"`{option}`",
            typed(settings(it.rules)),
            _marked(str(Figure(as_score(it.gain.overall), percent)), it.gain.pays()),
        ]
        for study in studies
        for option, tried in study.remedies.items()
        for it in tried
    ]
    return Table("Changes of rule, from the smallest", ["Option", "Change", "Wins"], rows)


def doctrines(found: Doctrines) -> Table:
    rows: list[list[Cell]] = [
        [
            f"{capital(DOCTRINES[name])}, `{name}`",
            _score(score),
            *(percent(against_all(it, name).value()) for it in found.scenarios.values()),
            f"{len(upsets(found, name))} of {len(found.scenarios)}",
        ]
        for name, score in standings(found).items()
    ]
    heads = ["Doctrine", "All", *found.scenarios, "Clearly beaten in"]
    return Table("Wins against the other doctrines, under `locks`", heads, rows)


def rolls(counted: dict[str, Rolls]) -> Table:
    rows: list[list[Cell]] = [
        [name, *map(whole, (it.ships, it.locks.value, it.most_locks.value, it.others.value))]
        for name, it in counted.items()
    ]
    heads = ["Scenario", "Ships in play", "Lock dice", "In the busiest turn", "Other dice"]
    return Table("Dice a turn under `locks`, for both sides", heads, rows)


def searches(gains: dict[str, Estimate | None]) -> Table:
    rows: list[list[Cell]] = [
        [capital(name), Figure(gain, signed_percent, NOT_SEARCHED)] for name, gain in gains.items()
    ]
    return Table("What one more search gained", ["Study", "Gain"], rows)
