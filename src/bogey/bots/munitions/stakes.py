"""What one ship stands to gain and lose by munitions, according to where its move ends."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import firepower_of
from bogey.bots.munitions.launchers import Tube
from bogey.bots.munitions.odds import is_near, ramp, salvo_damage
from bogey.bots.munitions.targets import Target, nearest
from bogey.bots.munitions.threats import Battery, Splash, swerve
from bogey.referee.view import View
from bogey.rules.geometry import AP, AS, TOLERANCE, arcs_towards, east, length, north
from bogey.rules.movement import Path
from bogey.rules.point_defence import ADFC_REACH, adfc_channels, covers_unaided
from bogey.rules.units import Ship

_MOST_WEIGHED: Final = 6
_NEXT_ATTACK: Final = 0.4
_NEXT_THREAT: Final = 1.2
"""The weights of next turn's launches, ours and theirs, against this turn's damage."""
_DODGED: Final = 0.7
"""The share of markers that miss a ship which can swerve out from under them."""
_ASTERN: Final = 0.8
"""The chance that a ship which gets behind the enemy's beam is out of its launchers' arcs."""
_SUNK: Final = 1.4
"""What the loss of a ship costs, for each box that it had left."""
_LURED: Final = 0.7
"""How far a ship counts on drawing a salvo off a friend, or on a friend's drawing it."""
_COVER: Final = 5.0
"""What it is worth to be in cover, for each attacker that the escort can shoot down."""
_A_BOLT: Final = 3.5
"""The weight of damage from bolts, against the gunfire that a ship gives up to dodge them."""
_CROWDED: Final = 1.0
"""The weight of next turn's bolts, for each friend that the same blast would catch."""
_WHIM: Final = 0.02
"""The weight of an inch to one side, for each point of damage that is aimed at the ship."""


def _jink(inches: float, turn: int) -> float:
    """From -1 to 1, hashed from a range and a turn, so that a ship does not always dodge alike."""
    return ((int(inches * 37.1 + 0.123) + turn) * 7 % 11 - 5) / 5


@mypyc_attr(acyclic=True)
class Station:
    """Where a ship will end its move, the point defence that it `lends`, and its `peril`."""

    def __init__(self, x: float, y: float, lends: float, peril: float) -> None:
        self.x = x
        self.y = y
        self.lends = lends
        self.peril = peril


@mypyc_attr(acyclic=True)
class ShipStakes:
    """One ship's reckoning, in points of damage. It keeps only what lies near enough to matter."""

    def __init__(self, view: View, ship: Ship, tubes: list[Tube], defence: float) -> None:
        self.view = view
        self.ship = ship
        self.tubes = tubes
        self.x, self.y = ship.next_x(), ship.next_y()
        self.reach = firepower_of(ship).reach
        self.leeway = swerve(view, ship, ship.speed)
        self._speed, self._next_leeway = ship.speed, self.leeway
        """Those of the last move that was weighed, since the next is likely to share them."""
        self.defence = defence
        self.lends = defence if defence and (adfc_channels(ship) or covers_unaided(ship)) else 0.0
        self.peril = 0.0
        """The fighters and missiles that are expected to attack it."""
        self.splashes: list[Splash] = []
        self.costs: list[float] = []
        self.batteries: list[Battery] = []
        self.exposure = 0.0
        """What each of their salvoes would cost it next turn."""
        self.targets: list[Target] = []
        self.salvo = salvo_damage(1.0, 1.0) if tubes else 0.0
        """What one of its own is taken to do."""
        self.stations: list[Station] = []
        self.whim = 0.0
        self.neighbours: list[Station] = []
        self.blast = 0.0
        """What next turn's bolts may do to it."""

    def _is_near(self, x: float, y: float, inches: float) -> bool:
        return is_near(x - self.x, y - self.y, inches)

    def _cost(self, salvoes: float, bursts: bool) -> float:
        """A fraction of a salvo is a chance of one."""
        damage = salvo_damage(max(1.0, salvoes), 0.0 if bursts else self.defence)
        return min(1.0, salvoes) * min(damage, _SUNK * (self.ship.hull + self.ship.armour))

    def face(self, splashes: list[Splash], batteries: list[Battery], fighters: float) -> None:
        """Take note of the enemy's markers and launchers, and of its share of their fighters."""
        self.peril = fighters
        for splash in splashes:
            if self._is_near(splash.x, splash.y, splash.radius + self.leeway + 2.0):
                off = length(splash.x - self.x, splash.y - self.y)
                self.splashes.append(splash)
                self.costs.append(self._cost(splash.salvoes, splash.bursts))
                self.peril += 0.0 if splash.bursts else splash.salvoes * splash.chance(off)
        ship, aimed = self.ship, 0.0
        for cost in self.costs:
            aimed += cost
        for battery in batteries:
            foe = battery.foe
            reach = battery.reach + 2.0 * (battery.radius + self.leeway) + ship.speed
            if self._is_near(foe.x, foe.y, reach):
                self.batteries.append(battery)
                self.blast += battery.salvoes if battery.bursts else 0.0
                if len(self.batteries) == _MOST_WEIGHED:
                    break
        if self.batteries:
            self.exposure = self._cost(1.0, False) / min(len(self.view.line), _MOST_WEIGHED)
            self.blast *= self.exposure
            contact = self.batteries[0].foe.contact
            self.whim = _WHIM * aimed * _jink(contact.range_from(ship.x, ship.y), self.view.turn)

    def hunt(self, foes: list[Target]) -> None:
        if self.tubes:
            reach = 0.0
            for tube in self.tubes:
                reach = max(reach, tube.reach + tube.radius)
            self.targets = nearest(foes, self.x, self.y, 2.0 * (reach + self.leeway), 3)

    def join(self, stations: list[Station]) -> None:
        """Take note of the friends that could give or take cover, or share its bolts."""
        apart = 2.0 * self.view.book.rules.bolt_radius + self.leeway
        for station in stations:
            if self.blast and self._is_near(station.x, station.y, apart):
                self.neighbours.append(station)
            useful = (self.lends and station.peril) or (station.lends and self.peril)
            if useful and self._is_near(station.x, station.y, ADFC_REACH + self.leeway):
                self.stations.append(station)

    def worth(self, path: Path) -> float:
        worth = 0.0
        if self.splashes:
            worth -= self._struck(path)
            course = self.ship.course
            abeam = (path.x - self.x) * north(course) - (path.y - self.y) * east(course)
            worth += self.whim * abeam
        if self.view.turn < self.view.turns:
            if self.batteries:
                worth -= _NEXT_THREAT * self._exposed(path)
            if self.neighbours:
                worth -= _CROWDED * self.blast * self._crowd(path)
            if self.targets:
                worth += _NEXT_ATTACK * self._poised(path)
        return worth + self._covered(path) if self.stations else worth

    def _struck(self, path: Path) -> float:
        """A salvo takes the nearest ship, so a cheap one may spare a dear one."""
        total = 0.0
        for place, splash in enumerate(self.splashes):
            off = length(path.x - splash.x, path.y - splash.y)
            cost = self.costs[place] * splash.chance(off)
            cost *= _A_BOLT if splash.bursts else 1.0
            if splash.bursts or not splash.drawn_cost:
                total += cost
            elif off < splash.drawn_from - TOLERANCE:
                total += cost - _LURED * splash.drawn_cost
            else:
                total += (1.0 - _LURED) * cost
        return total

    def _exposed(self, path: Path) -> float:
        """What the enemy could do next turn, which is less to a ship that is fast enough."""
        x, y = path.ahead(float(path.speed))
        if path.speed != self._speed:
            self._speed, self._next_leeway = path.speed, swerve(self.view, self.ship, path.speed)
        leeway, total = self._next_leeway, 0.0
        for battery in self.batteries:
            foe, radius = battery.foe, battery.radius
            dx, dy = x - foe.x, y - foe.y
            if not self.tubes and 0.0 < self.reach <= battery.reach + radius:
                beyond, chance = 0.0, 1.0  # It must go in to fight, and gains nothing by waiting.
            elif is_near(dx, dy, battery.reach + max(1.0, radius)):
                beyond = length(dx, dy) - battery.reach
                chance = 0.5 * (ramp(beyond, 1.0, -1.0) + ramp(beyond, radius, radius / 3))
            else:
                continue
            if not battery.arcs & (AP | AS):
                chance *= 1.0 - _ASTERN * ramp(dx * foe.sine + dy * foe.cosine, 3.0, -3.0)
            dodged = _DODGED * ramp(leeway + max(0.0, beyond), radius - 2.0, radius + 1.0)
            total += battery.salvoes * chance * (1.0 - dodged)
        return total * self.exposure

    def _crowd(self, path: Path) -> float:
        """How many friends a bolt could catch with it."""
        radius, crowd = self.view.book.rules.bolt_radius, 0.0
        for station in self.neighbours:
            crowd += ramp(length(path.x - station.x, path.y - station.y), 2.0 * radius, 0.0)
        return crowd

    def _poised(self, path: Path) -> float:
        """What it could launch next turn, at a foe that has by then moved twice."""
        total = best = reach = 0.0
        arcs = 0
        for tube in self.tubes:
            if tube.reach != reach or tube.arcs != arcs:
                best, reach, arcs = self._chance_to_launch(tube, path), tube.reach, tube.arcs
            total += best * tube.salvoes
        return total * self.salvo

    def _chance_to_launch(self, tube: Tube, path: Path) -> float:
        best = 0.0
        for foe in self.targets:
            contact = foe.contact
            dx, dy = 2.0 * foe.x - contact.x - path.x, 2.0 * foe.y - contact.y - path.y
            if best < 1.0 and is_near(dx, dy, tube.reach + tube.radius):
                chance = ramp(length(dx, dy) - tube.reach, tube.radius, tube.radius / 2)
                if tube.arcs & arcs_towards(dx, dy, path.facing, self.ship.rolled):
                    best = max(best, chance)
        return best

    def _covered(self, path: Path) -> float:
        best = 0.0
        for station in self.stations:
            if is_near(path.x - station.x, path.y - station.y, ADFC_REACH):
                given = self.lends * min(1.0, station.peril)
                best = max(best, given + station.lends * min(1.0, self.peril))
        return _COVER * best

    def burns(self, path: Path) -> float:
        """The damage that bolts can be expected to do to it."""
        total = 0.0
        for place, splash in enumerate(self.splashes):
            if splash.bursts:
                off = length(path.x - splash.x, path.y - splash.y)
                total += self.costs[place] * splash.chance(off)
        return total

    def settle(self, path: Path) -> Station:
        """Its move is chosen. The ships that choose after it will know what it draws."""
        for place, splash in enumerate(self.splashes):
            off = length(path.x - splash.x, path.y - splash.y)
            if off < splash.drawn_from - TOLERANCE:
                splash.drawn_from, splash.drawn_cost = off, self.costs[place] * splash.chance(off)
        return Station(path.x, path.y, self.lends, self.peril)
