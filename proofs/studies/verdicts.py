"""What the figures say, in sentences. Each is chosen by the figures that the tables show."""

import json
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Final

from bogey.lab.reports.figures import Figure, percent, signed_percent
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.worth.restrictions import SIGHT
from bogey.rules.log import joined, plural
from proofs.studies.figures import (
    POSTED_MASSES,
    Doctrines,
    Figures,
    Gain,
    Market,
    Options,
    Rolls,
    Rules,
    Scores,
)
from proofs.studies.musters import NO_SUITE
from proofs.studies.round_robin import against_all, best_choice, pooled

EVEN: Final = Estimate(0.5, 0.5, 0.5)
SUMMARY_OPENS: Final = "With bots playing,"


def typed(names: Iterable[str]) -> str:
    return joined([f"`{name}`" for name in names])


def setting(rules: Rules) -> str:
    return typed(f"{key} = {json.dumps(value)}" for key, value in rules.items())


def _classes(names: Sequence[str]) -> str:
    levels = [name.removeprefix("class ") for name in names if name != NO_SUITE]
    bought = f"class{'es' * (len(levels) > 1)} {joined(levels)}"
    return joined(["no suite"] * (NO_SUITE in names) + [bought] * bool(levels))


def _gained(found: Estimate | None) -> str:
    return str(Figure(found, signed_percent))


def leaning(score: Ratio, comparisons: int = 1) -> int:
    """1 if a score is clearly above a half, -1 if below, and 0 if luck could explain it."""
    share = score.share()
    if share is None or not share.differs_from(EVEN, comparisons):
        return 0
    return 1 if share.value > EVEN.value else -1


def beaten_by(scores: Scores, name: str, comparisons: int) -> list[str]:
    return [rival for rival, score in scores[name].items() if leaning(score, comparisons) < 0]


def purchases(market: Market) -> dict[str, float]:
    """Each class's share of the best choices, over the musters."""
    choices = [best_choice(scores) for scores in market.musters.values()]
    return {name: fmean(it.get(name, 0) for it in choices) for name in pooled(market.musters)}


def price_list(market: Market) -> str:
    tariff = market.tariff
    terms = [f"{plural(tariff.per_mass, 'point')} a mass"] * bool(tariff.per_mass)
    if any(tariff.percents):
        shares = joined([f"{each}%" for each in tariff.percents])
        terms.append(f"{shares} of the ship's mass for classes 1 to 4")
    lighter = tariff.masses != POSTED_MASSES
    return " plus ".join(terms) + f", with suites of mass {joined(tariff.masses)}" * lighter


def fairness(market: Market) -> str:
    """Whether a fleet that pays the price beats one that buys no suite."""
    scores = pooled(market.musters)
    ways = {name: leaning(row[NO_SUITE]) for name, row in scores.items() if name != NO_SUITE}
    said = [
        f"{word} for {_classes(names)}"
        for way, word in ((1, "too cheap"), (-1, "too dear"), (0, "about right"))
        if (names := [name for name in ways if ways[name] == way])
    ]
    return ", and ".join(said)


def buying(market: Market) -> str:
    shares = purchases(market)
    most, least = max(shares, key=shares.__getitem__), min(shares.values())
    if never := [name for name, share in shares.items() if not share]:
        chosen = f"{_classes([most])} takes {percent(shares[most])} of the best choices"
        return f"{chosen}, and {_classes(never)} {'get' if len(never) > 1 else 'gets'} none"
    among = f"each takes {percent(least)} to {percent(shares[most])} of the best choices"
    return f"no class is always or never bought: {among}"


def arcs(market: Market) -> str:
    ways = {name: leaning(score) for name, score in market.six_arcs.items()}
    words = ((1, "are worth buying"), (-1, "are not worth buying"), (0, "about break even"))
    said = [
        f"{word} for {_classes(names)}"
        for way, word in words
        if (names := [name for name in ways if ways[name] == way])
    ]
    return f"Six arcs {', and '.join(said)}."


def _choices(found: Options) -> dict[str, Gain]:
    """The options that a player has, the best first."""
    ranked = sorted(found.gains.items(), key=lambda it: -it[1].overall.value)
    return {name: gain for name, gain in ranked if name != SIGHT}


def never_paying(found: Options) -> list[str]:
    return [
        name
        for name, gain in _choices(found).items()
        if gain.overall.low <= 0 and not gain.clear_in()
    ]


def paying(found: Options) -> str:
    choices, never = _choices(found), never_paying(found)
    good = [
        f"`{name}` ({signed_percent(it.overall.value)})"
        for name, it in choices.items()
        if it.pays()
    ]
    said = [f"What pays: {joined(good) or 'nothing'}."]
    for name, gain in choices.items():
        if not gain.pays() and name not in never:
            where = f"only in {typed(gain.clear_in())}" if gain.clear_in() else "only a little"
            said.append(f"`{name}` pays {where}.")
    if never:
        most = signed_percent(max(choices[name].overall.high for name in never))
        said.append(f"What never clearly pays: {typed(never)}, worth at most {most}.")
    return " ".join(said)


def remedies(found: Options) -> str:
    last = {name: tried[-1] for name, tried in found.remedies.items()}
    said = [
        f"`{name}` gains {signed_percent(it.gain.overall.value)} with {setting(it.rules)}."
        for name, it in last.items()
        if it.gain.pays()
    ]
    if stuck := [name for name, it in last.items() if not it.gain.pays()]:
        said.append(f"No change that was tried makes {typed(stuck)} pay across the spread.")
    return " ".join(said) or "No option needs one."


def duties(found: Options) -> str:
    choices = _choices(found).items()
    said = [
        f"Over the spread, {joined([f'`{n}` gains {_gained(it.overall)}' for n, it in choices])}."
    ]
    for name, gain in choices:
        if not gain.pays() and gain.clear_in():
            said.append(f"`{name}` does pay in {typed(gain.clear_in())}.")
    return " ".join(said)


def leader(found: Doctrines) -> str:
    scores = pooled(found.scenarios)
    return max(scores, key=lambda name: against_all(scores, name).value())


def upsets(found: Doctrines, name: str) -> dict[str, list[str]]:
    """For each scenario in which a doctrine is clearly beaten, those that beat it."""
    tried = sum(len(scores[name]) for scores in found.scenarios.values())
    lost = {where: beaten_by(scores, name, tried) for where, scores in found.scenarios.items()}
    return {where: rivals for where, rivals in lost.items() if rivals}


def dominates(found: Doctrines) -> bool:
    """Whether the leader clearly beats each of the others over the spread, and loses nowhere."""
    best = leader(found)
    scores = pooled(found.scenarios)[best].values()
    return all(leaning(score) > 0 for score in scores) and not upsets(found, best)


def dominance(found: Doctrines) -> str:
    best = leader(found)
    scores = pooled(found.scenarios)[best]
    said = [f"`{best}` dominates." if dominates(found) else f"No, though `{best}` scores most."]
    beats = [f"`{it}` ({percent(s.value())})" for it, s in scores.items() if leaning(s) > 0]
    if beats:
        said.append(f"Over the spread it beats {joined(beats)}.")
    if level := [rival for rival, score in scores.items() if leaning(score) <= 0]:
        said.append(f"It does not clearly beat {typed(level)}.")
    lost = [f"{typed(rivals)} in `{where}`" for where, rivals in upsets(found, best).items()]
    said.append(f"It loses to {joined(lost)}." if lost else "In no scenario does it clearly lose.")
    return " ".join(said)


def _span(values: Sequence[float], form: str) -> str:
    return " to ".join(dict.fromkeys(format(each, form) for each in (min(values), max(values))))


def extra_rolls(counted: dict[str, Rolls]) -> str:
    each = list(counted.values())
    a_turn = _span([it.locks.value for it in each], ".0f")
    a_ship = _span([it.locks.value / it.ships for it in each], ".1f")
    more = _span([it.locks.value / it.others.value for it in each], ".0%")
    return (
        f"{a_turn} dice a turn for both sides together, or {a_ship} for each ship in play. "
        f"That adds {more} to the game's other dice."
    )


def information(sensors: str, found: Options) -> str:
    sight = found.gains[SIGHT]
    said = f"Under `{sensors}`, seeing everything gains {_gained(sight.overall)}"
    where = [f"`{it}` ({signed_percent(sight.within[it].value)})" for it in sight.clear_in()]
    said += f", and clearly pays in {joined(where)}." if where else ", and clearly pays nowhere."
    if worse := sight.clear_in(-1):
        said += f" In {typed(worse)} the bots play worse for it."
    return said


def trust(figures: Figures) -> str:
    searches = {
        "the musters": figures.prices.still_to_gain,
        "the `suites` options": figures.suites.still_to_gain,
        "the `locks` options": figures.locks.still_to_gain,
        "the doctrines": figures.doctrines.still_to_gain[0],
    }
    gains = joined([f"{_gained(gain)} for {name}" for name, gain in searches.items()])
    unsettled = [name for name, gain in searches.items() if gain is None or gain.low > 0]
    settled = (
        f"So the tactics had not settled for {joined(unsettled)}."
        if unsettled
        else "Each may be only luck, but the searches were short, and a longer one may find more."
    )
    return f"One more search for tactics gained a side {gains}. {settled}"


def summary(figures: Figures) -> str:
    """The README's paragraph."""
    posted, proposed = figures.prices.posted, figures.prices.proposed
    said = [
        f"{SUMMARY_OPENS} [the lab finds](docs/findings.md) that the suites post's "
        f"{price_list(posted)} is {fairness(posted)}, with their base arcs.",
        f"At {price_list(proposed)}, {buying(proposed)}.",
    ]
    if never := never_paying(figures.suites):
        said.append(f"The bots gain nothing clear from {typed(never)}.")
    best = f"the doctrine `{leader(figures.doctrines)}`" if dominates(figures.doctrines) else ""
    sight = [
        signed_percent(it.gains[SIGHT].overall.value) for it in (figures.suites, figures.locks)
    ]
    said += [
        f"Under `locks`, {best or 'no doctrine'} dominates.",
        f"Seeing everything changes a side's share of wins by {sight[0]} under `suites`, and "
        f"{sight[1]} under `locks`.",
    ]
    return " ".join(said)
