"""An area ECM system, which jams enemy sensors for nearby friends as well."""

from bogey.rules.catalogue import Equipment


class AreaEcm(Equipment):
    title = "area ECM"
    order = 220
    mass = 6
    points_per_mass = 4
    symbol = "M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0M-9 0l3-6 4 12 4-12 4 12 3-6"
    builder_name = "ecm area"
    manager_name = "area_ecm"
    builder_price: tuple[int, ...] = (2, 6)
