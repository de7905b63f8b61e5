"""What the figures say, in sentences. Each is chosen by the figures that the tables show."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from bogey.lab.prices.results import system_names
from bogey.lab.reports.figures import percent
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.worth.restrictions import SIGHT
from bogey.rules.log import joined
from proofs.studies.figures import Doctrines, Figures, Gain, Market, Options, Prices, Rolls
from proofs.studies.musters import NO_SUITE
from proofs.studies.round_robin import against_all, leaning, pooled
from proofs.studies.spread import HEAVY, LIGHT
from proofs.studies.tariffs import against_none, mispriced
from proofs.studies.wording import (
    DOCTRINES,
    OPTIONS,
    classes_are,
    either,
    price_list,
    sentence,
    won,
)

SUMMARY_OPENS: Final = "With bots playing,"
SELDOM: Final = 0.05
"""A choice that is best less often than this is taken never to be made."""


def _faults(market: Market) -> str:
    """Empty if every class is fairly priced."""
    wrong = mispriced(against_none(market))
    return ", and ".join(classes_are(names, what) for what, names in wrong.items())


def fairness(market: Market) -> str:
    scores, faults = against_none(market), _faults(market)
    figures = joined([percent(score.value()) for score in scores.values()])
    return (
        f"{f'No: {faults}' if faults else 'Yes'}. Against a fleet that spends the points on beams "
        f"and hull, {system_names(list(scores))} win {figures} of their battles."
    )


def by_hull(market: Market) -> str:
    """Empty unless the size of the ships clearly matters."""
    small, large = (against_all(market.musters[it], NO_SUITE).share() for it in (LIGHT, HEAVY))
    if not small or not large or not small.differs_from(large):
        return ""
    return (
        f"Suites are a better buy for {'large' if large.value < small.value else 'small'} ships: "
        f"they win {percent(1 - large.value)} on {HEAVY}, and {percent(1 - small.value)} on "
        f"{LIGHT}."
    )


def arcs(prices: Prices) -> str:
    wrong = mispriced(prices.six_arcs)
    said = [f"{what} for {system_names(names)}" for what, names in wrong.items()]
    return f"Extra arcs are {', and '.join(said) or 'fairly priced'}."


def purchases(market: Market) -> dict[str, float]:
    """How often each choice is the best, over the musters."""
    choices = market.bought.values()
    return {name: fmean(it[name] for it in choices) for name in pooled(market.musters)}


def buying(market: Market) -> str:
    shares = purchases(market)
    seldom = [name for name, share in shares.items() if share < SELDOM]
    if never := [name for name in seldom if name != NO_SUITE]:
        return sentence(classes_are(never, "hardly ever the best buy"))
    if seldom:
        return "A fleet should nearly always buy a suite."
    span = _span([share for name, share in shares.items() if name != NO_SUITE], ".0%")
    return (
        f"No class is always or never bought: each is the best buy {span} of the time, and "
        f"{percent(shares[NO_SUITE])} of the time it is best to buy none."
    )


def advice(market: Market) -> str:
    order = price_list(market.tariff)
    if faults := _faults(market):
        said = f"No simple list proved fair. The nearest is to {order}, but then {faults}."
    else:
        span = _span([score.value() for score in against_none(market).values()], ".0%")
        said = f"{sentence(order)} Every class then wins {span}."
    return f"{said} {buying(market)}"


def ranked(found: Options) -> dict[str, Gain]:
    return dict(sorted(found.gains.items(), key=lambda it: -it[1].overall.value))


def _choices(found: Options) -> dict[str, Gain]:
    """The options that a player has, the best first."""
    return {name: gain for name, gain in ranked(found).items() if name != SIGHT}


def paying(found: Options) -> str:
    choices = _choices(found).items()
    good = [f"{OPTIONS[name]} ({won(it.overall)})" for name, it in choices if it.pays()]
    said = [sentence(joined(good) or "none does so over all the scenarios")]
    said += [
        sentence(f"{OPTIONS[name]} clearly pays only in {_places(it)}")
        for name, it in choices
        if not it.pays() and it.clear_in()
    ]
    return " ".join(said)


def _places(gain: Gain, sign: int = 1) -> str:
    return joined([f"`{name}` ({won(gain.within[name])})" for name in gain.clear_in(sign)])


def never_paying(found: Options) -> str:
    idle = {n: it for n, it in _choices(found).items() if not it.pays() and not it.clear_in()}
    if not idle:
        return "None: each pays somewhere."
    span = _span([0.5 + it.overall.value for it in idle.values()], ".0%")
    return sentence(f"{joined([OPTIONS[name] for name in idle])} ({span} over all the scenarios)")


def remedies(found: Options) -> list[str]:
    """A sentence for each option that a change of rule made pay, and one for the rest."""
    last = {OPTIONS[name]: tried[-1] for name, tried in found.remedies.items()}
    said = [
        sentence(f"{option} wins {won(it.gain.overall)} if {it.words}")
        for option, it in last.items()
        if it.gain.pays()
    ]
    if stuck := [option for option, it in last.items() if not it.gain.pays()]:
        said.append(f"No change that was tried did enough for {either(stuck)}.")
    return said


def upsets(found: Doctrines, name: str) -> dict[str, list[str]]:
    """For each scenario in which a doctrine is clearly beaten, those that beat it."""
    tried = sum(len(scores[name]) for scores in found.scenarios.values())
    lost = {
        where: [rival for rival, score in scores[name].items() if leaning(score, tried) < 0]
        for where, scores in found.scenarios.items()
    }
    return {where: rivals for where, rivals in lost.items() if rivals}


def standings(found: Doctrines) -> dict[str, Ratio]:
    """Each doctrine's score against all the others, the best first."""
    scores = pooled(found.scenarios)
    totals = {name: against_all(scores, name) for name in scores}
    return dict(sorted(totals.items(), key=lambda it: -it[1].value()))


def dominant(found: Doctrines) -> list[str]:
    """Those that clearly win more than half over the spread, and are nowhere clearly beaten."""
    scores = standings(found).items()
    return [name for name, score in scores if leaning(score) > 0 and not upsets(found, name)]


def dominance(found: Doctrines) -> str:
    scores, unbeaten = standings(found), dominant(found)
    best, *_, worst = scores

    def scored(name: str) -> str:
        return f"{DOCTRINES[name]} ({percent(scores[name].value())})"

    if unbeaten:
        said = f"Yes. Nothing clearly beats {either([*map(scored, unbeaten)])} anywhere."
    elif lost := upsets(found, best):
        where, (rival, *_) = next(iter(lost.items()))
        said = f"No. The best is {scored(best)}, but in `{where}` it loses to {DOCTRINES[rival]}."
    else:
        return "No. None clearly wins more than half its battles."
    return f"{said} The worst is {scored(worst)}."


def _span(values: Sequence[float], form: str) -> str:
    return " to ".join(dict.fromkeys(format(each, form) for each in (min(values), max(values))))


def extra_rolls(counted: dict[str, Rolls]) -> str:
    each = list(counted.values())
    a_turn = _span([it.locks.value for it in each], ".0f")
    a_ship = _span([it.locks.value / it.ships for it in each], ".1f")
    more = _span([it.locks.value / it.others.value for it in each], ".0%")
    return (
        f"{a_turn} dice a turn for both sides together, or {a_ship} for each ship in play. "
        f"That is {more} more dice than the rest of the game rolls."
    )


def information(found: Options) -> str:
    sight = found.gains[SIGHT]
    said = f"a side that sees everything wins {won(sight.overall)}"
    if sight.overall.high < 0:
        said = f"the bots cannot turn it into wins: {said}"
    elif not sight.pays():
        said = f"little or nothing: {said}"
    where = f" It clearly helps in {_places(sight)}." if sight.clear_in() else ""
    return sentence(said) + where


def searches(figures: Figures) -> dict[str, Estimate | None]:
    """What one more search gained a side, in each study. None where it had too few battles."""
    doctrines = figures.doctrines.still_to_gain
    measured = [gain for gain in doctrines if gain]
    return {
        "the prices": figures.prices.still_to_gain,
        "the suites' options": figures.suites.still_to_gain,
        "the FireCons' uses": figures.locks.still_to_gain,
        "the doctrines": max(measured, key=lambda gain: gain.low, default=None),
    }


def trust(gains: dict[str, Estimate | None]) -> str:
    if rough := [name for name, gain in gains.items() if gain is None or gain.low > 0]:
        return f"Take {joined(rough)} as rough: the search for tactics had not settled."
    most = max(gain.high for gain in gains.values() if gain)
    return (
        "Both sides searched for their best tactics first. Searching once more gained a side "
        f"nothing clear, and at most {percent(max(0.0, most))} of its battles. A longer search, or "
        "a person, may do better."
    )


def misuse(studies: Sequence[Options]) -> str:
    """Empty if no option clearly lost battles anywhere."""
    losses = [
        f"{OPTIONS[name]} in {_places(gain, -1)}"
        for found in studies
        for name, gain in found.gains.items()
        if gain.clear_in(-1)
    ]
    if not losses:
        return ""
    return (
        f"The bots did worse for {'; for '.join(losses)}. A player may leave an option unused, so "
        "such a loss is the bots' failing, and not the rules'."
    )


def summary(figures: Figures) -> str:
    """The README's paragraph."""
    prices, unbeaten = figures.prices, dominant(figures.doctrines)
    faults = _faults(prices.posted)
    price = f"at the suites post's price, {faults}" if faults else "the suites post's price is fair"
    said = [f"{SUMMARY_OPENS} [the lab finds](docs/findings.md) that {price}."]
    if faults and not _faults(prices.proposed):
        said.append(f"For a fair list, {price_list(prices.proposed.tariff)}.")
    suites, locks = (won(it.gains[SIGHT].overall) for it in (figures.suites, figures.locks))
    said += [
        f"Under `locks`, {DOCTRINES[unbeaten[0]] if unbeaten else 'no doctrine'} dominates.",
        f"A side that sees everything wins {suites} under `suites`, and {locks} under `locks`.",
    ]
    return " ".join(said)
