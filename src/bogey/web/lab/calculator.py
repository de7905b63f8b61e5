"""The sensor calculator: what each panel is asked, and the figures that it shows."""

from fractions import Fraction
from typing import Final, TypeVar

from pydantic import BaseModel, Field

from bogey.lab import odds
from bogey.lab.sensor_files import system_like
from bogey.lab.sight import Sight
from bogey.rules.geometry import within
from bogey.rules.spreads import Spread
from bogey.rules.systems import MOST_CLASS, System
from bogey.rules.units import MOST_SCREENS
from bogey.rules.weapon import Shot
from bogey.sensors.catalogue import sensor_system, sensor_systems
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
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


class Answer(BaseModel):
    """A headline, facts in pairs, and titled lists of chances."""

    headline: str
    facts: dict[str, str] = {}
    chances: dict[str, Chances] = {}


class Asked(BaseModel):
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


def seeing(asked: Asked) -> Answer:
    system, scan = asked.system(Suites), asked.scan
    sight = Sight(system, asked.suite, target_active=asked.target_active, active=scan, scan=scan)
    levels = {"Whole sheet": ALL, "Size": SIZE, "Bogey": BOGEY}
    facts = {name: f'out to {sight.reach(level):g}"' for name, level in levels.items()}
    if scan:
        facts["You are sized"] = f'out to {system.passive_range(SIZE, 0, True):g}" by any ship'
    return Answer(headline=LEVELS[sight.level(asked.range)], facts=facts)


def ew(asked: Asked) -> Answer:
    system = asked.system(Suites)
    dice = max(0, asked.dice - system.dice_lost(asked.range))
    chances = odds.ew_odds(dice, system)
    effects = odds.ew_effects("protect", dice, system)
    return Answer(
        headline=f"{odds.per_cent(1 - chances['0'])} to take effect",
        facts={"Dice rolled": f"{dice} of {asked.dice}"},
        chances={
            "Hits": list(chances.items()),
            "If they protect": [(str(effect), chance) for effect, chance in effects],
        },
    )


def protection(asked: Asked) -> Answer:
    mount, distance, screen = System("beam", asked.beam), asked.range, asked.screen
    system = asked.system(Suites)
    plain = odds.mean_damage(mount, Shot(distance, screen))
    guarded = odds.damage_under_ew("protect", asked.dice, mount, distance, screen, system)
    exposed = odds.damage_under_ew("expose", asked.dice, mount, distance, screen, system)
    means = {"With no EW": plain, "Protected": guarded, "Exposed": exposed}
    return Answer(
        headline=f"{odds.per_cent(1 - guarded / plain)} saved" if plain else "Out of range",
        facts={name: f"{float(mean):.2f} damage" for name, mean in means.items()},
    )


def locking(asked: Asked) -> Answer:
    system, said, chances = asked.system(Locks), [], {}
    ship, bogey = plain_ship(asked.boost, asked.reach), plain_bogey(asked.ecm)
    for active, title, aim in ((False, "Passive", "lock"), (True, "Active", "paint")):
        reach = system.lock_range(ship, bogey, active)
        if within(asked.range, reach):
            results = odds.lock_odds(active, asked.boost, asked.ecm, system)
            chances[f'{title}, to {reach:g}"'] = list(results.items())
            best = results["painted"] if active else 1 - results["nothing"]
            said.append(f"{odds.per_cent(best)} to {aim}")
        else:
            said.append(f"too far to {aim}")
    modifier = system.lock_modifier(ship, bogey, False)
    headline = "; ".join(said).capitalize()
    return Answer(headline=headline, facts={"Modifier": f"{modifier:+d}"}, chances=chances)


def beams(asked: Asked) -> Answer:
    return _damage(odds.beam_odds(asked.dice, asked.screen, asked.passive))


def torpedo(asked: Asked) -> Answer:
    return _damage(odds.torpedo_odds(asked.range, asked.passive))


def salvo(asked: Asked) -> Answer:
    return _damage(odds.salvo_odds(asked.pds, asked.light))


def _damage(spread: Spread) -> Answer:
    totals = [n for n in range(1, len(spread.chances)) if spread.at_least(n) >= LEAST_SHOWN]
    totals = totals[:: len(totals) // MOST_BARS + 1]
    chances = [(f"{total} or more", spread.at_least(total)) for total in totals]
    headline = f"{float(spread.mean):.2f} damage on average"
    return Answer(headline=headline, chances={"Damage": chances} if chances else {})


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
