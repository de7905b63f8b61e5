"""The Lab page's questions. Each is a study's command, and the command's options are its fields.

So an option is declared once, on the command. The page draws it, the run is the command itself,
and the command says how to repeat it.
"""

from typing import Annotated, Final, NamedTuple

import click
from pydantic import BaseModel, Field

from bogey.cli.main import command_named
from bogey.formats.scenarios import built_in_scenario, scenario_from_text
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Illegal, check_choice
from bogey.store.library import BUILT_IN, Library

DRAFT: Final = "draft:"
SAVED: Final = "saved:"
NOT_ASKED: Final = ("workers", "scheduler", "json", "replay")
"""The server chooses where battles are played and where results go. Nor is any file asked for."""

Row = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=65)]
"""One use of an option, in the parts that the form shows: a ruling and its values, say."""


class Question(NamedTuple):
    """`first` are the options that are always on show. The rest are folded away."""

    command: str
    caption: str
    about: str
    first: tuple[str, ...]


QUESTIONS: Final = {
    "compare": Question(
        "playtest",
        "Compare a ruling",
        "Bots fight the same battles under each value, and you see what changes.",
        ("compare",),
    ),
    "playtest": Question(
        "playtest",
        "Who wins?",
        "Bots fight a scenario many times. You see who wins, and how soon the fog lifts.",
        ("bot",),
    ),
    "price": Question(
        "price",
        "Price a suite",
        "A price is fair if a fleet that pays it wins half its battles against one that spends "
        "as much on something else.",
        ("classes", "against"),
    ),
    "worth": Question(
        "worth",
        "Value the options",
        "One side goes without a sensor option, both adapt, and you see what the option won.",
        ("option",),
    ),
}


class Asked(BaseModel):
    """The form as it is filled in. `options` are by their names on the command line.

    `scenario` is a built-in's or a saved one's key after its prefix, or `DRAFT` for the text in
    `draft`, or empty where the command has a scenario of its own.
    """

    question: str = Field("compare", max_length=200)
    scenario: str = Field(f"{BUILT_IN}line-locks", max_length=300)
    draft: str = ""
    options: dict[str, Annotated[list[Row], Field(max_length=100)]] = {}

    @property
    def asks(self) -> Question:
        check_choice(self.question, QUESTIONS, "there is no question")
        return QUESTIONS[self.question]

    @property
    def command(self) -> click.Command:
        return command_named(self.asks.command)

    @property
    def needs_scenario(self) -> bool:
        return any(isinstance(it, click.Argument) and it.required for it in self.command.params)

    def offered(self) -> dict[str, click.Option]:
        """The options that a page may give."""
        options = {_name(it): it for it in self.command.params if isinstance(it, click.Option)}
        return {
            name: option
            for name, option in options.items()
            if name not in NOT_ASKED and not isinstance(option.type, click.Path)
        }

    def replay_option(self) -> click.Parameter | None:
        """It takes either a battle's number, or the file for the one battle that it chooses."""
        return next((it for it in self.command.params if _name(it) == "replay"), None)

    def load(self, library: Library) -> Scenario:
        if self.scenario == DRAFT:
            return scenario_from_text(self.draft)
        if self.scenario.startswith(SAVED):
            return library.scenario(self.scenario.removeprefix(SAVED))
        if self.scenario:
            return built_in_scenario(self.scenario.removeprefix(BUILT_IN))
        if self.needs_scenario:
            raise Illegal("this question needs a scenario; choose one")
        from bogey.lab.prices.study import proving_ground

        return proving_ground()


def _name(option: click.Parameter) -> str:
    return option.opts[0].removeprefix("--")
