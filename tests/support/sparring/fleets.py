"""Fleets for mirror battles, and fleets that are built for one tactic."""

from typing import NamedTuple

from support.ships import design

from bogey.formats.ship_files import built_in_fleet

_BUILT = [
    design("beam-3 x2, pds, firecon x3", name="Longbow", mass=60, hull=14, thrust=6),
    design("beam-2 x7, pds x2, firecon x3", name="Mace", mass=60, hull=22, thrust=2),
    design("beam-3 F x5, pds x2, firecon x2", name="Ballista", mass=60, hull=24, thrust=2),
    design("beam-1 x10, firecon x2", name="Dirk", mass=40, hull=12, thrust=6),
    design("beam-2 FP F FS x3, firecon x2", name="Rapier", mass=32, hull=8, thrust=8),
    design("beam-3 AP FP x4, pds, firecon x3", name="Galley", mass=60, hull=18, thrust=4),
    design("beam-3 FP F FS x3, pds, firecon x5", name="Argus", mass=60, hull=18, thrust=4),
    design("smr FP F FS x4, beam-1, firecon", name="Quiver", mass=40, hull=10, thrust=4),
    design("hangar x4, pds x2, firecon", name="Hive", mass=100, hull=20, thrust=6),
]
_NAVIES = [built_in_fleet(name) for name in ("lantern", "brackwater", "flint", "thicket")]
DESIGNS = {each.name: each for each in _BUILT + [d for navy in _NAVIES for d in navy.designs]}

MIRRORS = {
    "beam": "Torch Beacon Pharos Brazier Shutter Torch",
    "armour": "Zander Barbel Sturgeon Pike Perch",
    "salvo": "Archerfish Comet Comet Archerfish",
    "carrier": "Torch Chandelier Sconce Grouper Zander",
    "kinetic": "Burin Cleaver Maul Adze Adze",
    "plasma": "Nettle Briar Hawthorn Thistle Thistle",
}


class Tactic(NamedTuple):
    """A fleet, the script that was written for it, and the fleet that it is meant to beat."""

    fleet: str
    script: str
    foe: str
    only: dict[str, list[str]] = {}  # noqa: RUF012
    """The settings in which the tactic makes sense, as `Settings` names them."""


TACTICS = {
    "outrange": Tactic("Longbow " * 3, "kiter", "Mace " * 3, {"grounds": ["space"]}),
    "salvo-stop": Tactic("Comet " * 4, "wall", "Comet " * 4),
    "salvo-rush": Tactic("Comet " * 4, "rusher", "Comet " * 4),
    "early-paint": Tactic("Argus " * 3, "painter", "Argus " * 3, {"systems": ["locks"]}),
    "knife-fight": Tactic("Dirk " * 4, "rusher", "Ballista " * 2),
    "stern-chase": Tactic("Rapier " * 5, "tailer", "Ballista " * 2),
    "broadside": Tactic("Galley " * 3, "circler", "Beacon Sturgeon Barbel"),
    "racks": Tactic("Quiver " * 4, "alpha", "Beacon Brazier Barbel"),
    "air-strike": Tactic("Hive " * 2, "swarm", "Zander Barbel Sturgeon Barbel Zander"),
    "dodge": Tactic("Torch " * 5, "weaver", "Comet " * 3),
}
