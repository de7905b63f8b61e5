"""The means to declare a file format: each key once, with its type, limits and meaning.

A `Model` is the keys of one kind of TOML table, and the record that they fill. It reads and writes
that table and gives its JSON Schema, and the editor makes its drafts and forms from it. Pydantic
would do the same, but importing it takes longer than a whole quick command.
"""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from bogey.formats.sections import LONGEST_NAME, LONGEST_TEXT, Section
from bogey.referee.scenario import MOST_INCHES
from bogey.rules.armour import MOST_LAYERS, layered

R = TypeVar("R")
TomlTable = dict[str, Any]
_NAMESAKE = "as the key is called"


@dataclass(eq=False, repr=False)
class Key:
    """One key of a table. Its default is that of the record's field.

    `field` names that field, if the key's own name does not; it is empty if the key fills none.
    A `stated` key is written even at its default. A key with a `label` has a control in the
    editor, which shows `blank` while it is empty.
    """

    control = ""
    """Which of the editor's controls takes this kind of value."""

    name: str
    meaning: str
    _: KW_ONLY
    field: str = _NAMESAKE
    required: bool = False
    stated: bool = False
    label: str = ""
    blank: str = ""
    default: Any = None

    def __post_init__(self) -> None:
        if self.field == _NAMESAKE:
            self.field = self.name

    def read(self, section: Section) -> Any:
        """The value for the record's field. A bad or missing one is refused by its place."""
        raise NotImplementedError

    def fields(self, section: Section) -> dict[str, Any]:
        """What it sets on the record."""
        return {self.field: self.read(section)}

    def written(self, value: Any) -> Any:
        """The field's value, as a file gives it."""
        return value

    def of(self, record: Any) -> Any:
        """Its value in a record, as a file gives it."""
        return self.written(getattr(record, self.field))

    def schema(self) -> TomlTable:
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class Whole(Key):
    control = "number"

    least: int
    most: int

    def read(self, section: Section) -> int:
        return section.whole(self.name, self.least, self.most)

    def schema(self) -> TomlTable:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Layers(Whole):
    """A design's armour: a number of boxes, or a list of the boxes in each layer."""

    control = "numbers"

    def fields(self, section: Section) -> dict[str, Any]:
        if not isinstance(section.get(self.name), list):
            return layered([self.read(section)])
        given = section.items(self.name, MOST_LAYERS, "layers")
        layers = [self.read(Section({self.name: boxes}, section.place)) for boxes in given]
        if sum(layers) > self.most:
            raise section.refusal(self.name, f"it is past the limit of {self.most:,} boxes in all")
        return layered(layers)

    def of(self, record: Any) -> int | list[int]:
        boxes: int | list[int] = record.layers() if record.outer_layers else record.armour
        return boxes

    def schema(self) -> TomlTable:
        return {"anyOf": [super().schema(), _list_of(super().schema(), MOST_LAYERS)]}


class Flag(Key):
    control = "switch"

    def read(self, section: Section) -> bool:
        return section.switch(self.name)

    def schema(self) -> TomlTable:
        return {"type": "boolean"}


class Name(Key):
    """One line of printable text."""

    control = "line"

    def read(self, section: Section) -> str:
        return section.name(self.name, None if self.required else "")

    def schema(self) -> TomlTable:
        return {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME}


class Prose(Key):
    """Text that may run to several lines."""

    control = "prose"

    def read(self, section: Section) -> str:
        return section.text(self.name, None)

    def schema(self) -> TomlTable:
        return {"type": "string", "maxLength": LONGEST_TEXT}


@dataclass(eq=False, repr=False)
class Word(Key):
    """One of some `words`. They are a function where other packages may add to them."""

    control = "choice"

    words: Collection[str] | Callable[[], Collection[str]]

    @property
    def choices(self) -> list[str]:
        return list(self.words() if callable(self.words) else self.words)

    def read(self, section: Section) -> Any:
        return section.word(self.name, self.choices)

    def schema(self) -> TomlTable:
        return {"enum": self.choices}


class Grade(Word):
    """A word that the record holds as its place among the choices."""

    def read(self, section: Section) -> int:
        return self.choices.index(super().read(section))

    def written(self, value: int) -> str:
        return self.choices[value]


@dataclass(eq=False, repr=False)
class Inches(Key):
    """A number for each of `parts`, which are the fields of the record that `make` builds."""

    control = "inches"

    make: Callable[..., Any]
    parts: tuple[str, ...]

    def read(self, section: Section) -> Any:
        return self.make(*section.numbers(self.name, self.parts, MOST_INCHES))

    def written(self, value: Any) -> list[float] | None:
        numbers = [float(getattr(value, part)) for part in self.parts if value]
        return [int(number) if number.is_integer() else number for number in numbers] or None

    def schema(self) -> TomlTable:
        number = {"type": "number", "minimum": -MOST_INCHES, "maximum": MOST_INCHES}
        return _list_of(number, len(self.parts)) | {"minItems": len(self.parts)}


@dataclass(eq=False, repr=False)
class Texts(Key):
    """A list of texts. Whoever reads it says what they mean."""

    most: int

    def read(self, section: Section) -> list[object]:
        return section.items(self.name, self.most)

    def written(self, value: Collection[str]) -> list[str]:
        return list(value)

    def schema(self) -> TomlTable:
        return _list_of({"type": "string"}, self.most)


class Counts(Key):
    """A whole number for each of some names. Whoever reads it says which."""

    def schema(self) -> TomlTable:
        return {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}


@dataclass(eq=False, repr=False)
class Tables(Key):
    """A list of tables, as in `[[ship]]`."""

    model: "Model[Any]"
    most: int

    def sections(self, parent: Section) -> list[Section]:
        tables = parent.tables(self.name, self.name.removesuffix("s"), self.most)
        return [section.only(self.model.keys) for section in tables]

    def read(self, section: Section) -> tuple[Any, ...]:
        return tuple(map(self.model.read, self.sections(section)))

    def written(self, value: Collection[Any]) -> list[TomlTable]:
        return [self.model.write(record) for record in value]

    def schema(self) -> TomlTable:
        return _list_of(self.model.schema(), self.most)


@dataclass(eq=False, repr=False)
class NamedTables(Key):
    """Tables under headings of their own, as in `[design.NAME]`."""

    model: "Model[Any]"
    most: int

    def read(self, section: Section) -> dict[str, Section]:
        tables = section.named_tables(self.name, self.most)
        return {heading: table.only(self.model.keys) for heading, table in tables.items()}

    def schema(self) -> TomlTable:
        each = self.model.schema()
        return {"type": "object", "maxProperties": self.most, "additionalProperties": each}


def _list_of(item: TomlTable, most: int) -> TomlTable:
    return {"type": "array", "items": item, "maxItems": most}


class Model(Generic[R]):
    """One kind of table: its keys in the order that they are written, and the record it makes."""

    def __init__(self, record: type[R], *keys: Key) -> None:
        self.record = record
        self.keys = {key.name: key for key in keys}
        blank = record.__new__(record)
        for key in keys:
            if hasattr(blank, key.field):
                key.default = key.of(blank)

    def value(self, section: Section, name: str) -> Any:
        """One key's value, or else its default."""
        key = self.keys[name]
        return key.read(section) if key.required or name in section else key.default

    def read(self, section: Section, **given: Any) -> R:
        """The record of a table. Fields that are `given` are not read."""
        section.only(self.keys)
        for key in self.keys.values():
            if key.field and key.field not in given and (key.required or key.name in section):
                given |= key.fields(section)
        return self.record(**given)

    def write(self, record: R, **given: Any) -> TomlTable:
        """The table of a record. Keys that are `given` are not taken from it."""
        for key in self.keys.values():
            if key.field and key.name not in given:
                given[key.name] = key.of(record)
        return self.table(given)

    def table(self, values: TomlTable) -> TomlTable:
        """Those of `values` that are keys, in order, without what a reader would assume."""
        return {
            name: value
            for name, key in self.keys.items()
            if (value := values.get(name)) is not None
            and (key.stated or key.required or value not in (key.default, "", [], {}))
        }

    def schema(self) -> TomlTable:
        keys = self.keys.values()
        return {
            "type": "object",
            "additionalProperties": False,
            "required": [key.name for key in keys if key.required],
            "properties": {
                key.name: {**key.schema(), "description": key.meaning}
                | ({"default": key.default} if key.default else {})
                for key in keys
            },
        }
