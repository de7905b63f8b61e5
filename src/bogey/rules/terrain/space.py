"""Space with terrain in it, as it stands on one turn."""

from typing import Final

from bogey.rules.geometry import FAR, length
from bogey.rules.record import Spec
from bogey.rules.space import BLOCKED, EMPTY_SPACE, Space
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, Feature
from bogey.rules.terrain.index import Index
from bogey.rules.terrain.route import NEVER, entry

_TURNS_KEPT: Final = 32


class Layout(Spec):
    """The terrain as it is set up. A game file holds a scenario's once, however far it drifts."""

    saved_as = "Layout"
    features: list[Feature]
    drifts: bool
    _turns: "dict[int, Terrain] | None" = None

    def __init__(self, features: list[Feature]) -> None:
        self.features = features
        self.drifts = any(feature.speed > 0.0 for feature in features)

    def on_turn(self, turn: int) -> "Terrain":
        """Recent turns are kept, so that all the battles of a playtest share their indexes."""
        turns = self._turns
        if turns is None or len(turns) > _TURNS_KEPT:
            turns = self._turns = {}
        terrain = turns.get(turn)
        if terrain is None:
            terrain = turns[turn] = Terrain(self, turn)
        return terrain


class Chart:
    """Where every piece is on one turn, with an index of each kind."""

    def __init__(self, features: list[Feature]) -> None:
        self.features = features
        self.bodies = Index([feature for feature in features if feature.kind == BODY])
        self.dust = Index([feature for feature in features if feature.kind == DUST])
        self.debris = Index([feature for feature in features if feature.kind == DEBRIS])


class Terrain(Space):
    """A layout once the drift of `turn` is over."""

    saved_as = "Terrain"
    layout: Layout
    turn: int
    _chart: Chart | None = None

    def __init__(self, layout: Layout, turn: int) -> None:
        self.layout = layout
        self.turn = turn

    def chart(self) -> Chart:
        chart = self._chart
        if chart is None:
            chart = self._chart = Chart([each.after(self.turn) for each in self.layout.features])
        return chart

    def on_turn(self, turn: int) -> "Terrain":
        return self.layout.on_turn(turn) if self.layout.drifts and turn != self.turn else self

    def features(self) -> list[Feature]:
        return self.chart().features

    def features_near(self, x: float, y: float, inches: float) -> list[Feature]:
        chart, near = self.chart(), []
        for index in (chart.bodies, chart.dust, chart.debris):
            near += index.listed(index.near(x - inches, y - inches, x + inches, y + inches))
        return near

    def sight(self, x: float, y: float, to_x: float, to_y: float) -> float:
        blocked = self.chart().bodies.crossed(x, y, to_x, to_y)
        return BLOCKED if blocked else length(to_x - x, to_y - y)

    def is_clear(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        return not self.chart().bodies.crossed(x, y, to_x, to_y)

    def obstacle(self, x: float, y: float, to_x: float, to_y: float) -> Feature | None:
        bodies = self.chart().bodies
        first: Feature | None = None
        least = FAR
        for body in bodies.listed(bodies.near(x, y, to_x, to_y)):
            along = entry(to_x - x, to_y - y, body.x - x, body.y - y, body.bound())
            if NEVER < along < least:
                first, least = body, along
        return first

    def body_at(self, x: float, y: float) -> Feature | None:
        return self.chart().bodies.holding(x, y)

    def is_dusty(self, x: float, y: float) -> bool:
        return self.chart().dust.holding(x, y) is not None


def space_with(features: list[Feature]) -> Space:
    return Terrain(Layout(features), 0) if features else EMPTY_SPACE
