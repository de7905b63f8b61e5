"""What a price may depend on: each topic asks the plain question again in other ways."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from bogey.lab.prices.purchases import ALTERNATIVES
from bogey.lab.prices.questions import Question, suite
from bogey.lab.reports.figures import written
from bogey.lab.trials.variations import all_of, scaled, with_suite
from bogey.rules.geometry import ALL_ARCS, FP, FS, F, arc_count
from bogey.rules.systems import System
from bogey.sensors.catalogue import keys_in_play

TABLE_SCALES: Final = (2 / 3, 2.0)


class Topic(NamedTuple):
    title: str
    questions: Callable[[Question], Iterator[Question]]


def _hulls(plain: Question) -> Iterator[Question]:
    """Fleets made wholly of the scenario's smallest, middling and largest design."""
    by_mass = {ship.design.mass: ship.design for ship in plain.fitted}
    masses = sorted(by_mass)
    for mass in sorted({masses[0], masses[len(masses) // 2], masses[-1]}):
        yield replace(plain, scenario=all_of(plain.scenario, by_mass[mass]), setting=f"mass {mass}")


def _arcs(plain: Question) -> Iterator[Question]:
    system = plain.system
    for arcs in (FP | F | FS, ALL_ARCS):
        wider = System(system.kind, system.level, arcs)
        if arc_count(arcs) > arc_count(system.arcs) and not wider.fault():
            yield replace(plain, system=wider, setting=f"{arc_count(arcs)} arcs")


def _tables(plain: Question) -> Iterator[Question]:
    for scale in TABLE_SCALES:
        scenario = scaled(plain.scenario, scale)
        table = scenario.table
        size = f"{table.width:.0f} x {table.height:.0f}" if table else f"{scale:.1f} times as far"
        yield replace(plain, scenario=scenario, setting=size)


def _rulings(plain: Question) -> Iterator[Question]:
    """Each other reading of each of the sensor system's switches."""
    book = plain.scenario.book
    for key in keys_in_play(type(book.sensors)):
        readings: Sequence[object] = (True, False) if isinstance(key.default, bool) else key.choices
        for reading in readings:
            if reading != book.rulings.values[key.name]:
                scenario = plain.scenario.varied(rules={key.name: reading})
                yield replace(plain, scenario=scenario, setting=f"{key.name} = {written(reading)}")


def _upgrade(plain: Question) -> Iterator[Question]:
    """Every ship on both sides has the class below, and the buyer pays for the difference."""
    if plain.of_suite and plain.system.level > 1:
        scenario = with_suite(plain.scenario, suite(plain.system.level - 1))
        yield replace(plain, scenario=scenario, setting="both have the class below")


def _use(plain: Question) -> Iterator[Question]:
    """Never switched on, a suite rolls no dice: what is left is the value of its information."""
    yield replace(plain, doctrine="silent", setting="never active")


def _alternatives(plain: Question) -> Iterator[Question]:
    for against in ALTERNATIVES:
        if against != plain.against:
            yield replace(plain, against=against, setting=f"against {against}")


TOPICS: Final = {
    "hull": Topic("By size of hull", _hulls),
    "arcs": Topic("By arcs", _arcs),
    "table": Topic("By size of table", _tables),
    "rulings": Topic("By ruling", _rulings),
    "upgrade": Topic("With suites on both sides", _upgrade),
    "use": Topic("Information alone", _use),
    "against": Topic("By what else is bought", _alternatives),
}
