"""The figures of the rule card, read from the sensor system that this game is refereed by."""

from bisect import bisect
from itertools import groupby

from bogey.formats.plain_text import capitalised
from bogey.formats.saving import toml_text
from bogey.referee.rulebook import Rulebook
from bogey.rules.catalogue import catalogue
from bogey.rules.design import Design
from bogey.rules.fighter_types import FIGHTER_TYPES
from bogey.rules.log import plural
from bogey.rules.rulings import BASE_KEYS
from bogey.rules.scoring import beam_table
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.rules.weapon import Shot, Weapon, weapons
from bogey.sensors.catalogue import is_built_in, keys_in_play
from bogey.sensors.locks.rules import RESULT_NAMES
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.rules import ALL, BOGEY, SIZE
from bogey.sensors.suites.state import Effect
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import SECOND_READING

Rows = list[list[str]]


def lock_terms(system: Locks, active: bool) -> str:
    """The range of a plain ship's attempt on a plain bogey, and any house rule on its die."""
    modifier = system.lock_modifier(plain_ship(), plain_bogey(), active)
    on_die = f", at {modifier:+d}" if modifier else ""
    return f'to {system.lock_range(plain_ship(), plain_bogey(), active):g}"{on_die}'


def lock_rolls(system: Locks, active: bool) -> Rows:
    """Each result, with the modified rolls that give it."""
    cap = system.rulings.whole("modifier_cap")
    totals = range(1 - cap, 7 + cap)
    runs = [
        (result, list(run)) for result, run in groupby(totals, lambda n: system.result(active, n))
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


def weapon_rows() -> Rows:
    """Each weapon of the base game, with its bands."""
    usual = [weapon for weapon in weapons().values() if not weapon.origin]
    return [_weapon_row(weapon, System(weapon.name, 3 if weapon.number else 0)) for weapon in usual]


def _weapon_row(weapon: Weapon, mount: System) -> list[str]:
    """Its name, its range band, and in each band the roll that it needs or else its dice."""
    shots = [Shot(edge) for edge in weapon.bands(mount)]
    if weapon.needs(mount, shots[0]) is None:
        rolls = ", ".join(str(weapon.dice(mount, shot)) for shot in shots)
        rolls += " die" if rolls == "1" else " dice"
    else:
        rolls = "hits on " + ", ".join(f"{weapon.needs(mount, shot)}+" for shot in shots)
    return [_title(mount), f'{weapon.width(mount):g}"', rolls]


def _title(part: System) -> str:
    piece = part.equipment()
    words = [capitalised(piece.title)]
    words += [f"{piece.number} {part.level}"] if piece.number else []
    variant = part.variant.upper() if len(part.variant) == 1 else part.variant
    return ", ".join(words + ([variant] if _is_varied(part) else []))


def _is_varied(part: System) -> bool:
    return part.variant in part.equipment().variants()[1:]


def unusual_weapons(ships: list[Ship]) -> Rows:
    """As `weapon_rows`, for the mounts of these ships that it leaves out."""
    rows = {
        _title(mount): _weapon_row(weapon, mount)
        for weapon in weapons().values()
        for design in _designs(ships)
        for mount in design.fitted(weapon.name)
        if weapon.origin or _is_varied(mount)
    }
    return list(rows.values())


def unusual_rules(ships: list[Ship]) -> dict[str, str]:
    """By title, a line on each thing that these ships have and the base game has not."""
    designs = _designs(ships)
    fitted = [p for name, p in catalogue().items() if any(d.fitted(name) for d in designs)]
    rules = {capitalised(piece.title): piece.rule for piece in fitted if piece.rule}
    bays = [bay.variant for design in designs for bay in design.fitted("hangar")]
    if any(FIGHTER_TYPES[bay].kinetic for bay in bays if bay in FIGHTER_TYPES):
        rules["Kra'Vak fighters"] = "Their guns ignore screens. Va'San are heavy."
    if any(design.advanced_drive for design in designs):
        rules["Advanced drive"] = "All its thrust may go on turning, or in vector on pushes."
    if any(design.fitted("kgun") or design.fitted("mkp") for design in designs):
        rules["Piercing"] = (
            "Each hit takes one box from each layer of armour, and the rest is hull."
        )
    if any(design.outer_layers for design in designs):
        rules["Layered armour"] = (
            "Damage meets the outermost layer, and moves inward. What would pass armour starts "
            "one layer deeper, and so does each further re-roll. A piercing hit takes one box "
            "from each layer. Needle beams pass them all."
        )
    return rules


def _designs(ships: list[Ship]) -> list[Design]:
    return list(dict.fromkeys(ship.design for ship in ships))


def sensor_ranges(system: Suites) -> Rows:
    """How far each suite, and a scan, gives all, size and bogey."""
    levels = (ALL, SIZE, BOGEY)
    by_class = [
        [f'{system.passive_range(level, suite, False):g}"' for level in levels]
        for suite in range(5)
    ]
    rows = [[f"Class {suite}", *ranges] for suite, ranges in enumerate(by_class)]
    if by_class[0] == by_class[1]:
        rows[:2] = [["Class 0 or 1", *by_class[0]]]
    if not system.scans_add_a_level():
        scans = (f'{system.scan_range(level, 0, False):g}"' for level in (ALL, SIZE))
        rows.append(["Active, with a scan", *scans, f'{system.active_range(False):g}"'])
    return rows


def size_classes(system: Suites) -> str:
    masses = range(1, 1_000_000)
    sizes = range(system.size(masses[0]), system.size(masses[-1]))
    limits = {size: bisect(masses, size, key=system.size) for size in sizes}
    bands = [f"size {size} to mass {most}" for size, most in limits.items()]
    return f"{', '.join(bands)}, and size {sizes.stop} above that"


def dice_losses(system: Suites) -> str:
    """The ranges beyond which an allocation loses its first few dice."""
    tenths = range(10_000)
    limits = [bisect(tenths, lost, key=lambda n: system.dice_lost(n / 10)) for lost in range(3)]
    losses = [
        f'{plural(lost, "die", "dice")} beyond {max(0, limit - 1) / 10:g}"'
        for lost, limit in enumerate(limits, 1)
        if limit < len(tenths)
    ]
    return ", ".join(losses) + ", and so on" * (len(losses) == 3) or "no dice to range"


def ew_effects(system: Suites) -> Rows:
    """A row of headings, and then what each order does at each step of hits."""
    verbs = ["protect", "expose", "hide", "reveal", "disguise"]
    verbs += [verb.name for verb in SECOND_READING if system.offers(verb)]
    steps = system.rulings.series("hit_steps")
    rows = [["Order", *(f"{hits}+ hits" for hits in steps)]]
    for verb in verbs:
        rows.append([verb])
        for hits in steps:
            effect = Effect(0, verb, 0)
            effect.add(hits, system)
            rows[-1].append(str(effect))
    return rows


def extends_its_card(book: Rulebook) -> bool:
    """Whether the card is a built-in system's, and the game is played with a subclass of that."""
    return bool(book.sensors.rule_card) and not is_built_in(type(book.sensors))


def house_rules(book: Rulebook) -> list[str]:
    """The keys in play that this game has changed, as a scenario file would give them."""
    return [
        toml_text({key.name: value}).strip()
        for key in BASE_KEYS + keys_in_play(type(book.sensors))
        if (value := book.rulings.values.get(key.name, key.default)) != key.default
    ]
