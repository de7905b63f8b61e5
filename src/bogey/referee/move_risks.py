"""What terrain may do to a ship that makes a move, in words, from its side's view."""

from bogey.referee.view import View
from bogey.rules.movement import Path
from bogey.rules.terrain.edges import outside_bodies
from bogey.rules.terrain.risks import risk_words, risks_on
from bogey.rules.terrain.route import Route
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship


def move_risks(view: View, ship: Ship, path: Path) -> list[str]:
    """The odds of each harm on the way, to follow the ship's name. A ship that jumps meets none."""
    space, book = view.space.on_turn(view.turn), view.book
    if not isinstance(space, Terrain) or ship.jumping:
        return []
    risks = risks_on(space, book.rules, Route(ship.x, ship.y, path, book.vector), path.speed)
    return [words for risk in risks if (words := risk_words(risk, ship, book.rules, path.speed))]


def where_it_stops(view: View, path: Path) -> Path:
    """The path, ending on the edge of any body that it would end inside."""
    space = view.space.on_turn(view.turn)
    x, y = outside_bodies(space, view.book.table, path.x, path.y, path.course)
    return Path(path.corner_x, path.corner_y, x, y, path.course, path.speed, path.facing)
