"""Holofields, which blur a ship to all but the nearest guns (F14)."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Holofield(Equipment):
    title = "holofield"
    order = 265
    points_per_mass = 5
    masks = True
    urgency = 36
    symbol = "M-13 9L-4-10 5 9zM-5 9L4-10 13 9z"
    builder_name = "holofield"
    manager_name = "holofield"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return percent(design.mass, 10)

    def warning(self, design: Design) -> str:
        shut_out = design.screens() or design.fitted("stealth-field")
        return (
            "its screens and stealth fields do nothing while its holofield works"
            if shut_out
            else ""
        )
