"""Setting a ship's condition in the middle of a game, as a referee or a game master may."""

from bogey.referee.battle import Battle
from bogey.rules.damage_sheet import sheet_of
from bogey.rules.units import Ship
from bogey.sensors.umpire import NOBODY

Setting = tuple[str, int | str]
"""What to set and what to set it to, as `DamageSheet.set` takes them."""


def amend(battle: Battle, ship: Ship, settings: list[Setting]) -> list[str]:
    """Makes every change or none, rolling nothing, and says what has changed.

    The caller tells the umpire of the ship itself.
    """
    groups = [group for group in battle.field.fleets[ship.side].groups if group.carrier is ship]
    before, sheet = sheet_of(ship, groups), sheet_of(ship, groups)
    for what, to in settings:
        sheet.set(what, to)
    aloft = [group for group in groups if group.flying]
    battle.put_in_condition(ship, sheet.condition())
    for group in aloft:
        if group.flying:
            battle.umpire.changed(group)
        else:
            battle.umpire.gone(group, "is destroyed", NOBODY)
    return sheet.changes_from(before)
