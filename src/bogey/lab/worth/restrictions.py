"""One option in one scenario: a game for each side as the one that has it."""

from typing import Final

from bogey.bots.bans import sensor_options
from bogey.lab.tactics.arenas import Arena
from bogey.lab.tactics.games import PLAYERS, Game
from bogey.lab.tactics.heats import MERIT, Budget, Heat
from bogey.lab.tactics.search import Search
from bogey.lab.trials.plans import Plan
from bogey.lab.trials.stats import Ratio, Sums
from bogey.referee.scenario import Scenario
from bogey.rules.cloaks import CLOAK

SIGHT: Final = "sight"

# Shares of an option's battles.
FIRST_LOOK: Final = 0.03
PROBE: Final = 0.1
ADAPTING: Final = 0.6
"""Of those that are left. Scoring gets the rest, and whatever the search does not spend."""
FEWEST_SEEDS: Final = 40
"""An option is not taken to be idle on fewer."""


def options_in(scenario: Scenario) -> list[str]:
    designs = [ship.design for ship in scenario.ships]
    cloaks = any(design.fitted("cloak") or design.fitted("cloak-device") for design in designs)
    return [*sensor_options(scenario.book.sensors), *[CLOAK.name] * cloaks, SIGHT]


class Restriction:
    """`games[n]` is the one in which side n has the option, and its enemy has not."""

    def __init__(self, arena: Arena, option: str, battles: int, seed: str) -> None:
        self.arena = arena
        self.scenario = arena.scenarios[0]
        self.option = option
        self.seed = seed
        self.battles = battles
        self.budget = Budget(battles)
        self.games = [
            Game(seer=holder)
            if option == SIGHT
            else Game([[] if side == holder else [option] for side in PLAYERS])
            for holder in PLAYERS
        ]
        self.search = Search(arena, self.games, f"{seed}/{option}", self.budget)
        self.sums = Sums()
        """Pairing 0 is the first side without the option, and pairing 1 is that side with it."""

    def first_look(self) -> Plan:
        """A rough figure with the default doctrine, in case of Ctrl-C."""
        return self._score("first look", self.battles * FIRST_LOOK)

    def probe(self, unrestricted: Game) -> Plan:
        """Both sides start from their best tactics with every option."""
        for game in self.games:
            game.mixes = unrestricted.mixes
        return self._score("probe", self.battles * PROBE)

    def is_idle(self) -> bool:
        """Whether those tactics make no use of the option. If so, they are still the best."""
        change = self.sums[f"1/{MERIT} change"]
        return change.seeds >= FEWEST_SEEDS and change.top_squares == 0

    def adapt(self) -> Plan:
        return self.search.run(self.budget.spare * ADAPTING)

    def score(self) -> Plan:
        return self._score("score", self.budget.spare)

    def unclaimed(self, has_it: bool) -> Ratio:
        """What one more search gained the sides with the option, or those without."""
        games = enumerate(self.search.unclaimed)
        return sum((game[holder if has_it else 1 - holder] for holder, game in games), Ratio())

    def _score(self, stage: str, battles: float) -> Plan:
        def record(sums: Sums) -> None:
            self.sums = max(sums, self.sums, key=lambda each: each["battles"].top)

        pairings = [game.pairing() for game in reversed(self.games)]
        heat = Heat(self.arena, f"{self.seed}/{stage}", pairings)
        yield [self.budget.spend(heat, battles, record)]
