"""What a game master should expect of a table and its rulings, before anyone has played."""

from fractions import Fraction
from math import sqrt

from bogey.lab.odds import lock_odds
from bogey.rules.movement import Table
from bogey.rules.scoring import beam_table
from bogey.rules.spreads import die_mean, per_cent
from bogey.rules.units import MOST_SCREENS
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.rules import ALL, BOGEY, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.system import SensorSystem

_STRIPS = 400


def forecast(system: SensorSystem, table: Table) -> list[str]:
    """A few sentences, for a system of locks or of suites."""
    if isinstance(system, Locks):
        return _under_locks(system, table)
    if not isinstance(system, Suites):
        return []
    found, sized, known = (
        per_cent(share_within(table, system.passive_range(level, 0, False)))
        for level in (BOGEY, SIZE, ALL)
    )
    return [
        f"Put two passive ships with no suite anywhere on this table: they find each other {found} "
        f"of the time, learn size {sized} and learn everything {known}. A longer table hides more."
    ]


def _under_locks(system: Locks, table: Table) -> list[str]:
    reach = system.lock_range(plain_ship(), plain_bogey(), False)
    miss, rulings = lock_odds(False, system=system)["nothing"], system.rulings
    penalty, rerolls = rulings.whole("fire_penalty"), rulings.switch("rerolls")
    lines = [
        f'A passive attempt reaches {reach:g}". Two ships anywhere on this table are that close '
        f"{per_cent(share_within(table, reach))} of the time.",
        f"Three passive attempts on one ship lock it {per_cent(1 - miss**3)} of the time.",
    ]
    if rulings.word("passive_penalty") == "each-die" and penalty:
        lost = []
        for screen in range(MOST_SCREENS + 1):
            passive, usual = (die_mean(beam_table(screen, by, rerolls)) for by in (-penalty, 0))
            lost.append(1 - passive / usual)
        lines.append(
            f"Fire on a passive lock loses {per_cent(min(lost))} to {per_cent(max(lost))} of its "
            "beam damage, so expect a long game unless ships go active."
        )
    return lines


def share_within(table: Table, reach: float) -> Fraction:
    """The chance that two places, picked at random on the table, are no further apart than this.

    Along either side the gap, as a share of that side, has the density 2(1 - gap).
    """
    widest = min(1.0, reach / table.width)
    share = 0.0
    for strip in range(_STRIPS):
        across = widest * (strip + 0.5) / _STRIPS
        up = min(1.0, sqrt(reach**2 - (across * table.width) ** 2) / table.height)
        share += 2 * (1 - across) * up * (2 - up) * widest / _STRIPS
    return Fraction(round(share, 6))
