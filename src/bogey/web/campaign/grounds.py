"""Where the next battle is fought: on the same ground again, or on any scenario's."""

from pydantic import Field

from bogey.formats.bodies import Body, Name
from bogey.formats.built_ins import built_in_files, built_in_scenarios
from bogey.formats.parsing import toml_of
from bogey.formats.scenarios import load_scenario, read_scenario
from bogey.referee.campaign.grounds import bare, with_zones
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Illegal, check_choice
from bogey.store.game import Game
from bogey.store.library import Library
from bogey.web.guard import MOST_HOST_BODY


class Ground(Body):
    """Give at most one of `scenario`, `saved` and `text`. With none, it is the same ground again.

    A side that has no zone sets up where the scenario's ships start.
    """

    scenario: Name | None = Field(None, description="A built-in scenario's name.")
    saved: Name | None = Field(None, description="The key of one of the host's own scenarios.")
    text: str | None = Field(None, max_length=MOST_HOST_BODY, description="A scenario, as TOML.")
    whole: bool = Field(True, description="If false, its own ships, points and goals are left out.")

    def scenario_for(self, last: Game, library: Library) -> Scenario:
        # No survivor is named to the reader, whose refusals would list them to a host who plays.
        joining: dict[str, list[str]] = {side: [] for side in last.sides}
        if [self.scenario, self.saved, self.text].count(None) < 2:
            raise Illegal("give at most one of 'scenario', 'saved' and 'text'")
        if self.text is not None:
            ground = read_scenario(toml_of(self.text), joining=joining)
        elif self.saved is not None:
            ground = load_scenario(library.scenario_files.path(self.saved), joining=joining)
        elif self.scenario is not None:
            check_choice(self.scenario, built_in_files(), "scenario: there is no built-in")
            ground = load_scenario(built_in_files()[self.scenario], joining=joining)
        else:
            return bare(last.stored_battle().scenario)
        return with_zones(ground) if self.whole else bare(ground)


def choices(library: Library, sides: list[str]) -> dict[str, str]:
    """The grounds to offer, each as `FIELD:VALUE` with its title."""
    wanted = {side.casefold() for side in sides}
    fitting = [s for s in built_in_scenarios() if wanted == {*map(str.casefold, s.sides)}]
    return {
        "": "The same ground again",
        **{f"saved:{key}": title for key, title in library.scenarios().items()},
        **{f"scenario:{each.name}": f"{each.title} ({each.sensors})" for each in fitting},
    }
