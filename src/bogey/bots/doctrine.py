"""A doctrine: the few numbers that steer the default bot, and the verbs that it may not use.

Any doctrine can be written as a bot's name: a named one, and then its changes, each after a `+`.
`default+caution@0.8+no-paint` needs no quoting in a shell, and holds no `=`, `,` or `:`.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from bogey.bots.bans import BANNABLE
from bogey.bots.bot import DEFAULT_BOT
from bogey.rules.refusals import Illegal, Unreadable, check_choice
from bogey.sensors.classic import Classic
from bogey.sensors.locks.system import Locks
from bogey.sensors.suites.system import Suites
from bogey.sensors.system import SensorSystem

_DECIMALS: Final = 3
"""Values are rounded to this, so that a doctrine's name says exactly what it is."""
_NUMBER: Final = r"-?([0-9]{1,9}(\.[0-9]{0,20})?|\.[0-9]{1,20})"
_BAN: Final = "no-"


class Parameter(NamedTuple):
    """One number of a doctrine. It matters under these `systems` and their house rules."""

    name: str
    low: float
    high: float
    default: float
    meaning: str
    systems: tuple[type[SensorSystem], ...] = (SensorSystem,)


PARAMETERS: Final = (
    Parameter("range", -12.0, 24.0, 0.0, "Inches to keep beyond the range that it judges best."),
    Parameter("caution", 0.3, 2.5, 1.0, "How much damage taken counts against damage done."),
    Parameter(
        "emission",
        0.0,
        1.0,
        0.5,
        "How readily ships go active or paint: 0 is never, and 1 is always.",
        (Suites, Locks, Classic),
    ),
    Parameter(
        "guard",
        0.0,
        1.0,
        0.5,
        "Whether dice and FireCons go to attack, at 0, or to defence, at 1.",
        (Suites, Locks),
    ),
    Parameter(
        "escort",
        0.0,
        1.0,
        0.5,
        "Whether each ship looks after itself, at 0, or the small serve the big, at 1.",
        (Suites, Locks),
    ),
    Parameter(
        "guile",
        0.0,
        1.0,
        0.5,
        "How much it values hiding and disguise, and seeing through them.",
        (Suites,),
    ),
    Parameter(
        "spread",
        0.0,
        1.0,
        0.5,
        "Whether spare FireCons go to boost, at 0, or to further attempts, at 1.",
        (Locks,),
    ),
)
_BY_NAME: Final = {parameter.name: parameter for parameter in PARAMETERS}


def parameters_for(sensors: SensorSystem) -> list[Parameter]:
    """The parameters that can change how the bot plays under a sensor system."""
    return [parameter for parameter in PARAMETERS if isinstance(sensors, parameter.systems)]


class Doctrine:
    """A value for each of `PARAMETERS`, and the verbs that are `banned`. It never changes.

    Each parameter is an attribute, and is in `values`. `str` gives its name as a bot.
    """

    def __init__(self, values: Mapping[str, float], banned: Iterable[str] = ()) -> None:
        self.values: Final = {parameter.name: parameter.default for parameter in PARAMETERS}
        for name, value in values.items():
            self.values[name] = _accepted(name, value)
        self.banned: Final = frozenset(banned)
        for verb in sorted(self.banned):
            check_choice(verb, BANNABLE, "a doctrine cannot ban")
        self.range: Final = self.values["range"]
        self.caution: Final = self.values["caution"]
        self.emission: Final = self.values["emission"]
        self.guard: Final = self.values["guard"]
        self.escort: Final = self.values["escort"]
        self.guile: Final = self.values["guile"]
        self.spread: Final = self.values["spread"]

    def varied(self, values: Mapping[str, float]) -> "Doctrine":
        """The same with some parameters changed."""
        return Doctrine({**self.values, **values}, self.banned)

    def without(self, *verbs: str) -> "Doctrine":
        """The same with more verbs banned."""
        return Doctrine(self.values, [*self.banned, *verbs])

    def allows(self, verb: str) -> bool:
        return not self.banned or verb not in self.banned

    def __str__(self) -> str:
        changed = [p.name for p in PARAMETERS if self.values[p.name] != p.default]
        words = [f"{name}@{self.values[name]:g}" for name in changed]
        return "+".join([DEFAULT_BOT, *words, *[_BAN + verb for verb in sorted(self.banned)]])

    def __repr__(self) -> str:
        return f"read_doctrine({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        same = isinstance(other, Doctrine) and self.values == other.values
        return same and isinstance(other, Doctrine) and self.banned == other.banned

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return read_doctrine, (str(self),)


def _accepted(name: str, value: float) -> float:
    check_choice(name, _BY_NAME, "a doctrine has no parameter")
    parameter, rounded = _BY_NAME[name], round(value, _DECIMALS) + 0.0
    if not parameter.low <= rounded <= parameter.high:
        wanted = f"a number from {parameter.low:g} to {parameter.high:g}"
        raise Illegal(f"a doctrine's {name} cannot be {value:g}; give {wanted}")
    return rounded


DEFAULT_DOCTRINE: Final = Doctrine({})
DOCTRINES: Final = {
    DEFAULT_BOT: DEFAULT_DOCTRINE,
    "adaptive": DEFAULT_DOCTRINE,
    "silent": Doctrine({"emission": 0.0, "guard": 0.0, "spread": 0.0}),
    "active": Doctrine({"emission": 1.0, "guard": 0.0, "guile": 0.0}),
    "guarded": Doctrine({"emission": 0.25, "guard": 1.0, "escort": 0.0, "guile": 0.0}, ["paint"]),
    "escort": Doctrine({"emission": 0.25, "guard": 1.0, "escort": 1.0, "guile": 0.0}),
}


def read_doctrine(text: str) -> Doctrine:
    """The doctrine that a bot's name stands for, such as `silent` or `default+guard@0.8+no-ecm`."""
    base, *changes = [word.strip() for word in text.lower().split("+")]
    check_choice(base, DOCTRINES, "there is no doctrine")
    values: dict[str, float] = {}
    banned: list[str] = []
    for change in changes:
        name, _, number = change.partition("@")
        if change.startswith(_BAN):
            banned.append(change.removeprefix(_BAN))
        elif not re.fullmatch(_NUMBER, number):
            raise Unreadable(
                f"a doctrine cannot be changed by '{change[:40]}'; after each + give a parameter "
                "and a number, as in caution@0.8, or a ban, as in no-paint"
            )
        elif name in values:
            raise Illegal(f"a doctrine is given {name} twice; take one out")
        else:
            values[name] = float(number)
    return DOCTRINES[base].varied(values).without(*banned) if changes else DOCTRINES[base]
