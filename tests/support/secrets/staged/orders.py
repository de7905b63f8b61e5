"""Orders that are in, and have yet to be played."""

from support.secrets.staging import secret
from support.situation import Situation, blue, red


def the_briefing_quotes_reds_move(battle, view):
    view.briefing = str(battle.sides[1].answer.units[0].move)


@secret(leak=the_briefing_quotes_reds_move)
def orders_that_are_in(which):
    table = Situation("open", blue("Vega"), red("Wolf", at=(0, 20)))
    table.give("Red", ["Wolf: P1", "Wolf: +2"][which])
    return table.battle
