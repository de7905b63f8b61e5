"""The fields that set, compare and sweep rulings. Each row is a key, and then its values."""

from textwrap import shorten
from typing import ClassVar, Final

from bogey.bots.bot import DEFAULT_BOT
from bogey.lab.reports.figures import written
from bogey.referee.rulebook import rule_keys
from bogey.rules.refusals import Illegal, check_choice
from bogey.rules.rulings import RuleKey, Value
from bogey.sensors.catalogue import keys_in_play, sensor_systems
from bogey.web.lab.fields import Control, Line, OptionField, Rows, bot_control

BOT: Final = RuleKey("bot", DEFAULT_BOT, "The first side's bot.")
ELSEWHERE: Final = "Only under"
MENU_WIDTH: Final = 72


class Rulings(OptionField):
    """Rulings that hold in every battle."""

    wide = True
    hint = ""
    title: ClassVar = "Set a ruling"
    value_labels: ClassVar[tuple[str, ...]] = ("Value",)
    extends: ClassVar = False

    def groups(self) -> dict[str, list[RuleKey]]:
        """The keys on offer, by heading, with those of the scenario's sensors first."""
        groups, sensors = rule_keys(), self.scenario.book.sensors
        base, prices = groups.pop("base"), groups.pop("prices")
        own = {f"Sensors: {sensors.name}": keys_in_play(type(sensors))}
        in_play = {key.name for keys in own.values() for key in keys}
        others = {
            f"{ELSEWHERE} {name} sensors": [key for key in keys if key.name not in in_play]
            for name, keys in groups.items()
        }
        return own | {"Base game": base, "Prices": prices} | others

    def suggested(self, key: RuleKey, now: Value) -> list[Value]:
        """The values that a key starts with when it is chosen."""
        return [_another(key, now)]

    def joined(self, values: list[str]) -> str:
        return ",".join(values)

    def lines(self, rows: Rows) -> list[Line]:
        groups = self.groups()
        menu = {
            heading: {
                key.name: shorten(f"{key.name} · {key.meaning}", MENU_WIDTH, placeholder="…")
                for key in keys
            }
            for heading, keys in groups.items()
            if keys
        }
        lines = []
        for key, values in self._chosen(rows):
            labels = [*self.value_labels, *["Or"] * len(values)]
            inputs = map(self._input, [key] * len(values), labels, values)
            line = Line([Control(self.title, key.name, menu), *inputs], self._meaning(key))
            line.keyed, line.extends = True, self.extends and len(values) != len(_choices(key))
            heading = next(heading for heading, keys in groups.items() if key in keys)
            if heading.startswith(ELSEWHERE):
                line.caution = f"{heading}. This scenario has {self.scenario.sensors}."
            lines.append(line)
        blank = {"": {"": "Choose…"}}
        return [*lines, Line([Control(self.title, "", blank | menu)], keyed=True)]

    def words(self, rows: Rows) -> list[str]:
        words = []
        for key, given in self._chosen(rows):
            values = [_typed(key, value) for value in given if value.strip()]
            if len(values) < len(self.value_labels):
                raise Illegal(f"{key.name}: a value is missing; fill it in")
            if self.extends and len(set(values)) < len(values):
                raise Illegal(f"{key.name}: a value is given twice; change one")
            words.append(self.word(f"{key.name}={self.joined(values)}"))
        return words

    def _chosen(self, rows: Rows) -> list[tuple[RuleKey, list[str]]]:
        known = {key.name: key for keys in self.groups().values() for key in keys}
        chosen = []
        for name, *values in (row for row in rows if row and row[0]):
            check_choice(name, known, "there is no ruling")
            key = known[name]
            chosen.append((key, values or [*map(_shown, self.suggested(key, self._now(key)))]))
        return chosen

    def _now(self, key: RuleKey) -> Value:
        return self.scenario.book.rulings.values.get(key.name, key.default)

    def _meaning(self, key: RuleKey) -> str:
        if key.name not in self.scenario.book.rulings.values:
            return key.meaning
        usual, now = _shown(key.default), _shown(self._now(key))
        differs = f"; this scenario has {now}" if now != usual else ""
        return f"{key.meaning} Usually {usual}{differs}."

    def _input(self, key: RuleKey, label: str, value: str) -> Control:
        if key is BOT:
            return bot_control(label, value)
        if choices := _choices(key):
            return Control(label, value, {"": {"": ""} | {each: each for each in choices}})
        if isinstance(key.default, list):
            return Control(label, value)
        step = 1 if isinstance(key.default, int) else "any"
        return Control(label, value, attributes={"type": "number", "step": step})


class Comparisons(Rulings):
    """Every combination of the rows' values is played."""

    title: ClassVar = "Compare"
    value_labels: ClassVar = ("This value", "Against")
    extends: ClassVar = True

    def groups(self) -> dict[str, list[RuleKey]]:
        systems = tuple(sensor_systems())
        sensors = RuleKey("sensors", self.scenario.sensors, "The whole sensor system.", systems)
        return {"Not a ruling": [sensors, BOT]} | super().groups()

    def suggested(self, key: RuleKey, now: Value) -> list[Value]:
        return [now, "active" if key is BOT else _another(key, now)]


class Sweeps(Rulings):
    title: ClassVar = "Sweep a number"
    value_labels: ClassVar = ("From", "To", "In steps of")

    def groups(self) -> dict[str, list[RuleKey]]:
        return {
            heading: [key for key in keys if type(key.default) in (int, float)]
            for heading, keys in super().groups().items()
        }

    def suggested(self, key: RuleKey, now: Value) -> list[Value]:
        other = _another(key, now)
        assert isinstance(now, int | float)
        assert isinstance(other, int | float)
        low, high = sorted([now, other])
        return [low, high, (high - low) / 4 if isinstance(key.default, float) else 1]

    def joined(self, values: list[str]) -> str:
        return ":".join(values)


def _choices(key: RuleKey) -> tuple[str, ...]:
    return ("true", "false") if isinstance(key.default, bool) else key.choices


def _another(key: RuleKey, now: Value) -> Value:
    """A value to try in place of `now`."""
    if isinstance(now, bool):
        return not now
    if isinstance(now, str):
        return next((choice for choice in key.choices if choice != now), now)
    if isinstance(now, list):
        return [*now[:-1], now[-1] + 1]
    step = max(1, round(now / 3))
    return now + step if now + step <= key.most else max(type(now)(key.least), now - step)


def _shown(value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return written(value)


def _typed(key: RuleKey, shown: str) -> str:
    """A value as the command takes it. A list may be shown with or without its brackets."""
    if isinstance(key.default, list):
        return f"[{','.join(shown.strip(' []').replace(',', ' ').split())}]"
    return shown.strip()
