"""An ECM system, which jams enemy sensors for its own ship."""

from bogey.rules.catalogue import Equipment


class Ecm(Equipment):
    title = "ECM"
    order = 210
    mass = 4
    points_per_mass = 4
    symbol = "M-12-12h24v24h-24zM-9 0l3-6 4 12 4-12 4 12 3-6"
    builder_name = "ecm"
    manager_name = "ecm"
    builder_price: tuple[int, ...] = (1, 3)
