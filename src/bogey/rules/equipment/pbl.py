"""Plasma bolt launchers, which place a blast as strong as their class, every other turn."""

from bogey.rules.catalogue import Equipment


class PlasmaBoltLauncher(Equipment):
    title = "plasma bolt launcher"
    origin = "Phalon"
    rule = "Every other turn, places a bolt as strong as its class, to blast every ship near it."
    order = 112
    number = "class"
    arcs = 3
    mass_per_number = 5.0
    urgency = 22
    armament = True
    symbol = "M0-10l3 3h4v4l3 3-3 3v4H3l-3 3-3-3h-4V3l-3-3 3-3v-4h4z"
    builder_name = "pbl"
    manager_name = "plasma_bolt_launcher"
