"""Setting a ship's condition in the middle of a game, as a referee or a game master may."""

from bogey.referee.battle import Battle
from bogey.rules.damage_sheet import sheet_of
from bogey.rules.heavy_missiles import Missile
from bogey.rules.units import SPENT, Ship
from bogey.sensors.umpire import NOBODY

Setting = tuple[str, int | str]
"""What to set and what to set it to, as `DamageSheet.set` takes them."""


def amend(battle: Battle, ship: Ship, settings: list[Setting]) -> list[str]:
    """Makes every change or none, rolling nothing, and says what has changed.

    The caller tells the umpire of the ship itself.
    """
    fleet = battle.field.fleets[ship.side]
    groups = [group for group in fleet.groups if group.carrier is ship]
    before, sheet = sheet_of(ship, groups), sheet_of(ship, groups)
    for what, to in settings:
        sheet.set(what, to)
    remarks = []
    for missile in [each for each in fleet.salvoes if isinstance(each, Missile)]:
        if missile.launcher == ship.name and sheet.status.get(missile.mount) != SPENT:
            sheet.set(missile.mount, "spent")
            remarks.append(f"{missile.mount} stays spent while it is in flight")
    aloft = [group for group in groups if group.flying]
    battle.put_in_condition(ship, sheet.condition())
    for group in aloft:
        if group.flying:
            battle.umpire.changed(group)
        else:
            battle.umpire.gone(group, "is destroyed", NOBODY)
    after = sheet_of(ship, groups)
    short = [bay for bay in after.hangars if after.left[bay] != sheet.left[bay]]
    remarks += [f"{bay} stays empty, since its group is with another ship" for bay in short]
    return after.changes_from(before) + remarks
