"""What every opponent does where its one idea has nothing to say."""

from math import hypot

from support.sparring.flying import close_to, nearest_enemy

from bogey import Bot, Clause, Move, Orders, UnitOrders
from bogey.rules.fighters import ready_groups

ACTIVE = Clause("active", topic="mode")
PAINT_RANGE = 36
LAUNCH_RANGE = 72


def paint(*targets):
    return Clause("paint", targets, topic="lock")


def duty(verb, firecons):
    """FireCons on `ecm`, `boost` or `reach`, if there are any."""
    return [Clause(verb, count=firecons)] if firecons > 0 else []


def suite_dice(ship):
    return sum(suite.level for suite in ship.working("suite"))


class Script(Bot):
    """Closes bow on, uses its sensors soundly, and leaves targets to standing orders."""

    def plot(self, view):
        lines = [self.line(view, ship) for ship in view.line]
        return Orders(lines + self.missions(view))

    def line(self, view, ship):
        enemy = self.enemy(view, ship)
        clauses = self.sense(view, ship, enemy)
        if not ship.in_command():
            return UnitOrders(ship.name, None, clauses)
        clauses += self.attack(view, ship, enemy)
        if view.groups and _can_coast(view, ship):
            if self.launches(view, ship, enemy):
                return UnitOrders(ship.name, Move(), [*clauses, Clause("launch")])
            if _recovers(view, ship):
                return UnitOrders(ship.name, Move(), clauses)
        move, table = self.fly(view, ship, enemy), view.book.table
        safe = view.book.movement.keep_on(table, ship, move) if table else move
        return UnitOrders(ship.name, safe, clauses)

    def enemy(self, view, ship):
        return nearest_enemy(view, ship.x, ship.y)

    def fly(self, view, ship, enemy):
        return close_to(view, ship, enemy, 10)

    def attack(self, view, ship, enemy):
        return []

    def launches(self, view, ship, enemy):
        near = enemy.range_from(ship) <= LAUNCH_RANGE
        return near and bool(ready_groups(ship, view.groups, view.turn))

    def missions(self, view):
        return []

    def sense(self, view, ship, enemy):
        system = view.book.sensors.name
        if system == "suites":
            return [ACTIVE, *self.dice(ship, enemy, suite_dice(ship))]
        if system == "locks":
            return self.firecons(ship, enemy, ship.firecons - 1) if ship.firecons else []
        return [ACTIVE] if system == "classic" else []

    def dice(self, ship, enemy, dice):
        """Under `suites`. Dice that are given no order protect their own ship."""
        if not dice or enemy.range_from(ship, 1) - ship.speed > 24:
            return []
        return [Clause("expose", (enemy.label or "nearest", "nearest"), dice, topic="dice")]

    def firecons(self, ship, enemy, spare):
        """Under `locks`, for a ship with `spare` FireCons beside the one that it fires with."""
        if enemy.range_from(ship) > PAINT_RANGE:
            return duty("boost", min(2, spare))
        return [paint("nearest"), *duty("boost", min(2, spare)), *duty("ecm", spare - 2)]


def _can_coast(view, ship):
    table = view.book.table
    return not table or view.book.movement.keep_on(table, ship, Move()).is_coasting()


def _recovers(view, ship):
    """Whether a group with nothing left to fight with is near enough to land."""
    return any(
        group.flying and group.carrier is ship and is_spent(group)
        for group in view.groups
        if hypot(group.x - ship.x, group.y - ship.y) <= group.type().move
    )


def is_spent(group):
    return group.endurance <= 0 or (group.type().torpedoes and not group.armed)
