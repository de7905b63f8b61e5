"""What the game master is told about the ships that have been tapped.

The screen can be seen by the players, so this holds only what is about to be said aloud.
"""

from dataclasses import dataclass, field

from bogey.planner.odds import attempt_words
from bogey.referee.dust import dust_screen
from bogey.referee.table.arms import arms
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.board import Board, Piece
from bogey.referee.table.firing import shot_for
from bogey.referee.table.locks import KeptDuties, LocksBattle
from bogey.referee.table.suites import SuitesBattle
from bogey.rules.geometry import inches
from bogey.rules.log import plural
from bogey.rules.refusals import Refusal
from bogey.rules.units import Ship, Unit
from bogey.rules.weapon import Shot
from bogey.sensors.locks.rules import CLASS, MASS, RESULT_NAMES
from bogey.sensors.picture import Contact

_ON_A_KEY = {MASS: "mass", CLASS: "class"}


@dataclass
class Pad:
    """`ship` is a key for a step. `faces` says what each face of a lock die would give.

    `contact` is the ship as its enemy plots it, where Bogey keeps places.
    """

    ship: str = ""
    called: str = ""
    piece: Piece | None = None
    paints: bool = False
    contact: Contact | None = None
    duties: KeptDuties | None = None
    target: Piece | None = None
    facts: list[str] = field(default_factory=list)
    faces: list[str] = field(default_factory=list)
    blocked: bool = False
    dust_needs: int = 0
    """The roll that the ship must make before it fires through dust, if it has yet to."""


def pad_for(battle: TableBattle, board: Board, ship: str, target: str, paints: bool) -> Pad:
    """A tap on something that has since left the table counts for nothing."""
    try:
        unit = battle.unit(ship)
    except Refusal:
        return Pad()
    called = battle.called(unit)
    pad = Pad(ship, called or "An unseen ship", board.pieces.get(called), paints)
    victim: Ship | None
    try:
        victim = battle.ship(target)
        battle.contact_on(unit.side, victim)
        pad.target = board.pieces[battle.called(victim)]
    except Refusal:
        victim = None
    if isinstance(battle, SuitesBattle):
        pad.contact = battle.contact_of(unit)
        pad.facts = _range(battle, unit, victim) if victim else []
    elif isinstance(battle, LocksBattle) and isinstance(unit, Ship):
        pad.duties = battle.duties_of(unit)
        if victim and battle.phase != "initiative":
            _attempt(pad, battle, unit, victim)
    if victim and isinstance(unit, Ship):
        _terrain(pad, battle, unit, victim)
    return pad


def _terrain(pad: Pad, battle: TableBattle, ship: Ship, target: Ship) -> None:
    """What terrain does to the attempt or the shot goes first."""
    rules, fault = battle.field.rules, battle.terrain_fault(ship, target)
    firing = battle.phase == "fire"
    if firing and (levels := dust_screen(ship, battle.contact_on(ship.side, target), rules)):
        pad.facts.append(f"Dust: Bogey scores it against +{levels} screen.")
    if not fault:
        return
    if isinstance(battle, LocksBattle):
        pad.blocked, pad.faces = True, []
        pad.facts = ["Blocked: no attempt and no fire"]
    elif isinstance(battle, SuitesBattle):
        if battle.in_the_way(ship, target) or not battle.owes_dust_roll(ship, target):
            pad.facts = [f"Cannot fire: {fault}"]
        elif firing:
            pad.dust_needs = rules.dust_fire_roll


def _attempt(pad: Pad, battle: LocksBattle, ship: Ship, target: Ship) -> None:
    """Once firing has begun, the faces are for a roll that was forgotten."""
    system, contact = battle.umpire.system, battle.contact_on(ship.side, target)
    modifier = system.lock_modifier(ship, contact, pad.paints)
    results = [system.result(pad.paints, face + modifier) for face in range(1, 7)]
    pad.faces = [_ON_A_KEY.get(result, RESULT_NAMES[result]) for result in results]
    if battle.phase == "locks":
        odds = attempt_words(system, ship, contact, pad.paints)
        pad.facts = [
            f'Needs {system.lock_range(ship, contact, pad.paints):g}" or less',
            f"{modifier:+d} on the die: {odds}" if modifier else odds,
        ]
    elif not contact.can_be_fired_on:
        pad.facts = ["Cannot fire: it is not locked"]
    elif (shot := shot_for(battle, ship, target)).fewer_dice:
        pad.facts = [f"{plural(shot.fewer_dice, 'die', 'dice')} fewer from each weapon"]
    else:
        pad.facts = [f"{shot.modifier} on each die" if shot.modifier else "No penalty"]
    if battle.phase != "locks" and contact.can_be_fired_on:
        pad.facts += _masking(contact)


def _masking(contact: Contact) -> list[str]:
    """What the players must allow for when they count their dice, where Bogey has no range."""
    if contact.masking is None:
        return []
    if contact.masking.cloaked:
        return [f"Cloaking device: count dice at {contact.masking.stretch:g} x range"]
    return [f'Holofield: give the range if it is {contact.masking.blur_beyond:g}" or less']


def _range(battle: SuitesBattle, unit: Unit, target: Ship) -> list[str]:
    if not battle.called(unit):
        return ["Its range is not for this screen", "Look under Secrets, or on its player's phone."]
    if not battle.contact_on(unit.side, target).can_be_fired_on:
        return ["Cannot fire: it is not plotted"]
    return [f"Range {range_words(battle, unit, target)}", *_dice(shot_for(battle, unit, target))]


def range_words(battle: TableBattle, unit: Unit, target: Ship) -> str:
    """The range of a shot. For a unit that is not on the table, it is a secret."""
    distance = battle.range_between(unit, target) or 0.0
    shifted = shot_for(battle, unit, target).distance
    why = "against its cloak" if target.cloak else "after EW"
    return inches(distance) + (f", {inches(shifted)} {why}" if shifted != distance else "")


def _dice(shot: Shot) -> list[str]:
    """How many dice each kind of mount in the base game rolls."""
    facts = []
    for words, weapon, mounts, origin in arms().values():
        rolls = [
            f"{f'class {mount.level}' if len(mounts) > 1 else 'each'} rolls {dice}"
            for mount in mounts
            if weapon and not origin and (dice := weapon.dice(mount, shot))
        ]
        facts += [f"{words.capitalize()}: {', '.join(rolls)}."] if rolls else []
    return [" ".join(facts) or "Too far for any usual weapon"]
