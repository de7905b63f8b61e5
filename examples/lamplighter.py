"""A bot from outside Bogey. It plays any sensor system, and under `flares` it lights its way.

Try it with `bogey playtest line-suites --bot Blue=examples/lamplighter.py:Lamplighter`.
"""

from bogey import Bot, Clause, Orders, UnitOrders, View
from bogey.rules.geometry import course_of, east, north
from bogey.rules.units import Ship

CRUISING_SPEED = 6
LOOK_AHEAD = 24.0


class Lamplighter(Bot):
    """Makes for where the enemy should be, and leaves its guns to standing orders."""

    def plot(self, view: View) -> Orders:
        return Orders([self._orders_for(view, ship) for ship in view.line if ship.in_command()])

    def _orders_for(self, view: View, ship: Ship) -> UnitOrders:
        x, y = self._best_guess(view, ship)
        course, movement = course_of(x - ship.x, y - ship.y), view.book.movement
        move = movement.towards(ship, course, CRUISING_SPEED, course)
        if view.book.table is not None:
            move = movement.keep_on(view.book.table, ship, move)
        spare_firecon = "flare" in view.book.verbs() and ship.firecons > 1
        clauses = [Clause("flare", place=(round(x), round(y)))] if spare_firecon else []
        return UnitOrders(ship.name, move, clauses)

    def _best_guess(self, view: View, ship: Ship) -> tuple[float, float]:
        """The nearest contact's next place, or else the latest ghost's, or else dead ahead."""
        enemy = view.picture.nearest_ship(ship.x, ship.y)
        if enemy is None and view.picture.ghosts:
            enemy = view.picture.ghosts[-1].contact
        if enemy is not None:
            return enemy.next_x(), enemy.next_y()
        return ship.x + LOOK_AHEAD * east(ship.course), ship.y + LOOK_AHEAD * north(ship.course)
