"""The one codec: records to JSON-ready data and back. It builds records and runs nothing."""

from typing import Any, TypeVar

from bogey.rules.record import Record
from bogey.rules.refusals import Unreadable
from bogey.sensors.catalogue import sensor_systems

R = TypeVar("R", bound=Record)


def _type_name(kind: type) -> str:
    ours = kind.__module__.startswith("bogey.")
    return kind.__name__ if ours else f"{kind.__module__}.{kind.__qualname__}"


def _attributes(record: Record) -> list[str]:
    """Compiled classes list their attributes, and interpreted ones keep them in a dict."""
    names = {*getattr(record, "__mypyc_attrs__", ()), *getattr(record, "__dict__", ())}
    return sorted(names - {"__dict__"})


class _Encoder:
    def __init__(self) -> None:
        self.places: dict[int, int] = {}
        self.records: list[Record] = []

    def value(self, value: object) -> object:
        if value is None or isinstance(value, (str, int, float)):
            return value
        if isinstance(value, Record):
            place = self.places.get(id(value))
            if place is None:
                place = self.places[id(value)] = len(self.records)
                self.records.append(value)
            return {"r": place}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if isinstance(value, tuple):
            return {"t": [self.value(item) for item in value]}
        if isinstance(value, dict):
            return {"d": {key: self.value(item) for key, item in value.items()}}
        if isinstance(value, bytes):
            return {"b": value.hex()}
        raise TypeError(f"a record cannot hold a {type(value).__name__}")


def encode(root: Record) -> dict[str, Any]:
    """`{"types": {name: [attribute]}, "records": [[name, value, ...]]}`, with the root first.

    A value is itself, a list, or one of `{"r": place of a record}`, `{"t": tuple}`, `{"d": dict}`
    and `{"b": hex}`. A record that is shared is written once; a list that is shared is not.
    """
    encoder = _Encoder()
    encoder.value(root)
    shapes: dict[type, tuple[str, list[str]]] = {}
    rows: list[list[object]] = []
    for record in encoder.records:
        shape = shapes.get(type(record))
        if shape is None:
            shape = shapes[type(record)] = (_type_name(type(record)), _attributes(record))
        row: list[object] = [shape[0]]
        for name in shape[1]:
            row.append(encoder.value(getattr(record, name)))
        rows.append(row)
    return {"types": dict(shapes.values()), "records": rows}


def _record_types() -> dict[str, Any]:
    sensor_systems()
    found: list[type[Record]] = [Record]
    for kind in found:
        found.extend(kind.__subclasses__())
    return {_type_name(kind): kind for kind in found}


def _restore(value: object, records: list[Record]) -> object:
    if isinstance(value, list):
        return [_restore(item, records) for item in value]
    if not isinstance(value, dict):
        return value
    if "r" in value:
        return records[value["r"]]
    if "t" in value:
        return tuple([_restore(item, records) for item in value["t"]])
    if "d" in value:
        return {key: _restore(item, records) for key, item in value["d"].items()}
    return bytes.fromhex(value["b"])


def decode(data: dict[str, Any], kind: type[R]) -> R:
    """The record that `encode` was given, which must be a `kind`."""
    known = _record_types()
    shapes: dict[str, list[str]] = data["types"]
    rows: list[list[Any]] = data["records"]
    for name in shapes:
        if name not in known:
            raise Unreadable(f"it needs {name}; install the package that provides it")
    records: list[Record] = [known[row[0]].__new__(known[row[0]]) for row in rows]
    for record, row in zip(records, rows, strict=True):
        for place, name in enumerate(shapes[row[0]], 1):
            setattr(record, name, _restore(row[place], records))
    if not isinstance(records[0], kind):
        raise Unreadable(f"it holds a {rows[0][0]}, not a {kind.__name__}")
    return records[0]


def copy(record: R) -> R:
    """A deep copy, which shares nothing with the original."""
    return decode(encode(record), type(record))
