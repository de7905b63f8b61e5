"""A seat that is shown the truth. It needs the battle itself, so no game can name it."""

from copy import copy

from bogey.bots.bot import Bot
from bogey.referee.battle import Battle
from bogey.referee.mine_plots import in_order, plotted
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.sensors.picture import Contact, Ghost
from bogey.sensors.plot import Track, show_class, show_place


class Seer(Bot):
    """A bot whose side knows every enemy's name, place, design and damage, but not its orders.

    The umpire plots the ships, so standing orders aim by the truth too. Fire still needs whatever
    lock the rules ask for. A cloaked ship cannot be plotted, so it is a ghost at its true place.
    """

    def __init__(self, bot: Bot, battle: Battle, side: int) -> None:
        self.bot = bot
        self.battle = battle
        self.side = side
        battle.umpire.show_all_to(side)

    def decide(self, view: View) -> Orders:
        battle, picture = self.battle, copy(view.picture)
        plot = battle.umpire.plots[self.side]
        enemies = [fleet for fleet in battle.field.fleets if fleet.side != self.side]
        picture.markers, picture.ghosts = [], []
        picture.mines = in_order([plotted(battle, m) for fleet in enemies for m in fleet.mines])
        for fleet in enemies:
            for ship in fleet.line:
                contact = plot.contact_of(ship)
                if contact is None:
                    contact = Contact(f"G{len(picture.ghosts) + 1}", fleet.name, "ship")
                    show_place(ship, contact)
                    show_class(Track(ship), ship, contact)
                    picture.ghosts.append(Ghost(contact, view.turn))
                contact.name = ship.name
        view.picture = picture
        return self.bot.decide(view)
