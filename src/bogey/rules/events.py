"""The facts of each thing that can happen in a battle, as one side knows them, and their words.

A fact goes into a side's log inside an `Event`, which says whose unit and which contact it is
about, and where. Facts are made only when a log is kept, so this module is never compiled.
"""

from collections.abc import Sequence
from typing import ClassVar, Literal, dataclass_transform

from bogey.rules.geometry import inches
from bogey.rules.log import Event, plural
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

    def __getstate__(self) -> dict[str, object]:
        """The fields by name. `pickle` and `copy` need this, since `Record` may be compiled."""
        return {name: getattr(self, name) for name in self.__match_args__}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__getstate__() == other.__getstate__()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__getstate__()})"

    def words(self, event: Event) -> str:
        """What it tells the event's side, less the full stop. A part of other facts has a `str`."""
        raise NotImplementedError(f"there are no words for {self!r}")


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
    "needled", "back in control", "out of air", "core dumped",
    "went active", "painted", "no longer painted", "paint lapsed",
    "scanned", "contact lost", "decoy scanned", "decoy left out",
]  # fmt: skip
_HAPPENINGS: dict[Happening, str] = {
    "warming up": "{unit} warms up its FTL drive",
    "cannot jump": "{unit} cannot jump: its FTL drive or bridge is out",
    "jump failed": "{unit} fails to jump: another ship is too near, and it rolled 1",
    "group launched": "{unit} launches {name}",
    "salvo launched": "{unit} launches a salvo from {name} at {place}",
    "salvo lost": "{name} is lost",
    "salvo found nothing": "{name} finds nothing",
    "lost nerve": "{unit} loses its nerve, and does not attack {name}",
    "lost with bay": "{unit} is lost with its bay",
    "needled": "{unit} loses {name} to a needle beam",
    "back in control": "{unit} is back under control",
    "out of air": "{unit} has run out of air, and is a hulk",
    "core dumped": "{unit} dumps its power core, and is a hulk",
    "sensors first": "{name} rolls its sensors first",
    "sensors last": "{name} rolls its sensors last",
    "flew": "{unit} flies ({name}) to {place}",
    "secondary move": "{unit} makes a secondary move to {place}",
    "painted": "{unit} ({name}) is painted",
    "no longer painted": "{unit} ({name}) is no longer painted",
    "conceded": "{name} concedes",
    "decoy left out": "{name} is left out: it is a decoy, and only classic sensors play them",
    "decoy scanned": "{unit} is scanned, and vanishes",
    "went active": "{contact} goes active: {name} class, locked by all its enemies",
    "paint lapsed": "{unit} can no longer paint {contact}, which falls to a passive lock",
    "scanned": "{unit} scans {name}",
    "contact lost": "{contact} is lost; it was last plotted at {place}",
}


class Happened(Fact, tag="happened"):
    """Something whose only facts are the event's own, and at most the `name` of one more thing."""

    what: Happening
    name: str = ""

    def words(self, event: Event) -> str:
        names = {"unit": event.unit, "contact": event.contact, "name": self.name}
        return _HAPPENINGS[self.what].format(**names, place=event.place())


class Gone(Fact, tag="gone"):
    """The unit, or else the contact, is out of play. `how` is as `Umpire.gone` was given it."""

    how: str
    edge: str = ""

    def words(self, event: Event) -> str:
        edge = f" by the {self.edge} edge" if self.edge else ""
        return f"{event.unit or event.contact} {self.how}{edge}"


class Skipped(Fact, tag="skipped"):
    """An order was not carried out: the `clause` given, or else the unit's move or its fire."""

    order: Literal["clause", "move", "fire"]
    why: str
    clause: str = ""

    def words(self, event: Event) -> str:
        does = {"clause": f"skips '{self.clause}'", "move": "flies straight on"}
        return f"{event.unit} {does.get(self.order, 'does not fire')}: {self.why}"


class Initiative(Fact, tag="initiative"):
    """Each side's dice, by its name. A side has several if it tied."""

    dice: dict[str, list[int]]
    winner: str

    def words(self, event: Event) -> str:
        rolls = [f"{side} {' then '.join(map(str, faces))}" for side, faces in self.dice.items()]
        return f"Initiative: {', '.join(rolls)}. {self.winner} wins"


class Moved(Fact, tag="moved"):
    """A ship's move, which is "" if it coasted. `steered` is a turn to stay on the table."""

    move: str
    steered: bool
    course: float
    speed: int
    facing: int | None

    def words(self, event: Event) -> str:
        how = f"moves {self.move}{' to stay on the table' * self.steered}"
        faces = "" if self.facing is None else f", facing {self.facing}"
        now = f"now at {event.place()}, course {self.course:.3g}, speed {self.speed}{faces}"
        return f"{event.unit} {how if self.move else 'flies on'}: {now}"


class Arrived(Fact, tag="arrived"):
    """A ship has come out of FTL, `scatter` inches from its mark."""

    scatter: int
    direction: float

    def words(self, event: Event) -> str:
        off = f'{self.scatter}" off its mark towards {self.direction:g}'
        return f"{event.unit} arrives by FTL at {event.place()}, {off}"


class JumpBlast(Fact, tag="jump blast"):
    """A ship has jumped too near another, and blows up."""

    die: int

    def words(self, event: Event) -> str:
        return f"{event.unit} jumps too near another ship, and rolled {self.die}"


class Landed(Fact, tag="landed"):
    """A group lands and rolls to re-arm. `ready` is the turn on which it may fly, if ever."""

    carrier: str
    die: int
    ready: int | None

    def words(self, event: Event) -> str:
        again = "not fly again" if self.ready is None else f"be ready on turn {self.ready}"
        return f"{event.unit} lands on {self.carrier}: rolled {self.die}, so it will {again}"


class ArcLine(Fact, tag="arc line"):
    """A die has settled which arc a target on an arc line is in."""

    die: int
    arc: str

    def words(self, event: Event) -> str:
        ruling = f"rolled {self.die}, so it is in {self.arc}"
        return f"{event.contact} is on an arc line of {event.unit}: {ruling}"


class Gunfire(Fact, tag="gunfire"):
    """A ship's dice in an attack, by mount. `effective` is the range after EW."""

    rolls: list[tuple[str, Rolled]]
    distance: float
    effective: float
    modifier: int = 0
    fewer_dice: int = 0

    def __str__(self) -> str:
        text = f"range {inches(self.distance)}"
        if self.effective != self.distance:
            text += f", {inches(self.effective)} after EW"
        if self.modifier:
            text += f", {self.modifier} on each die for a passive lock"
        elif self.fewer_dice:
            text += f", -{self.fewer_dice} dice for a passive lock"
        return "; ".join([text, *(f"{mount} {rolled}" for mount, rolled in self.rolls)])


class Strafing(Fact, tag="strafing"):
    """A fighter group's dice in an attack. It is `penalised` on a passive lock."""

    rolled: Rolled
    torpedoes: bool
    penalised: bool

    def __str__(self) -> str:
        lock = "on a passive lock, " if self.penalised else ""
        return f"{lock}{'launched torpedoes, ' * self.torpedoes}{self.rolled}"


class SalvoDice(Fact, tag="salvo dice"):
    """A salvo's dice in an attack: one for each missile that got through."""

    on_target: int
    shot_down: int
    dice: list[int]

    def __str__(self) -> str:
        return f"{self.on_target} on target, {self.shot_down} shot down; rolled {listed(self.dice)}"


AttackDice = Gunfire | Strafing | SalvoDice


class Attack(Fact, tag="attack"):
    """An attack on a ship, as the attacker knows it. The event's `points` are what it scored.

    `seen` is the armour, hull and systems that the target lost, if its sheet is in view.
    """

    target: str
    dice: AttackDice | None
    destroyed: bool
    seen: tuple[int, int, list[str]] | None = None

    def words(self, event: Event) -> str:
        text = f"{event.unit} attacks {self.target}: {self.dice or ''}. Scored {event.points}"
        if self.destroyed or self.seen is None:
            return text + ". It is destroyed" * self.destroyed
        armour, hull, systems = self.seen
        lost = f"; {', '.join(systems)} lost" if systems else ""
        return f"{text}. That is {armour} armour and {hull} hull{lost}"


Cause = Literal["attack", "point defence", "missile", "arrival", "jump", "nearby jump", "referee"]
"""What has done damage. For an attack, a fact also says who the `attacker` is known as."""
_CAUSES: dict[Cause, str] = {
    "attack": "fire",
    "point defence": "point defence",
    "missile": "the blast",
    "arrival": "arriving too near",
    "jump": "jumping too near",
    "nearby jump": "an FTL jump nearby",
    "referee": "the referee's ruling",
}


class Hit(Fact, tag="hit"):
    """An attack or mishap, as its victim knows it: the boxes lost, and hull `left` of `whole`."""

    cause: Cause
    armour: int
    hull: int
    left: int
    whole: int
    attacker: str = ""
    weapons: Sequence[str] = ()

    def words(self, event: Event) -> str:
        by = _CAUSES[self.cause]
        if self.attacker:
            by = f"{' and '.join(self.weapons)} from {self.attacker}"
        elif self.cause != "referee":
            by = f"the shock of {by}"
        if not self.armour and not self.hull:
            return f"{event.unit} is missed by {by}"
        armour = f"{self.armour} armour and " if self.armour else ""
        left = f"leaving {self.left} of {self.whole}"
        return f"{event.unit} is hit by {by}: {armour}{self.hull} hull, {left}"


class FiredOnCraft(Fact, tag="fired on craft"):
    """A group fires at fighters or a salvo, or a ship turns a `mount` on them."""

    targets: list[str]
    rolled: Rolled
    mount: str = ""

    def words(self, event: Event) -> str:
        fires = f"turns {self.mount} on" if self.mount else "fires at"
        result = f"rolled {self.rolled.faces()}: {plural(self.rolled.points, 'kill')}"
        return f"{event.unit} {fires} {' and '.join(self.targets)}: {result}"


class FightersLost(Fact, tag="fighters lost"):
    """A group has lost as many fighters as the event's `points`."""

    cause: Cause
    left: int
    attacker: str = ""

    def words(self, event: Event) -> str:
        lost = f"{plural(event.points, 'fighter')} to {self.attacker or _CAUSES[self.cause]}"
        left = f"{self.left} left" if self.left else "the group is destroyed"
        return f"{event.unit} loses {lost}: {left}"


class Threshold(Fact, tag="threshold"):
    """A threshold check: each system with its die, and those that failed."""

    fails_on: int
    dice: list[tuple[str, int]]
    lost: list[str]

    def words(self, event: Event) -> str:
        rolls = ", ".join(f"{system} {die}" for system, die in self.dice)
        check = f"checks thresholds, failing on {self.fails_on}+ ({rolls})"
        return f"{event.unit} {check}, and loses {', '.join(self.lost) or 'nothing'}"


class Countdown(Fact, tag="countdown"):
    """The `turns` for which a lost bridge is out, or air lasts. None is for good."""

    system: Literal["bridge", "life-support"]
    turns: int | None

    def words(self, event: Event) -> str:
        state = "is out of control" if self.system == "bridge" else "has air"
        time = "good" if self.turns is None else plural(self.turns, "turn")
        return f"{event.unit} {state} for {time}"


class Repair(Fact, tag="repair"):
    """Damage control works on a system. `thrust` is given if that has mended the drive."""

    system: str
    parties: int
    die: int
    needs: int
    thrust: int | None = None

    def words(self, event: Event) -> str:
        mended = "repaired" if self.thrust is None else f"thrust {self.thrust}"
        result = mended if self.die >= self.needs else "still out"
        work = f"puts {plural(self.parties, 'party', 'parties')} on {self.system}"
        return f"{event.unit} {work}: rolled {self.die}, needing {self.needs}: {result}"


class CoreCheck(Fact, tag="core check"):
    """A damaged power core explodes if the die is `fails_on` or more."""

    die: int
    fails_on: int

    def words(self, event: Event) -> str:
        check = f"rolls {self.die} for its power core, which fails on {self.fails_on}+"
        return f"{event.unit} {check}: it {'explodes' if self.die >= self.fails_on else 'holds'}"


class GameOver(Fact, tag="game over"):
    """The end. There is no `winner` in a draw."""

    reason: str
    winner: str | None

    def words(self, event: Event) -> str:
        result = f"{self.winner} wins" if self.winner else "It is a draw"
        return f"The game is over: {self.reason}. {result}"
