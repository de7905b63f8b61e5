"""Stored records in a form that a migration can change: tags, fields, and no classes."""

from typing import Any

from bogey.referee.codec import restored


class Node(dict[str, Any]):
    """One stored record: its fields by name, whose values may be other nodes, and its `tag`.

    The scenario's nodes have been migrated already by the time that a battle or a view refers to
    them, and are only to be read.
    """

    def __init__(self, tag: str, /, **fields: Any) -> None:
        super().__init__(fields)
        self.tag = tag


def nodes_of(data: dict[str, Any], scenario: list[Node]) -> list[Node]:
    nodes = [Node(row[0]) for row in data["records"]]
    for node, (tag, *values) in zip(nodes, data["records"], strict=True):
        node.update(zip(data["types"][tag], restored(values, nodes, scenario), strict=True))
    return nodes


def data_of(nodes: list[Node], scenario: list[Node]) -> dict[str, Any]:
    """The nodes as the codec stores them.

    Each keeps its place, by which other values may refer to it. New ones follow, and one that the
    root no longer leads to is left blank.
    """
    references = {id(node): {"c": place} for place, node in enumerate(scenario)}
    references |= {id(node): {"r": place} for place, node in enumerate(nodes)}
    rows: list[list[object]] = [["Record"] for _ in nodes]
    reached, seen = [nodes[0]], {id(node) for node in (nodes[0], *scenario)}

    def stored(value: object) -> object:
        if isinstance(value, Node):
            if id(value) not in references:
                references[id(value)] = {"r": len(rows)}
                rows.append([])
            if id(value) not in seen:
                seen.add(id(value))
                reached.append(value)
            return references[id(value)]
        if isinstance(value, dict):
            return {"d": {key: stored(item) for key, item in value.items()}}
        if isinstance(value, list | tuple):
            items = [stored(item) for item in value]
            return items if isinstance(value, list) else {"t": items}
        return {"b": value.hex()} if isinstance(value, bytes) else value

    types: dict[str, list[str]] = {"Record": []}
    for node in reached:
        if (fields := sorted(node)) != types.setdefault(node.tag, fields):
            raise ValueError(f"a migration must give every {node.tag} the same fields")
        rows[references[id(node)]["r"]] = [node.tag, *[stored(node[name]) for name in fields]]
    return {"types": types, "records": rows}
