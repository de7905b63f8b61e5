"""What each audience may see, stored as it comes about: reading a report replays nothing."""

import json
from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, TypeVar, cast

from bogey.referee import codec
from bogey.referee.battle import Battle
from bogey.referee.codec import Constants
from bogey.referee.scenario import Scenario
from bogey.referee.view import REFEREE, View, public_view, truth, view_for
from bogey.referee.watcher import Watcher
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, named
from bogey.store.file import GameFile, pack

PUBLIC = ""
"""The audience of a spectator."""

R = TypeVar("R", bound=Record)


class Status(NamedTuple):
    """The public facts of a game. `phase` is the kind of decision that is open.

    `stage` rises whenever a decision opens. It is for clocks and not for players, since it counts
    every side's rounds. Nor is `waiting` for players: they are given `waiting_as_seen`.
    """

    title: str
    sensors: str
    pace: str
    turn: int
    turns: int
    phase: str
    over: bool
    waiting: list[str]
    stage: int
    by_turns: bool = False
    conceded: Sequence[str] = ()
    sealed: bool = False

    @property
    def secrets_out(self) -> bool:
        """Whether anyone may see the truth: the game is over, and so is any campaign it is in."""
        return self.over and not self.sealed

    def waiting_as_seen(self, sides: list[str], own: Collection[str] = ()) -> list[str]:
        """Who is waited for, as far as a player of the `own` sides, or an onlooker, may know.

        In rounds the turn passes with each ship that acts, so a third side could count the ships of
        the other two. It is told only that the others are being waited for.
        """
        playing = [side for side in sides if side not in self.conceded]
        if not self.by_turns or len(playing) <= 2 or any(side in own for side in self.waiting):
            return self.waiting
        return [side for side in playing if side not in own]


def status_of(battle: Battle) -> Status:
    scenario = battle.scenario
    asked = [side.decision for side in battle.sides if side.decision is not None]
    return Status(
        scenario.name,
        scenario.sensors,
        battle.pace,
        battle.field.turn,
        scenario.turns,
        asked[0].kind if asked else "",
        battle.outcome is not None,
        [scenario.sides[side] for side in battle.waiting_for()],
        sum(side.decisions for side in battle.sides),
        bool(asked) and asked[0].by_turns,
        [name for name, side in zip(scenario.sides, battle.sides, strict=True) if side.conceded],
        battle.sealed,
    )


def all_views(battle: Battle) -> list[View]:
    sides = [view_for(battle, side) for side in range(len(battle.sides))]
    return [*sides, public_view(battle), truth(battle)]


def closing_views(battle: Battle) -> list[View]:
    """The views that are kept of a turn, each with that turn's log alone."""
    views = all_views(battle)
    for view in views:
        view.log = [event for event in view.log if event.turn == view.turn]
    return views


class Views(Watcher):
    """A game's stored views. An audience is a side's name, `REFEREE` or `PUBLIC`."""

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self.sides: list[str] = file.parsed(file.get("sides"))
        self._latest: dict[str, tuple[bytes, View]] = {}

    @cached_property
    def _constants(self) -> Constants:
        """The scenario, with its designs and rulebook: most of a battle, and it never changes."""
        return self.file.read(self.file.value("SELECT scenario FROM scenario"), Constants)

    def forget(self) -> None:
        """Let go of what has been read, so that a closed game takes no memory whoever holds it."""
        self._latest.clear()
        vars(self).pop("_constants", None)

    def keep_scenario(self, scenario: Scenario) -> Scenario:
        """Store it, and give the copy from which the battle must be started."""
        self.file.rows("INSERT INTO scenario VALUES (1, ?)", pack(scenario))
        return cast(Scenario, self._constants.records[0])

    def pack(self, record: Battle | View) -> bytes:
        return pack(record, self._constants)

    def unpack(self, blob: bytes, kind: type[R]) -> R:
        return self.file.unpack(blob, kind, self._constants)

    def audience(self, word: str) -> str:
        """`public` is a way to type `PUBLIC`, unless a side has that name."""
        found = word if word == PUBLIC else named(word, [*self.sides, REFEREE, "public"])
        return found if found in (*self.sides, REFEREE) else PUBLIC

    def status(self) -> Status:
        try:
            return Status(*self.file.parsed(self.file.get("status")))
        except TypeError as error:
            raise self.file.damaged("its status is garbled") from error

    def decision(self, side: str) -> tuple[int, str] | None:
        asked = self.file.parsed(self.file.get("decisions")).get(side)
        return None if asked is None else (asked[0], asked[1])

    def packed_battle(self) -> bytes:
        blob: bytes = self.file.value("SELECT battle FROM battle")
        return blob

    def _packed_now(self, audience: str) -> bytes:
        """The truth is not stored twice: it is read from the battle itself."""
        sql = "SELECT view FROM views WHERE audience = ?"
        return self.packed_battle() if audience == REFEREE else self.file.value(sql, audience)

    def now(self, audience: str) -> View:
        blob = self._packed_now(audience)
        if audience not in self._latest or self._latest[audience][0] != blob:
            unpack = self.unpack
            view = truth(unpack(blob, Battle)) if audience == REFEREE else unpack(blob, View)
            self._latest[audience] = (blob, view)
        return self._latest[audience][1]

    def past(self, audience: str, turn: int) -> View:
        sql = "SELECT view FROM past_views WHERE audience = ? AND turn = ?"
        rows = self.file.rows(sql, audience, turn) if abs(turn) < 2**31 else []
        if not rows:
            turns = self.past_turns()
            cure = f"choose from 0 to {turns[-1]}" if turns else "leave the turn out"
            raise Illegal(f"turn {turn} has not been played to its end; {cure}")
        return self.unpack(rows[0][0], View)

    def past_turns(self) -> list[int]:
        sql = "SELECT turn FROM past_views WHERE audience = ? ORDER BY turn"
        return [turn for (turn,) in self.file.rows(sql, REFEREE)]

    def digest(self, audiences: Sequence[str]) -> bytes:
        """It stays the same for as long as these audiences' views do, past and present."""
        digest = blake2b(self.file.value("SELECT scenario FROM scenario"))
        for audience in audiences:
            past = "SELECT view FROM past_views WHERE audience = ? ORDER BY turn"
            for (blob,) in self.file.rows(past, audience):
                digest.update(blob)
            digest.update(self._packed_now(audience))
        return digest.digest()

    def revision(self, audience: str) -> int:
        return int(self.file.value("SELECT revision FROM views WHERE audience = ?", audience))

    def touch(self, audience: str) -> None:
        self.file.rows("UPDATE views SET revision = revision + 1 WHERE audience = ?", audience)

    def save(
        self, battle: Battle, packed: bytes, affected: Collection[str], answering: Collection[str]
    ) -> None:
        """Store the battle, and those views that may have changed.

        A revision rises by one if its view has changed, or who is waited for, and otherwise not.
        """
        file, status = self.file, status_of(battle)
        before = None if file.get("status") is None else self.status()
        file.put("status", json.dumps(status))
        asked = zip(self.sides, (side.decision for side in battle.sides), strict=True)
        file.put("decisions", json.dumps({side: d and [d.id, d.kind] for side, d in asked}))
        file.rows("INSERT OR REPLACE INTO battle VALUES (1, ?)", packed)
        for view in all_views(battle):
            if before is None:
                file.rows("INSERT INTO views VALUES (?, 0, x'')", view.side)
            if view.side in affected:
                changed = self._store(view.side, self.pack(view))
            elif view.side in answering:
                changed = self._store_answered(view)
            else:
                changed = view.side == REFEREE
            if changed or not before or self._news(before, view) != self._news(status, view):
                self.touch(view.side)

    def _news(self, status: Status, view: View) -> tuple[str, list[str]]:
        return status.phase, status.waiting_as_seen(self.sides, [view.side])

    def _store(self, audience: str, blob: bytes) -> bool:
        """Say whether it differs from the one stored before."""
        sql = "UPDATE views SET view = ?2 WHERE audience = ?1 AND view != ?2"
        self.file.rows(sql, audience, blob)
        return bool(self.file.value("SELECT changes()"))

    def _store_answered(self, view: View) -> bool:
        """Only its decision is new, so the rest need not be unpacked again if it is in memory."""
        blob, latest = self.pack(view), self._latest.get(view.side)
        if latest and view.decision and latest[0] == self._packed_now(view.side):
            twin = copy(latest[1])
            twin.decision = codec.copy(view.decision)
            self._latest[view.side] = (blob, twin)
        return self._store(view.side, blob)

    def turn_ended(self, battle: Battle) -> None:
        """Keep the views of the turn as it stands, unless it has been kept already."""
        for view in closing_views(battle):
            sql = "INSERT OR IGNORE INTO past_views VALUES (?, ?, ?)"
            self.file.rows(sql, view.side, view.turn, self.pack(view))

    def forget_from(self, turn: int) -> None:
        self.file.rows("DELETE FROM past_views WHERE turn >= ?", turn)
