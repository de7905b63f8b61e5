"""Where the enemy's salvoes, bolts and missiles are likely to land, and what a ship there risks."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.launchers import A_MISSILE, Tube, likely_tubes
from bogey.bots.munitions.odds import ramp
from bogey.bots.munitions.targets import Target
from bogey.referee.view import View
from bogey.rules.cinematic import turn_limit
from bogey.rules.design import Design
from bogey.rules.geometry import (
    ALL_ARCS,
    POINT,
    arcs_towards,
    east,
    length,
    nearest_point,
    north,
    within,
)
from bogey.rules.heavy_missiles import FLIGHT
from bogey.rules.units import Ship

_LIKE_US: Final = 0.6
"""The chance that a ship of unknown design is armed like those that are known, on either side."""
_AT_THE_EDGE: Final = 0.5
"""The chance that an enemy tries for a ship which it can catch only with the edge of a marker."""
_STRAIGHT_ON: Final = 0.7
"""The chance that a marker goes just where its target would coast to."""
_LEAD: Final = 4.0
"""How far from there it may go otherwise."""
_CHARGED: Final = 0.6
"""The chance that a bolt launcher is ready."""


@mypyc_attr(acyclic=True)
class Battery:
    """An enemy ship's tubes of one kind and reach, which will launch so many `salvoes`."""

    def __init__(self, foe: Target, tube: Tube, salvoes: float) -> None:
        self.foe = foe
        self.reach = tube.reach
        self.radius = tube.radius
        self.bursts = tube.kind == "bolt"
        self.arcs = tube.arcs
        self.salvoes = salvoes

    def bears(self, dx: float, dy: float) -> bool:
        facing = self.foe.contact.facing
        return (ALL_ARCS if facing is None else arcs_towards(dx, dy, facing)) & self.arcs != 0


@mypyc_attr(acyclic=True)
class Splash:
    """Markers that are expected about a point. Those that `burst` hit all ships, and not one."""

    def __init__(self, radius: float, bursts: bool) -> None:
        self.radius = radius
        self.bursts = bursts
        self.x = self.y = self.salvoes = 0.0
        self.drawn_from = radius + _LEAD
        """How far off the nearest ship ends, of those whose moves are settled."""
        self.drawn_cost = 0.0
        """What that ship stands to lose."""

    def add(self, x: float, y: float, salvoes: float) -> None:
        self.salvoes += salvoes
        self.x += (x - self.x) * salvoes / self.salvoes
        self.y += (y - self.y) * salvoes / self.salvoes

    def chance(self, off: float) -> float:
        """That it catches a ship which ends so far off."""
        led = (1.0 - _STRAIGHT_ON) * ramp(off, self.radius + _LEAD, self.radius - _LEAD / 2)
        return led + _STRAIGHT_ON if within(off, self.radius) else led


def batteries_of(view: View, foes: list[Target]) -> list[Battery]:
    batteries: list[Battery] = []
    rules = view.book.rules
    known = [ship.design for ship in view.ships]
    known += [foe.contact.design for foe in foes if foe.contact.design is not None]
    typical: list[Tube] | None = None
    mass = float(sum([design.mass for design in known]))
    for foe in foes:
        design = foe.contact.design
        if design is not None:
            _arm(batteries, foe, likely_tubes(design, foe.status, rules), 1.0)
        else:
            typical = _typical_tubes(view, known) if typical is None else typical
            _arm(batteries, foe, typical, _LIKE_US * foe.mass / mass)
    return batteries


def _typical_tubes(view: View, designs: list[Design]) -> list[Tube]:
    """All the tubes of these designs, with those of one kind and reach as one."""
    merged: list[Tube] = []
    for design in designs:
        for tube in likely_tubes(design, None, view.book.rules):
            like = [each for each in merged if each.kind == tube.kind and each.reach == tube.reach]
            if like:
                like[0].salvoes += tube.salvoes
            else:
                merged.append(tube)
    return merged


def _arm(batteries: list[Battery], foe: Target, tubes: list[Tube], share: float) -> None:
    for tube in tubes:
        salvoes = share * tube.salvoes * (_CHARGED if tube.kind == "bolt" else 1.0)
        last = batteries[-1] if batteries else None
        if last is not None and last.foe is foe and last.reach == tube.reach:
            last.salvoes += salvoes
            last.arcs |= tube.arcs
        else:
            batteries.append(Battery(foe, tube, salvoes))


class Bombardment:
    """This turn's `splashes`: for each ship, those that are aimed at where it would coast to."""

    def __init__(self, view: View, batteries: list[Battery]) -> None:
        self.view = view
        self.splashes: list[Splash] = []
        self._aimed: dict[int, Splash] = {}
        self._xs = [ship.x + ship.speed * east(ship.course) for ship in view.line]
        self._ys = [ship.y + ship.speed * north(ship.course) for ship in view.line]
        for battery in batteries:
            self._share_out(battery)
        for contact in view.picture.contacts:
            if contact.kind == "missile":
                self._chase(contact.x, contact.y, nearest_point(contact.course))

    def _share_out(self, battery: Battery) -> None:
        """The enemy prefers big ships, and those that are well within its reach."""
        contact, line = battery.foe.contact, self.view.line
        weights: list[float] = []
        total = launch = 0.0
        for place, ship in enumerate(line):
            dx, dy = self._xs[place] - contact.x, self._ys[place] - contact.y
            distance, chance = length(dx, dy), 0.0
            if within(distance, battery.reach + battery.radius) and battery.bears(dx, dy):
                chance = 1.0 if within(distance, battery.reach) else _AT_THE_EDGE
                chance *= self.view.space.is_clear(
                    contact.x, contact.y, dx + contact.x, dy + contact.y
                )
            weights.append(chance * chance * ship.design.mass)
            total, launch = total + weights[-1], max(launch, chance)
        for place, weight in enumerate(weights):
            if weight:
                dx, dy = self._xs[place] - contact.x, self._ys[place] - contact.y
                share = battery.reach / max(battery.reach, length(dx, dy))
                splash = self._splash(place, battery.radius, battery.bursts)
                salvoes = battery.salvoes * launch * weight / total
                splash.add(contact.x + dx * share, contact.y + dy * share, salvoes)

    def _chase(self, x: float, y: float, facing: int) -> None:
        """A missile in flight makes for the nearest ship that is ahead of it."""
        radius = self.view.book.rules.missile_radius
        chased, least = -1, FLIGHT + radius
        for place in range(len(self._xs)):
            dx, dy = self._xs[place] - x, self._ys[place] - y
            ahead = dx * east(float(facing)) + dy * north(float(facing)) > -radius
            if ahead and not within(least, length(dx, dy)):
                chased, least = place, length(dx, dy)
        if chased >= 0:
            share = FLIGHT / max(float(FLIGHT), least)
            x, y = x + (self._xs[chased] - x) * share, y + (self._ys[chased] - y) * share
            self._splash(chased, radius, False).add(x, y, A_MISSILE)

    def _splash(self, place: int, radius: float, bursts: bool) -> Splash:
        key = 2 * place + bursts
        splash = self._aimed.get(key)
        if splash is None:
            splash = self._aimed[key] = Splash(radius, bursts)
            self.splashes.append(splash)
        return splash


def swerve(view: View, ship: Ship, speed: int) -> float:
    """How far from where it would coast to a ship can end, once it has this speed."""
    if view.book.vector:
        return float(ship.thrust)
    turn = min(4, turn_limit(ship))
    run = speed + ship.thrust - turn
    first, second = turn // 2 * POINT, turn * POINT
    ahead = run * (math.cos(first) + math.cos(second)) / 2 - speed
    return max(float(ship.thrust), length(ahead, run * (math.sin(first) + math.sin(second)) / 2))
