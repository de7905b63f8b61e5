"""Area defence fire controls, each of which lends the ship's PDS to one friend."""

from bogey.rules.catalogue import Equipment


class AreaDefence(Equipment):
    title = "area defence fire control"
    order = 140
    mass = 2
    points_per_mass = 4
    symbol = "M0-14l12 7V7L0 14-12 7V-7zM0-7v7l-6 4M0 0l6 4"
    builder_name = "adfc"
    manager_name = "adfc"
