"""What a fleet makes of its view: what it is trying to do, and whom to go for."""

from mypy_extensions import mypyc_attr

from bogey.bots.foes import foes_in
from bogey.bots.strategy.plan import Strategy
from bogey.referee.view import View
from bogey.sensors.picture import Contact


@mypyc_attr(acyclic=True)
class Assessment:
    """A bot's reading of its view, worked out once a turn for all its ships.

    `(x, y)` is the fleet's centre, and `focus` the enemy ship that it goes for, if any is plotted.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.x = self.y = 0.0
        count = float(len(view.line))
        for ship in view.line:
            self.x += ship.x / count
            self.y += ship.y / count
        self.nearest = {ship.name: view.picture.nearest_ship(ship.x, ship.y) for ship in view.line}
        """The enemy ship that is nearest to each of ours."""
        self.foes = foes_in(view)
        self.strategy = Strategy(view, self.foes)
        self.focus = self._choose_focus()

    def _choose_focus(self) -> Contact | None:
        """Near, weighty and nearly dead are all reasons; so is being wanted by a goal."""
        focus: Contact | None = None
        most = 0.0
        for foe in self.foes:
            merit = foe.value / (foe.contact.range_from(self.x, self.y) + 12.0)
            if foe.contact.beats(focus, merit - most, self.x, self.y):
                focus, most = foe.contact, merit
        return focus
