"""Reading typed values out of parsed TOML or JSON, and refusing a bad one by its place."""

from collections.abc import Collection, Mapping

from bogey.formats.bulk import past_limit
from bogey.formats.orders.scanner import tidy
from bogey.rules.legibility import is_legible
from bogey.rules.refusals import Unreadable, remedy

LONGEST_NAME = 200
LONGEST_TEXT = 20_000
_TOP_KEYS = ("about", "sensors", "movement", "table", "turns", "fleets", "scatter")
"""A key that is typed below a heading belongs to that heading, which these never do."""


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, int) and value.bit_length() > 128:
        return "so large a number"
    text = repr(value) if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def folded(name: str) -> str:
    """What two names share if an order could not tell them apart."""
    return tidy(name).casefold()


class Section:
    """One table of a file. Its keys are found in any letter case, and a null is a missing key.

    Each getter takes a `default`; without one the key must be there.
    """

    def __init__(self, values: object, place: str = "") -> None:
        self.place = place
        if not isinstance(values, Mapping):
            raise self.refusal("", f"{shown(values)} will not do; give a table of keys and values")
        self.given: Mapping[str, object] = values
        self._values = {key.lower(): value for key, value in values.items()}

    def at(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key) if part)

    def refusal(self, key: str, problem: str) -> Unreadable:
        return Unreadable(f"{self.at(key)}: {problem}" if self.at(key) else problem)

    def only(self, keys: Collection[str]) -> "Section":
        """Refuses any other key, and a key given twice in different letter case."""
        seen = set()
        for key in self.given:
            if key.lower() not in keys:
                if self.place and key.lower() in _TOP_KEYS:
                    raise self.refusal(key, "it is out of place; move it above the first [heading]")
                raise self.refusal("", f"there is no key {shown(key)}; {remedy(key, keys)}")
            if key.lower() in seen:
                raise self.refusal(key, "it is given twice; take one out")
            seen.add(key.lower())
        return self

    def get(self, key: str) -> object:
        return self._values.get(key.lower())

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def _value(self, key: str, default: object) -> object:
        value = self.get(key)
        return default if value is None else value

    def _unwanted(self, key: str, wanted: str) -> Unreadable:
        cause = f"{shown(self.get(key))} will not do" if key in self else "it is missing"
        if isinstance(value := self.get(key), str) and value.isdecimal() and "number" in wanted:
            wanted += ", without quotes"
        return self.refusal(key, f"{cause}; give {wanted}")

    def whole(self, key: str, least: int, most: int, default: int | None = None) -> int:
        number = _number(self._value(key, default), least, most)
        if number is None or not number.is_integer():
            raise self._unwanted(key, f"a whole number from {least:,} to {most:,}")
        return int(number)

    def number(self, key: str, least: float, most: int, default: float | None = None) -> float:
        number = _number(self._value(key, default), least, most)
        if number is None:
            raise self._unwanted(key, f"a number from {least:,} to {most:,}")
        return number

    def numbers(self, key: str, parts: tuple[str, ...], most: int) -> list[float]:
        """One number for each of `parts`, none further than `most` from zero."""
        value = self.get(key)
        wanted = f"[{', '.join(parts)}], each a number of inches within {most:,}"
        if not isinstance(value, list) or len(value) != len(parts):
            raise self._unwanted(key, wanted)
        for item in value:
            if _number(item, -most, most) is None:
                raise self.refusal(key, f"{shown(item)} will not do; give {wanted}")
        return [float(item) for item in value]

    def switch(self, key: str, default: bool = False) -> bool:
        value = self._value(key, default)
        if not isinstance(value, bool):
            raise self._unwanted(key, "true or false, without quotes")
        return value

    def text(self, key: str, default: str | None = "") -> str:
        """Prose, which may run to several lines."""
        value = self._value(key, default)
        if not isinstance(value, str) or len(value) > LONGEST_TEXT:
            raise self._unwanted(key, f"text in quotes, of at most {LONGEST_TEXT:,} characters")
        text = value.replace("\r\n", "\n").strip()
        if not is_legible(text.replace("\n", "").replace("\t", "")):
            raise self.refusal(key, "it holds a control character; take that out")
        return text

    def name(self, key: str, default: str | None = None) -> str:
        """One line of printable text. A blank one counts as missing."""
        value = self._value(key, "")
        if default is not None and isinstance(value, str) and not value.strip():
            return default
        if key not in self:
            raise self._unwanted(key, "a name in quotes")
        return self.as_name(value, key)

    def as_name(self, value: object, key: str = "") -> str:
        name = value.strip() if isinstance(value, str) else ""
        if len(name) > LONGEST_NAME or not is_legible(name) or not tidy(name):
            wanted = f"a name in quotes, of 1 to {LONGEST_NAME} printable characters"
            raise self.refusal(key, f"{shown(value)} will not do; give {wanted}")
        return name

    def word(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        """One of `choices`, which are in lower case."""
        value = self._value(key, default)
        if not isinstance(value, str):
            raise self._unwanted(key, f"one of {', '.join(choices)}, in quotes")
        if value.strip().lower() not in choices:
            raise self.refusal(key, f"there is no {shown(value)}; {remedy(value, choices)}")
        return value.strip().lower()

    def items(self, key: str, most: int, what: str = "") -> list[object]:
        value = self._value(key, [])
        if not isinstance(value, list):
            tables = isinstance(value, dict) and not self.place
            raise self._unwanted(key, f"each under [[{key}]]" if tables else "a list in [brackets]")
        if len(value) > most:
            raise self.refusal(key, past_limit(len(value), most, what or key))
        return value

    def table(self, key: str) -> "Section":
        return Section(self._value(key, {}), self.at(key))

    def tables(self, key: str, each: str, most: int) -> list["Section"]:
        """A list of tables, each placed as in `ship 3 (Vega)`."""
        sections = []
        for number, item in enumerate(self.items(key, most, f"{each}s"), 1):
            section = Section(item, self.at(f"{each} {number}"))
            name = section.get("name")
            if isinstance(name, str) and name.strip() and is_legible(name):
                section.place += f" ({name.strip()[:60]})"
            sections.append(section)
        return sections

    def named_tables(self, key: str, most: int) -> dict[str, "Section"]:
        """The tables headed `[key.NAME]`, by name. Names must differ by more than letter case."""
        if isinstance(self.get(key), list):
            raise self.refusal(key, f"head each one [{key}.NAME], with its name for NAME")
        parent = self.table(key)
        if len(parent.given) > most:
            raise parent.refusal("", past_limit(len(parent.given), most, f"{key}s"))
        sections: dict[str, Section] = {}
        seen = set()
        for given, values in parent.given.items():
            name = parent.as_name(given)
            if not isinstance(values, Mapping):
                raise parent.refusal(name, f"put it under [{key}.NAME], with a name for NAME")
            sections[name] = Section(values, self.at(f"{key} {name}"))
            if folded(name) in seen:
                raise sections[name].refusal("", f"another {key} has that name; rename one")
            seen.add(folded(name))
        return sections


def _number(value: object, least: float, most: int) -> float | None:
    """NaN fails both comparisons, so it is refused with the infinities."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if least <= value <= most else None
