"""The plans that are worth trying this turn."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.bots.bot import Bot
from bogey.bots.doctrine import DEFAULT_DOCTRINE, Doctrine
from bogey.bots.rule_based import RuleBasedBot
from bogey.bots.search.replies import Exchanges
from bogey.bots.search.styles import Style, StyledBot, can_steer
from bogey.bots.search.worlds import World, drawn_doctrine
from bogey.referee.clone import clone
from bogey.referee.view import View
from bogey.rules.dice import Cup
from bogey.rules.geometry import east, north
from bogey.rules.orders import Move, Orders, UnitOrders

_OWN_STYLES: Final[tuple[Style, ...]] = ("stop", "close", "rush", "back", "run")
_CAUTIONS: Final = (0.5, 1.0, 2.0)
_DRAWN_DOCTRINES: Final = 4
_UNORTHODOX: Final = 0.012
"""What a simple style must gain over the default bot, which sees beyond the horizon."""


class Plan:
    """This turn's `orders`, and the bot that `then` carries on. It has a score for each world."""

    def __init__(self, orders: Orders, then: Bot, handicap: float = 0.0) -> None:
        self.orders = orders
        self.then = then
        self.handicap = handicap
        self.scores: list[float] = []

    def merit(self) -> float:
        return round(sum(self.scores) / len(self.scores) - self.handicap, 9)


def fleet_plans(view: View, cup: Cup) -> list[Plan]:
    """Doctrines and styles, from the default on. Their bots can fly a fleet of any size."""
    default = RuleBasedBot(DEFAULT_DOCTRINE)
    plans = [Plan(default.plot(view), default)]
    doctrines: list[Doctrine] = [
        DEFAULT_DOCTRINE.varied({"range": inches}) for inches in (-8.0, 8.0)
    ]
    doctrines += [drawn_doctrine(view, cup) for _ in range(_DRAWN_DOCTRINES)]
    for doctrine in doctrines:
        bot = RuleBasedBot(doctrine)
        plans.append(Plan(bot.plot(view), bot))
    for style in _OWN_STYLES:
        styled = StyledBot(default, style, True)
        plans.append(Plan(styled.plot(view), styled, _UNORTHODOX))
    return plans


def replies(view: View, worlds: list[World], usual: Plan) -> list[Plan]:
    """Plans that answer what the enemy does in all of these worlds, or in each.

    A ship that has a task other than fighting keeps to it.
    """
    verbs, strategy, given = view.book.verbs(), Assessment(view).strategy, {}
    for line in usual.orders.units:
        ship = view.ship(line.name)
        if ship is not None and can_steer(ship, line, verbs) and strategy.task(ship).move is None:
            given[ship.name] = line.move or Move()
    exchanges, every = Exchanges(view, worlds, given), list(range(len(worlds)))
    answers = [(exchanges.best_moves(every, caution), usual.orders) for caution in _CAUTIONS]
    for number, world in enumerate(worlds):
        forewarned = usual.then.plot(_foreseeing(view, world))
        answers += [({}, forewarned), (exchanges.best_moves([number], 1.0), forewarned)]
    return [Plan(_moved(view, orders, moves), usual.then) for moves, orders in answers]


def _foreseeing(view: View, world: World) -> View:
    """A view in which each contact, by flying straight on, ends its move as it does in a world."""
    foreseen = clone(view)
    for forecast in world.forecasts:
        contact, end = foreseen.picture.contact(forecast.label), forecast.path
        if contact is not None:
            contact.course, contact.speed = end.course, end.speed
            contact.x = end.x - end.speed * east(end.course)
            contact.y = end.y - end.speed * north(end.course)
            contact.facing = None if contact.facing is None else end.facing
    return foreseen


def _moved(view: View, orders: Orders, moves: dict[str, Move]) -> Orders:
    verbs, lines = view.book.verbs(), []
    for line in orders.units:
        ship = view.ship(line.name)
        if line.name in moves and ship is not None and can_steer(ship, line, verbs):
            lines.append(UnitOrders(line.name, moves[line.name], line.clauses))
        else:
            lines.append(line)
    return Orders(lines, initiative=orders.initiative)


def distinct(plans: list[Plan]) -> list[Plan]:
    """The first of those that give the same orders."""
    seen: dict[str, Plan] = {}
    for plan in plans:
        seen.setdefault("\n".join([_wording(line) for line in plan.orders.units]), plan)
    return list(seen.values())


def _wording(line: UnitOrders) -> str:
    clauses = [f"{c} {c.topic} {c.count} {c.number} {c.place}" for c in line.clauses]
    return f"{line.name} {line.move or Move()} {clauses}"
