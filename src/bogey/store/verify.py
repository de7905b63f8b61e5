"""Checking a game: its dice against the seed, and its outcomes against a replay."""

from collections.abc import Callable
from typing import NamedTuple

from bogey.formats.reports.json import report_json
from bogey.referee.battle import Battle
from bogey.referee.view import View
from bogey.referee.watcher import Watcher
from bogey.rules.dice import Roll, commitment, false_rolls
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal, Stale
from bogey.store import journal
from bogey.store.file import GameFile
from bogey.store.journal import Entry, Journal, drained_rolls, rolls_text
from bogey.store.views import PUBLIC, Views, all_views, closing_views

_MOST_LISTED = 10

Restart = Callable[[Battle, Watcher], Battle]
"""Gives a stored battle as it was before its journal's first entry."""


class Verdict(NamedTuple):
    """What a check of a game found. It is `sound` if it found no fault.

    It is `complete` unless some turns were played under other rules, and so were not replayed.
    While a game is on, `lines` holds nothing that any side may not know.
    """

    sound: bool
    lines: list[str]
    complete: bool = True


class _Differs(Exception):
    """A replay has not come out as recorded. Its one argument is the turn."""


class _Comparer(Watcher):
    """Checks each turn of a replay against the stored views."""

    def __init__(self, views: Views) -> None:
        self.views = views
        self.kept = set(views.past_turns())

    def turn_ended(self, battle: Battle) -> None:
        for view in closing_views(battle):
            if view.turn not in self.kept:
                raise _Differs(view.turn)
            _compare(view, self.views.past(view.side, view.turn))


def _compare(replayed: View, stored: View) -> None:
    if report_json(replayed) != report_json(stored):
        raise _Differs(replayed.turn)


def _replay(stored: Battle, record: Journal, views: Views, restart: Restart) -> Verdict:
    """Play again as much of the game as was played under the present rules."""
    comparer, since = _Comparer(views), record.present_rules_since()
    skipped = "played under another version of the rules, and could not be replayed."
    starts = record.turn_starts()
    if since == 0:
        lines, part = [], "the orders"
    elif since is not None and (turn := min((t for t in starts if starts[t] >= since), default=0)):
        since = starts[turn]
        lines, part = [f"All before turn {turn} was {skipped}"], f"the orders from turn {turn}"
    else:
        return Verdict(True, [f"Every turn so far was {skipped}"], complete=False)
    try:
        battle = (
            views.unpack(record.snapshot(since), Battle) if since else restart(stored, comparer)
        )
        _play_on(battle, stored, record, since, comparer)
    except _Differs as differs:
        fault = f"FAULT: a replay of {part} differs from the record on turn {differs}."
        return Verdict(False, [*lines, fault], complete=not lines)
    return Verdict(True, [*lines, f"A replay of {part} gives the same game."], complete=not lines)


def _play_on(
    battle: Battle, stored: Battle, record: Journal, after: int, comparer: _Comparer
) -> None:
    """Raises `_Differs` at the first turn that does not come out as recorded."""
    for entry, command in record.standing(after):
        try:
            command.perform(battle, comparer)
        except (Illegal, Stale, AssertionError, LookupError):
            raise _Differs(entry.turn) from None  # The command could not have been done.
        if rolls_text(drained_rolls(battle)) != rolls_text(record.rolls(entry)):
            raise _Differs(entry.turn)
    for replayed, held in zip(all_views(battle), all_views(stored), strict=True):
        _compare(replayed, held)
        _compare(replayed, comparer.views.now(replayed.side))


def _false_dice(seed: str, record: Journal) -> tuple[int, list[Roll]]:
    """How many dice there are, and the false ones. Those of rewound turns are checked too."""
    rolls = {entry: record.rolls(entry) for entry in record.entries()}
    false: dict[int, Roll] = {}
    for end in {entry.undone for entry in rolls}:
        line = [
            roll
            for entry, rolled in rolls.items()
            if (entry.number < end and not 0 < entry.undone < end if end else not entry.undone)
            for roll in rolled
        ]
        false.update((id(roll), roll) for roll in false_rolls(seed, line))
    return sum(map(len, rolls.values())), list(false.values())


def _dice_lines(count: int, false: list[Roll], over: bool) -> list[str]:
    """Even the number of dice would tell of hidden ships, so it waits for the end."""
    if not false:
        return [f"{f'All {count:,} dice come' if over else 'Every die comes'} from the seed."]
    if not over:
        return ["FAULT: a die on record does not come from the seed."]
    return [
        f"FAULT: on turn {roll.turn}, die {roll.count} of {' '.join(roll.roller.split())} for "
        f"{roll.purpose} is recorded as {roll.value}, which the seed does not give."
        for roll in false[:_MOST_LISTED]
    ] + [f"{plural(len(false), 'die is', 'dice are')} false in all."]


def secrets_end(sealed: bool) -> str:
    """When the truth is shown, to follow "once"."""
    return "the campaign is closed" if sealed else "the game is over"


def _ruling_line(entry: Entry, over: bool, sealed: bool) -> str:
    if entry.kind == journal.FORCE:
        text = f"Standing orders were made to answer for {entry.side}."
    elif entry.kind == journal.INTERVENTION and not over:
        text = f"The referee intervened; how is shown once {secrets_end(sealed)}."
    else:
        text = entry.text
    return f"Turn {entry.turn}: {text}{' (Later rewound.)' if entry.undone else ''}"


def ruling_lines(entries: list[Entry], over: bool, sealed: bool) -> list[str]:
    """What the referee of a game on screen has done by hand."""
    kinds = [journal.INTERVENTION, journal.REWIND, journal.ANNOUNCEMENT, journal.CONCEDE]
    kinds += [journal.FORCE] * over
    lines = [_ruling_line(entry, over, sealed) for entry in entries if entry.kind in kinds]
    return ["No die was typed in.", *(lines or ["The referee has not intervened."])]


def verify(file: GameFile, restart: Restart, by_hand: list[str]) -> Verdict:
    """Check a file that nobody else is using. `by_hand` ends the verdict's lines."""
    record, views = Journal(file), Views(file)
    battle = views.unpack(views.packed_battle(), Battle)
    seed, over = battle.field.dice.seed, battle.outcome is not None and not battle.sealed
    first = views.past(PUBLIC, 0) if views.past_turns() else views.now(PUBLIC)
    committed = commitment(seed) == first.commitment == battle.commitment
    count, false = _false_dice(seed, record)
    lines = [
        f"Commitment: {first.commitment}",
        f"Seed: {seed}" if over else f"The seed is shown once {secrets_end(battle.sealed)}.",
        "The seed matches the commitment."
        if committed
        else "FAULT: the seed does not match the commitment.",
        *_dice_lines(count, false, over),
    ]
    replay = _replay(battle, record, views, restart)
    lines += replay.lines + by_hand
    return Verdict(committed and not false and replay.sound, lines, replay.complete)
