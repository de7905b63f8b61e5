"""What to do on the table: the difference between two boards, in words.

Every step is treated alike, and so is an undo, so the table and the board cannot drift apart.
"""

from collections import defaultdict

from bogey.referee.table.board import Piece, Pieces, ghost_of
from bogey.rules.log import joined
from bogey.sensors.locks.reading import PASSIVE_LOCK


def chores(before: Pieces, after: Pieces) -> list[str]:
    """Take up, put down, swap, chits; and last the moves, which players can make for themselves."""
    lost = [key for key in before if key not in after and ghost_of(key) in after]
    gone = [key for key in before if key not in after and key not in lost]
    told = [f"Take {joined(gone)} off the table."] if gone else []
    if lost:
        told.append(f"Contact is lost: leave a ghost in place of {joined(lost)}.")
    unplaced = [p.key for p in after.values() if p.key not in before and _is_bare(p)]
    if unplaced:
        told.append(f"Put {joined(unplaced)} on the table, as bogeys.")
    for piece in after.values():
        was = before.get(piece.key)
        if was is not None:
            told += _changes(was, piece)
        elif not _is_bare(piece) and piece.key not in map(ghost_of, lost):
            where = f" {piece.spot}" if piece.spot else " on the table"
            told.append(f"Put down {piece.key} ({_stand_in(piece)}){where}.")
    moved = [p for p in after.values() if p.key in before and before[p.key].spot != p.spot]
    return told + _chits(before, after) + [f"Move {p.key} to {p.spot}." for p in moved]


def revealed(before: Pieces, after: Pieces) -> list[str]:
    """What the players have just been shown, and will not forget."""
    shown = []
    for piece in after.values():
        was = before.get(piece.key)
        if piece.kind == "terrain":
            continue
        if piece.looks and piece.kind != "ghost" and (was is None or was.looks != piece.looks):
            shown.append(f"what {piece.key} is")
        elif was is not None and was.spot != piece.spot:
            shown.append(f"where {piece.key} is")
    return shown


def new_signs(before: Pieces, after: Pieces) -> list[str]:
    """The lines that announce damage, which is public only as far as it changes a sign (L2)."""
    lines = []
    for key, piece in after.items():
        was = before[key].signs if key in before else piece.signs
        lines += [f"{key} shows {sign}." for sign in piece.signs if sign not in was]
        lines += [f"{key} no longer shows {sign}." for sign in was if sign not in piece.signs]
    return lines


def _is_bare(piece: Piece) -> bool:
    return piece.kind == "bogey" and not piece.spot


def _stand_in(piece: Piece) -> str:
    if piece.kind == "miniature":
        return f"its miniature: {piece.looks}"
    return f"a bogey marker, {piece.looks}" if piece.kind == "bogey" and piece.spot else piece.looks


def _changes(was: Piece, piece: Piece) -> list[str]:
    told = []
    if piece.kind == "miniature" and was.kind != "miniature":
        told.append(f"Replace bogey {piece.key} with {_stand_in(piece)}.")
    elif was.kind == "miniature" and piece.kind != "miniature":
        told.append(f"Put bogey {piece.key} back in place of its miniature.")
    elif piece.spot and piece.looks != was.looks:
        verb = "stands for" if piece.kind == "marker" else "shows as"
        told.append(f"{piece.key} now {verb} {piece.looks}.")
    return told


def _chits(before: Pieces, after: Pieces) -> list[str]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for key, piece in after.items():
        was = before.get(key) or Piece(key, "", "")
        if piece.active != was.active:
            words = "Active chit on {}." if piece.active else "Take the active chit off {}."
            groups[words].append(key)
        if piece.painted and not was.painted:
            groups["Painted chit on {}."].append(key)
        elif was.painted and not piece.painted:
            falls = ": paint falls to a passive lock" * (PASSIVE_LOCK in piece.locks.values())
            groups[f"Take the painted chit off {{}}{falls}."].append(key)
    return [words.format(joined(keys)) for words, keys in groups.items()]
