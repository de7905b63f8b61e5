"""The simplest opponent, against which the others are measured."""

from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.detours import detour
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.orders import NEAREST, Clause, Orders, UnitOrders

_SPEED: Final = 8
_FIRE: Final = Clause("fire", (NEAREST,))


class Charger(Bot):
    """Charges the nearest contact, fires at it and stays on the table and clear of terrain."""

    def plot(self, view: View) -> Orders:
        book, picture, space = view.book, view.picture, view.space.on_turn(view.turn)
        lines = []
        for ship in view.line:
            if not ship.in_command():
                continue
            contact = picture.nearest_ship(ship.x, ship.y)
            course = ship.course
            if contact is not None:
                x, y = contact.x, contact.y
                course = detour(space, book.table, ship, x, y) or ship.course_to(x, y)
            elif picture.markers:
                course = ship.course_to(picture.markers[0].x, picture.markers[0].y)
            move = keep_safe(book, space, ship, book.movement.towards(ship, course, _SPEED, course))
            lines.append(UnitOrders(ship.name, move, [_FIRE] * ship.firecons))
        return Orders(lines)
