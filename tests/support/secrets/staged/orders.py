"""Orders that are in, and those that are played in secret."""

from support.secrets.staging import leaking, secret
from support.situation import Situation, blue, red


def the_briefing_quotes_reds_move(battle, view):
    view.briefing = str(battle.sides[1].answer.units[0].move)


@secret(leak=the_briefing_quotes_reds_move)
def orders_that_are_in(which):
    table = Situation("open", blue("Vega"), red("Wolf", at=(0, 20)))
    table.give("Red", ["Wolf: P1", "Wolf: +2"][which])
    return table.battle


@secret(leak=leaking(lambda battle: battle.field.fleets[1].ships[0].sensor_state.boost))
def firecons_on_boost(which):
    table = Situation("locks", blue("Vega"), red("Wolf", at=(0, 20)), pace="step")
    table.turn().turn()
    table.give("Red", "Wolf: lock B1" + "; boost" * which, {"Wolf lock": [1]})
    return table.battle
