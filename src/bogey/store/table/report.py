"""Looking back on a table game: each ship's fate, the battle report and the replay."""

from collections.abc import Iterator

from bogey.draw.replay.record import Moment, moments_for
from bogey.referee.table.suites import SuitesBattle
from bogey.referee.view import REFEREE
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship
from bogey.store.table.game import TableGame


def fate(ship: Ship) -> str:
    return "survived" if ship.flying else ship.state


def first_identified(game: TableGame) -> dict[str, int]:
    """By roller, the turn on which an enemy first knew a ship's class."""
    identified: dict[str, int] = {}
    for then in [*game.turn_ends(), game.battle()]:
        for plot in then.umpire.plots:
            for track in plot.tracks:
                if track.identified:
                    identified.setdefault(track.unit.roller, then.field.turn)
    return identified


def battle_report(game: TableGame) -> str:
    """All that was said at the table; and once the game is over, all that was not."""
    battle, over = game.battle(), game.secrets_out
    told, turn = [battle.scenario.name], 0
    if over:
        told += ["", "THE SHIPS"]
        told += [
            f"{battle.label_of(ship):3} {battle.named(ship)}: {ship.design.name}, {fate(ship)}"
            for ship in battle.by_number(battle.ships())
        ]
    for entry, command in reversed(list(game.record())):
        said = command.result
        if said.turn != turn and (over or said.is_public()):
            turn = said.turn
            told += ["", f"TURN {turn}"]
        unsaid = said.secrets + ([] if said.ruled_aloud else said.rulings)
        texts = said.lines + [f"(secret) {text}" for text in unsaid if over]
        told += [f"{text} (Later undone.)" if entry.undone else text for text in texts]
    return "\n".join([*told, ""])


def moments(game: TableGame) -> Iterator[Moment]:
    """What each side believed against the truth, turn by turn."""
    if game.over and not game.secrets_out:
        raise Illegal("the replay shows the truth, so it waits until the campaign is closed")
    if not game.over or not isinstance(game.battle(), SuitesBattle):
        raise Illegal("there is a replay only of a finished game in which Bogey kept the places")
    return moments_for(REFEREE, game.view, game.past_turns())
