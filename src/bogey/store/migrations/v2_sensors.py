"""Each sensor system gets its own part of a contact and of a ship, and reads its own rulings."""

from typing import Any

from bogey.store.migrations.nodes import Node

_CACHED = {
    "LockTables": ("passive_range", "active_range", "reach_step", "stealth_step"),
    "SuiteTables": (
        *("band_width", "all_bands", "size_bands", "bogey_bands", "prose"),
        *("active_multiplier", "size_classes"),
    ),
    "ClassicTables": (),
}
"""The numbers of each system's tables that the system itself now holds."""

_READINGS = {
    "LockReading": ("ecm", "lock", "stealth", "painted", "modifier", "fewer_dice"),
    "SuiteReading": ("level", "size", "range_shift", "screen_shift"),
    "ClassicReading": ("category",),
}
"""The fields of a contact that went to each reading. Its own system always set the first."""

_UMPIRES = ("LocksUmpire", "SuitesUmpire", "ClassicUmpire")
_RENAMED = {"Emissions": ("stations", "states"), "Scan": ("station", "state")}
_RENAMED["Aim"] = _RENAMED["Scan"]


def records(nodes: list[Node]) -> None:
    def tagged(*tags: str) -> list[Node]:
        return [node for node in nodes if node.tag in tags]

    for book in tagged("Rulebook"):
        system = book["sensors"]
        system["rulings"] = book["rulings"]
        del system["plays_decoys"]
        tables = system.get("tables")
        if isinstance(tables, Node) and tables.tag in _CACHED:
            system.update({name: tables[name] for name in _CACHED[system.pop("tables").tag]})
    for battle in tagged("Battle"):
        for node in tagged(*_UMPIRES, "Emissions", "Accounts"):
            del node["tables"]
            node.pop("vector", None)
            node["system"] = battle["scenario"]["book"]["sensors"]
    for node in tagged(*_RENAMED):
        old, new = _RENAMED[node.tag]
        node[new] = node.pop(old)
    for contact in tagged("Contact"):
        contact["reading"] = _reading(contact)
    duties = {roller: d for u in tagged("LocksUmpire") for roller, d in u.pop("duties").items()}
    nothing = Node("SensorState")
    for ship in tagged("Ship"):
        painted, duty = ship.pop("painted"), duties.get(ship["roller"])
        ship["sensor_state"] = _lock_state(ship, duty, painted) if duty or painted else nothing


def _reading(contact: Node) -> Node:
    reading = Node("Reading")
    for tag, names in _READINGS.items():
        fields = {name: contact.pop(name) for name in names}
        if fields[names[0]] is not None:
            reading = Node(tag, **fields)
    return reading


def _lock_state(ship: Node, duties: Node | None, painted: bool) -> Node:
    """A view held no duties, so there a painted ship is given idle ones."""
    fields: dict[str, Any] = dict.fromkeys(("extras", "ecm", "ecm_level", "boost", "reach"), 0)
    fields |= {"firecons": ship["firecons"], "paid": 0}
    fields |= {"tried": [], "free_paint": [], "paid_paint": []}
    fields |= {name: value for name, value in (duties or {}).items() if name != "ship"}
    return Node("LockState", painted=painted, **fields)
