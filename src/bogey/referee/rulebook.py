"""The rules of one game: all of it public."""

from collections.abc import Mapping
from typing import Final

from bogey.referee.verbs import BASE_VERBS
from bogey.rules.cinematic import Cinematic
from bogey.rules.cloaks import STEALTHY_ACTIVE
from bogey.rules.movement import Movement, Table
from bogey.rules.orders import Verb
from bogey.rules.pricing import PRICE_KEYS
from bogey.rules.record import Record
from bogey.rules.refusals import check_choice
from bogey.rules.rulings import BASE_KEYS, GameRules, RuleKey, Rulings
from bogey.rules.vector import Vector
from bogey.sensors.catalogue import is_built_in, keys_in_play, sensor_system, sensor_systems
from bogey.sensors.system import SensorSystem

RULES_VERSION: Final = 2
"""Rises whenever the same seed and orders could give another outcome."""

MOVEMENTS: Final = ("cinematic", "vector")


def rule_keys() -> dict[str, list[RuleKey]]:
    """The `[rules]` keys of each sensor system, and those of `base` and `prices`."""
    systems = {name: keys_in_play(system) for name, system in sensor_systems().items()}
    return {"base": BASE_KEYS, "prices": PRICE_KEYS} | {n: k for n, k in systems.items() if k}


def every_key() -> list[RuleKey]:
    """Each `[rules]` key once, with Bogey's default where a house rule gives it another."""
    systems = sorted(sensor_systems().values(), key=is_built_in)
    keys = [*BASE_KEYS, *PRICE_KEYS, *[key for system in systems for key in system.keys]]
    return list({key.name: key for key in keys}.values())


def rulings_from(given: Mapping[str, object], system: type[SensorSystem] = SensorSystem) -> Rulings:
    """Keys of every system are accepted, so that one scenario can be played under each."""
    return Rulings(every_key() + keys_in_play(system), given)


class Rulebook(Record):
    """Sensors, movement, table and rulings. `table` is None in open space."""

    saved_as = "Rulebook"
    rulings: Rulings
    rules: GameRules
    table: Table | None
    vector: bool
    movement: Movement
    sensors: SensorSystem
    _verbs: dict[str, Verb] | None = None

    def __init__(
        self,
        sensors: str,
        movement: str = "cinematic",
        table: Table | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> None:
        check_choice(movement, MOVEMENTS, "movement: there is no")
        system = sensor_system(sensors)
        self.rulings = rulings_from(rules or {}, system)
        self.rules = GameRules(self.rulings, movement == "vector")
        self.table = table
        self.vector = movement == "vector"
        one_pool = self.rulings.word("vector_rules") == "fb2"
        self.movement = Vector(one_pool) if self.vector else Cinematic()
        self.sensors = system(self.rulings, self.vector)

    def verbs(self) -> dict[str, Verb]:
        """The verbs of this game's order language, by name. Do not change the dict."""
        verbs = self._verbs
        if verbs is None:
            verbs = {verb.name: verb for verb in self.sensors.verbs_in_play() + BASE_VERBS}
            verbs.setdefault(STEALTHY_ACTIVE.name, STEALTHY_ACTIVE)
            self._verbs = verbs
        return verbs
