"""Mines that have not been plotted, and what a missile in flight carries and seeks."""

from support.secrets.staging import secret
from support.situation import Situation, blue, red

from bogey.referee.mine_plots import plotted


def every_mine_is_plotted(battle, view):
    view.picture.mines = tuple(plotted(battle, mine) for mine in battle.field.fleets[1].mines)


@secret(leak=every_mine_is_plotted)
def a_mine_out_of_sight(which):
    table = Situation("suites", blue("Vega"), red("Wolf", "minelayer-2", at=(0, 20)))
    return table.turn(red=["Wolf: mine", "Wolf: mine none"][which]).battle


@secret(leak=every_mine_is_plotted)
def where_on_its_path_a_bogey_laid_a_mine(which):
    table = Situation("locks", blue("Vega"), red("Wolf", "minelayer-2", at=(0, 30), speed=10))
    return table.turn(red=f"Wolf: mine at 0, {[22, 28][which]}").battle


def the_briefing_quotes_the_missile(battle, view):
    [missile] = battle.field.fleets[1].salvoes
    view.briefing = f"{missile.warhead} {missile.aim}"


@secret(leak=the_briefing_quotes_the_missile)
def a_missiles_warhead(which):
    wolf = red("Wolf", f"missile {['emp', 'normal'][which]}", at=(0, 50))
    return Situation("locks", blue("Vega"), wolf).turn(red="Wolf: missile nearest").battle


@secret(leak=the_briefing_quotes_the_missile)
def what_a_needle_missile_aims_at(which):
    table = Situation("open", blue("Vega"), red("Wolf", "missile needle", at=(0, 50)))
    return table.turn(red=f"Wolf: missile nearest at {['drive', 'pds'][which]}").battle
