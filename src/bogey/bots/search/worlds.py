"""Battles that might be the real one, each with an enemy whose orders for the turn are in."""

from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.doctrine import DEFAULT_DOCTRINE, Doctrine, parameters_for
from bogey.bots.rule_based import RuleBasedBot
from bogey.bots.search.even_dice import EvenDice
from bogey.bots.search.standing import standing
from bogey.bots.search.styles import STYLES, Style, StyledBot, style_chances
from bogey.referee.battle import Battle
from bogey.referee.clone import clone
from bogey.referee.resample import Resampler
from bogey.referee.sequence import accept
from bogey.referee.view import View, view_for
from bogey.rules.dice import Cup, Dice
from bogey.rules.movement import Path
from bogey.rules.orders import Move, Orders
from bogey.rules.units import Ship

_FINE: Final = 250
"""The steps in which a share is drawn."""


class EnemyMove:
    """Where an enemy ship will end its move. `label` is empty if it is not plotted."""

    def __init__(self, ship: Ship, path: Path, label: str) -> None:
        self.ship = ship
        self.path = path
        self.label = label


class World:
    """A resampled battle that waits only for our orders. `enemy` flies every other side."""

    def __init__(self, battle: Battle, side: int, enemy: Bot, style: Style, seed: str) -> None:
        self.battle = battle
        self.side = side
        self.enemy = enemy
        self.style: Style = style
        self.seed = seed
        self.forecasts: list[EnemyMove] = []
        self.markers: list[tuple[float, float]] = []
        """The points at which the enemy has aimed salvoes and bolts."""
        battle.pace, battle.stepping = "turn", False
        for other in range(len(battle.sides)):
            if other != side:
                self._order(other)

    def _order(self, side: int) -> None:
        battle = self.battle
        view = view_for(battle, side)
        orders = self.enemy.plot(view) if view.line else Orders()
        moves = {line.name: line.move for line in orders.units}
        for ship in view.line:
            contact = battle.umpire.plots[self.side].contact_of(ship)
            path = view.book.movement.path(ship, moves.get(ship.name) or Move())
            self.forecasts.append(EnemyMove(ship, path, "" if contact is None else contact.label))
        for line in orders.units:
            self.markers += [clause.place for clause in line.clauses if clause.place is not None]
        accept(battle, side, orders)

    def outcome(self, orders: Orders, then: Bot, turns: int) -> float:
        """How the battle stands after these orders, and so many turns in all."""
        battle = clone(self.battle)
        field = battle.field
        field.dice, last = EvenDice(self.seed), field.turn + turns - 1
        accept(battle, self.side, orders)
        while battle.outcome is None and field.turn <= last:
            for side in range(len(battle.sides)):
                view, bot = view_for(battle, side), then if side == self.side else self.enemy
                accept(battle, side, bot.plot(view) if view.line else Orders())
        return standing(battle, self.side, max(0, battle.scenario.turns - last))


class Worlds:
    """As many worlds as are asked for. Any first few have the styles in about their true shares."""

    def __init__(self, view: View, seed: str) -> None:
        self.view = view
        self.seed = seed
        self.resampler = Resampler(view)
        self.chances = style_chances(view)
        self.cup = Dice(seed).cup("", "enemies")
        self.spread = EvenDice(seed).cup("", "styles")
        self.made: list[World] = []

    def first(self, count: int) -> list[World]:
        while len(self.made) < count:
            self.made.append(self._draw())
        return self.made[:count]

    def _draw(self) -> World:
        view, style, seed = self.view, self._style(), f"{self.seed} {len(self.made)}"
        orthodox = style != "doctrine" or self.cup.pick(3) > 0
        enemy: Bot = RuleBasedBot(DEFAULT_DOCTRINE if orthodox else drawn_doctrine(view, self.cup))
        if style != "doctrine":
            enemy = StyledBot(enemy, style, False)
        return World(self.resampler.battle(seed), view.sides.index(view.side), enemy, style, seed)

    def _style(self) -> Style:
        share = (self.spread.roll(_FINE) - 0.5) / _FINE
        for place, chance in enumerate(self.chances):
            share -= chance
            if share < 0.0:
                return STYLES[place]
        return STYLES[0]


def drawn_doctrine(view: View, cup: Cup) -> Doctrine:
    """The default one, with about half of the parameters that matter drawn from their ranges."""
    values: dict[str, float] = {}
    for parameter in parameters_for(view.book.sensors):
        share = cup.pick(5) / 4
        if cup.pick(2):
            values[parameter.name] = parameter.low + share * (parameter.high - parameter.low)
    return DEFAULT_DOCTRINE.varied(values)
