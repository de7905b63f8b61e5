"""The one place where Bogey starts threads and processes. The linter refuses them elsewhere."""

import sys
from collections.abc import Callable
from threading import Thread as Thread
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")


def start_thread(work: Callable[..., object], *arguments: object) -> Thread:
    """Run `work` in the background. The program does not wait for it in order to exit."""
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


async def in_thread(work: Callable[..., T], *arguments: object) -> T:
    """Wait for blocking work without holding up the server's event loop."""
    from anyio.to_thread import run_sync

    return await run_sync(work, *arguments)


def start_module(module: str) -> "Popen[str]":
    """Run one of Bogey's modules as a process of its own, with pipes for its input and output.

    On Windows it has the lowest priority. Elsewhere a process lowers its own.
    """
    import subprocess

    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
