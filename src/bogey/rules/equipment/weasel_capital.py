"""A weasel emitter that makes a bogey pass for a capital ship (F12)."""

from bogey.rules.catalogue import Equipment


class WeaselCapital(Equipment):
    title = "weasel emitter, as a capital ship"
    order = 240
    mass = 4
    points_per_mass = 4
    symbol = "M-12-6q12-4 24 0 0 13-7 13L0 3l-5 4q-7 0-7-13zM-7-1h3M4-1h3M-6-12h12"
    builder_name = "decoy capital"
    manager_name = "weasel_capital"
