"""Settings as they are typed: `--rule KEY=VALUE`, `--compare KEY=A,B` and `--sweep KEY=1:5`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Final, TypeVar

import click

from bogey.rules.refusals import Illegal, Unreadable

T = TypeVar("T")

MOST_STEPS: Final = 64

rule_option = click.option(
    "--rule", "rules", multiple=True, metavar="KEY=VALUE", help="Set a key of `bogey rules`."
)
sensors_option = click.option(
    "--sensors",
    metavar="SYSTEM",
    help="Another sensor system: its name, module:Class or file.py:Class.",
)


def read_rules(texts: Iterable[str]) -> dict[str, object]:
    rules = by_key(map(read_comparison, texts))
    for key, values in rules.items():
        if len(values) != 1:
            raise Illegal(f"{key}: give one value; write a list in brackets, as in [1,2,4]")
    return {key: value for key, [value] in rules.items()}


def by_key(settings: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for key, value in settings:
        if key in found:
            raise Illegal(f"{key} is given twice; take one out")
        found[key] = value
    return found


def read_comparison(text: str) -> tuple[str, list[object]]:
    """`stacking=pool,best`, `rerolls=true,false` or `suite_masses=[1,2,4,8],[1,3,5,9]`."""
    key, _, listed = text.partition("=")
    words = [word.strip() for word in re.findall(r"\s*\[[^\]]*\]|[^,]+", listed)]
    if not key.strip() or not words or not all(words):
        raise Unreadable(f"'{text}' needs a key and a value, as in band_width=18")
    return key.strip().lower(), [_value(word) for word in words]


def read_sweep(text: str) -> tuple[str, list[object]]:
    """`KEY=FROM:TO:STEP`, where the step is 1 if it is left out."""
    key, _, span = text.partition("=")
    try:
        first, last, step = map(Decimal, [*span.split(":"), *["1"] * (span.count(":") == 1)])
        steps = (last - first) / step
        if 0 <= steps < MOST_STEPS:
            numbers = [first + step * number for number in range(int(steps) + 1)]
            return key.strip().lower(), [int(n) if n == int(n) else float(n) for n in numbers]
    except (ValueError, ArithmeticError):
        pass
    raise Unreadable(
        f"sweep '{text}' must be KEY=FROM:TO:STEP with 1 to {MOST_STEPS} values, "
        "as in salvo_radius=3:9:3"
    )


def _value(word: str) -> object:
    import tomllib  # Too slow to import for a look-up that sets no rule.

    if word.lower() in ("true", "false"):
        return word.lower() == "true"
    try:
        return tomllib.loads(f"value = {word}")["value"]
    except tomllib.TOMLDecodeError:
        return word
