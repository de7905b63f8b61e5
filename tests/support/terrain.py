"""Pieces of terrain in a few words."""

from functools import partial

from bogey.rules.terrain.features import Feature


def piece(kind, name, x, y, radius, /, speed=0, **fields):
    figures = map(float, (x, y, radius))
    return Feature(kind, *figures, **{"name": name, "speed": float(speed), **fields})


body = partial(piece, "body", "Ceres")
dust = partial(piece, "dust", "Veil")
debris = partial(piece, "debris", "Scree")
