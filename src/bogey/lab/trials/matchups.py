"""One battle between bots."""

import secrets
from typing import Final

from bogey.bots.bot import play
from bogey.lab.bot_files import load_bot
from bogey.lab.guest_code import described
from bogey.lab.trials.seer import Seer
from bogey.referee.battle import Battle
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.watcher import Watcher
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, Refusal
from bogey.sensors.catalogue import is_built_in

MOST_BATTLES: Final = 1_000_000_000


class Matchup(Record):
    """A scenario and the name of each side's bot.

    `subject` is the side that is being studied, and `seer` one that is shown the truth.
    """

    def __init__(
        self, scenario: Scenario, bots: list[str], subject: int = 0, seer: int | None = None
    ) -> None:
        self.scenario = scenario
        self.bots = bots
        self.subject = subject
        self.seer = seer

    def fight(self, seed: str, watcher: Watcher | None = None, logged: bool = False) -> Battle:
        """Play it to the end with fresh bots. Its events are kept only if it is `logged`."""
        sensors = type(self.scenario.book.sensors)
        try:
            battle = start(self.scenario, seed, "turn", logged, watcher)
            bots = [load_bot(name, seed) for name in self.bots]
            if self.seer is not None:
                bots[self.seer] = Seer(bots[self.seer], battle, self.seer)
            play(battle, [*bots], watcher)
        except Exception as fault:
            if isinstance(fault, Refusal) or is_built_in(sensors):
                raise
            cause = f"sensors {sensors.name}, on seed '{seed}', raised {described(fault)}"
            raise Illegal(f"{cause}. Nothing is scored; mend it and run it again") from None
        return battle


def battle_seed(seed: str, number: int) -> str:
    """The seed of a study's battle, from the study's own and a number counted from 0."""
    return f"{seed}/{number + 1}"


def seed_or_new(seed: str | None) -> str:
    """A study keeps no secrets, so a new seed is short enough to type."""
    return secrets.token_hex(4) if seed is None else seed


def check_battles(battles: int) -> None:
    if not 1 <= battles <= MOST_BATTLES:
        raise Illegal(f"battles: {battles} will not do; give 1 to {MOST_BATTLES:,}")
