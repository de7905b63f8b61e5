"""Each side's colour and short name, which are the same on every page and for every viewer."""

from collections.abc import Sequence

COLOURS = ("blue", "red", "green", "gold", "purple", "orange", "teal", "white")
_MOST_LETTERS = 6
_ALSO_CALLED = {"yellow": "gold", "violet": "purple", "cyan": "teal", "grey": "white"}


def _named_colour(side: str) -> str:
    words = (_ALSO_CALLED.get(word, word) for word in side.casefold().split())
    return next((word for word in words if word in COLOURS), "")


def side_classes(sides: Sequence[str]) -> dict[str, str]:
    """A side named for a colour has it, and the rest take those left over, in order."""
    given: dict[str, str] = {}
    for side in sides:
        colour = _named_colour(side)
        if colour and colour not in given.values():
            given[side] = colour
    spare = (colour for colour in COLOURS if colour not in given.values())
    return {side: f"side-{given.get(side) or next(spare, 'white')}" for side in sides}


def side_class(sides: Sequence[str], side: str) -> str:
    """The CSS class that sets `--side`; empty for the referee or a spectator."""
    return side_classes(sides).get(side, "")


def short_names(sides: Sequence[str]) -> dict[str, str]:
    """A few letters for each side that tell it from the rest: its name, or else its initials."""
    short = [_abbreviated(side) for side in sides]
    return {
        side: letters if short.count(letters) == 1 else f"{letters[: _MOST_LETTERS - 2]} {number}"
        for number, (side, letters) in enumerate(zip(sides, short, strict=True), 1)
    }


def _abbreviated(side: str) -> str:
    words = side.split()
    if len(side) <= _MOST_LETTERS or len(words) < 2:
        return side[:_MOST_LETTERS]
    return "".join(word[0] for word in words)[:_MOST_LETTERS].upper()
