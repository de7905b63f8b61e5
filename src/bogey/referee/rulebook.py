"""The rules of one game: all of it public."""

from collections.abc import Mapping
from typing import Final

from bogey.referee.verbs import BASE_VERBS
from bogey.rules.cinematic import Cinematic
from bogey.rules.movement import Movement, Table
from bogey.rules.orders import Verb
from bogey.rules.pricing import PRICE_KEYS
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.rulings import BASE_KEYS, GameRules, RuleKey, Rulings
from bogey.rules.vector import Vector
from bogey.sensors.catalogue import sensor_system, sensor_systems
from bogey.sensors.system import SensorSystem

RULES_VERSION: Final = 2
"""Rises whenever the same seed and orders could give another outcome."""

MOVEMENTS: Final = ("cinematic", "vector")


def rule_keys() -> dict[str, list[RuleKey]]:
    """Every `[rules]` key, under the name of its sensor system, `base` or `prices`."""
    systems = {name: list(each.keys) for name, each in sensor_systems().items() if each.keys}
    return {"base": BASE_KEYS, "prices": PRICE_KEYS, **systems}


def rulings_from(given: Mapping[str, object]) -> Rulings:
    """Keys of every system are accepted, so that one scenario can be played under each."""
    return Rulings([key for keys in rule_keys().values() for key in keys], given)


class Rulebook(Record):
    """Sensors, movement, table and rulings. `table` is None in open space."""

    saved_as = "Rulebook"
    rulings: Rulings
    rules: GameRules
    table: Table | None
    vector: bool
    movement: Movement
    sensors: SensorSystem

    def __init__(
        self,
        sensors: str,
        movement: str = "cinematic",
        table: Table | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> None:
        if movement not in MOVEMENTS:
            raise Illegal(f"movement: there is no '{movement}'; {remedy(movement, MOVEMENTS)}")
        self.rulings = rulings_from(rules or {})
        self.rules = GameRules(self.rulings)
        self.table = table
        self.vector = movement == "vector"
        one_pool = self.rulings.word("vector_rules") == "fb2"
        self.movement = Vector(one_pool) if self.vector else Cinematic()
        self.sensors = sensor_system(sensors)(self.rulings, self.vector)

    def verbs(self) -> dict[str, Verb]:
        """The verbs of this game's order language, by name."""
        offered = [verb for verb in type(self.sensors).verbs if self.sensors.offers(verb)]
        return {verb.name: verb for verb in offered + BASE_VERBS}
