"""The base of everything that a saved battle holds."""

from typing import ClassVar

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Record:
    """Plain data that `bogey.referee.codec` can save and copy.

    A record holds numbers, text, bytes, lists, tuples, dicts keyed by text, and other records.

    A class that goes into game files names its tag there in `saved_as`, and declares its fields as
    annotations. A stored record that lacks a field gets the field's default, so a new field needs
    nothing more. A default is shared between records, so it must not be a list or a dict.

    A class with no tag of its own, such as another package's, is saved under its import path, with
    whatever attributes it has.
    """

    saved_as: ClassVar[str] = "Record"
