"""The JSON Schema of a scenario file, for editors that check TOML as it is typed."""

import json
from pathlib import Path
from typing import Any

from bogey.referee.rulebook import rule_keys
from bogey.rules.rulings import RuleKey
from bogey.sensors.catalogue import sensor_systems

PUBLISHED = Path(__file__).with_name("scenario.schema.json")


def rule_schema(key: RuleKey) -> dict[str, Any]:
    default = key.default
    bounds = {"minimum": key.least, "maximum": key.most}
    shape: dict[str, Any]
    if isinstance(default, bool):
        shape = {"type": "boolean"}
    elif isinstance(default, str):
        shape = {"enum": list(key.choices)}
    elif isinstance(default, list):
        length = {"minItems": len(default), "maxItems": len(default)}
        shape = {"type": "array", "items": {"type": "integer", **bounds}, **length}
    else:
        shape = {"type": "integer" if isinstance(default, int) else "number", **bounds}
    return {**shape, "default": default, "description": key.meaning}


def scenario_schema() -> dict[str, Any]:
    """The published schema, narrowed to the sensor systems and `[rules]` keys installed here."""
    schema: dict[str, Any] = json.loads(PUBLISHED.read_text(encoding="utf-8"))
    keys = {key.name: rule_schema(key) for keys in rule_keys().values() for key in keys}
    schema["properties"]["rules"] |= {"properties": keys, "additionalProperties": False}
    schema["properties"]["sensors"]["enum"] = list(sensor_systems())
    return schema
