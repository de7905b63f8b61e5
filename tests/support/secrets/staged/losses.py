"""What becomes of a side that is out of sight."""

from support.secrets.staging import leaking, secret
from support.situation import Situation, blue, green, red

from bogey.referee.casualties import destroy


@secret(leak=leaking(lambda battle: [side.lasted for side in battle.sides]))
def the_loss_of_a_whole_side(which):
    table = Situation("suites", blue("Vega"), green("Ash", at=(900, 0)), red("Wolf", at=(0, 900)))
    if which:
        destroy(table.battle, table["Wolf"])
    return table.turn().battle


@secret(leak=leaking(lambda battle: battle.exits))
def a_jump_out_of_sight(which):
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, 900)), red("Fox", at=(900, 0)))
    return table.turn(red="Wolf: jump" * which).turn().battle
