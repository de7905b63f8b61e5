"""A `[rules]` key that is newer than the game has its default. Only the keys are today's."""

from bogey.referee.rulebook import every_key
from bogey.store.migrations.nodes import Node


def records(nodes: list[Node]) -> None:
    for node in nodes:
        if node.tag == "Rulings":
            node["values"] = {key.name: key.default for key in every_key()} | node["values"]
