"""A command's option as a field of the form, and back again as words of the command.

An option gets a field by its type. One whose text has a grammar of its own, such as `KEY=A,B`, gets
a better field by its metavar.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import click

from bogey.bots.bot import DEFAULT_BOT
from bogey.referee.scenario import Scenario
from bogey.sensors.catalogue import sensor_systems

Rows = list[list[str]]
Choices = Mapping[str, str]


@dataclass
class Control:
    """A menu if it has `groups` of choices, of which one may have no heading; or else an input."""

    label: str
    value: str = ""
    groups: Mapping[str, Choices] = field(default_factory=dict)
    attributes: Mapping[str, object] = field(default_factory=dict)


@dataclass
class Line:
    """The controls of one `Row`. The first of a `keyed` line decides what the others are."""

    controls: list[Control]
    meaning: str = ""
    caution: str = ""
    keyed: bool = False
    extends: bool = False


class OptionField:
    """One text, number or menu; or one for each use, if the option may be repeated."""

    wide = False
    caption = ""
    hint: str | None = None
    """These stand in for the option's name and its help, where those suit only a command."""

    def __init__(self, name: str, option: click.Option, scenario: Scenario) -> None:
        self.name = name
        self.option = option
        self.scenario = scenario
        self.label = self.caption or name.replace("-", " ").capitalize()
        words, _, usual = (option.help or "").partition("  [default: ")
        self.help = words if self.hint is None else self.hint
        self.usual = usual.removesuffix("]") or (str(option.default) if option.show_default else "")

    def lines(self, rows: Rows) -> list[Line]:
        values = [value for row in rows for value in row] or [""]
        return [Line([self.control(value) for value in values], extends=self.option.multiple)]

    def control(self, value: str) -> Control:
        kind = self.option.type
        if isinstance(kind, click.Choice):
            choices = {"": self.usual} | {it: it for it in kind.choices if it != self.usual}
            return Control(self.label, value, {"": choices})
        attributes: dict[str, object] = {"placeholder": self.usual}
        if isinstance(kind, click.types.IntParamType):
            attributes |= {"type": "number", "min": getattr(kind, "min", 1)}
        return Control(self.label, value, attributes=attributes)

    def words(self, rows: Rows) -> list[str]:
        return [self.word(value) for value in _values(rows)]

    def word(self, value: str) -> str:
        """Joined to its option, so that no text can pass for another option."""
        return f"--{self.name}={value}"


class Switch(OptionField):
    def control(self, value: str) -> Control:
        choices = {"": self.usual.capitalize() or "As usual", "yes": "Yes", "no": "No"}
        return Control(self.label, value, {"": choices})

    def words(self, rows: Rows) -> list[str]:
        flags = {"yes": self.option.opts, "no": self.option.secondary_opts}
        return [flag for value in _values(rows) for flag in flags.get(value, [])[:1]]


class Sensors(OptionField):
    hint = ""

    def control(self, value: str) -> Control:
        choices = {"": "The scenario's own"} | {name: name for name in sensor_systems()}
        return Control(self.label, value, {"": choices})


class OneBot(OptionField):
    def control(self, value: str) -> Control:
        return bot_control(self.label, value, self.usual)


class SideBots(OptionField):
    """One row, with a bot for each side in turn."""

    wide = True
    hint = ""

    def lines(self, rows: Rows) -> list[Line]:
        seats = zip(self.scenario.sides, self._bots(rows), strict=True)
        return [Line([bot_control(f"{side}'s bot", bot, DEFAULT_BOT) for side, bot in seats])]

    def words(self, rows: Rows) -> list[str]:
        bots = self._bots(rows)
        return [self.word(bot or DEFAULT_BOT) for bot in bots] if any(bots) else []

    def _bots(self, rows: Rows) -> list[str]:
        sides = len(self.scenario.sides)
        return [*(bot.strip() for row in rows for bot in row), *[""] * sides][:sides]


class Ticks(OptionField):
    """One row, with each choice that is ticked."""

    wide = True

    def choices(self) -> Choices:
        raise NotImplementedError

    def lines(self, rows: Rows) -> list[Line]:
        ticked = _values(rows)
        boxes = [
            Control(label, value, attributes={"type": "checkbox", "checked": value in ticked})
            for value, label in self.choices().items()
        ]
        return [Line(boxes)]


class Topics(Ticks):
    caption = "Price it again"
    hint = "Each takes as long again, or longer."

    def choices(self) -> Choices:
        from bogey.lab.prices.topics import TOPICS

        return {name: topic.title for name, topic in TOPICS.items()}

    def words(self, rows: Rows) -> list[str]:
        return [self.word(",".join(_values(rows)))] if _values(rows) else []


class Verbs(Ticks):
    caption = "Options"
    hint = "Tick none to value them all. Sight is knowing where and what every enemy is."

    def choices(self) -> Choices:
        from bogey.lab.worth.restrictions import options_in

        return {verb: verb for verb in options_in(self.scenario)}


def bot_control(label: str, value: str, usual: str = "") -> Control:
    attributes = {"list": "bots", "placeholder": usual, "autocapitalize": "none"}
    return Control(label, value, attributes=attributes)


def _values(rows: Sequence[Sequence[str]]) -> list[str]:
    return [value.strip() for row in rows for value in row if value.strip()]
