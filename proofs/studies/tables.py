"""The tables behind the verdicts."""

from collections.abc import Sequence

from bogey.lab.reports.figures import Figure, percent, signed_percent, tenths, whole
from bogey.lab.reports.results import Cell, Table
from bogey.lab.tactics.heats import Mix
from bogey.lab.tactics.trust import NOT_SEARCHED, STILL_TO_GAIN
from bogey.lab.trials.stats import Ratio
from proofs.studies.figures import Doctrines, Market, Options, Prices, Rolls
from proofs.studies.musters import NO_SUITE
from proofs.studies.round_robin import against_all, best_choice, pooled
from proofs.studies.verdicts import beaten_by, price_list, purchases, setting, upsets


def _score(score: Ratio | None) -> Cell:
    return "-" if score is None else Figure(score.share(), percent)


def _marked(text: str, clear: bool) -> str:
    return f"**{text}**" if clear else text


def _mix(mix: Mix) -> str:
    parts = [
        f"{name} ({percent(chance)})" if len(mix) > 1 else name for name, chance in mix.items()
    ]
    return ", ".join(parts)


def classes(market: Market) -> Table:
    scores, shares, tables = pooled(market.musters), purchases(market), market.musters.values()
    rows: list[list[Cell]] = [
        [
            name,
            percent(shares[name]),
            f"{sum(not beaten_by(it, name, len(row)) for it in tables)} of {len(tables)}",
            _score(row.get(NO_SUITE)),
            _score(against_all(scores, name)),
            _score(market.six_arcs.get(name)),
        ]
        for name, row in scores.items()
    ]
    heads = ["Suite", "Share of best choices", "Musters unbeaten", "Score against none"]
    heads += ["Against all the others", "Six arcs against base arcs"]
    return Table(f"At {price_list(market)}", heads, rows)


def musters(prices: Prices) -> Table:
    rows = [
        [name, *(_mix(best_choice(it.musters[name])) for it in (prices.posted, prices.proposed))]
        for name in prices.posted.musters
    ]
    return Table("A side's best choice", ["Muster", "At the post's price", "At the list"], rows)


def gains(sensors: str, found: Options) -> Table:
    ranked = sorted(found.gains.items(), key=lambda it: -it[1].overall.value)
    scenarios = list(ranked[0][1].within)
    rows: list[list[Cell]] = []
    for option, gain in ranked:
        clear = gain.clear_in() + gain.clear_in(-1)
        within = [_marked(signed_percent(gain.within[it].value), it in clear) for it in scenarios]
        unclaimed = Figure(gain.still_to_gain, signed_percent, NOT_SEARCHED)
        rows.append([f"`{option}`", Figure(gain.overall, signed_percent), *within, unclaimed])
    heads = ["Option", "Gain", *scenarios, STILL_TO_GAIN]
    return Table(f"What each option gains under `{sensors}`", heads, rows)


def remedies(studies: Sequence[Options]) -> Table:
    rows: list[list[Cell]] = [
        [
            f"`{option}`",
            setting(it.rules),
            Figure(it.gain.overall, signed_percent),
            "yes" if it.gain.pays() else "no",
        ]
        for study in studies
        for option, tried in study.remedies.items()
        for it in tried
    ]
    return Table("Changes of rule", ["Option", "Change", "Gain", "Pays"], rows)


def doctrines(found: Doctrines) -> Table:
    scores = pooled(found.scenarios)
    rows: list[list[Cell]] = [
        [
            f"`{name}`",
            _score(against_all(scores, name)),
            *(percent(against_all(it, name).value()) for it in found.scenarios.values()),
            f"{len(upsets(found, name))} of {len(found.scenarios)}",
        ]
        for name in sorted(scores, key=lambda name: -against_all(scores, name).value())
    ]
    heads = ["Doctrine", "Score", *found.scenarios, "Scenarios with a clear loss"]
    return Table("Each doctrine against all the others, under `locks`", heads, rows)


def rolls(counted: dict[str, Rolls]) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            whole(it.ships),
            Figure(it.locks, tenths),
            whole(it.most_locks.value),
            whole(it.others.value),
        ]
        for name, it in counted.items()
    ]
    heads = ["Scenario", "Ships in play", "Lock dice", "In a battle's busiest turn", "Other dice"]
    return Table("Dice a turn under `locks`, for both sides", heads, rows)
