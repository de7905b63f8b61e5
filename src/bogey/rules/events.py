"""The facts of each thing that can happen in a battle, as one side knows them.

A fact goes into a side's log inside an `Event`, which says whose unit and which contact it is
about, and where. `bogey.formats.events` puts it into words. Facts are made only when a log is kept,
so this module is never compiled.
"""

from collections.abc import Sequence
from typing import ClassVar, Literal, dataclass_transform

from bogey.rules.record import Record


@dataclass_transform()
class Fact(Record):
    """The base of all facts. A subclass is saved in game files under its `tag`.

    It is written, built and compared as a dataclass is. Real ones would slow every command's start.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, tag: str) -> None:
        cls.saved_as = f"event.{tag}"
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self.__match_args__, values, strict=False), **named)

    def rule(self) -> str:
        """For a sensor result, what explains it in the manual: a rule's number, a verb, or a
        heading of the sensor system's page. With none, that whole page does.
        """
        return ""

    def __getstate__(self) -> dict[str, object]:
        """The fields by name. `pickle` and `copy` need this, since `Record` may be compiled."""
        return {name: getattr(self, name) for name in self.__match_args__}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__getstate__() == other.__getstate__()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__getstate__()})"


def listed(dice: Sequence[int]) -> str:
    return ", ".join(map(str, dice)) or "no dice"


class Rolled(Fact, tag="rolled"):
    """A handful of dice and the `points` that they scored. It is a part of other facts.

    A weapon that rolls to hit gives the face that it `needs`. One that is aimed at a system gives
    the `aim`, and whether it was `on_the_mark`. `damage_dice` were rolled for its hits.
    """

    dice: Sequence[int]
    points: int
    rerolls: Sequence[int] = ()
    needs: int | None = None
    aim: str = ""
    on_the_mark: bool = False
    damage_dice: Sequence[int] = ()

    def faces(self) -> str:
        """As players read them out: "6, 4 (re-rolls 2)"."""
        words = listed(self.dice) + (f" (re-rolls {listed(self.rerolls)})" if self.rerolls else "")
        if self.damage_dice and (self.needs is None or list(self.damage_dice) != [self.points]):
            words += f", then {listed(self.damage_dice)} for damage"
        return words

    def __str__(self) -> str:
        dice = f"rolled {self.faces()}"
        if self.aim:
            mark = ", and on the mark" if self.on_the_mark else ""
            return f"aimed at {self.aim}, {dice}: {self.points or 'miss'}{mark}"
        if self.needs is not None:
            result = f"hit for {self.points}" if self.points else "miss"
            return f"{dice}, needing {self.needs}: {result}"
        return f"{dice}: {self.points}"


Happening = Literal[
    "sensors first", "sensors last", "conceded",
    "warming up", "cannot jump", "jump failed",
    "group launched", "flew", "secondary move", "lost nerve", "lost with bay",
    "salvo launched", "salvo found nothing", "salvo lost",
    "bolt launched", "bolt bursts", "lost to a bolt", "shroud raised",
    "missile launched", "missile flew", "missile spent", "needled by a missile",
    "mine laid", "mine swept", "mine plotted", "mine gone", "mine on paper",
    "needled", "back in control", "out of air", "core dumped",
    "went active", "active in part", "active unseen",
    "painted", "no longer painted", "paint lapsed",
    "scanned", "contact lost", "decoy scanned", "decoy left out",
    "cloaked", "uncloaked", "cloak failed", "cloak weakened", "cloak voided", "seen to cloak",
    "locked as it uncloaks", "still locked",
]  # fmt: skip
_SENSOR_RULES: dict[Happening, str] = {
    "went active": "L11", "active in part": "F6", "active unseen": "F6",
    "painted": "L10", "no longer painted": "L14", "paint lapsed": "L14",
    "scanned": "scan", "contact lost": "S6", "decoy scanned": "F11",
    "mine plotted": "F15", "mine gone": "F15",
    "seen to cloak": "cloak", "locked as it uncloaks": "cloak", "still locked": "cloak",
}  # fmt: skip
WAS_A_DECOY = "was a decoy, and vanishes"


class Happened(Fact, tag="happened"):
    """Something whose only facts are the event's own, and at most the `name` of one more thing."""

    what: Happening
    name: str = ""

    def rule(self) -> str:
        return _SENSOR_RULES.get(self.what, "")


class Gone(Fact, tag="gone"):
    """The unit, or else the contact, is out of play. `how` is as `Umpire.gone` was given it."""

    how: str
    edge: str = ""

    def rule(self) -> str:
        return _SENSOR_RULES["decoy scanned"] if self.how == WAS_A_DECOY else ""


class Skipped(Fact, tag="skipped"):
    """An order was not carried out: the `clause` given, or else the unit's move or its fire."""

    order: Literal["clause", "move", "fire"]
    why: str
    clause: str = ""


class Initiative(Fact, tag="initiative"):
    """Each side's dice, by its name. A side has several if it tied."""

    dice: dict[str, list[int]]
    winner: str


class Moved(Fact, tag="moved"):
    """A ship's move, which is "" if it coasted.

    One that is `steered` is standing orders': to keep off what it `avoids`, or else off an edge.
    """

    move: str
    steered: bool
    course: float
    speed: int
    facing: int | None
    avoids: str = ""


class Arrived(Fact, tag="arrived"):
    """A ship has come out of FTL, `scatter` inches from its mark."""

    scatter: int
    direction: float


class JumpBlast(Fact, tag="jump blast"):
    """A ship has jumped too near another, and blows up."""

    die: int


class Landed(Fact, tag="landed"):
    """A group lands and rolls to re-arm. `ready` is the turn on which it may fly, if ever."""

    carrier: str
    die: int
    ready: int | None


class ArcLine(Fact, tag="arc line"):
    """A die has settled which arc a target on an arc line is in."""

    die: int
    arc: str

    def rule(self) -> str:
        return "fire"


class Gunfire(Fact, tag="gunfire"):
    """A ship's dice in an attack, by mount. `effective` is the range after EW and `masking`.

    `masking` are the signs of what hindered it. `modifier` and `fewer_dice` are the lock's.
    """

    rolls: list[tuple[str, Rolled]]
    distance: float
    effective: float
    modifier: int = 0
    fewer_dice: int = 0
    masking: Sequence[str] = ()
    dust_screen: int = 0


class Strafing(Fact, tag="strafing"):
    """A fighter group's dice in an attack. It is `penalised` on a passive lock."""

    rolled: Rolled
    torpedoes: bool
    penalised: bool


class SalvoDice(Fact, tag="salvo dice"):
    """A salvo's dice in an attack: one for each missile that got through."""

    on_target: int
    shot_down: int
    dice: list[int]


class BlastDice(Fact, tag="blast dice"):
    """A plasma bolt's dice on one ship: one for each point of its strength."""

    dice: list[int]


class WarheadDice(Fact, tag="warhead dice"):
    """A heavy missile's damage `dice`, and the `die` of an EMP or needle warhead."""

    warhead: str
    die: int
    dice: list[int]
    aim: str = ""
    on_the_mark: bool = False


class MineDice(Fact, tag="mine dice"):
    rolled: Rolled


AttackDice = Gunfire | Strafing | SalvoDice | BlastDice | WarheadDice | MineDice


class Attack(Fact, tag="attack"):
    """An attack on a ship, as the attacker knows it. The event's `points` are what it scored.

    `seen` is the armour, hull and systems that the target lost, if its sheet is in view.
    """

    target: str
    dice: AttackDice | None
    destroyed: bool
    seen: tuple[int, int, list[str]] | None = None


Cause = Literal[
    "attack",
    "point defence",
    "missile",
    "arrival",
    "jump",
    "nearby jump",
    "dust",
    "debris",
    "plasma bolt",
    "heavy missile",
    "mine",
    "referee",
]
"""What has done damage. For an attack, a fact also says who the `attacker` is known as."""


class Hit(Fact, tag="hit"):
    """An attack or mishap, as its victim knows it: the boxes lost, and hull `left` of `whole`."""

    cause: Cause
    armour: int
    hull: int
    left: int
    whole: int
    attacker: str = ""
    weapons: Sequence[str] = ()
    crippling: bool = False
    """Whether it has struck at systems, and so is no miss even if it takes no box."""


class FiredOnCraft(Fact, tag="fired on craft"):
    """A group fires at fighters or a salvo, or a ship turns a `mount` on them."""

    targets: list[str]
    rolled: Rolled
    mount: str = ""


class ShotDown(Fact, tag="shot down"):
    """Defensive fire has left a bolt or a heavy missile with this much strength."""

    left: int


class Sweeping(Fact, tag="sweeping"):
    """A minesweeper's die on a mine that it passes."""

    die: int

    def rule(self) -> str:
        return "sweep"


class FightersLost(Fact, tag="fighters lost"):
    """A group has lost as many fighters as the event's `points`."""

    cause: Cause
    left: int
    attacker: str = ""


class Threshold(Fact, tag="threshold"):
    """A threshold check: each system with its die, and those that failed."""

    fails_on: int
    dice: list[tuple[str, int]]
    lost: list[str]


class Countdown(Fact, tag="countdown"):
    """The `turns` for which a lost bridge is out, or air lasts. None is for good."""

    system: Literal["bridge", "life-support"]
    turns: int | None


class Repair(Fact, tag="repair"):
    """Damage control works on a system. `thrust` is given if that has mended the drive."""

    system: str
    parties: int
    die: int
    needs: int
    thrust: int | None = None


class CoreCheck(Fact, tag="core check"):
    """A damaged power core explodes if the die is `fails_on` or more."""

    die: int
    fails_on: int


class Mustered(Fact, tag="mustered"):
    """A side's bought `ships` have joined it. They were `drawn` if standing orders bought them."""

    ships: int
    spent: int
    points: int
    drawn: bool


class Docked(Fact, tag="docked"):
    """One `week` of repair. The `die`, if any, restored `hull` and `armour`.

    Each of `systems` had one of `rolls`, which mended it on `needs` or more.
    """

    week: int
    die: int
    hull: int
    armour: int
    systems: Sequence[str]
    rolls: Sequence[int]
    needs: int
    restocked: bool


class GameOver(Fact, tag="game over"):
    """The end. There is no `winner` in a draw."""

    reason: str
    winner: str | None
