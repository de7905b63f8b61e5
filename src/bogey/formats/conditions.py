"""A ship's condition as the keys of its `[[ship]]` table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bogey.formats.keys import TomlTable
from bogey.formats.model import CONDITION
from bogey.formats.sections import Section, folded, shown
from bogey.rules.condition import ShipCondition
from bogey.rules.damage_sheet import DamageSheet
from bogey.rules.design import Design
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.units import LOST, SPENT, WRECKED

_LISTS = {"lost": LOST, "wrecked": WRECKED, "spent": SPENT}


def states_condition(ship: Section) -> bool:
    return any(key in ship for key in CONDITION.keys)


def read_condition(ship: Section, design: Design) -> ShipCondition | None:
    """None for a ship that is as it was built."""
    if not states_condition(ship):
        return None
    sheet = DamageSheet(design)
    if "hull" in ship:
        sheet.set("hull", ship.whole("hull", 1, design.hull))
    if "armour" in ship:
        _read_armour(ship, sheet)
    for key in _LISTS:
        with _under(ship, key):
            names = CONDITION.value(ship, key) or []
            _cross_off(sheet, [folded(ship.as_name(name, key)) for name in names], key)
    for key, figures in (("ammunition", sheet.stores), ("fighters", sheet.hangars)):
        counts = Section(dict(_flattened(ship.table(key).given)), ship.at(key))
        with _under(ship, key):
            for given in counts.given:
                name = folded(counts.as_name(given))
                if not any(figure in figures for figure in sheet.figures(name)):
                    lack = f"the {design.name} class has none in {shown(name)}"
                    raise Illegal(f"{lack}; {remedy(name, figures)}")
                sheet.set(name, counts.whole(given, 0, 1_000_000))
    condition = sheet.condition()
    return None if condition.is_new() else condition


@contextmanager
def _under(ship: Section, key: str) -> Iterator[None]:
    try:
        yield
    except Illegal as refusal:
        raise ship.refusal(key, str(refusal)) from None


def _read_armour(ship: Section, sheet: DamageSheet) -> None:
    """One total, which is lost from the outside in; or what is left of each layer."""
    layers = ship.get("armour")
    if not isinstance(layers, list):
        sheet.set("armour", ship.whole("armour", 0, sheet.design.armour))
        return
    if len(layers) != len(sheet.layers):
        wanted = f"the {sheet.design.name} class has {len(sheet.layers)}"
        raise ship.refusal("armour", f"{len(layers)} layers will not do: {wanted}")
    for name, left in zip(sheet.layers, layers, strict=True):
        sheet.set(name, Section({name: left}, ship.place).whole(name, 0, sheet.full[name]))


def _cross_off(sheet: DamageSheet, names: list[str], state: str) -> None:
    """Labels go first, then shared names take the next that works. A drive may come twice."""
    for name, count in sorted(Counter(names).items(), key=lambda each: each[0] not in sheet.parts):
        parts = sheet.named(name)
        working = [part for part in parts if part.label not in sheet.status]
        if count > len(working):
            if parts[0].kind != "drive" or sheet.drive_hits + count > 2:
                raise Illegal(f"{name} is listed too often; take one out")
            sheet.set(name, "dead")
        for part in working[:count] or parts:
            sheet.set(part.label, state)


def _flattened(table: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """TOML reads `hangar.1 = 4`, without quotes, as a table within a table."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{number}", count) for number, count in value.items())
        else:
            yield key, value


def condition_keys(condition: ShipCondition | None, design: Design) -> TomlTable:
    """What `read_condition` reads."""
    if condition is None:
        return {}
    sheet = DamageSheet(design, condition)
    left = {name: count for name, count in sheet.left.items() if count != sheet.full[name]}
    keys: TomlTable = {"hull": left.get("hull")}
    if condition.armour_lost:
        layers = [sheet.left[name] for name in sheet.layers]
        keys["armour"] = layers if len(layers) > 1 else sum(layers)
    out = [label for label in sheet.parts if label in sheet.status]
    out += ["drive"] * (sheet.drive_hits - 1)
    for key, status in _LISTS.items():
        keys[key] = [label for label in out if sheet.status[label] == status]
    keys["ammunition"] = {name: left[name] for name in sheet.stores if name in left}
    keys["fighters"] = {name: left[name] for name in sheet.hangars if name in left}
    return CONDITION.table(keys)
