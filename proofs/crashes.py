"""A game file loses no acknowledged order and holds no half-played turn, whatever befalls it.

    python -m proofs.crashes [kills | full-disk | race] [--times N] [--seed TEXT]

Each proof plays one scripted game in a file, and compares it with the same game played unbroken in
memory. It needs a POSIX system.
"""

import argparse
import multiprocessing
import random
import resource
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from bogey.formats.scenarios import load_scenario
from bogey.referee.view import REFEREE
from bogey.rules.refusals import Stale
from bogey.store.file import Unwritable
from bogey.store.game import Game

PROCESSES = multiprocessing.get_context("fork")


def new_game(path: Path | None) -> Game:
    return Game.create(path, load_scenario("first-locks"), "crashes", "step")


def give_next_order(game: Game) -> None:
    """The script. It depends only on the decision, so any process can take it up anywhere."""
    waiting = game.status().waiting
    view = game.view(waiting[0] if waiting else game.sides[0])
    if view.decision is None:
        raise Stale("another process has answered")
    text = "all: active" if view.decision.kind == "orders" and view.turn % 2 else ""
    game.orders(view.side, text, view.turn, view.decision.id)


def state(game: Game) -> list[object]:
    audiences = [*game.sides, REFEREE]
    return [game.status(), game.past_turns(), *(game.report(side) for side in audiences)]


def orders_in(game: Game) -> int:
    return sum(entry.kind == "orders" for entry in game.journal())


@cache
def unbroken() -> list[list[object]]:
    """The game's state after each number of orders."""
    with new_game(None) as game:
        states = [state(game)]
        while not game.over:
            give_next_order(game)
            states.append(state(game))
        return states


def play(path: Path, parent: Connection, most_bytes: int | None = None) -> None:
    """Acknowledge each order once it has been given, as the command and the server do."""
    if most_bytes is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    with Game.open(path) as game:
        parent.send("ready")
        try:
            while not game.over:
                give_next_order(game)
                parent.send("given")
        except Unwritable:
            parent.send("refused")


def heard(pipe: Connection) -> list[str]:
    words = []
    with pipe, suppress(EOFError):
        while True:
            words.append(pipe.recv())
    return words


def started(
    target: Callable[..., None], path: Path, *more: object
) -> tuple[BaseProcess, Connection]:
    ours, theirs = PROCESSES.Pipe()
    process = PROCESSES.Process(target=target, args=(path, theirs, *more))
    process.start()
    theirs.close()
    return process, ours


class Run:
    """Scripted games, one after another, each checked whenever its player has been stopped."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tally: Counter[str] = Counter()
        self._next_game()

    def _next_game(self) -> None:
        self.tally["games"] += 1
        self.path = self.folder / f"game-{self.tally['games']}.bogey"
        self.given = 0
        new_game(self.path).close()

    def inspect(self, acknowledged: int, in_doubt: int = 0) -> None:
        """An order is in doubt if it may have been saved just before it could be acknowledged."""
        self.tally["orders acknowledged"] += acknowledged
        least = self.given + acknowledged
        with Game.open(self.path) as game:
            self.given = given = orders_in(game)
            assert game.file.rows("PRAGMA integrity_check") == [("ok",)], "the file is damaged"
            assert least <= given <= least + in_doubt, f"{least} acknowledged, but {given} kept"
            assert state(game) == unbroken()[given], f"the game is wrong after {given} orders"
            over = game.over
            assert not over or game.verify().sound, "the finished game does not verify"
        if over:
            self._next_game()


def kills(folder: Path, times: int, chance: random.Random) -> Counter[str]:
    """Time the player's first order, so as to kill it at a random moment of its next few."""
    run = Run(folder)
    while run.tally["kills"] < times:
        process, pipe = started(play, run.path)
        assert pipe.recv() == "ready"
        start = time.perf_counter()
        assert pipe.recv() == "given"
        time.sleep(chance.uniform(0, 1.5 * (time.perf_counter() - start)))
        process.kill()
        process.join()
        assert process.exitcode in (0, -signal.SIGKILL), "the playing process failed by itself"
        run.tally["kills"] += process.exitcode != 0
        run.tally["in mid-transaction"] += Path(f"{run.path}-journal").exists()
        run.inspect(1 + len(heard(pipe)), in_doubt=1)
    return run.tally


def full_disk(folder: Path, times: int, chance: random.Random) -> Counter[str]:
    """Let writes fail past a random size, in the game or in its journal, and then play on."""
    run = Run(folder)
    while run.tally["refusals"] < times:
        size = run.path.stat().st_size
        room = chance.choice([chance.randrange(size), size + chance.randrange(size)])
        process, pipe = started(play, run.path, room)
        words = heard(pipe)
        process.join()
        assert process.exitcode == 0, "a full disk gave something other than a refusal"
        run.tally["refusals"] += words.count("refused")
        run.inspect(words.count("given"))
    return run.tally


def compete(path: Path, parent: Connection, reopens: bool) -> None:
    """Answer for whichever side is waited for. A command reopens the file; a server does not."""
    game = Game.open(path)
    parent.send("ready")
    parent.recv()
    while not game.over:
        try:
            give_next_order(game)
            parent.send("given")
        except Stale:
            parent.send("stale")
        if reopens:
            game.close()
            game = Game.open(path)
        else:
            time.sleep(0.002)
    game.close()


def race(folder: Path, times: int, chance: random.Random) -> Counter[str]:
    """Two processes give the same orders at once. Each must be kept or refused, and act once."""
    tally: Counter[str] = Counter()
    for number in range(times):
        path = folder / f"race-{number}.bogey"
        new_game(path).close()
        rivals = [started(compete, path, reopens) for reopens in chance.sample([True, False], 2)]
        assert [pipe.recv() for _, pipe in rivals] == ["ready", "ready"]
        for _, pipe in rivals:
            pipe.send("go")
        words = Counter(word for _, pipe in rivals for word in heard(pipe))
        for process, _ in rivals:
            process.join()
            assert process.exitcode == 0, "a rival failed"
        with Game.open(path) as game:
            assert orders_in(game) == words["given"], "an acknowledged order is not on record"
            assert state(game) == unbroken()[-1], "the game differs from an unraced one"
            assert game.verify().sound
        tally.update({"games": 1, "orders acknowledged": words["given"], "stale": words["stale"]})
    return tally


PROOFS = {"kills": (kills, 1000), "full-disk": (full_disk, 200), "race": (race, 20)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("proof", nargs="?", choices=PROOFS)
    parser.add_argument("--times", type=int)
    parser.add_argument("--seed", default="crashes")
    options = parser.parse_args()
    for name in [options.proof] if options.proof else PROOFS:
        proof, times = PROOFS[name]
        with tempfile.TemporaryDirectory() as folder:
            tally = proof(Path(folder), options.times or times, random.Random(options.seed))
        print(f"{name} holds: {', '.join(f'{n:,} {what}' for what, n in tally.items())}")


if __name__ == "__main__":
    main()
