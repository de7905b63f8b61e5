"""Area defence systems: two PDS dice close by, or one further off, within their arcs."""

from bogey.rules.design import Design
from bogey.rules.equipment.pds import PointDefence
from bogey.rules.geometry import arc_count
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class AreaDefenceSystem(PointDefence):
    title = "area defence system"
    origin = "Later editions"
    rule = (
        'Within its arcs, two PDS dice to 6" or one further off. Through an ADFC it covers a '
        'friend within 12".'
    )
    order = 132
    arcs = 6
    defends_in_arc = True
    area_defence = "always"
    symbol = "M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0M0-10v7M-9 5l6.5-3.5M9 5L2.5 1.5M-4-8h8"
    builder_name = "ads"
    manager_name = "ads"

    def builder_arcs(self, level: int) -> list[int]:
        return [3, 6]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return 2 if arc_count(part.arcs) <= 3 else 3
