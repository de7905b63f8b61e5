"""The one codec: records to JSON-ready data and back. It builds records and runs nothing."""

import dis
from collections.abc import Collection
from itertools import pairwise
from typing import Any, Final, TypeVar

from bogey.rules.record import Record
from bogey.rules.refusals import Unreadable
from bogey.sensors.catalogue import sensor_systems

R = TypeVar("R", bound=Record)

_PLAIN: Final = frozenset([type(None), bool, int, float, str])
_types: Final[dict[str, Any]] = {}
_declarations: Final[dict[type, list[str]]] = {}


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("bogey.")


def _type_name(kind: type) -> str:
    return kind.__name__ if _is_ours(kind) else f"{kind.__module__}.{kind.__qualname__}"


def _attributes(record: Record) -> list[str]:
    """Compiled classes list their attributes, and interpreted ones keep them in a dict."""
    names = {*getattr(record, "__mypyc_attrs__", ()), *getattr(record, "__dict__", ())}
    return sorted(names - {"__dict__"})


def _set_by_init(kind: type) -> set[str]:
    """Each `self.name = ...` in an interpreted class's `__init__`."""
    steps: list[Any] = []
    for name, method in vars(kind).items():
        if "__init__" in name and hasattr(method, "__code__"):  # mutmut adds to the name.
            steps.extend(dis.get_instructions(method))
    return {
        step.argval
        for before, step in pairwise(steps)
        if step.opname == "STORE_ATTR" and before.argrepr.endswith("self")
    }


def _declared(kind: type) -> list[str]:
    """The attributes that Bogey's own classes give to every record of this kind."""
    declared = _declarations.get(kind)
    if declared is None:
        names = set(getattr(kind, "__mypyc_attrs__", ())) - {"__dict__"}
        for base in kind.__mro__:
            if _is_ours(base):
                names |= _set_by_init(base)
        declared = _declarations[kind] = sorted(names)
    return declared


def _vetted(kind: type, stored: list[str]) -> list[str]:
    """A record's stored attributes, if they are its class's. Anyone else's class may add more."""
    declared = _declared(kind)
    if stored == declared:
        return declared  # Interned, which `setattr` is quicker with.
    if _is_ours(kind) or not set(declared) <= set(stored):
        raise ValueError(f"a stored {_type_name(kind)} has other attributes than its class")
    return stored


class Constants:
    """Records that never change. They are saved once, and other data refers to them by place.

    They are all those of `data`, which `encode` gave.
    """

    def __init__(self, data: dict[str, Any]) -> None:
        self.records = _built(data, [])
        self.references: dict[int, object] = {
            id(record): {"c": place} for place, record in enumerate(self.records)
        }


class _Encoder:
    def __init__(self, constants: Constants | None) -> None:
        self.references: dict[int, object] = constants.references.copy() if constants else {}
        self.records: list[Record] = []

    def values(self, values: list[object]) -> list[object]:
        """Encoded in place. Most stand for themselves."""
        for place, value in enumerate(values):
            if type(value) not in _PLAIN:
                values[place] = self.value(value)
        return values

    def value(self, value: object) -> object:
        if isinstance(value, list):
            return self.values(list(value))
        if isinstance(value, Record):
            reference = self.references.get(id(value))
            if reference is None:
                reference = self.references[id(value)] = {"r": len(self.records)}
                self.records.append(value)
            return reference
        if isinstance(value, tuple):
            return {"t": self.values(list(value))}
        if isinstance(value, dict):
            return {"d": {key: self.value(item) for key, item in value.items()}}
        if value is None or isinstance(value, (str, int, float)):
            return value
        if isinstance(value, bytes):
            return {"b": value.hex()}
        raise TypeError(f"a record cannot hold a {type(value).__name__}")


def encode(root: Record, constants: Constants | None = None) -> dict[str, Any]:
    """`{"types": {name: [attribute]}, "records": [[name, value, ...]]}`, with the root first.

    A value is itself, a list, or one of `{"r": place of a record}`, `{"c": place of a constant}`,
    `{"t": tuple}`, `{"d": dict}` and `{"b": hex}`. A record that is shared is written once; a list
    that is shared is not. The root must not be a constant.
    """
    encoder = _Encoder(constants)
    encoder.value(root)
    shapes: dict[type, tuple[str, list[str]]] = {}
    rows: list[list[object]] = []
    for record in encoder.records:
        shape = shapes.get(type(record))
        if shape is None:
            shape = shapes[type(record)] = (_type_name(type(record)), _attributes(record))
        row: list[object] = [shape[0]]
        for name in shape[1]:
            row.append(getattr(record, name))
        rows.append(encoder.values(row))
    return {"types": dict(shapes.values()), "records": rows}


def _record_types(names: Collection[str]) -> dict[str, Any]:
    """Ours are found once. Anyone else's may have been defined afresh, as in a notebook."""
    if any("." in name or name not in _types for name in names):
        sensor_systems()
        found: list[type[Record]] = [Record]
        for kind in found:
            found.extend(kind.__subclasses__())
        _types.update({_type_name(kind): kind for kind in found})
    for name in names:
        if name not in _types:
            raise Unreadable(f"it needs {name}; install the package that provides it")
    return _types


def _restore(value: object, records: list[Record], constants: list[Record]) -> object:
    if isinstance(value, list):
        return [_restore(item, records, constants) for item in value]
    if not isinstance(value, dict):
        return value
    if "r" in value:
        return records[value["r"]]
    if "c" in value:
        return constants[value["c"]]
    if "t" in value:
        return tuple([_restore(item, records, constants) for item in value["t"]])
    if "d" in value:
        return {key: _restore(item, records, constants) for key, item in value["d"].items()}
    return bytes.fromhex(value["b"])


def _built(data: dict[str, Any], constants: list[Record]) -> list[Record]:
    stored: dict[str, list[str]] = data["types"]
    rows: list[list[Any]] = data["records"]
    known = _record_types(stored)
    shapes = {name: _vetted(known[name], attributes) for name, attributes in stored.items()}
    records: list[Record] = [known[row[0]].__new__(known[row[0]]) for row in rows]
    for record, row in zip(records, rows, strict=True):
        shape = shapes[row[0]]
        if len(row) != len(shape) + 1:
            raise ValueError(f"a stored {row[0]} has too many values, or too few")
        for place, name in enumerate(shape, 1):
            setattr(record, name, _restore(row[place], records, constants))
    return records


def decode(data: dict[str, Any], kind: type[R], constants: Constants | None = None) -> R:
    """The record that `encode` was given, which must be a `kind`."""
    root = _built(data, constants.records if constants else [])[0]
    if not isinstance(root, kind):
        raise Unreadable(f"it holds a {_type_name(type(root))}, not a {kind.__name__}")
    return root


def copy(record: R) -> R:
    """A deep copy, which shares nothing with the original."""
    return decode(encode(record), type(record))
