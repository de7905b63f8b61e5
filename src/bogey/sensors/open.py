"""`open`: nothing is hidden but orders."""

from collections.abc import Sequence
from typing import ClassVar

from mypy_extensions import mypyc_attr

from bogey.rules.field import Field
from bogey.rules.heavy_missiles import Missile
from bogey.rules.units import Group, Ship
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot, Track, show_class, show_sheet
from bogey.sensors.public import PublicUmpire
from bogey.sensors.system import SensorSystem
from bogey.sensors.umpire import Umpire


class OpenUmpire(PublicUmpire):
    saved_as = "OpenUmpire"

    def describe(self, plot: Plot, track: Track, contact: Contact) -> None:
        super().describe(plot, track, contact)
        unit = track.unit
        contact.name = unit.name
        if isinstance(unit, Group):
            contact.class_name = unit.fighters
        elif isinstance(unit, Missile):
            contact.class_name = unit.warhead

    def describe_ship(self, plot: Plot, track: Track, ship: Ship, contact: Contact) -> None:
        contact.facing = ship.facing
        contact.can_be_fired_on = True
        show_class(track, ship, contact)
        show_sheet(track, ship, contact, self.field.turn)

    def describe_publicly(self, ship: Ship, contact: Contact) -> None:
        contact.name = ship.name
        self.describe_ship(self.plots[ship.side], Track(ship), ship, contact)


@mypyc_attr(allow_interpreted_subclasses=True)
class Open(SensorSystem):
    """The open table. Subclass it for a system that adds verbs or prices, and hides nothing."""

    name: ClassVar[str] = "open"
    title: ClassVar[str] = "Open table"
    summary: ClassVar[str] = "Every ship and sheet is in plain sight. Only orders are secret."

    saved_as = "Open"
    symbols: ClassVar[Sequence[str]] = ()

    def umpire(self, field: Field) -> Umpire:
        return OpenUmpire(field)

    def hides_mines(self) -> bool:
        return False
