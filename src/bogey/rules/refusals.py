"""The ways in which input is refused. Each message gives the place, the cause and the remedy."""

from collections.abc import Collection, Iterable

from mypy_extensions import mypyc_attr


@mypyc_attr(native_class=False)
class Refusal(Exception):
    """Input that Bogey will not act on. Nothing has changed."""


@mypyc_attr(native_class=False)
class Unreadable(Refusal):
    """Text or a file that cannot be understood."""


@mypyc_attr(native_class=False)
class Illegal(Refusal):
    """Input that is understood, and against the rules."""


@mypyc_attr(native_class=False)
class Stale(Refusal):
    """Orders for a decision that is not open."""


def remedy(word: str, choices: Iterable[str]) -> str:
    """What to type in place of `word`: the likeliest choice, or else the first few."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:80], known, n=1)
    if close:
        return f"did you mean '{known[close[0]]}'?"
    shown = list(known.values())
    if not shown:
        return "there is none to choose from"
    return f"choose from {', '.join(shown[:24])}{', ...' if len(shown) > 24 else ''}"


def check_choice(word: str, choices: Collection[str], lack: str) -> None:
    """Refuse a word that is not among the choices. `lack` is as in "there is no bot"."""
    if word not in choices:
        raise Illegal(f"{lack} '{word}'; {remedy(word, choices)}")


def named(word: str, choices: Collection[str], what: str = "side") -> str:
    """The choice that is meant by a name in any letter case."""
    for choice in choices:
        if choice.casefold() == word.strip().casefold():
            return choice
    raise Illegal(f"there is no {what} '{word}'; {remedy(word, choices)}")
