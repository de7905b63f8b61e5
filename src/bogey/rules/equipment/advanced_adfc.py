"""Advanced area defence fire controls, which lend the ship's PDS to every friend in reach."""

from bogey.rules.catalogue import Equipment


class AdvancedAreaDefence(Equipment):
    title = "advanced ADFC"
    origin = "Later editions"
    rule = "An ADFC that covers any number of friends."
    stands_for = "adfc"
    order = 142
    mass = 2
    points_per_mass = 5
    symbol = "M0-14l12 7V7L0 14-12 7V-7zM0-9l8 4.5v9L0 9l-8-4.5v-9zM0-5v5l-4 2.5M0 0l4 2.5"
    builder_name = "adfc advanced"
    manager_name = "aadfc"
