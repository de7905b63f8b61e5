"""The Lab page's questions. Each is a study's command, and the command's options are its fields.

So an option is declared once, on the command. The page draws it, the run is the command itself,
and the command says how to repeat it.
"""

from typing import Annotated, Final, NamedTuple

from pydantic import BaseModel, Field

from bogey.formats.scenarios import built_in_scenario, scenario_from_text
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import check_choice
from bogey.store.library import BUILT_IN, Library

DRAFT: Final = "draft:"
SAVED: Final = "saved:"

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

    def load(self, library: Library) -> Scenario:
        if self.scenario == DRAFT:
            return scenario_from_text(self.draft)
        if self.scenario.startswith(SAVED):
            return library.scenario(self.scenario.removeprefix(SAVED))
        if self.scenario:
            return built_in_scenario(self.scenario.removeprefix(BUILT_IN))
        from bogey.lab.prices.study import proving_ground

        return proving_ground()
