"""What the two ways of moving have in common."""

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import TOLERANCE, east, north
from bogey.rules.orders import Move
from bogey.rules.record import Record
from bogey.rules.units import Ship


class Table(Record):
    """The playing area, from (0, 0)."""

    saved_as = "Table"
    width: float
    height: float

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height

    def margin(self, x: float, y: float) -> float:
        """How far inside the nearest edge a point is; negative if it is off the table."""
        return min(min(x, self.width - x), min(y, self.height - y))

    def holds(self, x: float, y: float) -> bool:
        return self.margin(x, y) >= -TOLERANCE

    def nearest_point(self, x: float, y: float) -> tuple[float, float]:
        return (max(0.0, min(self.width, x)), max(0.0, min(self.height, y)))

    def edge_beyond(self, x: float, y: float) -> str:
        """The edge by which a point is furthest off the table."""
        gaps = {"left": x, "right": self.width - x, "bottom": y, "top": self.height - y}
        return min(gaps, key=gaps.__getitem__)


@mypyc_attr(acyclic=True, free_list_len=1)
class Path:
    """Where a move goes: its one corner, and the state in which it ends."""

    def __init__(
        self,
        corner_x: float,
        corner_y: float,
        x: float,
        y: float,
        course: float,
        speed: int,
        facing: int,
    ) -> None:
        self.corner_x = corner_x
        self.corner_y = corner_y
        self.x = x
        self.y = y
        self.course = course
        self.speed = speed
        self.facing = facing

    def ahead(self, inches: float) -> tuple[float, float]:
        """The place so much further along its final course."""
        return self.x + inches * east(self.course), self.y + inches * north(self.course)

    def carry(self, ship: Ship) -> None:
        """Put a ship at its end."""
        ship.x, ship.y, ship.course = self.x, self.y, self.course
        ship.speed, ship.facing = self.speed, self.facing


class Movement(Record):
    """A way of moving. All of it needs only the ship, so previews and bots use it too."""

    saved_as = "Movement"
    name: str = ""

    def fault(self, ship: Ship, move: Move) -> str:
        """Why the ship cannot make this move; empty if it can."""
        raise NotImplementedError

    def path(self, ship: Ship, move: Move) -> Path:
        raise NotImplementedError

    def thrust_used(self, ship: Ship, move: Move) -> int:
        raise NotImplementedError

    def burns(self, move: Move) -> bool:
        """Whether the move uses the main drive."""
        raise NotImplementedError

    def towards(self, ship: Ship, course: float, speed: int, face: float) -> Move:
        """The legal move that comes nearest to this course and speed, facing `face` if it can."""
        raise NotImplementedError

    def keep_on(self, table: Table, ship: Ship, move: Move) -> Move:
        """`move` if the ship can still stay on the table after it, or else a move that can."""
        raise NotImplementedError


def stopping_distance(speed: int, thrust: int) -> float:
    """How far a ship runs on if it brakes by `thrust`, at least 1, from its next move."""
    turns = speed // thrust
    return float(turns * speed - thrust * turns * (turns + 1) // 2)
