"""Bots that steer by rules of thumb and differ only in doctrine. `default` is one of them."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.bots.bot import Bot
from bogey.bots.cloaks import cloak_orders
from bogey.bots.doctrine import Doctrine
from bogey.bots.ordnance import round_mines, wants_shroud
from bogey.bots.ruses import has_double, lies_in_wait
from bogey.bots.sensing.orders import with_sensors
from bogey.bots.sensing.ranges import contests_fire
from bogey.bots.steering import steer
from bogey.referee.missions import mission_of
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.fighters import ready_groups
from bogey.rules.geometry import length, within
from bogey.rules.orders import Clause, Move, Orders, UnitOrders
from bogey.rules.shrouds import SHROUD
from bogey.rules.units import Ship

_LAUNCH: Final = Clause("launch")
_SHROUD: Final = Clause(SHROUD.name)
_STRIKE_RANGE: Final = 72.0
_RECOVERY_RANGE: Final = 24.0
_SMALL: Final = 0.4
"""A ship is small if it has less than this share of a friend's hull."""
_NO_EW: Final = 8.0
"""Where sensors change no shot, it pays to keep this much further off."""


class RuleBasedBot(Bot):
    """Searches, closes to its best range with its arcs on, and uses sensors as its doctrine says.

    It leaves targets to standing orders, which choose after the move and concentrate their fire.
    Ships keep `stand_off` inches beyond their best range, and the small ones `hang_back` more.
    """

    def __init__(self, doctrine: Doctrine, stand_off: float = 0.0, hang_back: float = 0.0) -> None:
        self.doctrine = doctrine
        self.stand_off = stand_off
        self.hang_back = hang_back

    def plot(self, view: View) -> Orders:
        assessment = Assessment(view)
        stand_off = self.stand_off + self.doctrine.range
        stand_off += 0.0 if contests_fire(view.book.sensors) else _NO_EW
        lines, dark = [], []
        # Ships act in the order of their lines, and keep it: the heaviest guns get to fire first.
        ships = sorted(view.line, key=_lightness) if view.turn == 1 else view.line
        for ship in ships:
            waits = bool(view.public_goals) and lies_in_wait(assessment, ship)
            if waits or (view.goals and has_double(view, ship)):
                dark.append(ship)
            clauses: list[Clause] = []
            move: Move | None = None
            if ship.in_command() and not ship.jumping and not waits:
                if view.groups and _launches(assessment, ship):
                    clauses = [*clauses, _LAUNCH]
                elif not (view.groups and _recovers(view, ship)):
                    back = self.hang_back if self.hang_back and _is_small(view, ship) else 0.0
                    move = steer(assessment, ship, stand_off + back)
                    move = round_mines(view, ship, move) if view.picture.mines else move
                if ship.design.has_ordnance() and wants_shroud(assessment, ship, move):
                    clauses = [*clauses, _SHROUD]
                if ship.can_mask:
                    clauses = [*clauses, *cloak_orders(assessment, ship)]
            lines.append(UnitOrders(ship.name, move, clauses))
        return with_sensors(view, self.doctrine, ships, lines, dark)


def _lightness(ship: Ship) -> int:
    return -ship.design.mass


def _is_small(view: View, ship: Ship) -> bool:
    return any(ship.hull < _SMALL * friend.hull for friend in view.line)


def _launches(assessment: Assessment, ship: Ship) -> bool:
    view = assessment.view
    if ship.cloak or not assessment.has_clue or not ready_groups(ship, view.groups, view.turn):
        return False
    steady = keep_safe(view.book, view.space.on_turn(view.turn), ship, Move()).is_coasting()
    return steady and within(
        length(assessment.enemy_x - ship.x, assessment.enemy_y - ship.y), _STRIKE_RANGE
    )


def _recovers(view: View, ship: Ship) -> bool:
    """Whether a group is coming home, so that the carrier should hold its course."""
    for group in view.groups:
        ours = group.flying and group.carrier is ship
        if ours and mission_of(group, view.picture).verb == "return":
            return within(length(group.x - ship.x, group.y - ship.y), _RECOVERY_RANGE)
    return False
