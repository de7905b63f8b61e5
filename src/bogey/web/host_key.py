"""The host's key, and the tickets that stand in for it on a browser's command line."""

import secrets
import time
from pathlib import Path

from bogey.rules.refusals import Unreadable
from bogey.store.disk import write_secret

KEY_FILE = "host.key"
TICKET_FILE = "host.ticket"
SHORTEST_KEY = 20
TICKET_SECONDS = 120


def host_key(folder: Path) -> str:
    """The key outlives the process, so that the host's browser finds its saved games again."""
    path = folder / KEY_FILE
    if not path.exists():
        write_secret(path, f"{secrets.token_urlsafe(32)}\n")
    key = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    if len(key) < SHORTEST_KEY or not key.isascii():
        raise Unreadable(f"{path}: this is no host key; delete the file and a new key is made")
    return key


def issue_ticket(folder: Path) -> str:
    """A word that can be traded for the key, once and soon.

    Other users of the machine can read a command line for as long as its browser runs.
    """
    ticket = secrets.token_urlsafe(32)
    write_secret(folder / TICKET_FILE, ticket)
    return ticket


def redeem_ticket(folder: Path, ticket: str) -> bool:
    """Whether it is the one last issued, and still good. It is then good no longer."""
    path = folder / TICKET_FILE
    try:
        age = abs(time.time() - path.stat().st_mtime)
        if not secrets.compare_digest(ticket.encode(), path.read_bytes()):
            return False
        path.unlink()  # Of two who come at once, one fails here.
    except OSError:
        return False
    return age < TICKET_SECONDS
