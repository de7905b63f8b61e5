"""Systems as a design lists them: `beam-2 FP F FS x2`, `hangar heavy`, `magazine-7 er=1`."""

import re
from functools import cache, lru_cache

from bogey.formats.sections import folded, shown
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.catalogue import Equipment, listed_equipment
from bogey.rules.geometry import ALL_ARCS, ARC_NAMES
from bogey.rules.refusals import Unreadable, remedy
from bogey.rules.systems import System

MOST_MASS = 100_000
MOST_POINTS = 10_000_000
ARC_WORDS = tuple(name.lower() for name in ARC_NAMES)

_NAME = re.compile(r"(.+?)(?:-?([0-9]{1,9}))?")
_WORD = re.compile(r"x [0-9]+(?![^ ])|[^ ,/()]+")
_GAPS = re.compile(r"[ -]")
_LONGEST_TITLE = 5
"""In words, with its number."""
_COUNT = re.compile(r"x ?([0-9]{1,9})")
_OPTION = re.compile(r"([a-z]+)(?:=([0-9]{1,7}))?")


@cache
def _spellings() -> dict[str, Equipment]:
    return {
        _GAPS.sub("", folded(spelling)): piece
        for piece in listed_equipment().values()
        for spelling in (piece.title, piece.name)
    }


def _respelt(words: list[str], kinds: dict[str, Equipment]) -> list[str]:
    """Words that open with a system as a sheet or a player has it, such as `K-gun 3` or
    `pulser-c`, with its own name in the place of that.
    """
    kind, _, variant = words[0].partition("-")
    if kind in kinds and variant in kinds[kind].variants():
        return [kind, variant, *words[1:]]
    for count in range(min(len(words), _LONGEST_TITLE), 0, -1):
        match = _NAME.fullmatch("-".join(words[:count]))
        assert match
        piece = _spellings().get(_GAPS.sub("", match[1]))
        if piece and (piece.number or not match[2]):
            return [f"{piece.name}-{match[2]}" if match[2] else piece.name, *words[count:]]
    return words


def _kind_and_level(word: str, kinds: dict[str, Equipment]) -> tuple[Equipment, int]:
    match = _NAME.fullmatch(word)
    assert match
    kind, level = kinds.get(match[1]), int(match[2] or 0)
    if kind is None:
        names = [f"{k.name}-{level or 'N'}" if k.number else k.name for k in kinds.values()]
        raise Unreadable(f"there is no system {shown(word)}; {remedy(word, names)}")
    if match[2] and not kind.number:
        name = kind.name
        raise Unreadable(f"{name} has no number; for {level} of them write '{name} x{level}'")
    if level > MOST_MASS and kind.number != "class":
        raise Unreadable(f"{word} is past the limit of mass {MOST_MASS:,}")
    return kind, level


def _stray(word: str, kind: Equipment) -> Unreadable:
    choices = [
        *(ARC_NAMES if kind.arcs else ()),
        *kind.variants(),
        *(f"{option}=N" for option in kind.options),
        f"x{word}" if word.isdecimal() else "xN",
    ]
    return Unreadable(f"{shown(word)} means nothing after {kind.name}; {remedy(word, choices)}")


@lru_cache(maxsize=1024)
def read_system(text: str) -> tuple[System, int]:
    """The system that `text` describes, and how many of it. Designs repeat the same few."""
    words, kinds = _WORD.findall(folded(text)), listed_equipment()
    if not words:
        raise Unreadable("it is blank; name a system, such as 'pds x2'")
    words = _respelt(words, kinds)
    kind, level = _kind_and_level(words.pop(0), kinds)
    arcs = 0
    variant = ""
    options: dict[str, int] = {}
    if not kind.played:
        if not words or "=" in words[0]:
            raise Unreadable("an inert system needs a name: 'inert wave-gun mass=12 points=36'")
        variant = words.pop(0)
    for word in words:
        if word in ARC_WORDS:
            arcs |= 1 << ARC_WORDS.index(word)
            continue
        if word in kind.variants() and not variant:
            variant = word
            continue
        if count := _COUNT.fullmatch(word):
            option, value = "count", int(count[1])
        elif (match := _OPTION.fullmatch(word)) and match[1] in kind.options:
            option, value = match[1], int(match[2] or 1)
        else:
            raise _stray(word, kind)
        if option in options:
            raise Unreadable(f"its {option} is given twice; take one out")
        options[option] = value
    copies = options.pop("count", 1)
    if not 1 <= copies <= MOST_SYSTEMS:
        raise Unreadable(f"give a count from x1 to the limit of {MOST_SYSTEMS} systems a design")
    options["extended"] = options.pop("er", 0)
    system = System(kind.name, level, arcs or ALL_ARCS, variant=variant, **options)
    if system.fault():
        raise Unreadable(system.fault())
    return system, copies
