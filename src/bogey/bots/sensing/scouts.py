"""Which ships give themselves away, so that the rest of the fleet can see."""

from bogey.bots.sensing.stakes import Friend


def cheapest(friends: list[Friend], wanted: int) -> list[Friend]:
    """So many of these ships, from the lightest. Of equals, the earlier in the line goes."""
    chosen: list[Friend] = []
    if wanted == 1:
        for friend in friends:
            if not chosen or friend.mass < chosen[0].mass:
                chosen = [friend]
        return chosen
    return sorted(friends, key=_mass)[:wanted] if wanted else chosen


def _mass(friend: Friend) -> float:
    return friend.mass


def scouts_wanted(emission: float, ships: int) -> int:
    """None at an `emission` of a quarter, one at a half, and the whole fleet at 1."""
    return 0 if emission <= 0.25 else 1 + int(max(0.0, 2.0 * emission - 1.0) * ships)
