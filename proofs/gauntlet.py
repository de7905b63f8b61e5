"""A bot against the one-idea opponents: `python -m proofs.gauntlet`.

In mirror battles `default` must score 50% against each opponent, and `strong` 65%. With
`--tactics`, the bot flies fleets that were built for one tactic, and must come within 10 points of
the script that was written for each. A draw counts half. A bot is named as in `bogey new`, as an
opponent is, or as `MODULE:CLASS`.
"""

import argparse
import time
from collections import defaultdict
from pkgutil import resolve_name
from typing import Any

from support.sparring.fleets import MIRRORS, TACTICS
from support.sparring.matches import Settings, score, series
from support.sparring.opponents import OPPONENTS

from bogey import Bot, Refusal
from bogey.bots.roster import bot_named

PASS_MARKS = {"strong": 0.65}
EVEN = 0.5
SLACK = 0.1
FOES = ["painter", "default"]
"""Who flies against a tactic's fleet: a plain script that never changes, and the best at hand."""


def seated(name: str) -> Any:
    if name in OPPONENTS:
        return OPPONENTS[name]()
    try:
        return bot_named(name)
    except Refusal:
        if ":" not in name:
            raise
        return resolve_name(name)()


def print_row(title: str, cells: list[str], note: str = "") -> None:
    print(f"{title:<16}" + "".join(f"{cell:>8.7}" for cell in cells), note, flush=True)


def percent(results: list[Any]) -> str:
    return f"{100 * score(results):.0f}" if results else "-"


def mirrors(bot: Bot, settings: Any, options: argparse.Namespace) -> bool:
    """Prints the bot's score against each opponent, by fleet and by setting."""
    columns = [*options.fleets, *[value for values in settings for value in values], "all"]
    print_row("", columns)
    totals, passed = defaultdict(list), True
    for name in options.opponents:
        row, bots = defaultdict(list), (bot, seated(name))
        for fleet in options.fleets:
            fleets = (MIRRORS[fleet], MIRRORS[fleet])
            for result in series(bots, fleets, options.battles, settings, options.seed):
                for column in (fleet, result.system, result.movement, result.ground, "all"):
                    row[column].append(result)
                    totals[column].append(result)
        enough = score(row["all"]) >= PASS_MARKS.get(options.bot, EVEN)
        wins, losses = (sum(each.score == end for each in row["all"]) for end in (1, 0))
        tally = f" {wins}-{losses} of {len(row['all'])}" + ("" if enough else " FAIL")
        print_row(name, [percent(row[column]) for column in columns], tally)
        passed = passed and enough
    print_row("all", [percent(totals[column]) for column in columns])
    return passed


def tactics(bot: Bot, settings: Any, options: argparse.Namespace) -> bool:
    passes = [_tactics_against(foe, bot, settings, options) for foe in options.foes]
    return all(passes)


def _tactics_against(foe: str, bot: Bot, settings: Any, options: argparse.Namespace) -> bool:
    """Prints the bot's score and then the script's, with each fleet, by setting."""
    columns = [*[value for values in settings for value in values], "all"]
    print_row(f"v {foe}", columns, " (bot/script)")
    passed = True
    for name in options.tactics or TACTICS:
        tactic = TACTICS[name]
        terms = (tactic.fleet, tactic.foe), options.battles, settings.within(tactic.only)
        ours, its = (
            list(series((pilot, seated(foe)), *terms, options.seed))
            for pilot in (bot, seated(tactic.script))
        )
        cells = [
            "/".join(percent([r for r in rs if column in (*r, "all")]) for rs in (ours, its))
            for column in columns
        ]
        enough = not ours or score(ours) >= score(its) - SLACK
        print_row(name, cells, f" {tactic.script}" + ("" if enough else " FAIL"))
        passed = passed and enough
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="default")
    parser.add_argument("--opponents", nargs="+", default=list(OPPONENTS), metavar="BOT")
    parser.add_argument("--fleets", nargs="+", default=list(MIRRORS), choices=MIRRORS)
    parser.add_argument("--tactics", nargs="*", choices=TACTICS, help="by default, all of them")
    parser.add_argument("--foes", nargs="+", default=FOES, metavar="BOT", help="for --tactics")
    for key, values in Settings()._asdict().items():
        parser.add_argument(f"--{key}", nargs="+", default=values, choices=values)
    parser.add_argument("--battles", type=int, default=32, help="for each opponent and fleet")
    parser.add_argument("--seed", default="")
    options = parser.parse_args()
    settings = Settings(*[getattr(options, key) for key in Settings._fields])
    trial, began = mirrors if options.tactics is None else tactics, time.process_time()
    passed = trial(seated(options.bot), settings, options)
    print(f"{time.process_time() - began:.1f} s of CPU time")
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
