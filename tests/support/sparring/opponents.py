"""Opponents that each have one idea, of the kind that a player tries in a first evening."""

from math import ceil, hypot

from support.sparring.flying import Target, centre, cheapest, close_to, nearest_enemy, stop
from support.sparring.script import PAINT_RANGE, Script, duty, is_spent, paint

from bogey import Clause, UnitOrders
from bogey.rules.geometry import east, north
from bogey.rules.missiles import can_throw, launchers, salvo_reach
from bogey.rules.weapon import longest_reach
from bogey.sensors.estimates import likely_boxes


def loaded(ship):
    return [mount for mount in launchers(ship) if salvo_reach(ship, mount)]


class Painter(Script):
    """Paints from as far off as `reach` allows, so that its first volleys have no penalty."""

    def firecons(self, ship, enemy, spare):
        distance = enemy.range_from(ship)
        reach = max(0, ceil((distance - PAINT_RANGE) / 12))
        if reach > spare or distance - ship.speed - enemy.speed > PAINT_RANGE + 4:
            return duty("boost", min(2, spare))
        return [paint("nearest"), *duty("reach", reach), *duty("boost", min(2, spare - reach))]


class Jammer(Script):
    """Puts every spare FireCon on ECM and every die on its own protection, and never paints."""

    def dice(self, ship, enemy, dice):
        return []

    def firecons(self, ship, enemy, spare):
        return duty("ecm", spare)


class Kiter(Painter):
    """Keeps the range at the edge of its longest weapon's reach."""

    def fly(self, view, ship, enemy):
        reach = max(longest_reach(ship.design), 24)

        def cost(end):
            now = 3 * max(0, end.range - reach + 1) + 2 * max(0, reach - 4 - end.range)
            return now + 1.5 * abs(end.next_range - reach + 3) + 12 * end.masked

        if enemy.range_from(ship, 2) > reach + 30:
            return close_to(view, ship, enemy, reach, 8)
        return cheapest(view, ship, enemy, cost)


class Wall(Painter):
    """Stops, keeps its bow on, and lets the enemy come."""

    def fly(self, view, ship, enemy):
        return stop(view, ship, enemy)


class Reverser(Wall):
    """Under vector movement it drifts astern with its bow on, so that it outranges a pursuer."""

    def fly(self, view, ship, enemy):
        if not view.book.vector or enemy.range_from(ship, 2) > 50:
            return super().fly(view, ship, enemy)
        bearing = ship.course_to(*enemy.after(1))
        return view.book.movement.towards(ship, (bearing + 6) % 12, 6, bearing)


class Rusher(Painter):
    """Crosses the enemy's fire as fast as it can, and fights at point-blank range."""

    def fly(self, view, ship, enemy):
        def cost(end):
            return abs(end.range - 5) + 0.4 * abs(end.next_range - 5) + 10 * end.masked

        if enemy.range_from(ship, 1) > ship.speed + 18:
            return close_to(view, ship, enemy, -6, 20)
        return cheapest(view, ship, enemy, cost)


class Circler(Painter):
    """Circles at speed, with its broadside on."""

    def fly(self, view, ship, enemy):
        def cost(end):
            off = abs(end.range - 16) + 0.7 * abs(end.next_range - 16)
            return off + 16 * end.masked + max(0, 8 - end.speed)

        return cheapest(view, ship, enemy, cost)


class Raider(Painter):
    """Hits and runs: each ship attacks until it has lost a third of its hull, and then flees."""

    def fly(self, view, ship, enemy):
        if 3 * ship.hull > 2 * ship.design.hull:
            return close_to(view, ship, enemy, 11, 14)
        return flee(view, ship, enemy)


def flee(view, ship, enemy, inches=60):
    def cost(end):
        return max(0, inches - end.range) + max(0, inches - end.next_range) + 0.2 * end.speed

    return cheapest(view, ship, enemy, cost)


class Alpha(Painter):
    """Keeps its salvoes until half of its launchers bear, and then throws them all at once."""

    def enemy(self, view, ship):
        return nearest_enemy(view, *centre(view.line))

    def fly(self, view, ship, enemy):
        return close_to(view, ship, enemy, 20 if loaded(ship) else 10)

    def attack(self, view, ship, enemy):
        x, y = enemy.after(1)
        bear = [can_throw(each, mount, x, y) for each in view.line for mount in loaded(each)]
        waits = 2 * sum(bear) < len(bear) and enemy.range_from(ship) > 18
        return [Clause("none", topic="salvo")] if waits and loaded(ship) else []


class Swarm(Painter):
    """Sends all its fighters at one ship, while its carriers and their escorts keep away."""

    def fly(self, view, ship, enemy):
        if any(group.state in ("flying", "aboard") for group in view.groups):
            return flee(view, ship, enemy, 44)
        return close_to(view, ship, enemy, 22)

    def missions(self, view):
        groups = [g for g in view.groups if g.flying and g.type().attacks_ships and not is_spent(g)]
        label = groups and nearest_enemy(view, *centre(groups)).label
        attack = Clause("attack", (label, "nearest"), topic="mission")
        return [UnitOrders(group.name, None, [attack]) for group in groups if label]


class Camper(Painter):
    """Backs into the nearest corner, where nobody can get behind it. In space it gathers."""

    def fly(self, view, ship, enemy):
        (x, y), table = centre(view.line), view.book.table
        if table:
            x = 5 if x < table.width / 2 else table.width - 5
            y = 5 if y < table.height / 2 else table.height - 5
        if hypot(x - ship.x, y - ship.y) < 6 or enemy.range_from(ship, 2) < 30:
            return stop(view, ship, enemy)
        return close_to(view, ship, Target(x, y), 2)


class Bully(Painter):
    """The whole fleet goes for the weakest ship that is near, and fires at it first."""

    def enemy(self, view, ship):
        x, y = centre(view.line)
        ships = [contact for contact in view.picture.contacts if contact.is_ship]
        if not ships:
            return nearest_enemy(view, x, y)
        return Target.of(min(ships, key=lambda c: likely_boxes(c) + c.range_from(x, y) / 2))

    def attack(self, view, ship, enemy):
        return [Clause("fire", (enemy.label, "best"))] if enemy.label and ship.firecons else []


class Tailer(Painter):
    """Makes for the enemy's stern, through which no gun fires."""

    def fly(self, view, ship, enemy):
        x, y = enemy.after(1)
        x, y = x - 7 * east(enemy.course), y - 7 * north(enemy.course)

        def cost(end):
            return hypot(end.x - x, end.y - y) + 0.3 * abs(end.next_range - 7) + 12 * end.masked

        if enemy.range_from(ship, 1) > ship.speed + 18:
            return close_to(view, ship, enemy, 0, 14)
        return cheapest(view, ship, enemy, cost)


class Weaver(Painter):
    """Keeps its speed up, and never ends where a salvo aimed straight ahead of it would land."""

    def fly(self, view, ship, enemy):
        x, y = Target(ship.x, ship.y, ship.course, ship.speed).after(1)

        def cost(end):
            caught = 14 * (hypot(end.x - x, end.y - y) <= 6.5)
            off = 0.6 * abs(end.range - 11) + 0.3 * abs(end.next_range - 11)
            return caught + off + 12 * end.masked + max(0, 10 - end.speed)

        if enemy.range_from(ship, 1) > ship.speed + 30:
            return close_to(view, ship, enemy, -20, 12)
        return cheapest(view, ship, enemy, cost)


OPPONENTS = {
    script.__name__.lower(): script
    for script in (
        *(Kiter, Wall, Reverser, Rusher, Painter, Jammer, Circler),
        *(Raider, Alpha, Swarm, Camper, Bully, Tailer, Weaver),
    )
}
