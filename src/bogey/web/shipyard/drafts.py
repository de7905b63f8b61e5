"""Drafts: what the browser holds of a design or scenario, with a field for each key of its model.

A draft checks only the shape of its values, since they may be half typed. The file reader says
whether they will do.
"""

import re
from functools import cache
from typing import Any

from pydantic import Field, create_model

from bogey.formats.bodies import Body
from bogey.formats.keys import Flag, Inches, Key, Layers, Model, Tables, Whole
from bogey.formats.plain_text import capitalised
from bogey.formats.terrain_keys import Measure
from bogey.rules.refusals import Refusal

Figure = int | float | None
"""What a number field holds."""


@cache
def draft_of(model: Model[Any], *without: str) -> Any:
    """A class with a field for each of a model's keys that a form can hold."""
    keys = [key for key in model.keys.values() if key.control or isinstance(key, Tables)]
    fields: dict[str, Any] = {key.name: _field(key) for key in keys if key.name not in without}
    return create_model(f"{model.record.__name__}Keys", __base__=Body, **fields)


def _field(key: Key) -> tuple[Any, Any]:
    """Its type and its default."""
    match key:
        case Layers():
            return Figure | list[Figure | str], key.default
        case Whole() | Measure():
            return Figure, None if key.blank else key.default
        case Flag():
            return bool, key.default
        case Inches(parts=parts):
            return list[Figure] | None, Field(None, min_length=len(parts), max_length=len(parts))
        case Tables():
            each = draft_of(key.model)
            return list[each], Field([], max_length=key.most)  # type: ignore[valid-type]
    return str, key.default or ""


def as_on_the_form(refusal: Refusal, top: Model[Any], *nested: Model[Any]) -> Refusal:
    """The file reader's refusal, with each key called by its label and no talk of TOML."""

    def labelled(found: re.Match[str]) -> str:
        keys = [m.keys[found[2]] for m in (nested if found[1] else [top]) if found[2] in m.keys]
        return f"{found[1]}{next((key.label for key in keys if key.label), found[2])}: "

    text = re.sub(r"(^|, )([a-z_]+): ", labelled, str(refusal), count=1)
    text = text.replace("'' will not do", "it is blank")
    text = re.sub(r",? in quotes|, or leave `at` out", "", text)
    return type(refusal)(capitalised(text))
