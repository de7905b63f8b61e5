"""Bots that steer by rules of thumb and differ only in doctrine. `default` is one of them."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.bots.bot import Bot
from bogey.bots.cloaks import cloak_orders
from bogey.bots.doctrine import Doctrine
from bogey.bots.firepower import firepower_of
from bogey.bots.helm import Helm
from bogey.bots.munitions.plan import Munitions, munitions_for
from bogey.bots.sensing.orders import with_sensors
from bogey.bots.strategy.deployment import deploy
from bogey.bots.strategy.task import Task
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.orders import DEPLOY, Clause, Move, Orders, UnitOrders
from bogey.rules.units import Ship

_JUMP: Final = Clause("jump")
_STURDY: Final = 12.0


class RuleBasedBot(Bot):
    """Gives each ship its task or its best move, and then plans its munitions and its sensors.

    It leaves targets to standing orders, which choose after the move and concentrate their fire.
    """

    def __init__(self, doctrine: Doctrine) -> None:
        self.doctrine = doctrine

    def plot(self, view: View) -> Orders:
        assessment = Assessment(view)
        strategy, arms, helm = assessment.strategy, munitions_for(view, assessment.foes), None
        if assessment.foes and view.line:
            helm = Helm(assessment, self.doctrine.range, self.doctrine.caution)
        lines, dark = [], []
        ships = sorted(view.line, key=_patience) if view.turn == 1 or helm else view.line
        for ship in ships:
            clauses: list[Clause] = []
            move: Move | None = None
            if ship.in_command() and not ship.jumping:
                task = strategy.task(ship)
                if task.jumps:
                    clauses.append(_JUMP)
                elif task.move is not None:
                    move = _advised(view, ship, task, arms)
                elif helm is not None:
                    move = helm.steer(ship, arms, task.caution)
                if strategy.has_quarry and not task.jumps:
                    clauses += strategy.fire_orders(ship)
                if ship.can_mask and not task.jumps:
                    clauses += cloak_orders(assessment, ship, task.runs)
                if task.quiet:
                    dark.append(ship)
            lines.append(UnitOrders(ship.name, move, clauses))
        if arms is not None:
            arms.complete(lines)
        return with_sensors(assessment, self.doctrine, ships, lines, dark)

    def react(self, view: View) -> Orders:
        if view.decision_kind == DEPLOY and view.zone is not None:
            return deploy(view, view.zone)
        return super().react(view)


def _patience(ship: Ship) -> float:
    """Ships fire in the order of their lines: first those with most guns and least time to live."""
    return -firepower_of(ship).close / (ship.hull + ship.armour + _STURDY)


def _advised(view: View, ship: Ship, task: Task, arms: Munitions | None) -> Move | None:
    """A move that is no part of a fight, unless the ship gains more by holding its course."""
    move = task.move
    if arms is None or move is None:
        return move
    arms.begin(ship)
    book = view.book
    steady, path = keep_safe(book, view.space.on_turn(view.turn), ship, Move()), book.movement.path
    gain = arms.worth(steady, path(ship, steady)) - arms.worth(move, path(ship, move))
    if gain > (0.25 * ship.hull + 1.0 if task.runs else 1.0):
        move = steady
    arms.settle_unaided(ship, path(ship, move))
    return move
