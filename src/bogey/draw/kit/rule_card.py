"""The figures of the rule card, read from the tables that this game is refereed by."""

from itertools import groupby

from bogey.referee.rulebook import Rulebook, rule_keys
from bogey.rules.scoring import beam_table
from bogey.sensors.locks.tables import RESULT_NAMES, LockTables
from bogey.sensors.suites.station import Effect
from bogey.sensors.suites.tables import ALL, BOGEY, SIZE, SuiteTables

FACES = range(1, 7)
_SUITES_SHOWN = range(1, 5)

Rows = list[list[str]]


def lock_rolls(tables: LockTables, active: bool) -> Rows:
    """Each result, with the modified rolls that give it."""
    totals = range(1 - tables.modifier_cap, 7 + tables.modifier_cap)
    runs = [
        (result, list(run)) for result, run in groupby(totals, lambda n: tables.result(active, n))
    ]
    rows = []
    for place, (result, run) in enumerate(runs):
        span = f"{run[0]}" if len(run) == 1 else f"{run[0]} to {run[-1]}"
        if len(runs) > 1 and place in (0, len(runs) - 1):
            span = f"{run[0]} or more" if place else f"{run[-1]} or less"
        rows.append([span, RESULT_NAMES[result]])
    return rows


def beam_rows(modifier: int) -> Rows:
    """What each face scores, against each level of screen."""
    names = ("No screen", "Screen 1", "Screen 2")
    return [
        [name, *(str(score or "-") for score in beam_table(screen, modifier).scores)]
        for screen, name in enumerate(names)
    ]


def sensor_ranges(tables: SuiteTables) -> Rows:
    """How far each suite, and a scan, gives all, size and bogey."""
    levels = (ALL, SIZE, BOGEY)
    suites = range(5) if tables.prose else _SUITES_SHOWN
    rows = [
        [
            "Class 0 or 1" if suite == 1 and not tables.prose else f"Class {suite}",
            *(f'{tables.passive_range(level, suite):g}"' for level in levels),
        ]
        for suite in suites
    ]
    if not tables.one_level_scans:
        scans = (f'{tables.scan_range(level, 0):g}"' for level in (ALL, SIZE))
        rows.append(["Active, with a scan", *scans, f'{tables.active_range():g}"'])
    return rows


def size_classes(tables: SuiteTables) -> str:
    bands = [f"size {size} to mass {most}" for size, most in enumerate(tables.size_classes)]
    return f"{', '.join(bands)}, and size {len(bands)} above that"


def ew_effects(tables: SuiteTables) -> Rows:
    """A row of headings, and then what each order does at each step of hits."""
    verbs = ["protect", "expose", "hide", "reveal", "disguise"]
    if tables.both_ways:
        verbs += ["aim", "jam", "listen", "blind"]
    rows = [["Order", *(f"{hits}+ hits" for hits in tables.hit_steps)]]
    for verb in verbs:
        rows.append([verb])
        for hits in tables.hit_steps:
            effect = Effect(0, verb, 0)
            effect.add(hits, tables)
            rows[-1].append(str(effect))
    return rows


def house_rules(book: Rulebook) -> list[str]:
    """The keys in play that this game has changed, as a scenario file would give them."""
    groups = rule_keys()
    changed = []
    for key in groups["base"] + groups.get(book.sensors.name, []):
        value = book.rulings.values.get(key.name, key.default)
        if value != key.default:
            text = f"{value:g}" if isinstance(value, float) else str(value).lower()
            changed.append(f"{key.name} = {text}")
    return changed
