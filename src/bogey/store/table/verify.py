"""Checking a table game: Bogey's dice against the seed, and a list of all that was done by hand."""

from bogey.formats.events import event_text
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.table import sequence
from bogey.referee.table.game import TableGame
from bogey.rules.dice import commitment, false_rolls
from bogey.rules.events import listed
from bogey.rules.refusals import Refusal
from bogey.store.file import GameFile
from bogey.store.table.file import UNDO, Line, TableFile, outcome
from bogey.store.verify import Verdict


def verify(original: GameFile) -> Verdict:
    """Until the game is over, only what was said at the table is listed."""
    with TableFile(original.in_memory()) as table:
        game = table.game()
        battle, seed = game.battle, game.dice.seed
        over = battle.outcome is not None
        committed = commitment(seed) == battle.commitment
        rolled = [roll for _, _, entry in table.standing() for roll in entry.rolled]
        false = false_rolls(seed, rolled)
        lines = [
            f"Commitment: {battle.commitment}",
            f"Seed: {seed}" if over else "The seed is shown once the game is over.",
            "The seed matches the commitment."
            if committed
            else "FAULT: the seed does not match the commitment.",
            "FAULT: a die on record does not come from the seed."
            if false
            else "Every die that Bogey rolled comes from the seed.",
        ]
        version, differs = table.file.get("rules version"), 0
        if version != str(RULES_VERSION):
            lines.append(f"Not replayed: it began under rules {version}, not {RULES_VERSION}.")
        elif differs := _replay(table, game):
            lines.append(f"FAULT: a replay of the steps differs from the record on turn {differs}.")
        else:
            lines.append("A replay of the steps gives the same game.")
        by_hand = [text for line in reversed(table.lines()) for text in _by_hand(line, over)]
    later = [] if over else ["What was done in secret is listed once the game is over."]
    return Verdict(
        committed and not false and not differs,
        lines + by_hand + later,
        version == str(RULES_VERSION),
    )


def _replay(table: TableFile, stored: TableGame) -> int:
    """The first turn that does not come out as recorded, or 0."""
    game, _ = sequence.set_up(stored.battle.scenario, stored.dice.seed, stored.keeps_hulls)
    for _, step, entry in table.standing()[1:]:
        try:
            if outcome(sequence.take(game, step, event_text)) != outcome(entry):
                return entry.turn
        except Refusal:
            return entry.turn
    return 0


def _by_hand(line: Line, over: bool) -> list[str]:
    entry = line.entry
    told = []
    typed = [roll.value for roll in entry.typed if over or not roll.purpose.startswith("ew")]
    if typed:
        told.append(f"typed {listed(typed)}: {entry.lines[0]}")
    if line.kind == UNDO:
        told += entry.lines + entry.secrets * over
    elif over:
        told += [f"ruling: {ruling}" for ruling in entry.rulings]
    elif entry.rulings and entry.lines:
        told.append(f"by ruling: {entry.lines[0].removeprefix('Ruling: ')}")
    return [f"Turn {entry.turn}: {text}{' (Later undone.)' * line.undone}" for text in told]
