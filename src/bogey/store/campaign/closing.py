"""Closing a campaign, which lifts the fog from every battle of it."""

from pathlib import Path

from bogey.rules.refusals import Stale
from bogey.store.campaign.chain import card_of, predecessors, successors
from bogey.store.opening import open_any


def close_campaign(path: Path) -> list[Path]:
    """Close the campaign that a game is in, and give the files of its battles, the first first.

    It can be done again: after a crash, or for a file that could not be found.
    """
    with open_any(path):  # A file that is no game says so.
        paths = [*reversed(list(predecessors(path))), path, *successors(path)]
    last = card_of(paths[-1])
    if last is None or not last.over:
        cure = "play it to its end, or let a side concede"
        raise Stale(f"the campaign cannot be closed while {paths[-1].name} is on; {cure}")
    for each in paths:
        with open_any(each) as game:
            game.lift_fog()
    return paths
