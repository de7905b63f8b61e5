"""Where the enemy's salvoes, bolts and missiles are likely to land, and what a ship there risks."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.launchers import A_MISSILE, Tube, fittings_of
from bogey.bots.munitions.odds import is_near, ramp
from bogey.bots.munitions.targets import Target
from bogey.referee.view import View
from bogey.rules.cinematic import turn_limit
from bogey.rules.geometry import (
    ALL_ARCS,
    arcs_towards,
    length,
    nearest_point,
    point_east,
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

    def add(self, x: float, y: float, mark: "Mark", reach: float, salvoes: float) -> None:
        """These are launched from (x, y), and go as far towards a mark as they can."""
        far = length(mark.x - x, mark.y - y)
        share = reach / far if far > reach else 1.0
        x, y = x + (mark.x - x) * share, y + (mark.y - y) * share
        self.salvoes += salvoes
        self.x += (x - self.x) * salvoes / self.salvoes
        self.y += (y - self.y) * salvoes / self.salvoes

    def chance(self, off: float) -> float:
        """That it catches a ship which ends so far off."""
        led = (1.0 - _STRAIGHT_ON) * ramp(off, self.radius + _LEAD, self.radius - _LEAD / 2)
        return led + _STRAIGHT_ON if within(off, self.radius) else led


def batteries_of(view: View, foes: list[Target]) -> list[Battery]:
    batteries: list[Battery] = []
    typical: list[Tube] | None = None
    for foe in foes:
        if foe.tubes is not None:
            _arm(batteries, foe, foe.tubes, 1.0)
        else:
            typical = _typical_tubes(view, foes) if typical is None else typical
            _arm(batteries, foe, typical, _LIKE_US * foe.mass)
    return batteries


def _typical_tubes(view: View, foes: list[Target]) -> list[Tube]:
    """What the known designs have for each mass, with tubes of one kind and reach as one."""
    designs = [ship.design for ship in view.ships]
    designs += [foe.contact.design for foe in foes if foe.contact.design is not None]
    merged: list[Tube] = []
    mass = 0.0
    for design in designs:
        mass += design.mass
        for tube in fittings_of(design, view.book.rules).likely_tubes(None):
            for like in merged:
                if like.kind == tube.kind and like.reach == tube.reach:
                    like.salvoes += tube.salvoes
                    break
            else:
                merged.append(Tube(tube.mount, tube.kind, tube.reach, tube.radius, tube.salvoes))
    for tube in merged:
        tube.salvoes /= mass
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


@mypyc_attr(acyclic=True)
class Mark:
    """Where one of the side's ships would coast to, with the salvoes and bolts aimed there."""

    def __init__(self, ship: Ship) -> None:
        self.x, self.y = ship.next_x(), ship.next_y()
        self.mass = float(ship.design.mass)
        self.appeal = 0.0
        """To the battery that is being shared out."""
        self.seekers: Splash | None = None
        self.bolts: Splash | None = None


@mypyc_attr(acyclic=True)
class Bombardment:
    """This turn's `splashes`: for each ship, those that are aimed at where it would coast to."""

    def __init__(self, view: View, batteries: list[Battery]) -> None:
        self.view = view
        self.splashes: list[Splash] = []
        self._marks = [Mark(ship) for ship in view.line]
        for battery in batteries:
            self._share_out(battery)
        for contact in view.picture.contacts:
            if not contact.is_ship and contact.kind == "missile":
                self._chase(contact.x, contact.y, nearest_point(contact.course))

    def _share_out(self, battery: Battery) -> None:
        """The enemy prefers big ships, and those that are well within its reach."""
        x, y, reach = battery.foe.contact.x, battery.foe.contact.y, battery.reach
        marks: list[Mark] = []
        total = launch = 0.0
        for mark in self._marks:
            dx, dy = mark.x - x, mark.y - y
            near = is_near(dx, dy, reach + battery.radius) and battery.bears(dx, dy)
            if near and self.view.space.is_clear(x, y, mark.x, mark.y):
                chance = 1.0 if is_near(dx, dy, reach) else _AT_THE_EDGE
                mark.appeal = chance * chance * mark.mass
                total, launch = total + mark.appeal, max(launch, chance)
                marks.append(mark)
        for mark in marks:
            splash = self._splash(mark, battery.radius, battery.bursts)
            splash.add(x, y, mark, reach, battery.salvoes * launch * mark.appeal / total)

    def _chase(self, x: float, y: float, facing: int) -> None:
        """A missile in flight makes for the nearest ship that is ahead of it."""
        radius = self.view.book.rules.missile_radius
        chased: Mark | None = None
        least = FLIGHT + radius
        for mark in self._marks:
            dx, dy = mark.x - x, mark.y - y
            ahead = dx * point_east(facing) + dy * point_east(facing + 3) > -radius
            if ahead and not within(least, length(dx, dy)):
                chased, least = mark, length(dx, dy)
        if chased is not None:
            self._splash(chased, radius, False).add(x, y, chased, float(FLIGHT), A_MISSILE)

    def _splash(self, mark: Mark, radius: float, bursts: bool) -> Splash:
        splash = mark.bolts if bursts else mark.seekers
        if splash is None:
            splash = Splash(radius, bursts)
            self.splashes.append(splash)
            if bursts:
                mark.bolts = splash
            else:
                mark.seekers = splash
        return splash


def swerve(view: View, ship: Ship, speed: int) -> float:
    """How far from where it would coast to a ship can end, once it has this speed."""
    if view.book.vector:
        return float(ship.thrust)
    turn = min(4, turn_limit(ship))
    run, half = (speed + ship.thrust - turn) / 2, turn >> 1
    ahead = run * (point_east(half + 3) + point_east(turn + 3)) - speed
    return max(float(ship.thrust), length(ahead, run * (point_east(half) + point_east(turn))))
