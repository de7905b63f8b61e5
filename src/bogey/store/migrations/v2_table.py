"""Format 1 gave a table game tables and links of its own. Format 2 stores it as any other game."""

import base64
import hmac
import json
import zlib
from hashlib import sha256
from typing import Any

from bogey.store.migrations.nodes import Node, data_of, nodes_of

_FIELDS = {
    "initiative": "side rolls=what",
    "duty": "ship duty=what count",
    "attempt": "ship target active",
    "fighters": "target side",
    "overrule": "target verdict=what side",
    "orders": "side question=what orders",
    "correct": "ship left bottom course speed",
    "tape": "ship target inches",
    "fire": "ship target weapon=what count inches aim",
    "hurt": "ship harm=what",
    "repair": "ship part=what",
    "reassign": "ship player=what",
    "note": "text=what",
    "end game": "winner by_points",
}
"""The fields that each kind of step takes from format 1's one record, as `new=old` if renamed."""


def _root(blob: bytes) -> Node:
    return nodes_of(json.loads(zlib.decompress(blob)), [])[0]


def _packed(root: Node) -> bytes:
    """It has no format number, so the other migrations still see to it when it is read."""
    return zlib.compress(json.dumps(data_of([root], [])).encode())


def _command(step: Node, said: Node) -> Node:
    kind, what = step["do"], step["what"]
    result = Node("StepResult", **{name: said[name] for name in said if name != "rolled"})
    result["ruled_aloud"] = kind in ("note", "overrule")
    if kind == "undo":
        return Node("TableRemark", result=result)
    step["left"], step["bottom"] = step["place"] or (None, None)
    step.update(active=what == "paint", by_points=what == "score")
    step["winner"] = None if what in ("draw", "score") else step["side"]
    step["what"] = what or (None if kind == "initiative" else "")
    names = [name.split("=") for name in f"dice overrule {_FIELDS.get(kind, '')}".split()]
    typed = Node(kind, **{name[0]: step[name[-1]] for name in names})
    return Node("StepCommand", step=typed, result=result)


def tables(file: Any) -> None:
    if file.get("mode") != "table":
        return
    players: set[tuple[str, str]] = set()
    rows = file.rows("SELECT number, at, kind, undone, step, entry, game FROM table_steps")
    for number, at, kind, undone, step, entry, game in rows:
        said = _root(entry)
        fields = ("turn", "roller", "purpose", "count", "faces", "value")
        rolls = json.dumps([[roll[name] for name in fields] for roll in said["rolled"]])
        row = (number, said["turn"], kind, undone, _packed(_command(_root(step), said)), rolls)
        file.rows("INSERT INTO journal VALUES (?, ?, '', ?, '', ?, ?, ?, ?, NULL)", *row, at)
        if not undone:
            turn = said["turn"] + (kind == "end turn")
            file.rows("INSERT INTO snapshots VALUES (?, ?, ?)", number, turn, game)
        if kind in ("start", "reassign"):
            commanders = _root(game)["players"].items()
            players |= {(roller.partition("\t")[0], player) for roller, player in commanders}
    scenario = _root(rows[0][-1])["battle"]["scenario"]
    file.rows("INSERT INTO scenario VALUES (1, ?)", _packed(scenario))
    file.rows("INSERT INTO battle VALUES (1, ?)", rows[-1][-1])
    file.rows("DROP TABLE table_steps")
    file.put("sides", json.dumps(scenario["sides"]))
    _keep_links(file, sorted(players | {(side, "") for side in scenario["sides"]}))


def _keep_links(file: Any, players: list[tuple[str, str]]) -> None:
    """Each token was derived from one secret. Now they are stored as any other game's are."""
    secret = file.get("link secret").encode()

    def token(*holder: str) -> bytes:
        digest = hmac.digest(secret, "\n".join(holder).encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:24])

    keep = "INSERT INTO tokens (hash, seat) VALUES (?, ?)"
    file.rows(keep, sha256(token("master", "", "")).digest(), None)
    board = json.dumps(token("board", "", "").decode())
    file.rows("INSERT INTO club_settings VALUES ('display token', ?)", board)
    for seat, (side, player) in enumerate(players, 1):
        sql = "INSERT INTO seats (id, side, player, ships, bot) VALUES (?, ?, ?, '[]', '')"
        file.rows(sql, seat, side, player)
        file.rows(keep, sha256(token("player", side, player)).digest(), seat)
    file.rows("DELETE FROM meta WHERE key IN ('link secret', 'title')")


def records(nodes: list[Node]) -> None:
    """A table game held a battle. Now it is one, of one class for locks and another for suites."""
    game = nodes[0]
    if game.tag != "TableGame":
        return
    battle, rota, duties = game.pop("battle"), game.pop("rota"), game.pop("watches")
    game.update(battle, directed={}, written={})
    if game.pop("under_locks"):
        game.tag = "LocksBattle"
        game.update(rota=rota, duties=duties)
        return
    game.tag = "SuitesBattle"
    lines = [(side["answer"] or {}).get("units", []) for side in battle["sides"]]
    if any(lines):
        game["written"][f"{battle['field']['turn']} {game['phase']}"] = lines
    for side in battle["sides"]:
        side["answer"] = None


def finish(file: Any) -> None:
    """Format 1 stored no views of a table game, and no seats' ships."""
    if file.get("mode") != "table" or file.get("status") is not None:
        return
    from bogey.store.table.game import TableGame
    from bogey.store.table.transaction import TableTransaction
    from bogey.store.views import PUBLIC, Views

    game, views = TableGame(file), Views(file)
    for turn, battle in enumerate(game.turn_ends()):
        battle.field.turn = turn  # The set-up is turn 0.
        views.turn_ended(battle)
    if game.battle().outcome is not None:
        views.turn_ended(game.battle())
    transaction = TableTransaction(views, game.battle(), {})
    transaction.match_seats()
    transaction.affected = {*views.sides, PUBLIC}
    transaction.save()
