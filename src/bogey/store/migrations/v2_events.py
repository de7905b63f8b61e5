"""Format 1 kept each event as a sentence, which stays as its free text.

Reports read three things out of those sentences: a kill, a failed repair and a ship's being
painted. Such events are given the facts from which reports now learn the same.
"""

import re

from bogey.store.migrations.nodes import Node

_FAILED_REPAIR = re.compile(r" puts (\d) part\w+ on (.+): rolled (\d), needing (\d): still out\.$")


def _fact(event: Node, text: str) -> Node | None:
    if event["kind"] == "shot" and text.endswith(" It is destroyed."):
        return Node("event.attack", target=event["contact"], dice=None, destroyed=True)
    if event["kind"] == "repair" and (found := _FAILED_REPAIR.search(text)):
        parties, die, needs = map(int, found.group(1, 3, 4))
        return Node("event.repair", system=found[2], parties=parties, die=die, needs=needs)
    return None


def records(nodes: list[Node]) -> None:
    for node in nodes:
        if node.tag == "Event":
            node["free_text"] = text = node.pop("text")
            node["fact"] = _fact(node, text)
