"""Superior sensors: a scan at +2 under `classic`, and two FireCons for sensing under `locks`."""

from bogey.rules.catalogue import Equipment


class SuperiorSensors(Equipment):
    title = "superior sensors"
    order = 200
    mass = 4
    points_per_mass = 4
    symbol = "M-10 2a10 10 0 0 0 20 0zM0 2v-5M-5-6q5-4 10 0M-9-10q9-7 18 0"
    builder_name = "sensors advanced"
    manager_name = "superior_sensors"
