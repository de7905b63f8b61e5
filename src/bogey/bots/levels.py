"""The three opponents that are offered wherever a person picks a bot."""

from typing import Final, NamedTuple

from bogey.bots.bot import DEFAULT_BOT


class Level(NamedTuple):
    words: str
    manner: str


GENTLE_BOT: Final = "gentle"
STRONG_BOT: Final = "strong"
LEVELS: Final = {
    GENTLE_BOT: Level("Easy", "Comes at you in plain sight, and is slow to open fire."),
    DEFAULT_BOT: Level("Normal", "Fights at its best range, and uses its sensors well."),
    STRONG_BOT: Level("Hard", "Guesses at your moves, and plays several turns ahead."),
}
"""By each bot's name, from the weakest."""
