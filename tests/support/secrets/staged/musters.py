"""What a side has bought, and how many points it has."""

from support.musters import blind_text
from support.secrets.staging import secret

import bogey
from bogey.formats.muster.reader import read_muster
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for

FAR_APART = {"Blue": [0, 0, 9, 9], "Red": [900, 0, 940, 40]}
FLEETS = ["buy Spark", "buy Pharos as Flag\nbuy Torch x2"]


def mustering(red=""):
    text = blind_text(top='fleets = ["lantern"]', zones=FAR_APART, red=red)
    return start(bogey.scenario_from_text(text), "muster")


def buy(battle, side, text):
    answer(battle, side, read_muster(text, view_for(battle, side))[0])


def blue_is_shown_reds_basket(battle, view):
    view.bought = battle.sides[1].answer.fleet


@secret(leak=blue_is_shown_reds_basket)
def a_fleet_that_has_been_sent(which):
    battle = mustering()
    buy(battle, 1, FLEETS[which])
    return battle


def blue_is_told_what_red_spent(battle, view):
    view.spent = (*view.spent, ("Red", battle.sides[1].spent))


@secret(leak=blue_is_told_what_red_spent)
def what_was_bought_and_left_unspent(which):
    battle = mustering()
    buy(battle, 1, FLEETS[which])
    buy(battle, 0, "buy Torch")
    return battle


def all_points_are_taken_to_be_public(battle, view):
    view.points = tuple((force.name, force.points) for force in battle.scenario.forces)


@secret(leak=all_points_are_taken_to_be_public)
def points_that_are_not_public(which):
    return mustering(f"points = {[700, 1200][which]}\npublic = false")
