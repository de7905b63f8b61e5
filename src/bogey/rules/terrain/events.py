"""The facts of what terrain does to a ship. Only its owner is told (F10)."""

from bogey.rules.events import Fact


class Evasion(Fact, tag="evasion"):
    """A ship's course crosses a body. There is no `die` if it `needs` 1 or less, or 7 or more."""

    body: str
    speed: int
    needs: int
    die: int | None

    def succeeds(self) -> bool:
        return (self.die or 1) >= self.needs


class Scoured(Fact, tag="scoured"):
    """A ship flies too fast through dust, or else debris. Its damage follows as a `Hit`."""

    terrain: str
    dust: bool
    speed: int
    dice: list[int]
    points: int


class PutOnEdge(Fact, tag="put on edge"):
    """A unit would have stood inside a body, and stands at (x, y) instead."""

    body: str
    x: float
    y: float


class DustRoll(Fact, tag="dust roll"):
    """The die that a ship rolls before it fires into dust, or out of it (F7)."""

    die: int
    needs: int

    def rule(self) -> str:
        return "F7"


class LostBehind(Fact, tag="lost behind"):
    """A contact is lost. Had it flown straight on, this body would be in the way (F6)."""

    body: str

    def rule(self) -> str:
        return "F6"
