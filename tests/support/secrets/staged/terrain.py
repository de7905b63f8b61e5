"""What terrain does to a ship that then passes out of sight (F10)."""

from support.secrets.staging import secret
from support.situation import Situation, blue, red
from support.terrain import body, debris

from bogey.rules.log import EVERYONE


def reds_log_is_everyones(battle, view):
    view.log = battle.field.log.told_to(1) + battle.field.log.told_to(EVERYONE)


def _behind_a_planet(hazard, dice):
    """Blue has Wolf's live sheet as the turn begins, and no line to it as the turn ends."""
    ships = (
        blue("Vega"),
        red("Wolf", at=(-12, 20), course=3, speed=9, thrust=4),
        red("Fox", at=(0, 900)),
    )
    table = Situation("suites", *ships, terrain=(body(0, 10, 4), hazard))
    assert table.now().picture.contacts[0].live
    return table.turn(red="Wolf: +0", dice=dice).battle


@secret(leak=reds_log_is_everyones)
def damage_from_debris(which):
    return _behind_a_planet(debris(-6, 20, 1), {"Wolf debris": [1 + which]})


@secret(leak=reds_log_is_everyones)
def a_crash(which):
    return _behind_a_planet(body(-6, 20, 1), {"Wolf evade": [4 + which]})
