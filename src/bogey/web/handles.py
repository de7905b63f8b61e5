"""Sharing out the process's file handles, of which each connection and open game takes one."""

import errno
import logging
import socket
import sys
import time
from typing import Any

_PAUSE_SECONDS = 0.02

log = logging.getLogger("bogey")


def handle_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return sys.maxsize if limit == resource.RLIM_INFINITY else limit


def raise_handle_limit() -> None:
    """The usual limit is as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def handles_for_streams() -> int:
    """For streams and the games that they keep open. The rest are for requests, such as orders."""
    return handle_limit() * 5 // 8


def handles_for_idle_games() -> int:
    return handle_limit() // 16


class RationedSocket(socket.socket):
    """A listening socket that drops a connection rather than give it one of the last handles.

    Left to itself, asyncio answers a lack of handles with thousands of tracebacks and retries.
    """

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            connection, address = super().accept()
        except OSError as error:
            if error.errno not in (errno.EMFILE, errno.ENFILE):
                raise
            time.sleep(_PAUSE_SECONDS)  # The connection is still waiting, so the loop would spin.
        else:
            if connection.fileno() < handle_limit() * 7 // 8:  # It has the lowest that is free.
                return connection, address
            connection.close()
        log.warning("too few file handles to take a connection; raise the limit (ulimit -n)")
        raise ConnectionAbortedError
