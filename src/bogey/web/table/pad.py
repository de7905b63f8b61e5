"""What the game master is told about the ships that have been tapped.

The screen can be seen by the players, so this holds only what is about to be said aloud.
"""

from dataclasses import dataclass, field

from bogey.planner.odds import attempt_words
from bogey.referee.table.board import Board, Piece
from bogey.referee.table.firing import shot_for
from bogey.referee.table.game import FIRE, LOCKS, TableGame, Watch
from bogey.referee.table.locking import contact_on, umpire_of
from bogey.rules.geometry import inches
from bogey.rules.log import plural
from bogey.rules.refusals import Refusal
from bogey.rules.systems import System
from bogey.rules.units import Ship, Unit
from bogey.rules.weapon import weapons
from bogey.sensors.locks.rules import RESULT_NAMES
from bogey.sensors.picture import Contact

_BEAM_CLASSES = range(1, 5)


@dataclass
class Pad:
    """`ship` and `target` are keys for a `Step`. `faces` says what each face would give.

    `contact` is the ship as its enemy plots it, where Bogey keeps places.
    """

    ship: str = ""
    called: str = ""
    piece: Piece | None = None
    contact: Contact | None = None
    watch: Watch | None = None
    target: Piece | None = None
    paints: bool = False
    facts: list[str] = field(default_factory=list)
    faces: list[str] = field(default_factory=list)


def pad_for(game: TableGame, board: Board, ship: str, target: str, paints: bool) -> Pad:
    """A tap on something that has since left the table counts for nothing."""
    try:
        unit = game.unit(ship)
    except Refusal:
        return Pad()
    called = game.called(unit)
    pad = Pad(ship, called or "An unseen ship", board.pieces.get(called), paints=paints)
    if not game.under_locks:
        pad.contact = game.battle.umpire.plots[1 - unit.side].contact_of(unit)
    elif isinstance(unit, Ship):
        pad.watch = game.watch_of(unit)
    try:
        victim = game.ship(target)
        contact_on(game, unit.side, victim)
    except Refusal:
        return pad
    pad.target = board.pieces[game.called(victim)]
    if game.phase == LOCKS and isinstance(unit, Ship):
        _attempt(pad, game, unit, victim)
    elif game.phase == FIRE or not game.under_locks:
        pad.facts = _shot(game, unit, victim)
    return pad


def _attempt(pad: Pad, game: TableGame, ship: Ship, target: Ship) -> None:
    system, contact = umpire_of(game).system, contact_on(game, ship.side, target)
    reach = system.lock_range(ship, contact, pad.paints)
    modifier = system.lock_modifier(ship, contact, pad.paints)
    odds = attempt_words(system, ship, contact, pad.paints)
    pad.facts = [
        f'Needs {reach:g}" or less',
        f"{modifier:+d} on the die: {odds}" if modifier else odds,
    ]
    results = [system.result(pad.paints, face + modifier) for face in range(1, 7)]
    pad.faces = [RESULT_NAMES[result].removeprefix("lock and ") for result in results]


def _shot(game: TableGame, unit: Unit, target: Ship) -> list[str]:
    shot = shot_for(game, unit, target)
    if not contact_on(game, unit.side, target).can_be_fired_on:
        return ["Cannot fire: it is not locked"]
    if game.under_locks:
        if shot.fewer_dice:
            return [f"{plural(shot.fewer_dice, 'die', 'dice')} fewer from each weapon"]
        return [f"{shot.modifier} on each die" if shot.modifier else "No penalty"]
    distance = game.battle.field.range(unit, target)
    shifted = f", {inches(shot.distance)} after EW" if shot.distance != distance else ""
    dice = [(size, weapons()["beam"].dice(System("beam", size), shot)) for size in _BEAM_CLASSES]
    beams = [f"class {size} rolls {count}" for size, count in dice if count > 0]
    return [
        f"Range {inches(distance)}{shifted}",
        f"Beams: {', '.join(beams)}" if beams else f"Too far for a class {_BEAM_CLASSES[-1]} beam",
    ]
