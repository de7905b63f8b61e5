"""Designs and lone ships, written as a scenario file would list their systems."""

from bogey.formats.system_text import read_system
from bogey.rules.design import Design
from bogey.rules.geometry import ARC_NAMES
from bogey.rules.units import Ship


def arcs(names):
    return sum(1 << ARC_NAMES.index(name) for name in names.split())


def system(text):
    return read_system(text)[0]


def design(parts="beam-1, firecon", *, name="Lancer", mass=40, hull=12, thrust=4, **figures):
    fitted = [read_system(text) for text in parts.split(", ") if text]
    systems = [each for each, count in fitted for _ in range(count)]
    return Design(name, mass, hull, thrust, systems, **figures)


def ship(parts="beam-1, firecon", *, at=(0, 0), course=12, speed=0, **figures):
    """A ship that is in no battle."""
    vega = Ship(0, "Blue", "Vega", design(parts, **figures), float(at[0]), float(at[1]))
    vega.course, vega.facing, vega.speed = float(course), course, speed
    return vega


def part(ship, word):
    return ship.design.called(word)[0]


def take_path(ship, path):
    ship.x, ship.y, ship.speed = path.x, path.y, path.speed
    ship.course, ship.facing = path.course, path.facing
