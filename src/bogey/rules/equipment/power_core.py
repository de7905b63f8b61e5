"""The power core. While it is damaged it may explode at the end of any turn."""

from bogey.rules.catalogue import Equipment


class PowerCore(Equipment):
    title = "power core"
    order = 340
    core = True
    urgency = 60
    symbol = "M0-13l11 6.5v13L0 13l-11-6.5v-13zM2-7l-6 8h8l-6 7"
