"""What a fleet makes of its view: what it is trying to do, and whom to go for."""

from mypy_extensions import mypyc_attr

from bogey.bots.foes import foes_in
from bogey.bots.strategy.plan import Strategy
from bogey.referee.view import View


@mypyc_attr(acyclic=True)
class Assessment:
    """A bot's reading of its view, worked out once a turn for all its ships."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.foes = foes_in(view)
        self.strategy = Strategy(view, self.foes)
