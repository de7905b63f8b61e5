"""Where a side places its salvoes and bolts.

A point is tried against each manoeuvre that the enemy may make. A salvo then takes the nearest
ship, so a marker beside a formation picks out one of it; and a marker at the end of a launcher's
reach still catches ships beyond that.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.launchers import Tube
from bogey.bots.munitions.odds import salvo_damage
from bogey.bots.munitions.targets import CHANCES, Point, Target, nearest
from bogey.referee.view import View
from bogey.rules.bolts import BLAST_TABLES, BOLT
from bogey.rules.geometry import FAR, TOLERANCE, arcs_towards, east, length, north, within
from bogey.rules.missiles import SALVO
from bogey.rules.orders import Clause, declined
from bogey.rules.units import Ship

_MOST_TARGETS: Final = 5
_MOST_BYSTANDERS: Final = 8
_MOST_MASSED: Final = 12
_ASIDE: Final = 0.55
"""How far beside its target a marker is tried, as a share of its radius."""
_SALVO_VARIANCE: Final = 4.5
_BOLT_VARIANCE: Final = 1.0
_BOLT_PD: Final = 0.2
"""The strength that a bolt loses, for each missile that the same defence would shoot down."""
_WORTH_A_SALVO: Final = 0.45
_WORTH_A_BOLT: Final = 0.45
"""The share of a sure hit below which a shot is kept for later."""
_BERTH: Final = 0.25


@mypyc_attr(acyclic=True)
class Tally:
    """A foe, with the salvoes and the bolt damage that it has drawn under each manoeuvre."""

    def __init__(self, foe: Target) -> None:
        self.foe = foe
        self.within_reach = 0
        """The salvoes that could yet be sent at it."""
        self.salvoes = [0] * len(CHANCES)
        self.burns = [0.0] * len(CHANCES)
        self._losses: list[float] = []

    def salvo_worth(self, drawn: int) -> float:
        """What one more earns, as one of the best number that can follow those `drawn`."""
        best, before = 0.0, self._loss(drawn)
        for more in range(1, min(_MOST_MASSED, max(1, self.within_reach)) + 1):
            best = max(best, (self._loss(drawn + more) - before) / more)
        return best

    def _loss(self, salvoes: int) -> float:
        foe, losses = self.foe, self._losses
        while len(losses) <= salvoes:
            losses.append(foe.loss(salvo_damage(float(len(losses)), foe.defence), _SALVO_VARIANCE))
        return losses[salvoes]

    def burn(self, strength: int) -> float:
        contact = self.foe.contact
        die = BLAST_TABLES[contact.reading.likely_screens(contact)].mean
        return die * max(0.25 * strength, strength - _BOLT_PD * self.foe.defence)

    def bolt_worth(self, manoeuvre: int, strength: int) -> float:
        before, foe = self.burns[manoeuvre], self.foe
        after = foe.loss(before + self.burn(strength), _BOLT_VARIANCE)
        return after - foe.loss(before, _BOLT_VARIANCE)


class Barrage:
    """One turn's salvoes and bolts. `friends` are the places that no bolt may catch."""

    def __init__(self, view: View, foes: list[Target], friends: list[Point]) -> None:
        self.view = view
        self.foes = foes
        self.friends = friends
        self.tallies = {foe.contact.label: Tally(foe) for foe in foes}

    def count_on(self, ship: Ship, tubes: list[Tube]) -> None:
        """Note which foes a ship's salvoes could reach, before any ship chooses."""
        for tube in tubes:
            for foe in self._in_reach(ship, tube):
                if tube.arcs & arcs_towards(
                    foe.x - ship.x, foe.y - ship.y, ship.facing, ship.rolled
                ):
                    self.tallies[foe.contact.label].within_reach += 1

    def _in_reach(self, ship: Ship, tube: Tube) -> list[Target]:
        return nearest(self.foes, ship.x, ship.y, tube.reach + 2.0 * tube.radius, _MOST_TARGETS)

    def launches(self, ship: Ship, tubes: list[Tube], patience: float) -> list[Clause]:
        """Clauses for tubes of one kind. With no `patience` it takes any shot that may hit.

        With no foe near there are none, and standing orders meet whatever is plotted this turn.
        """
        clauses: list[Clause] = []
        holds = False
        for tube in tubes:
            foes = self._in_reach(ship, tube)
            holds = holds or bool(foes)
            point = self._aim(ship, tube, foes, patience)
            if point is not None:
                verb = BOLT if tube.kind == "bolt" else SALVO
                named = (tube.mount.label,)
                clauses.append(Clause(verb.name, systems=named, place=(point.x, point.y)))
            for foe in foes if tube.kind == "salvo" else []:
                self.tallies[foe.contact.label].within_reach -= 1
        if holds and not clauses:
            return [declined((BOLT if tubes[0].kind == "bolt" else SALVO).topic)]
        return clauses

    def _aim(self, ship: Ship, tube: Tube, foes: list[Target], patience: float) -> Point | None:
        best: Point | None = None
        caught: list[Tally] = []
        most = sure = 0.0
        for foe in foes:
            near = nearest(self.foes, foe.x, foe.y, 3.0 * tube.radius, _MOST_BYSTANDERS)
            for each in near:
                each.forecast(self.view, ship)
            foe.forecast(self.view, ship)
            crowd = [self.tallies[each.contact.label] for each in near]
            sure = max(sure, self._sure_hit(tube, self.tallies[foe.contact.label]))
            for point in self._points(ship, tube, foe):
                worth = self._land(tube, point, crowd, False)
                if worth > most + TOLERANCE:
                    best, caught, most = point, crowd, worth
        if best is None or most < patience * sure:
            return None
        self._land(tube, best, caught, True)
        if tube.kind == "salvo":
            self.friends.append(best)
        return best

    def _sure_hit(self, tube: Tube, tally: Tally) -> float:
        if tube.kind == "bolt":
            return _WORTH_A_BOLT * tally.foe.loss(tally.burn(tube.mount.level), _BOLT_VARIANCE)
        return _WORTH_A_SALVO * tally.salvo_worth(0)

    def _points(self, ship: Ship, tube: Tube, foe: Target) -> list[Point]:
        """The middle of where a foe may end and six points round it, as far as they are legal."""
        x = y = 0.0
        for manoeuvre, end in enumerate(foe.ends):
            x += CHANCES[manoeuvre] * end.x
            y += CHANCES[manoeuvre] * end.y
        points: list[Point] = []
        bearing = ship.course_to(x, y)
        for way in range(7):
            aside, course = _ASIDE * tube.radius if way else 0.0, bearing + 2.0 * way
            dx, dy = x + aside * east(course) - ship.x, y + aside * north(course) - ship.y
            share = tube.reach / max(tube.reach, length(dx, dy))
            point = Point(ship.x + dx * share, ship.y + dy * share)
            bears = tube.arcs & arcs_towards(dx * share, dy * share, ship.facing, ship.rolled)
            clear = bears != 0 and self.view.space.is_clear(ship.x, ship.y, point.x, point.y)
            if clear and (tube.kind != "bolt" or self._spares_friends(point, tube.radius)):
                points.append(point)
        return points

    def _spares_friends(self, point: Point, radius: float) -> bool:
        for friend in self.friends:
            if within(length(friend.x - point.x, friend.y - point.y), radius + _BERTH):
                return False
        return True

    def _land(self, tube: Tube, point: Point, crowd: list[Tally], placed: bool) -> float:
        """What a marker at a point is worth. If it is `placed`, later ones will count on it."""
        worth, bursts = 0.0, tube.kind == "bolt"
        for manoeuvre, chance in enumerate(CHANCES):
            victim: Tally | None = None
            least = FAR
            for tally in crowd:
                end, masking = tally.foe.ends[manoeuvre], tally.foe.contact.masking
                off = length(end.x - point.x, end.y - point.y)
                if bursts and within(off, tube.radius):
                    worth += chance * tally.bolt_worth(manoeuvre, tube.mount.level)
                    if placed:
                        tally.burns[manoeuvre] += tally.burn(tube.mount.level)
                elif not bursts and off < least - TOLERANCE:
                    radius = tube.radius if masking is None else masking.missile_reach(tube.radius)
                    if within(off, radius):
                        victim, least = tally, off
            if victim is not None:
                worth += chance * victim.salvo_worth(victim.salvoes[manoeuvre])
                if placed:
                    victim.salvoes[manoeuvre] += 1
        return worth
