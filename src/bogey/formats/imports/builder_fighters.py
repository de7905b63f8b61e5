"""ftShipBuilder's fighter groups, which come in more types than the Fleet Book's seven."""

from bogey.formats.imports.intake import Intake
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.fighter_types import FIGHTER_TYPES, GROUP_SIZE
from bogey.rules.systems import EMPTY

_FIGHTER_MODS = {kind.builder_mod: name for name, kind in FIGHTER_TYPES.items() if kind.builder_mod}

_TYPE_POINTS = {
    **dict.fromkeys(["attack", "missile", "lightattack"], 24),
    **dict.fromkeys(["torpedo", "mkp"], 36),
    **dict.fromkeys(["graser", "plasma"], 42),
    "multirole": 30,
    "assault": 6,
}
_MOD_POINTS = {"heavy": 18, "fast": 6, "longrange": 6, "ftl": 6, "robot": -6}
"""The builder's prices. A type that is not listed costs as a standard group."""


def hangar_loads(ship: Intake, ids: list[object]) -> list[tuple[str, int]]:
    """Each hangar's type of fighter, and how many. Groups that name their hangar go first."""
    loads = [(EMPTY, GROUP_SIZE)] * len(ids)
    free = list(range(len(ids)))
    groups = ship.entry.tables("fighters", "fighter group", MOST_SYSTEMS)
    for group in sorted(groups, key=lambda group: group.get("hangar") not in ids):
        kind = group.name("type", "standard").lower()
        mods = [group.as_name(mod, "mods").lower() for mod in group.items("mods", 10)]
        ship.their_fighters += _TYPE_POINTS.get(kind, FIGHTER_TYPES["standard"].points)
        ship.their_fighters += sum(_MOD_POINTS.get(mod, 0) for mod in set(mods))
        if not free:
            ship.carry("fighters-without-hangar")
            continue
        bay = next((bay for bay in free if ids[bay] == group.get("hangar")), free[0])
        free.remove(bay)
        if (skill := group.name("skill", "standard").lower()) != "standard":
            mods.append(skill)
        number = group.whole("number", 0, 100, GROUP_SIZE)
        if number > GROUP_SIZE:
            ship.note(f"a group of {number} fighters flies as one of {GROUP_SIZE}")
        loads[bay] = fighter_type(ship, kind, mods), min(number, GROUP_SIZE)
    return loads


def fighter_type(ship: Intake, kind: str, mods: list[str]) -> str:
    """The type of ours that is nearest to a later edition's type with its modifications."""
    if kind not in FIGHTER_TYPES:
        ship.carry(f"{kind}-fighters")
        ship.note(f"the hangar of its {kind} fighters is left empty")
        return EMPTY
    upgrade = next((mod for mod in mods if mod in _FIGHTER_MODS and kind == "standard"), "")
    kind = _FIGHTER_MODS.get(upgrade, kind)
    for extra in mods:
        if extra != upgrade:
            ship.carry(f"{extra}-fighters")
            ship.note(f"its {extra} {kind} fighters fly as plain {kind} ones")
    return ship.fighters(kind)
