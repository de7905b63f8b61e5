"""What terrain lies on a route, and what it may do to the ship.

The referee rolls for these risks. Cautions, move dots, standing orders and bots weigh them.
"""

from fractions import Fraction

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import east, north
from bogey.rules.log import plural
from bogey.rules.rulings import GameRules
from bogey.rules.scoring import BEAM_ROWS
from bogey.rules.spreads import per_cent
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, Feature
from bogey.rules.terrain.index import Index
from bogey.rules.terrain.route import NEVER, Route, passes_within
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship


@mypyc_attr(acyclic=True)
class Risk:
    """A piece of terrain that a ship meets, so many inches `along` its route."""

    def __init__(self, feature: Feature, along: float) -> None:
        self.feature = feature
        self.along = along


def risks_on(terrain: Terrain, rules: GameRules, route: Route, speed: int) -> list[Risk]:
    """Each body, each debris field and the first cloud, if they matter at this speed, in order."""
    chart = terrain.chart()
    risks: list[Risk] = []
    if speed > rules.dust_safe_speed:
        _add_risks(chart.dust, route, risks)
        if len(risks) > 1:
            risks = [min(risks, key=_along)]
    if speed >= rules.debris_speed_step:
        _add_risks(chart.debris, route, risks)
    _add_risks(chart.bodies, route, risks)
    if len(risks) > 1:
        risks.sort(key=_along)
    return risks


def _along(risk: Risk) -> float:
    return risk.along


def _add_risks(index: Index, route: Route, risks: list[Risk]) -> None:
    left, bottom, right, top = route.box()
    bits = index.near(left, bottom, right, top)
    while bits:
        place = bits.bit_length() - 1
        bits ^= 1 << place
        feature = index.features[place]
        along = _meets(route, feature)
        if along != NEVER:
            risks.append(Risk(feature, along))


def _meets(route: Route, feature: Feature) -> float:
    """What drifts overruns a ship where it starts. A drifting body is otherwise met at the end."""
    if feature.speed and feature.kind != DUST:
        back, course = -feature.speed, float(feature.course)
        dx, dy = back * east(course), back * north(course)
        if passes_within(dx, dy, route.x - feature.x, route.y - feature.y, feature.bound()):
            return 0.0
        if feature.kind == BODY:
            return route.length() if feature.holds(route.end_x, route.end_y) else NEVER
    return route.entry(feature.x, feature.y, feature.bound())


def evasion_needs(ship: Ship, speed: int) -> int:
    """The roll that keeps a ship off a body: its speed less its thrust, or twice an advanced one.

    Under a cloaking device no roll will do.
    """
    if ship.cloak == "device":
        return 7
    return speed - ship.thrust * (2 if ship.design.advanced_drive else 1)


def fatal_faces(ship: Ship, speed: int) -> int:
    """On how many faces of the die a ship fails to evade a body."""
    return max(0, min(6, evasion_needs(ship, speed) - 1))


def dust_scores(ship: Ship) -> list[int]:
    """What each face of dust's beam die does. Only advanced screens help."""
    return BEAM_ROWS[ship.advanced_screens()]


def debris_dice(rules: GameRules, speed: int) -> int:
    return speed // rules.debris_speed_step


def risk_words(risk: Risk, ship: Ship, rules: GameRules, speed: int) -> str:
    """The odds, to follow the ship's name; empty if it can come to no harm."""
    meets = f"meets {risk.feature} at speed {speed}"
    if risk.feature.kind == DEBRIS:
        dice = debris_dice(rules, speed)
        return f"{meets}: {plural(dice, 'die', 'dice')} straight to hull, {3.5 * dice:g} on average"
    if risk.feature.kind == DUST:
        chance = per_cent(Fraction(6 - dust_scores(ship).count(0), 6))
        return f"{meets}, over {rules.dust_safe_speed}: one beam die, {chance} to take damage"
    fatal = fatal_faces(ship, speed)
    if fatal == 6:
        return f"{meets}, and cannot evade a collision: 100% to be destroyed"
    odds = f"{per_cent(Fraction(fatal, 6))} to be destroyed"
    return f"{meets}, and needs {fatal + 1}+ to evade a collision: {odds}" if fatal else ""
