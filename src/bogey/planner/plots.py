"""A draft as it is laid over the map."""

from markupsafe import Markup

from bogey.draw import overlay
from bogey.draw.svg import NOTHING, Point, join
from bogey.draw.terrain import shadows
from bogey.planner.plan import Plan
from bogey.referee.options import is_sensor_verb
from bogey.referee.view import View
from bogey.rules.bolts import BOLT
from bogey.rules.fighters import SECONDARY_MOVE
from bogey.rules.heavy_missiles import GUIDE, MISSILE
from bogey.rules.mines import MINE, nearest_on
from bogey.rules.missiles import SALVO
from bogey.rules.orders import DEPLOY, DOCK, MARKER, ORDERS, Clause
from bogey.rules.terrain.route import Route
from bogey.rules.units import Group, Ship

_LAUNCHED = (SALVO.name, BOLT.name, MISSILE.name, GUIDE.name)
"""These are aimed before ships move."""


def ranges(plan: Plan, weapons: bool, sensors: bool) -> Markup:
    """What the selected unit can reach, from where it will be."""
    unit, view = plan.unit, plan.view
    if isinstance(unit, Ship) and unit.flying and plan.kind not in (DOCK, DEPLOY):
        rolled = unit.rolled != (plan.move is not None and plan.move.roll)
        clauses = plan.in_force()
        reach = overlay.reach(
            view, unit, clauses, plan.path, weapons=weapons, sensors=sensors, rolled=rolled
        )
        space = view.space if plan.path is None else view.space.on_turn(view.turn)
        hidden = shadows(space, view.book.table, *plan.position()) if weapons or sensors else ""
        return reach + hidden
    if isinstance(unit, Group) and plan.kind:
        most = unit.type().move if plan.kind == ORDERS else SECONDARY_MOVE
        return overlay.circle(*plan.position(), most, f'flies {most:g}"')
    return NOTHING


def plot(plan: Plan, tone: str) -> Markup:
    """A unit's move and targets. `tone` is own or mate."""
    drawn = []
    ship, path, table = plan.unit, plan.path, plan.view.book.table
    if isinstance(ship, Ship) and path is not None:
        on_table = table is None or table.holds(path.x, path.y)
        tone = tone if on_table and not plan.risks else "bad"
        words = ship.name if plan.kind == DEPLOY else str(plan.move or "")
        drawn.append(overlay.plotted(ship, path, words, tone=tone))
    for clause in plan.given:
        verb, target = plan.verb(clause), _aim_point(plan.view, clause)
        rules = plan.view.book.rules
        if verb is MINE and target is not None and path is not None:
            laid = nearest_on(Route(ship.x, ship.y, path, plan.view.book.vector), *target)
            drawn.append(overlay.circle(*laid, rules.mine_radius, "mine"))
        elif verb is not None and target is not None and verb.decision != DEPLOY:
            source = (ship.x, ship.y) if verb.name in _LAUNCHED else plan.position()
            style = "sensor" if is_sensor_verb(plan.view, verb) else "fire"
            drawn.append(overlay.aim(source, target, verb.name, style))
            if verb in (SALVO, BOLT):
                radius = rules.salvo_radius if verb is SALVO else rules.bolt_radius
                drawn.append(overlay.circle(*target, radius))
    return join(drawn)


def _aim_point(view: View, clause: Clause) -> Point | None:
    """Where a clause's first choice of target is, if it names one."""
    if not clause.targets:
        return clause.place
    name = clause.targets[0]
    contact = view.picture.contact(name)
    if contact is not None and contact.is_ship and clause.verb in _LAUNCHED:
        return contact.next_x(), contact.next_y()
    markers = [m for m in view.picture.markers if name in (MARKER, f"{MARKER} {m.side}")]
    target = contact or view.ship(name) or next(iter(markers), None)
    return None if target is None else (target.x, target.y)
