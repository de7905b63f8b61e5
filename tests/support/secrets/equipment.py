"""Every piece of equipment is a secret of its ship's: twins in which Wolf has one, and has not."""

from functools import partial

from support.secrets.hideouts import FAR_OFF, RED, duel, play
from support.secrets.public import SHOWS
from support.secrets.staging import Secret, leaking
from support.ships import design

from bogey.rules.catalogue import listed_equipment
from bogey.rules.systems import usual_system

PLOTTED = {"suites": (0, 30), "locks": (0, 30), "classic": (0, 40)}


def twin(kind, sensors, at, which):
    hull = design("firecon")
    fitted = hull.replace(systems=[*hull.systems, *[usual_system(kind)] * which])
    return play(duel(sensors, fitted, at), "Wolf: hold" + "; launch none" * (kind == "hangar"))


def fitted(kind, sensors, at):
    where = "out of range" if at == FAR_OFF else f"on a bogey under {sensors}"
    leak = leaking(lambda battle: battle.field.fleets[RED].ships[0].count(kind))
    return Secret(f"a {kind} {where}", partial(twin, kind, sensors, at), leak)


def secrets():
    for kind in listed_equipment():
        yield fitted(kind, "suites", FAR_OFF)
        yield from (fitted(kind, name, PLOTTED[name]) for name in SHOWS if kind not in SHOWS[name])


def signs():
    """The control: twins that Blue must be able to tell apart."""
    return [fitted(kind, name, PLOTTED[name]) for name in SHOWS for kind in sorted(SHOWS[name])]
