"""The pace clock: how far a table game will get in the time that it has."""

from itertools import pairwise

LONGEST_GAP = 45 * 60.0
"""A longer wait between two steps is a break, and is not counted."""


def pace(times: list[tuple[float, str]], now: float, minutes: int, turns: int) -> str:
    """In words, from when each step was taken. The clock starts with the first step of play."""
    played = [(at, kind) for at, kind in times if kind not in ("reassign", "orders")]
    if not played:
        return ""
    spent = at_last_end = 0.0
    ended = 0
    for (before, _), (at, kind) in pairwise([*played, (now, "")]):
        spent += at - before if 0 <= at - before <= LONGEST_GAP else 0.0
        if kind == "end turn":
            ended, at_last_end = ended + 1, spent
    so_far = f"{spent // 60:.0f} of {minutes} minutes."
    if not ended:
        return so_far
    a_turn = max(at_last_end / ended, spent / (ended + 1), 1.0)
    reached = max(ended, int(minutes * 60 / a_turn))
    goal = f"all {turns} turns" if reached >= turns else f"turn {reached}"
    return f"{so_far} At this rate you finish {goal}."
