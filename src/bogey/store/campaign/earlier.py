"""Looking back on an earlier battle of a campaign, from a later one."""

from itertools import islice
from pathlib import Path

from bogey.draw.replay.record import Moment, moments_for
from bogey.rules.refusals import Illegal, Unreadable
from bogey.store.campaign.chain import predecessors
from bogey.store.game import PUBLIC
from bogey.store.opening import open_copy


def earlier_moments(path: Path, number: int, wanted: int, side: str) -> list[Moment]:
    """What a side may see of battle `wanted`, where the game at `path` is battle `number`."""
    if not 1 <= wanted < number:
        raise Illegal(f"there is no battle {wanted} before this one, which is battle {number}")
    earlier = next(islice(predecessors(path), number - wanted - 1, None), None)
    if earlier is None:
        raise Unreadable(f"the file of battle {wanted} is gone; ask the host to put it back")
    with open_copy(earlier) as game:
        return moments_for(side if side in game.sides else PUBLIC, game.view, game.past_turns())
