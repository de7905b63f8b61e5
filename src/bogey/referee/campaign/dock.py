"""Weeks of repair at a naval base, between one battle and the next."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.rounds import ask_all
from bogey.referee.verbs import MEND, PLATE
from bogey.rules.condition import condition_of
from bogey.rules.damage_sheet import DamageSheet
from bogey.rules.events import Docked
from bogey.rules.orders import DOCK, counted
from bogey.rules.systems import System
from bogey.rules.units import LOST, SPENT, WRECKED, Group, Ship

ROLLS_A_WEEK: Final = 3
NEEDS: Final = 3


def enter_dock(battle: Battle) -> None:
    battle.step = "dock"
    campaign = battle.scenario.campaign
    if campaign is not None and campaign.asks_repairs:
        ask_all(battle, DOCK)


def repair_veterans(battle: Battle) -> None:
    """Each ship that has come from the last battle gets every week, and dice of its own."""
    campaign = battle.scenario.campaign
    weeks = 0 if campaign is None else campaign.weeks
    for fleet, force in zip(battle.field.fleets, battle.scenario.forces, strict=True):
        veterans = set() if force.legacy is None else set(force.legacy.veterans)
        carried = fleet.groups_by_carrier()
        for ship in fleet.ships:
            groups = carried.get(ship, [])
            for week in range(1, weeks + 1 if ship.name in veterans else 0):
                if not _spend_week(battle, ship, groups, week):
                    break
            ship.clauses, ship.standing = [], []


def _spend_week(battle: Battle, ship: Ship, groups: list[Group], week: int) -> bool:
    """Says whether there was anything to do."""
    condition = condition_of(ship, groups)
    if condition.is_new():
        return False
    sheet, dice = DamageSheet(ship.design, condition), battle.field.dice
    has_holes = condition.hull_lost + condition.armour_lost > 0
    die = dice.cup(ship.roller, "dock hull").roll() if has_holes else 0
    hull, armour = _patch(sheet, die, counted(ship.clauses, PLATE.name) > 0)
    parts = _waiting(ship)[:ROLLS_A_WEEK]
    rolls = [dice.cup(ship.roller, f"dock {part.label}").roll() for part in parts]
    for part, roll in zip(parts, rolls, strict=True):
        if roll >= NEEDS:
            _mend(sheet, part)
    restocked = _restock(sheet)
    sheet.condition().apply(ship, groups)
    if battle.field.log.kept:
        labels = [part.label for part in parts]
        fact = Docked(week, die, hull, armour, labels, rolls, NEEDS, restocked)
        battle.field.log.record(ship.side, "repair", fact, ship.name)
    return True


def _patch(sheet: DamageSheet, boxes: int, armour_first: bool) -> tuple[int, int]:
    """The hull and the armour that one die restores. Layers are rebuilt from the inside out."""
    hull = armour = 0
    for figure in [*sheet.layers, "hull"] if armour_first else ["hull", *sheet.layers]:
        restored = min(boxes - hull - armour, sheet.full[figure] - sheet.left[figure])
        sheet.left[figure] += restored
        if figure == "hull":
            hull += restored
        else:
            armour += restored
    return hull, armour


def _waiting(ship: Ship) -> list[System]:
    """A part for each roll that is needed: those that were ordered, and then the most urgent."""
    broken = [part for part in ship.design.parts if ship.status[part.index] in (LOST, WRECKED)]
    ranks = [(-part.equipment().repair_urgency(ship, part), part.index) for part in broken]
    rest = [ship.design.parts[rank[1]] for rank in sorted(ranks)]
    ordered: list[System] = []
    for clause in ship.clauses:
        if clause.verb == MEND.name:
            ordered += [p for p in rest if p.is_called(clause.systems[0]) and p not in ordered]
    waiting: list[System] = []
    for part in ordered + [part for part in rest if part not in ordered]:
        waiting += [part] * (max(1, ship.drive_hits) if part.kind == "drive" else 1)
    return waiting


def _mend(sheet: DamageSheet, part: System) -> None:
    if part.kind == "drive" and sheet.drive_hits > 1:
        sheet.drive_hits -= 1
        sheet.status[part.label] = LOST
    else:
        sheet.set(part.label, "working")


def _restock(sheet: DamageSheet) -> bool:
    """Ammunition, one-shot weapons, and the fighters of each hangar that works."""
    spent = [label for label, status in sheet.status.items() if status == SPENT]
    figures = [*sheet.stores, *[bay for bay in sheet.hangars if bay not in sheet.status]]
    short = [figure for figure in figures if sheet.left[figure] < sheet.full[figure]]
    for label in spent:
        del sheet.status[label]
    for figure in short:
        sheet.left[figure] = sheet.full[figure]
    return bool(spent or short)
