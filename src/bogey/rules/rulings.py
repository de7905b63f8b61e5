"""The `[rules]` table: each switch and number that a scenario may change."""

import math
from collections.abc import Mapping
from typing import Final, NamedTuple

from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, remedy

Value = bool | int | float | str | list[int]


class RuleKey(NamedTuple):
    """A key's name, default and meaning. A value has the default's type."""

    name: str
    default: Value
    meaning: str
    choices: tuple[str, ...] = ()
    least: float = 0.0
    most: float = 1_000_000.0

    def accept(self, value: object) -> Value:
        """`value` as this key holds it. Raises `Illegal` if it is of the wrong kind or size."""
        default = self.default
        if isinstance(default, bool):
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        elif isinstance(default, str):
            if isinstance(value, str) and value.lower() in self.choices:
                return value.lower()
            wanted = " or ".join(f'"{choice}"' for choice in self.choices)
        elif isinstance(default, list):
            numbers = self._rising(value, len(default))
            if numbers is not None:
                return numbers
            wanted = f"{len(default)} whole numbers in rising order, such as {default}"
        else:
            whole = isinstance(default, int)
            number = self._number(value)
            if number is not None and (not whole or number == math.floor(number)):
                return int(number) if whole else number
            kind = "a whole number" if whole else "a number"
            wanted = f"{kind} from {self.least:.10g} to {self.most:.10g}"
        raise Illegal(f"rules, {self.name}: {repr(value)[:60]} will not do; give {wanted}")

    def _number(self, value: object) -> float | None:
        if isinstance(value, bool) or not isinstance(value, (int, float)):
            return None
        return float(value) if self.least <= value <= self.most else None

    def _rising(self, value: object, count: int) -> list[int] | None:
        if not isinstance(value, list):
            return None
        numbers = [n for n in value if isinstance(n, int) and self._number(n) is not None]
        return numbers if len(numbers) == count and value == sorted(numbers) else None


class Rulings(Record):
    """The value of every key in one game."""

    saved_as = "Rulings"
    values: dict[str, Value]

    def __init__(self, keys: list[RuleKey], given: Mapping[str, object]) -> None:
        self.values = {key.name: key.default for key in keys}
        known = {key.name: key for key in keys}
        for name, value in given.items():
            key = known.get(name.lower())
            if key is None:
                raise Illegal(f"rules: there is no key '{name}'; {remedy(name, known)}")
            self.values[key.name] = key.accept(value)

    def switch(self, name: str) -> bool:
        return bool(self.values[name])

    def word(self, name: str) -> str:
        return str(self.values[name])

    def number(self, name: str) -> float:
        value = self.values[name]
        assert isinstance(value, (int, float))
        return float(value)

    def whole(self, name: str) -> int:
        value = self.values[name]
        return value if isinstance(value, int) else int(self.number(name))

    def series(self, name: str) -> list[int]:
        value = self.values[name]
        assert isinstance(value, list)
        return value


BASE_KEYS: Final = [
    RuleKey("rerolls", True, "A beam, fighter or submunition die of 6 rolls again, past armour."),
    RuleKey("aft_fire", False, "A ship that used no main drive this turn may fire through arc A."),
    RuleKey("core_systems", False, "Bridge, life support and power core take threshold checks."),
    RuleKey("fighter_morale", False, "A group with losses must roll to press its attack."),
    RuleKey(
        "vector_rules",
        "fb2",
        "Vector thrust: one pool (fb2), or main drive and thrusters apart (fb1).",
        choices=("fb2", "fb1"),
    ),
    RuleKey("salvo_radius", 6.0, "How near its marker a salvo finds a ship; 3 suits vector games."),
    RuleKey("missile_radius", 6.0, "How near a heavy missile a ship must end, to be attacked."),
    RuleKey("bolt_range", 30.0, "How far from its ship a plasma bolt may be placed."),
    RuleKey("bolt_radius", 6.0, "The radius of a plasma bolt's blast, under cinematic movement."),
    RuleKey("bolt_radius_vector", 4.0, "The radius of that blast under vector movement."),
    RuleKey("mine_radius", 3.0, "How near an enemy ship must pass to set a mine off, or sweep it."),
    RuleKey("mine_dice", 4, "The beam dice that a mine rolls.", most=100.0),
    RuleKey("mine_sight", 12.0, "F15: a ship plots the enemy mines this near the end of its move."),
    RuleKey("mine_sight_active", 24.0, "F15: an active ship plots those this near."),
    RuleKey(
        "muster_share",
        85,
        "F4: the per cent of its points that a bot, or a side that is forced, spends at least.",
        most=100.0,
    ),
    RuleKey("ftl_wild_scatter", False, "An FTL arrival that scatters 6 goes 6 x 1D6 inches."),
    RuleKey("dust_sensor_range", 24.0, "F7, suites: inches added for each of two ships in dust."),
    RuleKey("dust_lock_penalty", 1, "F7, locks: taken off an attempt into or from dust.", most=6),
    RuleKey("dust_fire_roll", 4, "F7: the roll that fire into or from dust needs.", most=7),
    RuleKey("dust_screen", 1, "Screen levels that fire into or from dust also meets.", most=2),
    RuleKey("dust_safe_speed", 12, "A ship that is faster than this in dust takes a beam die."),
    RuleKey("debris_speed_step", 6, "The speed for each die of damage in debris.", least=1),
    RuleKey("cloak_penalty", 2, "F14: what a cloaking device takes from each die.", most=6),
    RuleKey(
        "cloak_range_factor",
        2.0,
        "F14: a cloaking device multiplies the range of fire by this.",
        least=1.0,
        most=100.0,
    ),
    RuleKey("cloak_top_speed", 24, "F14: a cloaking device does not hold above this speed."),
    RuleKey("holofield_near", 6.0, "F14: fire from this near ignores a holofield."),
    RuleKey(
        "holofield_shift", 12.0, "F14: inches that a holofield adds to fire without beam dice."
    ),
    RuleKey(
        "holofield_craft_shift",
        1.0,
        "F14: how much nearer a holofield makes fighters and missiles come.",
    ),
    RuleKey(
        "stealth_1_band",
        10.0,
        'F14, classic and open: a 12" range band against stealth 1.',
        least=1.0,
        most=12.0,
    ),
    RuleKey(
        "stealth_2_band",
        8.0,
        "F14, classic and open: the same against stealth 2.",
        least=1.0,
        most=12.0,
    ),
    RuleKey(
        "stealth_2_range", 24.0, "F14, classic and open: how far off stealth 2 picks a target."
    ),
    RuleKey("stealth_2_active_range", 54.0, "F14, classic and open: the same when it is active."),
]


class GameRules(Record):
    """The base game's rulings, as the rules read them."""

    saved_as = "GameRules"
    rerolls: bool
    aft_fire: bool
    core_systems: bool
    fighter_morale: bool
    salvo_radius: float
    ftl_wild_scatter: bool
    missile_radius: float = 6.0
    bolt_range: float = 30.0
    bolt_radius: float = 6.0
    mine_radius: float = 3.0
    mine_dice: int = 4
    mine_sight: float = 12.0
    mine_sight_active: float = 24.0
    dust_sensor_range: float = 24.0
    dust_fire_roll: int = 4
    dust_screen: int = 1
    dust_safe_speed: int = 12
    debris_speed_step: int = 6
    cloak_penalty: int = 2
    cloak_range_factor: float = 2.0
    cloak_top_speed: int = 24
    holofield_near: float = 6.0
    holofield_shift: float = 12.0
    holofield_craft_shift: float = 1.0
    stealth_1_band: float = 10.0
    stealth_2_band: float = 8.0
    stealth_2_range: float = 24.0
    stealth_2_active_range: float = 54.0

    def __init__(self, rulings: Rulings, vector: bool = False) -> None:
        self.rerolls = rulings.switch("rerolls")
        self.aft_fire = rulings.switch("aft_fire")
        self.core_systems = rulings.switch("core_systems")
        self.fighter_morale = rulings.switch("fighter_morale")
        self.salvo_radius = rulings.number("salvo_radius")
        self.ftl_wild_scatter = rulings.switch("ftl_wild_scatter")
        self.missile_radius = rulings.number("missile_radius")
        self.bolt_range = rulings.number("bolt_range")
        self.bolt_radius = rulings.number("bolt_radius_vector" if vector else "bolt_radius")
        self.mine_radius = rulings.number("mine_radius")
        self.mine_dice = rulings.whole("mine_dice")
        self.mine_sight = rulings.number("mine_sight")
        self.mine_sight_active = rulings.number("mine_sight_active")
        self.dust_sensor_range = rulings.number("dust_sensor_range")
        self.dust_fire_roll = rulings.whole("dust_fire_roll")
        self.dust_screen = rulings.whole("dust_screen")
        self.dust_safe_speed = rulings.whole("dust_safe_speed")
        self.debris_speed_step = rulings.whole("debris_speed_step")
        self.cloak_penalty = rulings.whole("cloak_penalty")
        self.cloak_range_factor = rulings.number("cloak_range_factor")
        self.cloak_top_speed = rulings.whole("cloak_top_speed")
        self.holofield_near = rulings.number("holofield_near")
        self.holofield_shift = rulings.number("holofield_shift")
        self.holofield_craft_shift = rulings.number("holofield_craft_shift")
        self.stealth_1_band = rulings.number("stealth_1_band")
        self.stealth_2_band = rulings.number("stealth_2_band")
        self.stealth_2_range = rulings.number("stealth_2_range")
        self.stealth_2_active_range = rulings.number("stealth_2_active_range")

    def dust_inches(self, one_in_dust: bool, other_in_dust: bool) -> float:
        """What dust adds to the range at which a suite senses a unit (F7)."""
        return self.dust_sensor_range * (int(one_in_dust) + int(other_in_dust))
