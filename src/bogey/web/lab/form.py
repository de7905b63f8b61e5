"""The Lab page's form: drawn as it has been filled in so far, and read as a command."""

from functools import cache
from typing import Final

import click

from bogey.bots.bans import sensor_options
from bogey.bots.doctrine import DOCTRINES, parameters_for
from bogey.bots.roster import BOTS
from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.scenarios import scenario_from_text
from bogey.rules.refusals import Illegal, check_choice
from bogey.store.library import BUILT_IN, Library
from bogey.web.lab.fields import OneBot, OptionField, Sensors, SideBots, Switch, Topics, Verbs
from bogey.web.lab.process import Studies
from bogey.web.lab.questions import DRAFT, QUESTIONS, SAVED, Asked
from bogey.web.lab.ruling_fields import Comparisons, Rulings, Sweeps
from bogey.web.pages import render

NOT_ASKED: Final = ("workers", "scheduler", "json", "replay")
"""The server chooses where battles are played and where results go. Nor is any file asked for."""

BY_METAVAR: Final[dict[str | None, type[OptionField]]] = {
    "SYSTEM": Sensors,
    "BOT": OneBot,
    "[SIDE=]BOT": SideBots,
    "LIST": Topics,
    "VERB": Verbs,
    "KEY=VALUE": Rulings,
    "KEY=A,B": Comparisons,
    "KEY=FROM:TO:STEP": Sweeps,
}

_built_in: Final = cache(built_in_scenarios)


class Form:
    """Raises a `Refusal` if the scenario cannot be played."""

    def __init__(self, asked: Asked, library: Library, studies: Studies) -> None:
        self.asked = asked
        self.library = library
        params = studies.command_named(asked.asks.command).params
        self.options = {
            it.opts[0].removeprefix("--"): it for it in params if isinstance(it, click.Option)
        }
        self.needs_scenario = any(isinstance(it, click.Argument) and it.required for it in params)
        if self.needs_scenario and not asked.scenario:
            raise Illegal("this question needs a scenario; choose one")
        self.scenario = asked.load(library)
        sensors = "".join(word for row in asked.options.get("sensors", []) for word in row)
        self.played = self.scenario.varied(sensors=sensors)
        self.fields = {
            name: (Switch if option.is_flag else BY_METAVAR.get(option.metavar, OptionField))(
                name, option, self.played
            )
            for name, option in self.options.items()
            if name not in NOT_ASKED and not isinstance(option.type, click.Path)
        }

    @property
    def chooses_a_replay(self) -> bool:
        """Whether `--replay` takes the file for a battle of the command's choice, not a number."""
        return "replay" in self.options and isinstance(self.options["replay"].type, click.Path)

    def words(self) -> list[str]:
        """The command, less its scenario."""
        words = [self.asked.asks.command]
        for name, rows in self.asked.options.items():
            check_choice(name, self.fields, "this page has no option")
            words += self.fields[name].words(rows)
        compares = any(word.startswith(("--compare", "--sweep")) for word in words)
        if "compare" in self.asked.asks.first and not compares:
            raise Illegal("there is nothing to compare; choose a ruling")
        return words

    def html(self) -> str:
        sensors, first = self.played.book.sensors, self.asked.asks.first
        folded = [field for name, field in self.fields.items() if name not in first]
        return render(
            "lab/form.html",
            asked=self.asked,
            questions=QUESTIONS,
            scenario=self.scenario,
            scenarios=self._scenarios(),
            first=[self.fields[name] for name in first],
            folded=sorted(folded, key=lambda field: field.wide),
            unfolded=any(any(map(any, self.asked.options.get(f.name, []))) for f in folded),
            bots=BOTS,
            doctrines={name: doctrine.values for name, doctrine in DOCTRINES.items()},
            parameters=parameters_for(sensors),
            bans=sensor_options(sensors),
        )

    def _scenarios(self) -> dict[str, dict[str, str]]:
        asked = self.asked
        others = {} if self.needs_scenario else {"": "Proving ground"}
        if asked.draft:
            others[DRAFT] = f"{scenario_from_text(asked.draft).name} (draft)"
        return {
            "": others,
            "Yours": {SAVED + key: title for key, title in self.library.scenarios().items()},
            "Built in": {BUILT_IN + each.name: each.title for each in _built_in()},
        }
