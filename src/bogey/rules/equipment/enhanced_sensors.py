"""Enhanced sensors: a scan die under `classic`, and a FireCon for sensing under `locks`."""

from bogey.rules.catalogue import Equipment


class EnhancedSensors(Equipment):
    title = "enhanced sensors"
    order = 190
    mass = 2
    points_per_mass = 4
    symbol = "M-10 2a10 10 0 0 0 20 0zM0 2v-5M-5-6q5-4 10 0"
    builder_name = "sensors"
    manager_name = "enhanced_sensors"
