"""Who may look at a table game from another device.

Tokens are derived from a secret in the file, so that a link can be shown again, and so that a
player's link follows the ships that the player is given.
"""

import base64
import hmac
import secrets
from typing import NamedTuple

from bogey.referee.table.game import TableGame
from bogey.store.file import GameFile
from bogey.store.table.file import TableFile

MASTER = "master"
BOARD = "board"
PLAYER = "player"


class Pass(NamedTuple):
    """A `PLAYER` with no name commands all of its `side`."""

    role: str
    side: str = ""
    player: str = ""

    def ships(self, game: TableGame) -> list[str]:
        fleet = game.battle.field.fleets[game.battle.side_named(self.side)]
        return [s.name for s in fleet.ships if self.player in ("", game.players[s.roller])]


def passes(game: TableGame) -> list[Pass]:
    found = [Pass(MASTER), Pass(BOARD)]
    for fleet in game.battle.field.fleets:
        players = {game.players[ship.roller] for ship in fleet.ships}
        found += [Pass(PLAYER, fleet.name, player) for player in sorted(players | {""})]
    return found


def token_for(file: GameFile, holder: Pass) -> str:
    secret = file.value("SELECT value FROM meta WHERE key = 'link secret'")
    digest = hmac.digest(secret.encode(), "\n".join(holder).encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


def holder_of(table: TableFile, token: str) -> Pass | None:
    def among(holders: list[Pass]) -> Pass | None:
        for holder in holders:
            if hmac.compare_digest(token_for(table.file, holder).encode(), token.encode()):
                return holder
        return None

    # The game master's taps need not wait for the game to be read.
    return among([Pass(MASTER)]) or among(passes(table.latest()))


def renew_links(file: GameFile) -> None:
    """End every link that has been handed out."""
    with file.transaction():
        file.put("link secret", secrets.token_hex(32))
