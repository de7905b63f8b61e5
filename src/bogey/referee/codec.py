"""The one codec: records to JSON-ready data and back. It builds records and runs nothing."""

from collections.abc import Collection
from typing import Any, Final, TypeVar

from bogey.rules.record import Record
from bogey.rules.refusals import Unreadable
from bogey.sensors.catalogue import sensor_systems

R = TypeVar("R", bound=Record)

_PLAIN: Final = frozenset([type(None), bool, int, float, str])


def _attributes(record: Record) -> Any:
    return getattr(record, "__dict__", {})


class Layout:
    """How one class is saved: its tag, its declared fields, and those that have no default.

    A class that is not `tagged` may have attributes beyond the fields that it inherits.
    """

    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.tagged = "saved_as" in vars(kind)
        module = kind.__module__.replace("__mp_main__", "__main__")  # A script, as a worker has it.
        self.tag: str = kind.saved_as if self.tagged else f"{module}.{kind.__qualname__}"
        names = set(getattr(kind, "__mypyc_attrs__", ()))  # A compiled class's annotations.
        for base in kind.__mro__:
            if "saved_as" in vars(base):
                notes = getattr(base, "__annotations__", {})
                names.update(name for name in notes if "ClassVar" not in str(notes[name]))
        self.declared = names
        self.fields: list[str] = sorted(name for name in names if not name.startswith("_"))
        blank = kind.__new__(kind)
        self.required = {name for name in self.fields if not hasattr(blank, name)}

    def names(self, record: Record) -> list[str]:
        """The fields that this record has."""
        extra = () if self.tagged else _attributes(record).keys() - self.declared
        return sorted([*self.fields, *extra]) if extra else self.fields

    def written(self, record: Record) -> list[str]:
        """The fields to save of this record, which must be all that it has."""
        if self.tagged and (extra := _attributes(record).keys() - self.declared):
            raise TypeError(f"{self.kind.__name__} does not declare {', '.join(sorted(extra))}")
        return self.names(record).copy()

    def read(self, stored: list[str]) -> list[str]:
        """The fields of a stored record, if it can be built from them."""
        if stored == self.fields:
            return self.fields  # Interned, which `setattr` is quicker with.
        wrong = self.required.difference(stored)
        if self.tagged:
            wrong |= set(stored).difference(self.fields)
        if wrong:
            raise ValueError(f"a stored {self.tag} has the wrong fields: {sorted(wrong)}")
        return stored


_by_class: Final[dict[type, Layout]] = {}
_by_tag: Final[dict[str, Layout]] = {}


def layout_of(kind: type) -> Layout:
    layout = _by_class.get(kind)
    if layout is None:
        layout = _by_class[kind] = Layout(kind)
    return layout


def record_classes() -> list[type[Record]]:
    """Every class of record that has been imported, and those of the built-in sensor systems."""
    sensor_systems()
    found: list[type[Record]] = [Record]
    for kind in found:
        found.extend(kind.__subclasses__())
    return found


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
            return self.references.get(id(value)) or self.reference_to(value)
        if isinstance(value, tuple):
            return {"t": self.values(list(value))}
        if isinstance(value, dict):
            return {"d": {key: self.value(item) for key, item in value.items()}}
        if value is None or isinstance(value, (str, int, float)):
            return value
        if isinstance(value, bytes):
            return {"b": value.hex()}
        raise TypeError(f"a record cannot hold a {type(value).__name__}")

    def reference_to(self, record: Record) -> object:
        """Records that have no fields are all alike, so each class of them is written once."""
        layout = layout_of(type(record))
        key = id(layout) if layout.tagged and not layout.fields else id(record)
        if key not in self.references:
            self.references[key] = {"r": len(self.records)}
            self.records.append(record)
        return self.references[key]


def encode(root: Record, constants: Constants | None = None) -> dict[str, Any]:
    """`{"types": {tag: [field]}, "records": [[tag, value, ...]]}`, with the root first.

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
            layout = layout_of(type(record))
            shape = shapes[type(record)] = (layout.tag, layout.written(record))
        row: list[object] = [shape[0]]
        for name in shape[1]:
            row.append(getattr(record, name))
        rows.append(encoder.values(row))
    return {"types": dict(shapes.values()), "records": rows}


def _layouts(tags: Collection[str]) -> dict[str, Layout]:
    """Tagged classes are found once. Any other may have been defined afresh, as in a notebook."""
    if any(tag not in _by_tag or not _by_tag[tag].tagged for tag in tags):
        _by_tag.update({layout.tag: layout for layout in map(layout_of, record_classes())})
    for tag in tags:
        if tag not in _by_tag:
            raise Unreadable(
                f"it needs {tag}; install its package, or name its file in BOGEY_SENSORS"
            )
    return _by_tag


def restored(value: object, records: list[Any], constants: list[Any]) -> Any:
    """A stored value, with its references followed."""
    if isinstance(value, list):
        return [restored(item, records, constants) for item in value]
    if not isinstance(value, dict):
        return value
    if "r" in value:
        return records[value["r"]]
    if "c" in value:
        return constants[value["c"]]
    if "t" in value:
        return tuple([restored(item, records, constants) for item in value["t"]])
    if "d" in value:
        return {key: restored(item, records, constants) for key, item in value["d"].items()}
    return bytes.fromhex(value["b"])


def _built(data: dict[str, Any], constants: list[Record]) -> list[Record]:
    stored: dict[str, list[str]] = data["types"]
    rows: list[list[Any]] = data["records"]
    layouts = _layouts(stored)
    shapes = {tag: layouts[tag].read(fields) for tag, fields in stored.items()}
    kinds = [layouts[row[0]].kind for row in rows]
    records: list[Record] = [kind.__new__(kind) for kind in kinds]
    for record, row in zip(records, rows, strict=True):
        shape = shapes[row[0]]
        if len(row) != len(shape) + 1:
            raise ValueError(f"a stored {row[0]} has too many values, or too few")
        for place, name in enumerate(shape, 1):
            setattr(record, name, restored(row[place], records, constants))
    return records


def decode(data: dict[str, Any], kind: type[R], constants: Constants | None = None) -> R:
    """The record that `encode` was given, which must be a `kind`."""
    root = _built(data, constants.records if constants else [])[0]
    if not isinstance(root, kind):
        raise Unreadable(f"it holds a {type(root).__name__}, not a {kind.__name__}")
    return root


def copy(record: R) -> R:
    """A deep copy, which shares nothing with the original."""
    return decode(encode(record), type(record))
