"""Where a side places its salvoes and bolts.

A point is tried against each manoeuvre that the enemy may make. A salvo then takes the nearest
ship, so a marker beside a formation picks out one of it; and a marker at the end of a launcher's
reach still catches ships beyond that.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.forecasts import End, likely_ends
from bogey.bots.munitions.launchers import Tube
from bogey.bots.munitions.odds import is_near, salvo_damage
from bogey.bots.munitions.targets import Point, Target, nearest
from bogey.referee.view import View
from bogey.rules.bolts import BLAST_TABLES, BOLT
from bogey.rules.geometry import COS_30, FAR, TOLERANCE, arcs_towards, length
from bogey.rules.missiles import SALVO
from bogey.rules.orders import Clause, declined
from bogey.rules.units import Ship

_MOST_TARGETS: Final = 4
_MOST_BYSTANDERS: Final = 6
_MOST_MASSED: Final = 12
_ASIDE: Final = 0.55
"""How far beside its target a marker is tried, as a share of its radius."""
_ROUND: Final = [
    (-0.5, COS_30),
    (-0.5, -COS_30),
    (-1.0, 0.0),
    (0.5, COS_30),
    (0.5, -COS_30),
    (1.0, 0.0),
]
"""The ways in which it is tried: away from the launcher, and to the right of that."""
_DRAWN_IN: Final = 3
"""How many of a foe's spots are tried from out of reach. The rest would fall beside these."""
_SALVO_VARIANCE: Final = 4.5
_BOLT_VARIANCE: Final = 1.0
_BOLT_PD: Final = 0.2
"""The strength that a bolt loses, for each missile that the same defence would shoot down."""
_WORTH_A_SHOT: Final = 0.45
"""The share of a sure hit below which a shot is kept for later."""
_BERTH: Final = 0.25
_NO_ENDS: Final[list[End]] = []


@mypyc_attr(acyclic=True)
class Spot:
    """A place for a marker. Once it has been `tried`, `caught` has the ends that it would catch."""

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y
        self.tried = False
        self.caught = _NO_ENDS


@mypyc_attr(acyclic=True)
class Quarry:
    """What the side has worked out about one foe: its `ends`, and the `spots` about them."""

    def __init__(self, foe: Target) -> None:
        self.foe = foe
        self.within_reach = 0
        """The salvoes that could yet be sent at it."""
        self.ends: list[End] = []
        self.spots: list[Spot] = []
        self.crowd: list[Target] = []
        """The foes that a marker near it might catch, with itself."""
        self._losses: list[float] = []
        self._tube: Tube | None = None
        self._first_gain = self._drawn = self._later_gain = 0.0

    def shot(self, tube: Tube) -> float:
        """What it draws from a tube: a salvo, or so much damage from a bolt."""
        if tube.kind != "bolt":
            return 1.0
        contact, strength = self.foe.contact, float(tube.mount.level)
        die = BLAST_TABLES[contact.reading.likely_screens(contact)].mean
        return die * max(0.25 * strength, strength - _BOLT_PD * self.foe.defence)

    def gain(self, tube: Tube, drawn: float) -> float:
        """What a hit earns, after those `drawn`. The last answers for a tube are kept."""
        if tube is not self._tube:
            self._tube, self._first_gain, self._drawn = tube, self._gain(tube, 0.0), 0.0
        if drawn and drawn != self._drawn:
            self._drawn, self._later_gain = drawn, self._gain(tube, drawn)
        return self._later_gain if drawn else self._first_gain

    def _gain(self, tube: Tube, drawn: float) -> float:
        """A salvo counts as one of the best number that can follow."""
        foe, losses = self.foe, self._losses
        if tube.kind == "bolt":
            after = foe.loss(drawn + self.shot(tube), _BOLT_VARIANCE)
            return after - foe.loss(drawn, _BOLT_VARIANCE)
        sent, most = int(drawn), min(_MOST_MASSED, max(1, self.within_reach))
        while len(losses) <= sent + most:
            losses.append(foe.loss(salvo_damage(float(len(losses)), foe.defence), _SALVO_VARIANCE))
        best, before, more = 0.0, losses[sent], 0.0
        for salvoes in range(sent + 1, sent + most + 1):
            more += 1.0
            best = max(best, (losses[salvoes] - before) / more)
        return best


@mypyc_attr(acyclic=True)
class Barrage:
    """One turn's salvoes, or else its bolts. `friends` are the places that no bolt may catch."""

    def __init__(self, view: View, foes: list[Target], friends: list[Point]) -> None:
        self.view = view
        self.foes = foes
        self.friends = friends
        self.quarries = [Quarry(foe) for foe in foes]

    def in_reach(self, ship: Ship, tubes: list[Tube]) -> list[Target]:
        """The foes that a ship's tubes may be aimed at. Call it for all before any `launches`."""
        reach = 0.0
        for tube in tubes:
            reach = max(reach, tube.reach + 2.0 * tube.radius)
        foes = nearest(self.foes, ship.x, ship.y, reach, _MOST_TARGETS)
        for foe in foes:
            arcs = arcs_towards(foe.x - ship.x, foe.y - ship.y, ship.facing, ship.rolled)
            for tube in tubes:
                self.quarries[foe.place].within_reach += tube.arcs & arcs != 0
        return foes

    def launches(
        self, ship: Ship, tubes: list[Tube], foes: list[Target], patience: float
    ) -> list[Clause]:
        """With no `patience` it takes any shot that may hit. A ship that takes none declines."""
        clauses: list[Clause] = []
        verb = BOLT if tubes[0].kind == "bolt" else SALVO
        spots: list[Spot] = []
        spot: Spot | None = None
        last: Tube | None = None
        for tube in tubes:
            like_last = last is not None and last.reach == tube.reach and last.arcs == tube.arcs
            if not like_last:
                spots = self._legal_spots(ship, tube, foes)
            if spot is not None or not like_last:
                spot = self._best(tube, spots, foes, patience)
            if spot is not None:
                self._place(tube, spot)
                named = (tube.mount.label,)
                clauses.append(Clause(verb.name, systems=named, place=(spot.x, spot.y)))
            for foe in foes:
                self.quarries[foe.place].within_reach -= 1
            last = tube
        return clauses or [declined(verb.topic)]

    def _legal_spots(self, ship: Ship, tube: Tube, foes: list[Target]) -> list[Spot]:
        """Those about each foe. One that is out of reach is drawn in to the edge of it."""
        legal: list[Spot] = []
        for foe in foes:
            quarry = self.quarries[foe.place]
            if not quarry.spots:
                self._surround(quarry, ship, tube.radius)
            for way, wanted in enumerate(quarry.spots):
                spot, dx, dy = wanted, wanted.x - ship.x, wanted.y - ship.y
                if not tube.arcs & arcs_towards(dx, dy, ship.facing, ship.rolled):
                    continue
                if dx * dx + dy * dy > tube.reach * tube.reach:
                    if way >= _DRAWN_IN:
                        continue
                    share = tube.reach / length(dx, dy)
                    spot = Spot(ship.x + dx * share, ship.y + dy * share)
                clear = self.view.space.is_clear(ship.x, ship.y, spot.x, spot.y)
                if clear and (tube.kind != "bolt" or self._spares_friends(spot, tube.radius)):
                    if not spot.tried:
                        spot.tried, spot.caught = True, self._catch(tube, spot, quarry.crowd)
                    legal.append(spot)
        return legal

    def _surround(self, quarry: Quarry, ship: Ship, radius: float) -> None:
        """Its spots are the middle of where it may end, and six places round that."""
        foe, x, y = quarry.foe, 0.0, 0.0
        quarry.crowd = nearest(self.foes, foe.x, foe.y, 3.0 * radius, _MOST_BYSTANDERS)
        for each in quarry.crowd:
            self._ends(self.quarries[each.place], ship)
        for end in self._ends(quarry, ship):
            x += end.chance * end.x
            y += end.chance * end.y
        quarry.spots.append(Spot(x, y))
        distance = length(x - ship.x, y - ship.y)
        if distance > TOLERANCE:
            dx = (x - ship.x) * _ASIDE * radius / distance
            dy = (y - ship.y) * _ASIDE * radius / distance
            for away, right in _ROUND:
                quarry.spots.append(Spot(x + away * dx + right * dy, y + away * dy - right * dx))

    def _ends(self, quarry: Quarry, ship: Ship) -> list[End]:
        if not quarry.ends:
            quarry.ends = likely_ends(self.view, quarry.foe, ship)
        return quarry.ends

    def _spares_friends(self, spot: Spot, radius: float) -> bool:
        for friend in self.friends:
            if is_near(friend.x - spot.x, friend.y - spot.y, radius + _BERTH):
                return False
        return True

    def _catch(self, tube: Tube, spot: Spot, crowd: list[Target]) -> list[End]:
        """Under each manoeuvre a bolt catches all in its radius, and a salvo the nearest."""
        caught: list[End] = []
        bursts, x, y = tube.kind == "bolt", spot.x, spot.y
        for foe in crowd:
            masking, radius = foe.contact.masking, tube.radius
            radius = radius if bursts or masking is None else masking.missile_reach(radius)
            limit = (radius + TOLERANCE) * (radius + TOLERANCE) if radius >= 0.0 else -FAR
            for end in self.quarries[foe.place].ends:
                off = (end.x - x) * (end.x - x) + (end.y - y) * (end.y - y)
                if off <= limit:
                    if bursts:
                        caught.append(end)
                    else:
                        _keep_nearer(caught, end, off, spot)
        return caught

    def _best(
        self, tube: Tube, spots: list[Spot], foes: list[Target], patience: float
    ) -> Spot | None:
        best: Spot | None = None
        most = sure = 0.0
        for spot in spots:
            worth = 0.0
            for end in spot.caught:
                worth += end.chance * self.quarries[end.foe.place].gain(tube, end.drawn)
            if worth > most + TOLERANCE:
                best, most = spot, worth
        if best is not None:
            for foe in foes:
                sure = max(sure, self.quarries[foe.place].gain(tube, 0.0))
        return None if most < patience * _WORTH_A_SHOT * sure else best

    def _place(self, tube: Tube, spot: Spot) -> None:
        """Later markers will count on it, and no bolt may burn up a salvo."""
        for end in spot.caught:
            end.drawn += self.quarries[end.foe.place].shot(tube)
        if tube.kind == "salvo":
            self.friends.append(Point(spot.x, spot.y))


def _keep_nearer(caught: list[End], end: End, squared: float, spot: Spot) -> None:
    """Add an end, unless a foe that makes the same manoeuvre is as near to the spot."""
    for place, rival in enumerate(caught):
        if rival.manoeuvre == end.manoeuvre:
            dx, dy = rival.x - spot.x, rival.y - spot.y
            if squared < dx * dx + dy * dy - TOLERANCE:
                caught[place] = end
            return
    caught.append(end)
