"""What a ship may be called, so that orders can tell each of a side's units from the others."""

import re
from typing import Final

from bogey.referee.scenario import RESERVED_NAMES
from bogey.rules.legibility import is_legible

LONGEST_STEM: Final = 150
"""How much of a name is kept when a number is added to it."""
GROUP_NAME: Final = re.compile(r"(.+)/[0-9]+")
"""A fighter group is named for its carrier and bay, as in `Ark/2`."""


def name_fault(name: str) -> str:
    """Why no ship can have this name; empty if one can."""
    if not name.strip() or not is_legible(name) or name.casefold() in RESERVED_NAMES:
        return f"'{name}' cannot be a ship's name; choose another"
    return ""


def group_name_fault(names: list[str]) -> str:
    """That one of a side's ships is named like another's fighter group; empty if none is."""
    taken = {name.casefold() for name in names}
    for name in names:
        group = GROUP_NAME.fullmatch(name)
        if group and group[1].casefold() in taken:
            return f"{name} is kept for what {group[1]} launches; rename one of them"
    return ""
