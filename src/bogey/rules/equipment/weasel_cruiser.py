"""A weasel emitter that makes a bogey pass for a cruiser (F12)."""

from bogey.rules.catalogue import Equipment


class WeaselCruiser(Equipment):
    title = "weasel emitter, as a cruiser"
    order = 230
    mass = 2
    points_per_mass = 4
    symbol = "M-12-6q12-4 24 0 0 13-7 13L0 3l-5 4q-7 0-7-13zM-7-1h3M4-1h3"
    builder_name = "decoy"
    manager_name = "weasel_cruiser"
