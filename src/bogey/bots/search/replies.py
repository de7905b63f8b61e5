"""Choosing each ship's move, to the inch, for the best exchange of fire with a forecast enemy."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import UNARMED, firepower_of
from bogey.bots.foes import box_value
from bogey.bots.manoeuvres import burns, turns
from bogey.bots.search.worlds import World
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.cinematic import legal_moves
from bogey.rules.geometry import length, point_east, within
from bogey.rules.missiles import can_throw, launchers
from bogey.rules.movement import Path
from bogey.rules.orders import Move
from bogey.rules.units import Ship

_NIMBLE: Final = 4
"""With more thrust than this, a ship has too many moves for all to be weighed."""
_NEXT_TURN: Final = 0.4
"""What next turn's fire counts for, if all coast on."""
_DOUBT: Final = 4
"""The inches by which next turn's ranges may be out."""
_A_MARKER: Final = 6.0
"""The damage that a salvo or a bolt is counted on for."""
_HABIT: Final = 0.2
"""What a move must gain before it replaces the one given."""
_ASIDE: Final = 0.5
"""A target this near the edge of an arc is not counted on to be within it."""


@mypyc_attr(acyclic=True)
class Shooter:
    """A ship's guns. `worth` is what one box of damage to the ship is worth."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.guns = firepower_of(ship) if ship.in_command() else UNARMED
        boxes = float(ship.hull + ship.armour)
        self.worth = 0.0 if ship.design.decoy else box_value(float(ship.design.mass), boxes)

    def harm(self, place: Path, target: "Shooter", end: Path, blur: int) -> float:
        """The worth of a volley from one place at a target within `blur` inches of another."""
        dx, dy = end.x - place.x, end.y - place.y
        sine, cosine = point_east(place.facing), point_east(place.facing + 3)
        ahead, abeam = dx * sine + dy * cosine, dx * cosine - dy * sine
        abeam = -abeam if self.ship.rolled else abeam
        volley = self.guns.towards(ahead, abeam, length(dx, dy), blur, _ASIDE + blur)
        return volley * self.guns.through(target.ship.screens) * target.worth


@mypyc_attr(acyclic=True)
class Option:
    """A move, with the harm `done` in each world, and that `taken` from each threat of each."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.done: list[float] = []
        self.taken: list[list[float]] = []


class Exchanges:
    """What each move of some of our ships would give and take in some worlds.

    The first of a ship's options is the move that it is `given`.
    """

    def __init__(self, view: View, worlds: list[World], given: dict[str, Move]) -> None:
        self.view = view
        self.worlds = worlds
        self.space = view.space.on_turn(view.turn)
        self.enemies = [[Shooter(each.ship) for each in world.forecasts] for world in worlds]
        self.later = [[_coasted(each.path) for each in world.forecasts] for world in worlds]
        self.markers = [_markers(view, world) for world in worlds]
        self.options: dict[str, list[Option]] = {}
        for ship in view.line:
            if ship.name in given:
                shooter, moves = Shooter(ship), [given[ship.name], *self._moves(ship)]
                self.options[ship.name] = [self._option(shooter, move) for move in moves]

    def _moves(self, ship: Ship) -> list[Move]:
        book = self.view.book
        if book.vector:
            enemy = self.view.picture.nearest_ship(ship.x, ship.y)
            x, y = (ship.x, ship.y) if enemy is None else (enemy.next_x(), enemy.next_y())
            aim = firepower_of(ship).aim
            moves = burns(book.movement, ship, x, y, -aim if ship.rolled else aim)
        elif ship.thrust <= _NIMBLE:
            moves = legal_moves(ship)
        else:
            moves = turns(ship)
        return [move for move in moves if keep_safe(book, self.space, ship, move) is move]

    def _option(self, shooter: Shooter, move: Move) -> Option:
        option, path = Option(move), self.view.book.movement.path(shooter.ship, move)
        onward, radius = _coasted(path), self.view.book.rules.salvo_radius
        for number, world in enumerate(self.worlds):
            now = then = 0.0
            taken: list[float] = []
            for place, enemy in enumerate(self.enemies[number]):
                end, later = world.forecasts[place].path, self.later[number][place]
                harm = _NEXT_TURN * enemy.harm(later, shooter, onward, _DOUBT)
                then = max(then, shooter.harm(onward, enemy, later, _DOUBT))
                if self.space.is_clear(path.x, path.y, end.x, end.y):
                    now = max(now, shooter.harm(path, enemy, end, 0))
                    harm += enemy.harm(end, shooter, path, 0)
                taken.append(harm)
            for x, y in self.markers[number]:
                caught = within(length(x - path.x, y - path.y), radius)
                taken.append(_A_MARKER * shooter.worth if caught else 0.0)
            option.done.append(now + _NEXT_TURN * then)
            option.taken.append(taken)
        return option

    def best_moves(self, worlds: list[int], caution: float) -> dict[str, Move]:
        """Against these worlds, a ship at a time. `caution` weighs harm taken against harm done.

        Each threat is taken to fall on the ship that it can hurt most. The first pass weighs each
        ship as if it were alone, which lets a whole fleet get out of the way together.
        """
        chosen: dict[str, Option] = {}
        for alone in (True, False):
            for name, options in self.options.items():
                others = [] if alone else [chosen[other] for other in chosen if other != name]
                elsewhere = [
                    _worst(others, world, len(options[0].taken[world])) for world in worlds
                ]
                weight = caution / (max(1.0, len(self.options) / 1.5) if alone else 1.0)
                best = options[0]
                most = _merit(best, worlds, elsewhere, weight) + _HABIT
                for option in options:
                    merit = _merit(option, worlds, elsewhere, weight)
                    if merit > most + 1e-6:
                        best, most = option, merit
                chosen[name] = best
        return {name: option.move for name, option in chosen.items()}


def _worst(options: list[Option], world: int, threats: int) -> list[float]:
    worst = [0.0] * threats
    for option in options:
        for threat, harm in enumerate(option.taken[world]):
            worst[threat] = max(worst[threat], harm)
    return worst


def _merit(
    option: Option, worlds: list[int], elsewhere: list[list[float]], caution: float
) -> float:
    merit = 0.0
    for place, world in enumerate(worlds):
        merit += option.done[world]
        worst = elsewhere[place]
        for threat, harm in enumerate(option.taken[world]):
            if harm > worst[threat]:
                merit -= caution * (harm - worst[threat])
    return merit / len(worlds)


def _coasted(path: Path) -> Path:
    x, y = path.ahead(float(path.speed))
    return Path(x, y, x, y, path.course, path.speed, path.facing)


def _markers(view: View, world: World) -> list[tuple[float, float]]:
    """Where the enemy has aimed, or else the heaviest ship's track, where standing orders would."""
    if world.markers:
        return world.markers
    markers: list[tuple[float, float]] = []
    for forecast in world.forecasts:
        for mount in launchers(forecast.ship):
            aim: tuple[float, float] | None = None
            most = 0
            for ship in view.line:
                x, y = ship.next_x(), ship.next_y()
                if ship.design.mass > most and can_throw(forecast.ship, mount, x, y):
                    aim, most = (x, y), ship.design.mass
            markers += [] if aim is None else [aim]
    return markers
