"""A game file loses no acknowledged order and holds no half-played turn, whatever befalls it.

    python -m proofs.crashes [kills | full-disk | race] [--times N] [--seed TEXT]

Each proof plays one scripted game in a file, and compares it with the same game played unbroken in
memory. It needs a POSIX system.
"""

import argparse
import multiprocessing
import os
import random
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import TextIO

from support.process import Process, server_process
from support.served import ok

from bogey.cli.main import BAD_INPUT
from bogey.formats.scenarios import load_scenario
from bogey.referee.view import REFEREE, View
from bogey.store.disk import Unwritable
from bogey.store.game import Game

PROCESSES = multiprocessing.get_context("fork")
MOST_LEAD = 0.01
"""The seconds by which either rival in a race may be let go before the other."""


def new_game(path: Path | None) -> Game:
    return Game.create(path, load_scenario("first-locks"), "crashes", "step")


def scripted(view: View) -> str:
    """A side's orders. They depend only on the decision, so any process can take the game up."""
    assert view.decision is not None
    text = "all: active" if view.decision.kind == "orders" and view.turn % 2 else ""
    return f"decision {view.decision.id}\n{text}"


def give_next_order(game: Game) -> None:
    side = game.status().waiting[0]
    game.orders(side, scripted(game.view(side)))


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
        self.given = self.replaced = 0
        with new_game(self.path) as game:
            self.tokens = game.tokens["seats"]

    def inspect(self, acknowledged: int, in_doubt: int = 0) -> None:
        """An order is in doubt if it may have been saved just before it could be acknowledged."""
        self.tally["orders acknowledged"] += acknowledged
        least = self.given + acknowledged
        with Game.open(self.path) as game:
            self.given = given = orders_in(game)
            assert game.file.rows("PRAGMA integrity_check") == [("ok",)], "the file is damaged"
            assert least <= given <= least + in_doubt, f"{least} acknowledged, but {given} kept"
            due = unbroken()[given - self.replaced]
            assert state(game) == due, f"the game is wrong after {given} orders"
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


@contextmanager
def poised_command(path: Path, side: str) -> Iterator[tuple[subprocess.Popen[str], TextIO]]:
    """`bogey orders`, started up and with the game open, waiting on a pipe for its text."""
    pipe = path.with_suffix(".pipe")
    os.mkfifo(pipe)
    words = [sys.executable, "-m", "bogey", "orders", str(path), side, str(pipe)]

    def connected() -> int:
        while command.poll() is None:
            with suppress(OSError):  # Until there is a reader.
                return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
            time.sleep(0.01)
        raise AssertionError("the command ended before it read its orders")

    with (
        subprocess.Popen(words, stdout=PIPE, stderr=STDOUT, text=True) as command,
        open(connected(), "w") as typing,
    ):
        pipe.unlink()
        yield command, typing


def race_once(run: Run, server: Process, chance: random.Random) -> None:
    """The command and the server each take a waiting side's orders: the same side's, or not."""
    with Game.open(run.path) as game:
        waiting = game.status().waiting
        typist, caller = chance.sample([waiting[0], chance.choice(waiting)], 2)
        typed, sent = (scripted(game.view(side)) for side in (typist, caller))
        turn = game.status().turn
    client = server.client(run.tokens[caller], run.path.stem)
    client.timeout = None
    ok(client.get("status"))
    with poised_command(run.path, typist) as (command, typing):
        lead = chance.uniform(-MOST_LEAD, MOST_LEAD)
        typing.write(typed)
        enter = threading.Timer(-lead, typing.close)
        enter.start()
        time.sleep(max(0.0, lead))
        answer = client.post("orders", json={"turn": turn, "text": sent})
        enter.join()
        printed = command.communicate()[0]
    by_command, by_server = command.returncode == 0, answer.is_success
    assert by_command or (command.returncode == BAD_INPUT and "decision" in printed), printed
    assert by_server or answer.status_code == 409, answer.text
    assert by_command + by_server >= len({typist, caller}), "an order was refused for no reason"
    run.tally.update(
        {
            "races": 1,
            "both kept": by_command and by_server,
            "the command's stale": not by_command,
            "the server's stale": not by_server,
        }
    )
    with Game.open(run.path) as game:
        assert client.get("report").json() == game.report(caller), "the server has fallen behind"
    client.close()
    run.replaced += by_command and by_server and typist == caller
    run.inspect(by_command + by_server)


def race(folder: Path, times: int, chance: random.Random) -> Counter[str]:
    """`bogey orders` and `bogey serve` write to one file within milliseconds of each other."""
    run = Run(folder)
    with server_process(folder) as server:
        for _ in range(times):
            race_once(run, server, chance)
    return run.tally


PROOFS = {"kills": (kills, 1000), "full-disk": (full_disk, 200), "race": (race, 500)}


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
