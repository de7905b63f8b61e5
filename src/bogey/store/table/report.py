"""Looking back on a table game: each ship's fate, the battle report and the replay."""

from typing import NamedTuple

from bogey.draw.replay.record import Moment, Recorder
from bogey.referee.table.step import Entry
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship
from bogey.store.table.file import TableFile


class Fate(NamedTuple):
    """`identified` is the turn on which an enemy first knew the ship's class, or 0."""

    ship: Ship
    label: str
    end: str
    identified: int


def fates(table: TableFile) -> list[Fate]:
    """Every ship, in the board's order. They are secret until the game is over."""
    game = table.game()
    identified: dict[str, int] = {}
    for then in [*table.turn_ends(), game]:
        for plot in then.battle.umpire.plots:
            for track in plot.tracks:
                if track.identified:
                    identified.setdefault(track.unit.roller, then.battle.field.turn)
    return [
        Fate(
            ship,
            game.label_of(ship),
            "survived" if ship.flying else ship.state,
            identified.get(ship.roller, 0),
        )
        for ship in game.by_number(game.ships())
    ]


def battle_report(table: TableFile) -> str:
    """All that was said at the table; and once the game is over, all that was not."""
    game = table.game()
    over = game.battle.outcome is not None
    told, turn = [game.battle.scenario.name], 0
    if over:
        told += ["", "THE SHIPS"]
        told += [
            f"{label:3} {game.named(ship)}: {ship.design.name}, {end}"
            for ship, label, end, _ in fates(table)
        ]
    for line in reversed(table.lines(public=not over)):
        if line.entry.turn != turn:
            turn = line.entry.turn
            told += ["", f"TURN {turn}"]
        texts = line.entry.lines + (_unsaid(line.entry) if over else [])
        told += [f"{text} (Later undone.)" if line.undone else text for text in texts]
    return "\n".join([*told, ""])


def _unsaid(entry: Entry) -> list[str]:
    rulings = [ruling for ruling in entry.rulings if f"Ruling: {ruling}" not in entry.lines]
    return [f"(secret) {text}" for text in entry.secrets + rulings]


def moments(table: TableFile) -> list[Moment]:
    """What each side believed against the truth, turn by turn."""
    game, recorder = table.game(), Recorder()
    if game.under_locks or game.battle.outcome is None:
        raise Illegal("there is a replay only of a finished game in which Bogey kept the places")
    for turn, then in enumerate(table.turn_ends()):
        then.battle.field.turn = turn  # The set-up is turn 0 of a replay.
        recorder.turn_ended(then.battle)
    return recorder.finish(game.battle)
