"""Boat bays, which weigh half as much again as the craft that they carry."""

from bogey.rules.catalogue import Equipment


class BoatBay(Equipment):
    title = "boat bay"
    order = 280
    number = "mass carried"
    usual_number = 4
    mass_per_number = 1.5
    checked = False
    symbol = "M-13-12v24h26v-24"
    builder_name = "bay tender"
    manager_name = "tender_bay"
    manager_number = "capacity"
