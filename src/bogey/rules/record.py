"""The base of everything that a saved battle holds."""

from typing import Any, ClassVar, TypeVar

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Record:
    """Plain data that `bogey.referee.codec` can save and copy.

    A record holds numbers, text, bytes, lists, tuples, dicts keyed by text, and other records.

    A class that goes into game files names its tag there in `saved_as`, and declares its fields as
    annotations. A stored record that lacks a field gets the field's default, so a new field needs
    nothing more. A default is shared between records, so it must not be a list or a dict. A
    field whose name starts with an underscore is a cache, and is not saved.

    A class with no tag of its own, such as another package's, is saved under its import path, with
    whatever attributes it has.
    """

    saved_as: ClassVar[str] = "Record"


S = TypeVar("S", bound="Spec")


@mypyc_attr(allow_interpreted_subclasses=True)
class Spec(Record):
    """A record that describes something and never changes once made: a design, or a scenario.

    Any field that has a default may be given by keyword, so the declaration is all that it needs.
    Each subclass must allow interpreted subclasses: without that, mypyc never runs an `__init__`
    that takes `**fields` when Python calls the class.
    """

    def fill(self, fields: dict[str, Any]) -> None:
        """Finishes a new record: sets these fields, and then those that follow from them."""
        for name, value in fields.items():
            getattr(self, name)  # Refuses a misspelt name.
            setattr(self, name, value)
        self.derive()

    def derive(self) -> None:
        """Works out the fields that follow from the others."""

    def copy(self: S) -> S:
        """A record with the same values in its fields."""
        kind: Any = type(self)
        copy: S = kind.__new__(kind)
        for name in getattr(self, "__mypyc_attrs__", None) or vars(self):
            setattr(copy, name, getattr(self, name))
        return copy

    def replace(self: S, **changes: Any) -> S:
        """A copy with some fields changed."""
        copy = self.copy()
        copy.fill(changes)
        return copy
