"""Advanced fire controls, each of which counts as two FireCons."""

from bogey.rules.equipment.firecon import FireCon


class AdvancedFireCon(FireCon):
    title = "advanced FireCon"
    origin = "Later editions"
    rule = "Counts as two FireCons, and is lost as one."
    stands_for = "firecon"
    order = 152
    points_per_mass = 5
    symbol = "M-9-9H9V9H-9zM-5-5H5V5H-5zM0-13v8M0 5v8M-13 0h8M5 0h8"
    builder_name = "fireControl advanced"
    manager_name = "advanced_fire_control"
