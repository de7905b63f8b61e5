"""Terrain as pieces on a table."""

from bogey.referee.table.battle import TableBattle
from bogey.referee.table.board import Piece, Pieces, from_edges
from bogey.rules.terrain.features import KINDS


def terrain_pieces(battle: TableBattle) -> Pieces:
    """So that the chores put each piece down, and move it as it drifts."""
    pieces = []
    for number, each in enumerate(battle.field.space.features() if battle.field.turn else [], 1):
        key = f"terrain {number}, {each.name}" if each.name else f"terrain {number}"
        looks = f'a {KINDS[each.kind]} of radius {each.radius:g}"'
        spot = from_edges(battle.scenario.book.table, each.x, each.y)
        pieces.append(Piece(key, "", f"Terrain {number}", "terrain", looks, spot))
    return {piece.key: piece for piece in pieces}
