"""Looking back on an earlier battle of a campaign, from a later one."""

from itertools import islice
from pathlib import Path

from bogey.rules.refusals import Illegal, Unreadable
from bogey.store.campaign.chain import predecessors
from bogey.store.game import Game
from bogey.store.opening import open_copy


def earlier_battle(path: Path, number: int, wanted: int) -> Game:
    """A copy in memory of battle `wanted`, where the game at `path` is battle `number`."""
    if not 1 <= wanted < number:
        raise Illegal(f"there is no battle {wanted} before this one, which is battle {number}")
    earlier = next(islice(predecessors(path), number - wanted - 1, None), None)
    if earlier is None:
        raise Unreadable(f"the file of battle {wanted} is gone; ask the host to put it back")
    return open_copy(earlier)
