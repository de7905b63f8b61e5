"""The map's symbols, in screen pixels round the origin. Each differs by shape, not only colour."""

from markupsafe import Markup

from bogey.draw.svg import NOTHING, el, join, moved, path, polar, remembered, sweep, text, turned

_HULLS = (
    (16, "M0-9L6 8 0 4.5-6 8z"),
    (40, "M0-11L3.5-2 7.5 9 0 6-7.5 9-3.5-2z"),
    (99, "M0-13L4-5 4 1 8.5 6 8.5 11 0 8.5-8.5 11-8.5 6-4 1-4-5z"),
)
_CAPITAL = "M0-15L5.5-8 5.5-1 10 3 10 13 4 11 0 13-4 11-10 13-10 3-5.5-1-5.5-8z"
_WAVES = [sweep(r, side - 0.6, side + 0.6) for r in (16.5, 20) for side in (1.5, 7.5)]

WRECK = path("debris", "M-7-7l5 5M7-7L2-2M-7 7l5-5M7 7L2 2M0-9v2M0 7v2M-9 0h2M7 0h2")
LOCKED = path("lock", "M-15-9v-6h6M9-15h6v6M15 9v6H9M-9 15h-6V9")
PAINTED = el("circle", "paint", r=16) + path("paint", "M0-20v7M0 13v7M-20 0h7M13 0h7")
RADIATING = path("waves", "".join(f"M{wave}" for wave in _WAVES))
"""A ship that is active."""
SHROUD = el("circle", "haze", r=19) + el("circle", "waves", r=18, stroke_dasharray="1 3")
CLOAKED = path("lock", "".join(f"M{sweep(18, hour, hour + 0.5)}" for hour in range(12)))
"""A ship under a cloaking field or device."""
SPECK = path("hollow fine", "M0-6l6 6-6 6-6-6z") + el("circle", "solid", r=1.2)
"""Fighters or a salvo, too faint to tell which."""

SIGNS = {
    "screens up": "M0-4l3.5 1.5Q3.5 2.5 0 4-3.5 2.5-3.5-2.5z",
    "FireCons active": "M-4 0h8M0-4v8M-2.5-2.5h5v5h-5z",
    "streaming atmosphere": "M-4-3q2-2 4 0t4 0M-4 0q2-2 4 0t4 0M-4 3q2-2 4 0t4 0",
    "venting plasma": "M1.5-4.5l-4.5 5h3l-1.5 4 4.5-5h-3z",
}
"""L2's signs, which are too many to spell out beside every bogey."""


@remembered
def hull(mass: int, facing: float, classes: str = "solid") -> Markup:
    """A ship of known class: `solid` if it is one's own, `hollow` if it is not."""
    outline = next((outline for most, outline in _HULLS if mass <= most), _CAPITAL)
    return turned(facing, path(classes, outline))


@remembered
def diamond(size: int, caption: str) -> Markup:
    """A contact of which only the size is known."""
    reach = 9 + 1.5 * size
    return path("hollow", f"M0-{reach}L{reach} 0 0 {reach}-{reach} 0z") + _caption(caption)


@remembered
def disc(caption: str, facing: int | None) -> Markup:
    """A bogey of unknown class, with a beak if its facing is known."""
    beak = "" if facing is None else turned(facing, path("solid", "M0-16l4.5 6h-9z"))
    return join([beak, el("circle", "hollow", r=10.5), _caption(caption)])


def cloud(caption: str) -> Markup:
    """S2's marker, which stands only roughly where its ships are."""
    edge = path("hollow vague", "M0-18l15.6 9v18L0 18l-15.6-9v-18z")
    return el("circle", "haze", r=30) + el("circle", "haze", r=23) + edge + _caption(caption)


@remembered
def fighters(course: float, classes: str) -> Markup:
    darts = "M0-9l3.5 7h-7zM-5.5 0l3.5 7h-7zM5.5 0l3.5 7h-7z"
    return turned(course, path(f"{classes} fine", darts))


def salvo(classes: str) -> Markup:
    return path(f"{classes} fine", "M0-9l2 7 7 2-7 2-2 7-2-7-7-2 7-2z")


def bolt(classes: str) -> Markup:
    corners = (polar(10 if point % 2 else 6, point * 0.75) for point in range(16))
    return path(f"{classes} fine", f"M{'L'.join(corners)}z")


def missile(course: float, classes: str) -> Markup:
    return turned(course, path(f"{classes} fine", "M0-10l2.5 4V4l3 5h-11l3-5V-6z"))


def mine(classes: str) -> Markup:
    horns = path("waves", "M0-7.5v15M-7.5 0h15M-5.3-5.3L5.3 5.3M5.3-5.3L-5.3 5.3")
    return horns + el("circle", f"{classes} fine", r=4.5)


def marker(kind: str, course: float, classes: str) -> Markup:
    """A salvo, a plasma bolt or a heavy missile."""
    if kind == "missile":
        return missile(course, classes)
    return bolt(classes) if kind == "bolt" else salvo(classes)


@remembered
def hull_bar(left: int, full: int) -> Markup:
    """How much hull is left, above a damaged ship."""
    tone = "low" if 2 * left <= full else ""
    return path("bar", "M-11-19h22") + path(f"bar-left {tone}", f"M-11-19h{22 * left / full:.1f}")


def sign_row(signs: list[str], ecm: int) -> Markup:
    """A bogey's signs and ECM level, in a row below it."""
    glyphs = [path("sign", SIGNS[sign]) for sign in signs]
    if ecm:
        glyphs.append(moved(4.5, 0, ecm_plate(ecm)))
    left = -5.5 * (len(glyphs) - 1) - (4 if ecm else 0)
    row = [moved(left + 11 * index, 23, glyph) for index, glyph in enumerate(glyphs)]
    return el("g", "signs", *row) if row else NOTHING


def ecm_plate(level: int) -> Markup:
    plate = el("rect", "ecm", x=-8.5, y=-5, width=17, height=10, rx=2)
    return plate + text("ecm-level", 0, 3, f"E{level}")


def enlarged(glyph: Markup, times: float = 2.4) -> Markup:
    return el("g", "", glyph, transform=f"scale({times})")


def _caption(words: str) -> Markup:
    return text("caption long" if len(words) > 2 else "caption", 0, 0, words)
