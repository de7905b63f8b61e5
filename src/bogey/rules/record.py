"""The base of everything that a saved battle holds."""

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Record:
    """Plain data that `bogey.referee.codec` can save and copy.

    Attributes hold numbers, text, bytes, lists, tuples, dicts keyed by text, and other records.
    Class and attribute names are part of the game file's format.
    """
