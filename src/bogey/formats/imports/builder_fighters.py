"""ftShipBuilder's fighter groups, which come in more types than the Fleet Book's seven."""

from bogey.formats.imports.intake import Intake
from bogey.formats.sections import Section
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.fighter_types import FIGHTER_TYPES, GROUP_SIZE
from bogey.rules.systems import EMPTY

_FIGHTER_TYPES = [name for name, kind in FIGHTER_TYPES.items() if not kind.builder_mod]
_FIGHTER_MODS = {kind.builder_mod: name for name, kind in FIGHTER_TYPES.items() if kind.builder_mod}


def hangar_loads(ship: Intake, ids: list[object]) -> list[str]:
    """What each hangar holds. Groups that name their hangar go first."""
    loads = [EMPTY] * len(ids)
    free = list(range(len(ids)))
    groups = ship.entry.tables("fighters", "fighter group", MOST_SYSTEMS)
    for group in sorted(groups, key=lambda group: group.get("hangar") not in ids):
        if not free:
            ship.carry("fighters-without-hangar")
            continue
        bay = next((bay for bay in free if ids[bay] == group.get("hangar")), free[0])
        free.remove(bay)
        loads[bay] = _fighter_type(ship, group)
    return loads


def _fighter_type(ship: Intake, group: Section) -> str:
    kind = group.name("type", "standard").lower()
    if kind not in _FIGHTER_TYPES:
        ship.carry(f"{kind}-fighters")
        ship.note(f"the hangar of its {kind} fighters is left empty")
        return EMPTY
    extras = [group.as_name(mod, "mods").lower() for mod in group.items("mods", 10)]
    if kind == "standard" and (mod := next((m for m in extras if m in _FIGHTER_MODS), "")):
        kind = _FIGHTER_MODS[mod]
        extras.remove(mod)
    if (skill := group.name("skill", "standard").lower()) != "standard":
        extras.append(skill)
    for extra in extras:
        ship.carry(f"{extra}-fighters")
        ship.note(f"its {extra} {kind} fighters fly as plain {kind} ones")
    if (number := group.whole("number", 0, 100, GROUP_SIZE)) != GROUP_SIZE:
        ship.note(f"a group of {number} fighters starts at its full {GROUP_SIZE}")
    return kind
