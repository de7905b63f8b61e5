"""The damage that an unseen ship starts with, or is given by the referee."""

from support.secrets.staging import secret
from support.situation import Situation, blue, red

from bogey.referee.interventions import SetCondition
from bogey.rules.condition import ShipCondition
from bogey.rules.units import LOST


def the_briefing_gives_reds_hull(battle, view):
    view.briefing = str(battle.field.fleets[1].ships[0].hull)


@secret(leak=the_briefing_gives_reds_hull)
def damage_from_an_earlier_battle(which):
    damage = ShipCondition(hull_lost=7, status={"firecon": LOST}) if which else None
    wolf = red("Wolf", at=(0, 150)).replace(condition=damage)
    return Situation("suites", blue("Vega"), wolf).battle


@secret(leak=the_briefing_gives_reds_hull)
def a_condition_that_the_referee_sets(which):
    battle = Situation("suites", blue("Vega"), red("Wolf", at=(0, 150))).battle
    if which:
        SetCondition("Red", "Wolf", [("hull", 3), ("drive", "dead")]).apply(battle)
    return battle
