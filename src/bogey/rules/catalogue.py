"""What can be fitted to a ship: the base of every piece of equipment, and the list of them all."""

from functools import cache
from importlib import import_module
from math import ceil
from typing import TYPE_CHECKING, Any, Final

from bogey.rules.dice import Cup
from bogey.rules.refusals import remedy
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import SIXES_ONLY, DieTable

if TYPE_CHECKING:
    from bogey.rules.design import Design
    from bogey.rules.systems import System
    from bogey.rules.units import Ship

BUILT_IN: Final = ["drive", "ftl", "bridge", "life-support", "power-core"]
"""What a ship has by its other figures, so that a design does not list it."""


class Equipment:
    """A kind of system, with all that the rules, bots, pages and importers need to know of it.

    Each is the one class of a module in `bogey.rules.equipment`, and takes its name from the file:
    `boat_bay.py` is `boat-bay`. Its attributes must be constants, for the compiler's sake.
    """

    title = ""
    origin = ""
    """The race or edition that it comes from, if it is not of the base game."""
    rule = ""
    """If it has an `origin`: how it plays, in a line for the shipyard and the printed kit."""
    stands_for = ""
    """Another kind whose name in an order also means this one."""
    order = 50
    """Its place in lists, and a weapon's in a volley. Those of one `order` go by name."""
    number = ""
    """What N stands for in `beam-N` or `magazine-N`; empty if the name has no number."""
    usual_number = 2
    most_class = 10
    arcs = 0
    """The most arcs that one mount covers; 0 if it has no arcs."""
    splits_arcs_from = 0
    """The class from which a mount's arcs need not adjoin; 0 if they always must."""
    usual_arcs = 3
    """How many a newly fitted mount covers, if it can cover so many."""
    variant = ""
    """What the word after its name chooses, if it has `variants`."""
    options: tuple[str, ...] = ()
    """What may follow its name in a design, as in `er=1`."""
    mass = 0
    mass_per_number = 0.0
    """What each of its N adds to its `mass`. The total is rounded up."""
    points_per_mass = 3
    played = True
    """One that is not played is known by its variant, and the shipyard does not offer it."""
    core = False
    boxes = 1
    """How many parts of a ship one of it is, each of which is lost by itself."""
    masks = False
    """Whether it is a cloak, a holofield or stealth: see `bogey.rules.cloaks`."""
    checked = True
    """Whether it takes threshold checks."""
    repairable = True
    one_shot = False
    """Whether it is spent with its use."""
    urgency = 10
    """Standing orders mend the most urgent first."""
    direct_fire = False
    """Whether it is a `Weapon`."""
    armament = False
    """Whether a ship's sheet shows it among the weapons."""
    defence_dice = 1
    """If it `defends`, the dice that it rolls at one attacker."""
    defends_in_arc = False
    """Whether the attacker must then be in its arcs."""
    covers = "by ADFC"
    """How it can defend a friend: "by ADFC", "unaided", or "" for not at all."""
    area_defence = ""
    """Whether it defends as an ADS does: "always", "by FireCon" with an advanced one, or ""."""
    symbol = "M-12-12h24v24h-24z"
    """Its outline on a sheet: an SVG path round the origin, within 10 of it if it has arcs.
    Any `figure` is written in the middle."""
    builder_name = ""
    """Its `name` in ftShipBuilder's files, and then any `type` or switch that marks it out."""
    builder_count = ""
    """The key there for how many of it one item stands for."""
    builder_price: tuple[int, ...] = ()
    """Its mass and points there, if they are not ours."""
    builder_number = "class"
    """The key there for its N."""
    builder_variant = ""
    manager_variant = ""
    """The key that holds its variant in each tool's files: see `variant_from`."""
    manager_name = ""
    """Its `type` in the Fleet Manager's files."""
    manager_number = "class"
    manager_count = ""
    """The keys there for its N, and for how many of it one item stands for."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.built_in = name in BUILT_IN

    def variants(self) -> list[str]:
        """The words that may follow its name in a design. The first is the default."""
        return []

    def variant_titles(self) -> dict[str, str]:
        """Each variant as a menu has it."""
        return {variant: variant for variant in self.variants()}

    def variant_from(self, word: str) -> str:
        """The variant that another tool's word, in lower case, means; empty if it has no such."""
        variants = self.variants()
        if variants and word in ("", "none", "false", "undefined", "std", "normal"):
            return variants[0]
        return word if word in variants else ""

    def most_arcs(self, level: int) -> int:
        """The most arcs that a mount of this class covers."""
        return self.arcs

    def builder_arcs(self, level: int) -> list[int]:
        """The numbers of arcs that ftShipBuilder allows it, with the default first."""
        most = self.most_arcs(level)
        return [min(self.usual_arcs, most), *range(1, most + 1)]

    def comes_with(self, design: "Design") -> bool:
        """Whether a design has one, if it is `BUILT_IN`."""
        return True

    def weight(self, part: "System", design: "Design", rulings: Rulings) -> int:
        """The mass of one, as fitted to a design."""
        return self.mass + ceil(self.mass_per_number * part.level)

    def cost(self, part: "System", design: "Design", rulings: Rulings) -> int:
        """The points of one, as fitted to a design."""
        return self.points_per_mass * self.weight(part, design, rulings)

    def misfit(self, part: "System", design: "Design") -> str:
        """Why a sound system cannot be played in this design; empty if it can."""
        return ""

    def warning(self, design: "Design") -> str:
        """What a referee should know of it in a design that can still be played, if anything."""
        return ""

    def standard_salvoes(self, part: "System") -> int:
        """How many standard salvoes it starts with, beside its extended-range ones."""
        return 0

    def figure(self, part: "System") -> str:
        """What is written on its symbol."""
        return str(part.level) if self.number else ""

    def solid(self, part: "System") -> str:
        """An SVG path that is filled in over its symbol, if any."""
        return ""

    def caption(self, part: "System") -> str:
        """What a sheet says of it, after its arcs."""
        return part.variant

    def defends(self, part: "System") -> bool:
        """Whether it can fire at fighters and salvoes, with dice on its `defence_table`."""
        return False

    def defence_table(self, screen: int) -> DieTable:
        """What its die kills. Heavy fighters count as screen 1."""
        raise NotImplementedError

    def bolt_table(self, part: "System") -> DieTable | None:
        """The strength that each such die takes from a plasma bolt; None if it cannot fire."""
        return SIXES_ONLY

    def missile_table(self, part: "System") -> DieTable:
        """The faces on which each such die kills a heavy missile."""
        return SIXES_ONLY

    def repair_urgency(self, ship: "Ship", part: "System") -> int:
        return self.urgency + min(part.level, 5)

    def can_fail(self, ship: "Ship", part: "System") -> bool:
        return ship.works(part)

    def set_status(self, ship: "Ship", part: "System", status: int) -> None:
        """Records that it is lost, spent or repaired, with whatever follows for the ship."""
        ship.status[part.index] = status

    def fails_check(self, ship: "Ship", cup: Cup) -> None:
        """Rolls for what follows from its loss to a threshold check."""


@cache
def catalogue() -> dict[str, Equipment]:
    """Every piece of equipment by name, in `order`. The modules are imported at the first call."""
    found = sorted([equipment_named(name) for name in _modules()], key=lambda e: (e.order, e.name))
    return {piece.name: piece for piece in found}


@cache
def _modules() -> dict[str, str]:
    from pkgutil import iter_modules

    files = [each.name for each in iter_modules(import_module("bogey.rules.equipment").__path__)]
    return {file.replace("_", "-"): f"bogey.rules.equipment.{file}" for file in files}


@cache
def equipment_named(name: str) -> Equipment:
    """One piece, for which no other's module need be imported."""
    module = import_module(_modules()[name])
    classes: list[Any] = [each for each in vars(module).values() if isinstance(each, type)]
    own = [c for c in classes if c.__module__ == module.__name__ and issubclass(c, Equipment)]
    if len(own) != 1:
        raise TypeError(f"{module.__name__} must define one class of Equipment, not {len(own)}")
    piece: Equipment = own[0](name)
    return piece


def listed_equipment() -> dict[str, Equipment]:
    """What a design may list. Its drive, FTL and core systems come from its other figures."""
    return {name: piece for name, piece in catalogue().items() if not piece.built_in}


def needle_targets() -> dict[str, Equipment]:
    """What a weapon can be aimed at. It is the same for every ship, and so tells nothing of one."""
    return {name: piece for name, piece in catalogue().items() if piece.checked and not piece.core}


def aim_fault(aim: str) -> str:
    """Why no needle can aim at a word such as `drive` or `beam-2.1`; empty if one can."""
    kind, kinds = aim.split(".")[0].rstrip("0123456789").rstrip("-"), needle_targets()
    return "" if kind in kinds else f"a needle cannot aim at '{aim}'; {remedy(kind, kinds)}"
