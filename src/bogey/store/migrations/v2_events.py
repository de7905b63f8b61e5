"""Format 1 kept each event as a sentence, which stays as its free text.

Reports read three things out of those sentences: a kill, a failed repair and a ship's being
painted. Such events are given the facts from which reports now learn the same. A game of `suites`
also kept, in words, how each contact had last looked and the dice that were yet to be told.
"""

import re

from bogey.store.migrations.nodes import Node

_FAILED_REPAIR = re.compile(r" puts (\d) part\w+ on (.+): rolled (\d), needing (\d): still out\.$")
_PAINTED = re.compile(r" \((\w+)\) is painted\.$")
_LOOKS = re.compile(
    r"(?:size (?P<size>-?\d+)|(?P<name>.+), (?P<ship>.+) class, mass (?P<mass>\d+)"
    r"|(?P<strength>\d) (?P<fighters>.+) fighters|(?P<salvo>a salvo)|small craft)(?P<on>, active)?"
)
_HELD = re.compile(
    r'(.+): (\d+) di\w+(?:, less (\d+) at ([\d.]+)")?: '
    r"(?:rolled ([\d, ]+)(?: \(re-rolls ([\d, ]+)\))?|none to roll): (\d+) hits?"
)


def _fact(event: Node, text: str) -> Node | None:
    if event["kind"] == "shot" and text.endswith(" It is destroyed."):
        return Node("event.attack", target=event["contact"], dice=None, destroyed=True)
    if event["kind"] == "repair" and (found := _FAILED_REPAIR.search(text)):
        parties, die, needs = map(int, found.group(1, 3, 4))
        return Node("event.repair", system=found[2], parties=parties, die=die, needs=needs)
    if event["kind"] == "sensor" and (found := _PAINTED.search(text)):
        return Node("event.happened", what="painted", name=found[1])
    return None


def _appearance(text: str) -> Node:
    found = _LOOKS.fullmatch(text)
    assert found is not None
    kinds = {"size": "ship", "ship": "ship", "fighters": "fighters", "salvo": "salvo"}
    return Node(
        "event.appearance",
        kind=next((kind for group, kind in kinds.items() if found[group]), "craft"),
        active=bool(found["on"]),
        name=found["name"],
        class_name=found["ship"] or found["fighters"],
        **{name: found[name] and int(found[name]) for name in ("size", "mass", "strength")},
    )


def _held_dice(ship: str, text: str, effect: Node) -> Node:
    """Only dice on friends can be held while a game waits, so all their figures are given."""
    found = _HELD.fullmatch(text.removeprefix(f"{ship}, {effect['verb']} on "))
    assert found is not None
    target, given, lost, distance, dice, rerolls, hits = found.groups("0")
    faces, again = ([int(die) for die in re.findall("[1-6]", each)] for each in (dice, rerolls))
    rolled = Node("event.rolled", dice=faces, rerolls=again, points=int(hits))
    fields = {"given": int(given), "lost": int(lost), "distance": float(distance), "effect": effect}
    return Node("event.ew dice", verb=effect["verb"], target=target, rolled=rolled, **fields)


def records(nodes: list[Node]) -> None:
    for node in nodes:
        if node.tag == "Event":
            node["free_text"] = text = node.pop("text")
            node["fact"] = _fact(node, text)
        elif node.tag == "Accounts":
            node["told"] = {label: _appearance(text) for label, text in node["told"].items()}
            node["held"] = [(s, label, _held_dice(s, *rest)) for s, label, *rest in node["held"]]
        elif node.tag == "Emissions":
            node["logs"] = node.pop("accounts")
