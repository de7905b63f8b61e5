"""The sensor calculator: each panel's inputs, and the figures that it shows."""

from fractions import Fraction
from typing import Final, NamedTuple, TypeVar

from pydantic import BaseModel, Field

from bogey.lab import odds
from bogey.lab.sensor_files import system_like
from bogey.lab.sight import Sight
from bogey.rules.geometry import within
from bogey.rules.spreads import Spread, per_cent
from bogey.rules.systems import MOST_CLASS
from bogey.rules.units import MOST_SCREENS
from bogey.sensors.catalogue import sensor_system, sensor_systems
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.odds import effect_odds
from bogey.sensors.suites.rules import ALL, BOGEY, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.system import SensorSystem

MOST_COUNT: Final = 60
MOST_RANGE: Final = 1000
LEAST_SHOWN: Final = Fraction(1, 200)
MOST_BARS: Final = 12
LEVELS: Final = (
    "Nothing",
    "A bogey: a marker and a count",
    "Its size and place",
    "Its whole sheet",
)

S = TypeVar("S", bound=SensorSystem)
Chances = list[tuple[str, Fraction]]


class Figures(NamedTuple):
    """A headline, facts in pairs, and titled lists of chances."""

    headline: str
    facts: dict[str, str]
    chances: dict[str, Chances]


class Inputs(BaseModel):
    """Every panel's inputs. Each panel reads those that it needs."""

    range: float = Field(default=30, ge=0, le=MOST_RANGE)
    suite: int = Field(default=2, ge=0, le=MOST_CLASS)
    beam: int = Field(default=3, ge=1, le=MOST_CLASS)
    dice: int = Field(default=2, ge=0, le=MOST_COUNT)
    screen: int = Field(default=0, ge=0, le=MOST_SCREENS)
    boost: int = Field(default=0, ge=0, le=MOST_COUNT)
    reach: int = Field(default=0, ge=0, le=MOST_COUNT)
    ecm: int = Field(default=0, ge=0, le=MOST_COUNT)
    pds: int = Field(default=2, ge=0, le=MOST_COUNT)
    light: int = Field(default=0, ge=0, le=MOST_COUNT)
    target_active: bool = False
    scan: bool = False
    passive: bool = False
    sensors: str = Field(default="", max_length=200)

    def system(self, base: type[S]) -> S:
        """`base`, or the house rules named in `sensors`. Only a system already loaded will do."""
        return system_like(base, self.sensors and sensor_system(self.sensors).name, {})


def seeing(given: Inputs) -> Figures:
    system, scan = given.system(Suites), given.scan
    sight = Sight(system, given.suite, target_active=given.target_active, active=scan, scan=scan)
    levels = {"Whole sheet": ALL, "Size": SIZE, "Bogey": BOGEY}
    facts = {name: f'out to {sight.reach(level):g}"' for name, level in levels.items()}
    if scan:
        facts["You are sized"] = f'out to {system.passive_range(SIZE, 0, True):g}" by any ship'
    return Figures(LEVELS[sight.level(given.range)], facts, {})


def ew(given: Inputs) -> Figures:
    system = given.system(Suites)
    dice = max(0, given.dice - system.dice_lost(given.range))
    chances = odds.ew_odds(dice, system)
    too_few, *_ = chances.values()
    effects = effect_odds(system, "protect", [dice])
    protecting = [(str(effect), chance) for effect, chance in effects]
    return Figures(
        f"{per_cent(1 - too_few)} to take effect",
        {"Dice rolled": f"{dice} of {given.dice}"},
        {"Hits": list(chances.items()), "If they protect": protecting},
    )


def protection(given: Inputs) -> Figures:
    system = given.system(Suites)
    found = odds.beam_under_ew(given.beam, given.range, given.dice, given.screen, system)
    plain, guarded, exposed = found.values()
    means = {"With no EW": plain, "Protected": guarded, "Exposed": exposed}
    headline = f"{per_cent(1 - guarded / plain)} saved" if plain else "Out of range"
    return Figures(headline, {name: f"{float(it):.2f} damage" for name, it in means.items()}, {})


def locking(given: Inputs) -> Figures:
    system, said, chances = given.system(Locks), [], {}
    ship, bogey = plain_ship(given.boost, given.reach), plain_bogey(given.ecm)
    for active, title, aim in ((False, "Passive", "lock"), (True, "Active", "paint")):
        reach = system.lock_range(ship, bogey, active)
        if within(given.range, reach):
            results = odds.lock_odds(active, given.boost, given.ecm, system)
            chances[f'{title}, to {reach:g}"'] = list(results.items())
            best = results["painted"] if active else 1 - results["nothing"]
            said.append(f"{per_cent(best)} to {aim}")
        else:
            said.append(f"too far to {aim}")
    modifier = system.lock_modifier(ship, bogey, False)
    return Figures("; ".join(said).capitalize(), {"Modifier": f"{modifier:+d}"}, chances)


def beams(given: Inputs) -> Figures:
    return _damage(odds.beam_odds(given.dice, given.screen, given.passive))


def torpedo(given: Inputs) -> Figures:
    return _damage(odds.torpedo_odds(given.range, given.passive))


def salvo(given: Inputs) -> Figures:
    return _damage(odds.salvo_odds(given.pds, given.light))


def _damage(spread: Spread) -> Figures:
    totals = [n for n in range(1, len(spread.chances)) if spread.at_least(n) >= LEAST_SHOWN]
    totals = totals[:: len(totals) // MOST_BARS + 1]
    chances = [(f"{total} or more", spread.at_least(total)) for total in totals]
    headline = f"{float(spread.mean):.2f} damage on average"
    return Figures(headline, {}, {"Damage": chances} if chances else {})


PANELS: Final = {
    panel.__name__: panel for panel in (seeing, ew, protection, locking, beams, torpedo, salvo)
}


def variants() -> dict[str, list[str]]:
    """The systems that the panels of each family can do their sums under, the plain one first."""
    return {
        base.__name__: [base.name]
        + [name for name, kind in sensor_systems().items() if base in kind.__mro__[1:]]
        for base in (Suites, Locks)
    }
