"""What the launch of a salvo, a bolt, a missile and a mine have in common."""

from bogey.referee.standing_orders import in_force
from bogey.rules.orders import MARKER, SELECTORS, Clause, covers
from bogey.rules.units import Ship
from bogey.sensors.picture import Picture


def cannot_launch(ship: Ship) -> str:
    """Why a ship can put nothing on the table this turn; empty if it can."""
    if not ship.in_command() or ship.jumping:
        return "it is out of control, or about to jump"
    return ship.silenced()


def cannot_aim(ship: Ship) -> str:
    """As `cannot_launch`, for a salvo or a bolt, which needs a FireCon too."""
    return cannot_launch(ship) or ("" if ship.firecons > ship.tied else "it has no FireCon free")


def launch_orders(ship: Ship, picture: Picture, standing: Clause, mounts: int) -> list[Clause]:
    """The ship's clauses with the verb of `standing`; or else that, once for each of its mounts."""
    if covers(ship.clauses, standing.topic):
        return [clause for clause in ship.clauses if clause.verb == standing.verb]
    holding = any(c.verb == "hold" and in_force(c, ship, picture) for c in ship.clauses)
    return [] if holding else [standing] * mounts


def marker_places(word: str, picture: Picture) -> list[tuple[float, float]]:
    """Where the markers stand that a target word such as `marker Red` means."""
    if not word.startswith(MARKER):
        return []
    side = word[len(MARKER) + 1 :]
    return [(marker.x, marker.y) for marker in picture.markers if side in ("", marker.side)]


def unplotted(clause: Clause, picture: Picture) -> str:
    """That a clause's first target is a label which is not on the plot; empty if it is not so."""
    for word in clause.targets[:1]:
        if word.split(" ")[0] not in SELECTORS and picture.contact(word) is None:
            return f"{word} is not on the plot"
    return ""


def in_the_way(ship: Ship, clause: Clause, picture: Picture) -> str:
    """What hides the point that a clause gives, or where its first target will be; or empty."""
    named = picture.contact(clause.targets[0]) if clause.targets else None
    point = clause.place if named is None else (named.next_x(), named.next_y())
    return "" if point is None else picture.space.in_the_way(ship.x, ship.y, point[0], point[1])
