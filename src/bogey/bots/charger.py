"""The simplest opponent, against which the others are measured."""

from typing import Final

from bogey.bots.bot import Bot
from bogey.referee.view import View
from bogey.rules.orders import NEAREST, Clause, Orders, UnitOrders

_SPEED: Final = 8


class Charger(Bot):
    """Charges the nearest contact, fires at it and stays on the table."""

    def plot(self, view: View) -> Orders:
        book, picture = view.book, view.picture
        lines = []
        for ship in view.line:
            if not ship.in_command():
                continue
            contact = picture.nearest_ship(ship.x, ship.y)
            course = ship.course
            if contact is not None:
                course = ship.course_to(contact.x, contact.y)
            elif picture.markers:
                course = ship.course_to(picture.markers[0].x, picture.markers[0].y)
            move = book.movement.towards(ship, course, _SPEED, course)
            if book.table is not None:
                move = book.movement.keep_on(book.table, ship, move)
            fire = [Clause("fire", (NEAREST,)) for _ in range(ship.firecons)]
            lines.append(UnitOrders(ship.name, move, fire))
        return Orders(lines)
