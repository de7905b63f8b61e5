"""What each of two players may use, and how each plays for now."""

from collections.abc import Sequence
from typing import Final

from bogey.bots.bot import DEFAULT_BOT
from bogey.bots.doctrine import read_doctrine
from bogey.lab.tactics.heats import Mix, Pairing
from bogey.lab.trials.stats import Ratio

PLAYERS: Final = (0, 1)
OWN_MIX: Final = ""
"""In place of a doctrine's name: the player goes on as it is."""


class Game:
    """Each player has verbs that are `banned` to it, and the `seer` is shown the truth.

    `mixes` name doctrines without those bans, so that one game can try what another has found.
    """

    def __init__(self, banned: Sequence[Sequence[str]] = ((), ()), seer: int | None = None) -> None:
        self.banned = banned
        self.seer = seer
        self.mixes: list[Mix] = [{DEFAULT_BOT: 1.0} for _ in PLAYERS]

    def usual(self, player: int) -> str:
        """The doctrine that a player uses most."""
        return next(iter(self.mixes[player]))

    def abstaining(self, player: int) -> list[str]:
        """Its usual doctrine without what its enemy is denied, since nobody need use an option."""
        verbs = self.banned[1 - player]
        return [str(read_doctrine(self.usual(player)).without(*verbs))] if verbs else []

    def pairing(self, first: str = OWN_MIX, second: str = OWN_MIX) -> Pairing:
        """The players' doctrines, with their bans."""
        mixes = []
        for name, mix, verbs in zip((first, second), self.mixes, self.banned, strict=True):
            bots: Mix = {}
            for doctrine, chance in (mix if name == OWN_MIX else {name: 1.0}).items():
                bot = str(read_doctrine(doctrine).without(*verbs)) if verbs else doctrine
                bots[bot] = bots.get(bot, 0.0) + chance
            mixes.append(bots)
        return Pairing(mixes, self.seer)

    def trying(self, player: int, doctrine: str) -> Pairing:
        """One player's doctrine against the other's mix."""
        return self.pairing(second=doctrine) if player else self.pairing(first=doctrine)


def for_player(player: int, change: Ratio) -> Ratio:
    """A merit, or a change in score, turned from the first player's into this one's."""
    return change._replace(top=-change.top, products=-change.products) if player else change


def mix_json(mix: Mix) -> dict[str, float]:
    return {name: round(chance, 4) for name, chance in mix.items()}
